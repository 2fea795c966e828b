//! Builds a copy of a C or C++ program that records itself.

use std::{
    collections::HashSet,
    env::consts::EXE_EXTENSION,
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    thread,
    time::Duration,
};

use color_eyre::eyre::{Result, ensure, eyre};
use include_dir::{Dir, include_dir};
use indexmap::IndexSet;
use itertools::Itertools;
use regex::Regex;
use serde_json::{Value as Json, json};

use super::{
    Compiler, missing_sources,
    preprocessed::Preprocessed,
    rewrite::{Detail, Numbering, rewrite},
};
use crate::{
    app::{
        exam::ExamError,
        words::{listed, pattern},
    },
    host::{
        child::run_tool,
        language::{Built, CachedFolder, RecorderJob, SourceFile},
        workplace::{Trust, Workplace},
    },
};

static RECORDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/recorders/c");
/// The rewritten text gives each function a file name of its own, so that an error names it.
static FAILED_FUNCTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"ms_function_(\d+)"));
const COMPILING: Duration = Duration::from_secs(120);

pub fn recorder(job: &RecorderJob<'_>) -> Result<Built, ExamError> {
    let main = SourceFile::open(job.program)?;
    let own = job.workplace.is_none().then(|| Workplace::new(&Trust::Own)).transpose()?;
    let workplace =
        job.workplace.or(own.as_ref()).ok_or(eyre!("there is no folder to build in"))?;
    let mut compiler = Compiler::find(&main, workplace)?;
    let runtime = runtime_for(&compiler.program)?;
    compiler.tools.push(runtime.path().into());

    let executable = workplace.build().join("recorded").with_extension(EXE_EXTENSION);
    let mut copy = RecordedCopy::new(&compiler, runtime.path());
    copy.build(&executable)?;
    fs::write(job.recording, copy.heading()?)?;
    let mut command = Command::new(executable);
    command.env("MAZESTEP_RECORDING", job.recording);
    command.env("MAZESTEP_OUTPUT", workplace.temporary().join("output"));
    let tools = compiler.tools;
    Ok(Built { _workplace: own, ..Built::new(command, tools) })
}

/// The recorder's own files, compiled once for each compiler.
fn runtime_for(compiler: &Path) -> Result<CachedFolder> {
    let identity = (compiler.canonicalize()?, compiler.metadata()?.modified()?);
    let name = format!("c-{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(identity));
    CachedFolder::holding(&name, &RECORDER, |folder| {
        let mut command = Command::new(compiler);
        command.current_dir(folder).args(["-w", "-O2", "-fPIC", "-c"]);
        // A C++ compiler must be told of each file that it is C.
        command.args(runtime_sources().flat_map(|it| [Path::new("-xc"), it]));
        let tool = run_tool(command, COMPILING)?;
        ensure!(tool.status.success(), "{} cannot compile it:\n{}", compiler.display(), tool.text);
        Ok(())
    })
}

fn runtime_sources() -> impl Iterator<Item = &'static Path> {
    let files = RECORDER.dirs().flat_map(Dir::files).map(include_dir::File::path);
    files.filter(|it| it.extension().is_some_and(|it| it == "c"))
}

/// The recorded copy of a program, as far as it has been built.
struct RecordedCopy<'a> {
    compiler: &'a Compiler<'a>,
    runtime: &'a Path,
    objects: Vec<PathBuf>,
    /// The paths of the program's own sources, from its folder.
    files: IndexSet<String>,
    numbering: Numbering,
    descriptions: Vec<Json>,
    /// The functions of which only the lines are recorded.
    gaps: Vec<String>,
}

impl<'a> RecordedCopy<'a> {
    fn new(compiler: &'a Compiler<'a>, runtime: &'a Path) -> Self {
        let names = runtime_sources().filter_map(Path::file_stem);
        let objects = names.map(|it| runtime.join(it).with_extension("o")).collect();
        let (files, numbering, descriptions, gaps) = Default::default();
        Self { compiler, runtime, objects, files, numbering, descriptions, gaps }
    }

    fn build(&mut self, executable: &Path) -> Result<(), ExamError> {
        let Compiler { main, workplace, .. } = *self.compiler;
        self.add(main)?;
        let mut linked = self.compiler.link(&self.objects, executable);
        let others = missing_sources(main, &linked);
        if !others.is_empty() {
            others.iter().try_for_each(|it| self.add(it))?;
            linked = self.compiler.link(&self.objects, executable);
        }
        // An error is only the student's if a plain build has it too.
        linked.or_else(|error| {
            super::build(main, workplace)?;
            Err(cannot_record(&error))
        })
    }

    /// Compiles a source both as it is, for the compiler's own errors, and with hooks.
    fn add(&mut self, source: &SourceFile) -> Result<(), ExamError> {
        let compiler = self.compiler;
        let check = || compiler.run(|it| it.arg("-fsyntax-only").arg(source.argument()));
        thread::scope(|scope| {
            let checked = thread::Builder::new().spawn_scoped(scope, check)?;
            let added = self.add_with_hooks(source);
            checked.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            added.map_err(|error| cannot_record(&error))
        })
    }

    fn add_with_hooks(&mut self, source: &SourceFile) -> Result<(), ExamError> {
        let compiler = self.compiler;
        let extension = if compiler.is_for_cpp() { "cpp" } else { "c" };
        let path =
            compiler.workplace.build().join(format!("unit{}.{extension}", self.objects.len()));
        compiler.run(|it| it.arg("-E").arg(source.argument()).arg("-o").arg(&path))?;
        let text = Preprocessed::of(&fs::read(&path)?, &mut self.files);
        let (object, hooks) = (path.with_extension("o"), self.runtime.join("hooks.h"));
        let mut detail = Detail::AllBut(HashSet::new());
        loop {
            let unit = rewrite(&text, compiler.is_for_cpp(), self.numbering, &detail)?;
            fs::write(&path, unit.code)?;
            let outcome = compiler.run(|it| {
                it.arg("-c").arg("-include").args([&hooks, &path]).arg("-o").arg(&object)
            });
            let Err(error) = outcome else {
                self.numbering = unit.numbering;
                self.descriptions.extend(unit.descriptions);
                self.gaps.extend(unit.gaps);
                self.objects.push(object);
                return Ok(());
            };
            let message = error.to_string();
            let failed =
                FAILED_FUNCTION.captures_iter(&message).filter_map(|it| it[1].parse().ok());
            detail = detail.reduced(failed.collect()).ok_or(error)?;
        }
    }

    /// The recording's first events, which the running program appends to.
    fn heading(&self) -> Result<String> {
        let main = self.compiler.main;
        let language = main.language.name.to_lowercase();
        let mut events = vec![json!({"mazestep": "recording", "version": 2, "language": language})];
        for path in self.files.iter().map(Path::new) {
            // A `#line` may name a file that does not exist.
            let bytes = fs::read(main.folder().join(path)).unwrap_or_default();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            events.push(json!(["source", name, encoding_rs::UTF_8.decode(&bytes).0]));
        }
        let names = listed(self.gaps.iter().unique().map(|it| format!("`{it}`")), "and");
        let gap = format!(
            "Only the lines of {names} are recorded, as mazestep cannot follow something there. \
             That is no fault of the program."
        );
        events.extend((!self.gaps.is_empty()).then(|| json!(["gap", gap])));
        ensure!(!self.files.is_empty(), "the compiler does not say which lines are the program's");
        Ok(events.iter().chain(&self.descriptions).map(|it| it.to_string() + "\n").collect())
    }
}

fn cannot_record(error: &ExamError) -> ExamError {
    let message = error.to_string();
    let cause = message.lines().find(|it| it.contains("error")).unwrap_or(&message);
    eyre!("the program compiles, but mazestep cannot make a copy that records itself ({cause})")
        .into()
}
