//! C and C++, with the student's own compiler.

use std::{env::consts::EXE_EXTENSION, fs, process::Command};

use color_eyre::eyre::eyre;
use itertools::Itertools;

use super::{Built, Language, SourceFile, has_main};
use crate::{
    app::exam::ExamError,
    host::workplace::{Workplace, installation_of},
};

pub fn recorder(_: &super::RecorderJob<'_>) -> Result<Built, ExamError> {
    Err(eyre!("C and C++ cannot be recorded").into())
}

pub fn build(source: &SourceFile, workplace: &Workplace) -> Result<Built, ExamError> {
    let (compilers, options): (_, &[&str]) = match source.language.syntax {
        crate::app::model::Syntax::C => (["cc", "gcc", "clang"], &[]),
        _ => (["c++", "g++", "clang++"], &["-std=gnu++17"]),
    };
    let language = source.language.name;
    let compiler = compilers.into_iter().find_map(|name| which::which(name).ok()).ok_or(eyre!(
        "there is no {language} compiler on the PATH; install GCC or Clang, or build the \
         program yourself and give its command: mazestep test -- ./program"
    ))?;
    let tools = installation_of(&compiler);
    let executable = workplace.build().join("program").with_extension(EXE_EXTENSION);
    let compile = |others: &[SourceFile]| {
        let mut command = Command::new(&compiler);
        command.env("LC_ALL", "C").args(["-w", "-o"]).arg(&executable).args(options);
        command.arg(source.argument()).args(others.iter().map(SourceFile::argument));
        command.args(cfg!(unix).then_some("-lm"));
        source.compile(command, workplace, &tools)
    };

    let mut outcome = compile(&[]);
    // The folder may hold other programs, so its other files are added only if linking fails.
    if outcome.as_ref().is_err_and(|error| error.to_string().to_lowercase().contains("undefined")) {
        let others = other_sources(source);
        if !others.is_empty() {
            outcome = compile(&others);
        }
    }
    outcome?;
    // A confined linker cannot change a file's mode.
    #[cfg(unix)]
    fs::set_permissions(&executable, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(Built::new(Command::new(executable), tools))
}

/// The files beside `source` that are in its language and have no `main`, in a fixed order.
fn other_sources(source: &SourceFile) -> Vec<SourceFile> {
    let entries = fs::read_dir(source.folder()).into_iter().flatten().flatten();
    // An archive made on macOS has a hidden twin of each file.
    let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = visible.map(|entry| entry.path()).filter(|path| *path != source.path).sorted();
    let alike =
        paths.filter(|it| Language::of(it).is_some_and(|it| it.name == source.language.name));
    alike.flat_map(|path| SourceFile::open(&path)).filter(|it| !has_main(&it.text)).collect()
}
