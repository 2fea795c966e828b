//! C and C++, with the student's own compiler.

mod preprocessed;
mod recorder;
mod rewrite;

use std::{
    env::consts::EXE_EXTENSION,
    path::{Path, PathBuf},
    process::Command,
};

use color_eyre::eyre::eyre;
use itertools::Itertools;
pub use recorder::recorder;

use super::{Built, Language, SourceFile, has_main};
use crate::{
    app::{exam::ExamError, model::Syntax},
    host::workplace::{Workplace, installation_of},
};

/// The student's compiler, at work on one program.
struct Compiler<'a> {
    program: PathBuf,
    /// The folders that it reads.
    tools: Vec<PathBuf>,
    main: &'a SourceFile,
    workplace: &'a Workplace,
}

impl<'a> Compiler<'a> {
    fn find(main: &'a SourceFile, workplace: &'a Workplace) -> Result<Self, ExamError> {
        let names = match main.language.syntax {
            Syntax::C => ["cc", "gcc", "clang"],
            _ => ["c++", "g++", "clang++"],
        };
        let language = main.language.name;
        let program = names.into_iter().find_map(|name| which::which(name).ok()).ok_or(eyre!(
            "there is no {language} compiler on the PATH; install GCC or Clang, or build the \
             program yourself and give its command: mazestep test -- ./program"
        ))?;
        Ok(Self { tools: installation_of(&program), program, main, workplace })
    }

    fn is_for_cpp(&self) -> bool {
        self.main.language.syntax == Syntax::Cpp
    }

    fn run(&self, add: impl FnOnce(&mut Command) -> &mut Command) -> Result<String, ExamError> {
        let mut command = Command::new(&self.program);
        command.env("LC_ALL", "C").arg("-w").args(self.is_for_cpp().then_some("-std=gnu++17"));
        add(&mut command);
        self.main.compile(command, self.workplace, &self.tools)
    }

    /// Makes a program of sources or of objects.
    fn link(&self, inputs: &[PathBuf], executable: &Path) -> Result<(), ExamError> {
        self.run(|it| it.arg("-o").arg(executable).args(inputs).args(cfg!(unix).then_some("-lm")))?;
        // A confined linker cannot change a file's mode.
        #[cfg(unix)]
        std::fs::set_permissions(executable, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(())
    }
}

pub fn build(source: &SourceFile, workplace: &Workplace) -> Result<Built, ExamError> {
    let compiler = Compiler::find(source, workplace)?;
    let executable = workplace.build().join("program").with_extension(EXE_EXTENSION);
    let mut sources = vec![source.argument()];
    let outcome = compiler.link(&sources, &executable);
    sources.extend(missing_sources(source, &outcome).iter().map(SourceFile::argument));
    if sources.len() > 1 { compiler.link(&sources, &executable) } else { outcome }?;
    Ok(Built::new(Command::new(executable), compiler.tools))
}

/// The folder may hold other programs, so its other files are added only if linking fails.
fn missing_sources(main: &SourceFile, linked: &Result<(), ExamError>) -> Vec<SourceFile> {
    let is_incomplete =
        linked.as_ref().is_err_and(|it| it.to_string().to_lowercase().contains("undefined"));
    if is_incomplete { other_sources(main) } else { Vec::new() }
}

/// The files beside `source` that are in its language and have no `main`, in a fixed order.
fn other_sources(source: &SourceFile) -> Vec<SourceFile> {
    let entries = std::fs::read_dir(source.folder()).into_iter().flatten().flatten();
    // An archive made on macOS has a hidden twin of each file.
    let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = visible.map(|entry| entry.path()).filter(|path| *path != source.path).sorted();
    let alike =
        paths.filter(|it| Language::of(it).is_some_and(|it| it.name == source.language.name));
    alike.flat_map(|path| SourceFile::open(&path)).filter(|it| !has_main(&it.text)).collect()
}
