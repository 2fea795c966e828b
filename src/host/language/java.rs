//! Java, with the student's own JDK. The recorder's `Build` class compiles every program, with
//! probes or without, so that `debug`, `test` and `grade` find the same sources and the same `main`.

use std::{
    env, fs,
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
        child,
        files::explained,
        workplace::{JAVA_OPTIONS, Workplace, installation_of},
    },
};

static JDK: LazyLock<Result<Jdk, String>> =
    LazyLock::new(|| Jdk::find().map_err(|error| explained(&error)));
static RECORDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/recorders/java");
const COMPILING_RECORDER: Duration = Duration::from_secs(300);
const HEAP: [&str; 2] = ["-Xms16m", "-Xmx512m"];
/// The probes make each call take more of the stack.
const RECORDER_STACK: &str = "-Xss128m";
const QUICK_START: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// Java 19 and later read the first two, and earlier releases those with `sun`.
const UTF8_OUTPUT: [&str; 4] = [
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];
const SAME_EVERYWHERE: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"];

/// The compiler's classes, and an archive of them, with which it takes a third less time.
const CLASS_LIST: &str = "compiler.list";
const ARCHIVE: &str = "compiler.jsa";

const OLDEST: u32 = 11;
const REMEDY: &str = "install a JDK, 11 or later, from https://adoptium.net or with your \
                      system's package manager, and put it on the PATH or set JAVA_HOME";
/// The launcher answers this without starting a virtual machine.
const VERSION_OPTION: &str = "-fullversion";

pub fn build(source: &SourceFile, workplace: &Workplace) -> Result<Built, ExamError> {
    let jdk = Jdk::found()?;
    let (recorder, next_run) = (jdk.recorder_classes()?, workplace.path("next-run"));
    let tools = [installation_of(&jdk.java), vec![recorder.path().into()]].concat();
    let java = |mut java: Command, class: &str| {
        java.args(HEAP).args(UTF8_OUTPUT).args(SAME_EVERYWHERE);
        java.arg(format!("-Djava.io.tmpdir={}", workplace.temporary().display()));
        java.arg("-cp").arg(recorder.path()).arg(class).arg(workplace.build());
        java
    };
    let mut compiler = java(jdk.compiling(&recorder), "mazestep.recorder.Compile");
    compiler.arg(source.argument());
    let answer = source.compile(compiler, workplace, &tools)?;

    let mut command = java(jdk.java(), "mazestep.recorder.Resident");
    command.arg(answer.lines().next_back().unwrap_or_default()).arg(&next_run).arg(source.root());
    Ok(Built { next_run: Some(next_run), ..Built::new(command, tools).using(recorder) })
}

pub fn recorder(job: &RecorderJob<'_>) -> Result<Built, ExamError> {
    let jdk = Jdk::found()?;
    let classes = jdk.recorder_classes()?;
    let mut command = jdk.compiling(&classes);
    if !job.is_output_shown {
        // The system's code page would turn a maze's blocks into question marks.
        command.args(UTF8_OUTPUT);
    }
    command.arg(RECORDER_STACK).arg("-cp").arg(classes.path()).arg("mazestep.recorder.Main");
    command.args([job.recording, job.program]);
    Ok(Built::new(command, installation_of(&jdk.java)).using(classes))
}

struct Jdk {
    java: PathBuf,
    /// As in "Java 17".
    release: u32,
}

impl Jdk {
    fn found() -> Result<&'static Self> {
        JDK.as_ref().map_err(|reason| eyre!("{reason}"))
    }

    fn find() -> Result<Self> {
        // A system's `java` and `javac` may be links into different installations.
        let beside_compiler =
            installed("javac").filter_map(|javac| beside(&real_path(javac), "java"));
        match search(beside_compiler, VERSION_OPTION, [OLDEST, 0])? {
            Some(([release, _], java)) if release >= OLDEST => Ok(Self { java, release }),
            Some(([1, release] | [release, _], java)) => {
                bail!("{} is Java {release}, which is too old; {REMEDY}", java.display())
            }
            None => match search(installed("java"), VERSION_OPTION, [0, 0])? {
                Some((_, java)) => {
                    bail!("{} is a JRE, with no compiler (javac); {REMEDY}", java.display())
                }
                None => bail!("there is no JDK on the PATH or in JAVA_HOME; {REMEDY}"),
            },
        }
    }

    fn java(&self) -> Command {
        let mut java = Command::new(&self.java);
        java.args(QUICK_START);
        java
    }

    /// A Java that is about to compile. It must say nothing if the archive is another Java's.
    fn compiling(&self, recorder: &CachedFolder) -> Command {
        let (mut java, archive) = (self.java(), recorder.path().join(ARCHIVE));
        if archive.exists() {
            java.args(["-Xlog:disable", &format!("-XX:SharedArchiveFile={}", archive.display())]);
        }
        java
    }

    /// The recorder is compiled at its first use with each release of Java.
    fn recorder_classes(&self) -> Result<CachedFolder> {
        CachedFolder::holding(&format!("java{}", self.release), &RECORDER, |folder| {
            let sources = || RECORDER.files().map(include_dir::File::path);
            let mut javac = Command::new(beside(&self.java, "javac").unwrap_or("javac".into()));
            for name in JAVA_OPTIONS {
                javac.env_remove(name);
            }
            javac.current_dir(folder).args(QUICK_START.map(|flag| format!("-J{flag}")));
            javac.arg(format!("-J-XX:DumpLoadedClassList={CLASS_LIST}"));
            javac.args(["-encoding", "UTF-8", "-proc:none", "-cp", ".", "-d", "."]).args(sources());
            let answer = child::run_tool(javac, COMPILING_RECORDER)?;
            if !answer.status.success() {
                bail!("javac failed ({})\n{}", answer.status, answer.text);
            }
            let mut dump = self.java();
            dump.current_dir(folder).arg(format!("-XX:SharedClassListFile={CLASS_LIST}"));
            dump.args(["-Xshare:dump", &format!("-XX:SharedArchiveFile={ARCHIVE}")]);
            // A Java that cannot make the archive only compiles more slowly.
            if !child::run_tool(dump, COMPILING_RECORDER)?.status.success() {
                let _ = fs::remove_file(folder.join(ARCHIVE));
            }
            // On the class path, a source could be taken for one of the student's.
            Ok(sources().try_for_each(|source| fs::remove_file(folder.join(source)))?)
        })
    }
}

/// The PATH comes first, since that is what a plain run uses.
fn installed(name: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let at_home = home.and_then(|home| which::which(Path::new(&home).join("bin").join(name)).ok());
    which::which_all(name).into_iter().flatten().chain(at_home)
}

fn beside(tool: &Path, name: &str) -> Option<PathBuf> {
    which::which(tool.with_file_name(name)).ok()
}

/// Follows links to the real tool. It does not follow one to a version manager, which needs the
/// name that it was called by, nor any on Windows, where Java cannot start from a resolved path.
fn real_path(tool: PathBuf) -> PathBuf {
    let real = fs::canonicalize(&tool).ok();
    real.filter(|real| cfg!(unix) && real.file_name() == tool.file_name()).unwrap_or(tool)
}
