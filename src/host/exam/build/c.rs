//! C and C++.

use std::{
    env::consts::EXE_EXTENSION,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use regex::Regex;

use super::source::{Source, seen_from, text_of};
use crate::host::{exam::submission::ExamError, toolchain::Dialect};

static MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*(\w+\s+)?main\s*\(").expect("the pattern is fixed, and the tests use it")
});

pub fn build(source: &Source, dialect: Dialect, scratch: &Path) -> Result<Command, ExamError> {
    let (compiler, folder) = (dialect.compiler()?, source.folder());
    let executable = scratch.join("program").with_extension(EXE_EXTENSION);
    let compile = |others: &[PathBuf]| {
        let mut command = Command::new(&compiler);
        command.current_dir(folder).env("LC_ALL", "C").args(["-w", "-o"]).arg(&executable);
        command.args((dialect == Dialect::Cpp).then_some("-std=gnu++17"));
        command.args([&source.path].into_iter().chain(others).map(|file| seen_from(folder, file)));
        command.args(cfg!(unix).then_some("-lm"));
        source.compile(command)
    };
    let mut answer = compile(&[])?;
    // The folder may hold other programs, so its files join in only if the linker misses something.
    if !answer.status.success() && answer.text.to_lowercase().contains("undefined") {
        let others = source.siblings(|path| {
            Dialect::of(path) == Some(dialect)
                && text_of(path).is_ok_and(|text| !MAIN.is_match(&text))
        });
        if !others.is_empty() {
            answer = compile(&others)?;
        }
    }
    source.accept(&answer)?;
    Ok(Command::new(executable))
}
