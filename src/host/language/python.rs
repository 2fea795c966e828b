//! Python, with the student's own interpreter.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    time::Duration,
};

use color_eyre::eyre::{Result, bail, eyre};
use include_dir::{Dir, include_dir};

use super::{Built, CachedFolder, RecorderJob, SourceFile, version::search};
use crate::{
    app::exam::ExamError,
    host::{
        child::run_tool,
        files::explained,
        workplace::{Workplace, installation_of, parts_of_installation},
    },
};

static RECORDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/recorders/python");
static PYTHON: LazyLock<Result<Python, String>> =
    LazyLock::new(|| Python::find().map_err(|error| explained(&error)));
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const DESCRIBE: &str = "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, \
    site.getuserbase(), site.getusersitepackages(), sep='\\n')";
const DESCRIBING: Duration = Duration::from_secs(20);
const OLDEST: [u32; 2] = [3, 9];
const REMEDY: &str = "install Python 3.9 or later from https://www.python.org/downloads/, or \
                      with your system's package manager, and open a new terminal";

/// Python has no build, but a syntax error is better told once than on every maze.
pub fn build(source: &SourceFile, workplace: &Workplace) -> Result<Built, ExamError> {
    let Python { program, user_base, tools } = Python::found()?;
    let mut check = Command::new(program);
    check.args(["-I", "-S", "-X", "utf8", "-W", "ignore", "-c", CHECK]).arg(source.argument());
    source.compile(check, workplace, tools)?;

    let mut command = Command::new(program);
    // With -B it leaves no __pycache__ among the sources.
    command.env("PYTHONUSERBASE", user_base).args(["-B", "-X", "utf8"]).arg(&source.path);
    Ok(Built::new(command, tools.clone()))
}

pub fn recorder(job: &RecorderJob<'_>) -> Result<Built, ExamError> {
    let Python { program, user_base, tools } = Python::found()?;
    let mut command = Command::new(program);
    // A set of strings then has the order that it has in `test`.
    let hash_seed = env::var_os("PYTHONHASHSEED").unwrap_or("0".into());
    command.env("PYTHONUSERBASE", user_base).env("PYTHONHASHSEED", hash_seed);
    let folder = CachedFolder::holding("python", &RECORDER, |_| Ok(()))?;
    // On Windows only the console takes every character: elsewhere, printing a block would crash.
    if cfg!(windows) && env::var_os("PYTHONIOENCODING").is_none() {
        command.env("PYTHONIOENCODING", "utf-8:surrogateescape");
    }
    command.arg(folder.path().join("record.py")).args([job.recording, job.program]);
    Ok(Built::new(command, tools.clone()).using(folder))
}

struct Python {
    /// The interpreter itself. A version manager's script is slower, and cannot run confined.
    program: PathBuf,
    /// Where the user's own packages are installed.
    user_base: PathBuf,
    tools: Vec<PathBuf>,
}

impl Python {
    fn found() -> Result<&'static Self> {
        PYTHON.as_ref().map_err(|reason| eyre!("{reason}"))
    }

    fn find() -> Result<Self> {
        let installed = installed()?;
        let mut command = Command::new(&installed);
        // Without -I it would import from the current folder.
        command.args(["-I", "-X", "utf8", "-c", DESCRIBE]);
        let answer = run_tool(command, DESCRIBING)?.text;
        let paths: Vec<&Path> = answer.lines().map(Path::new).collect();
        let [.., program, prefix, base_prefix, user_base, user_site] = paths[..] else {
            bail!("{} does not work: {answer}", installed.display())
        };
        // A virtual environment may be the very folder that holds the teacher's files.
        let environment = ["bin", "lib", "lib64", "pyvenv.cfg"].map(|part| prefix.join(part));
        let packages = environment.into_iter().chain([user_site.into()]).collect();
        let tools =
            [parts_of_installation(base_prefix), installation_of(program), packages].concat();
        Ok(Self { program: program.into(), user_base: user_base.into(), tools })
    }
}

fn installed() -> Result<PathBuf> {
    // A virtual environment on Windows has no `python3`.
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    let installed = names.into_iter().flat_map(which::which_all).flatten();
    match search(installed, "--version", OLDEST)? {
        Some((version, python)) if version >= OLDEST => Ok(python),
        Some(([major, minor], python)) => {
            bail!("{} is Python {major}.{minor}, which is too old; {REMEDY}", python.display())
        }
        None => bail!("there is no working Python on the PATH; {REMEDY}"),
    }
}
