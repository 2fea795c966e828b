//! C and C++, with the student's own compiler.

use std::{
    env::consts::EXE_EXTENSION,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use color_eyre::eyre::eyre;
use regex::Regex;

use super::{
    Language, Runnable,
    source::{BuildError, SourceFile, seen_from},
};
use crate::app::words::pattern;

static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*(\w+\s+)?main\s*\("));

pub fn build_c(source: &SourceFile, scratch: &Path) -> Result<Runnable, BuildError> {
    build(source, scratch, ["cc", "gcc", "clang"], &[])
}

pub fn build_cpp(source: &SourceFile, scratch: &Path) -> Result<Runnable, BuildError> {
    build(source, scratch, ["c++", "g++", "clang++"], &["-std=gnu++17"])
}

fn build(
    source: &SourceFile,
    scratch: &Path,
    compilers: [&str; 3],
    options: &[&str],
) -> Result<Runnable, BuildError> {
    let (language, folder) = (source.language.name, source.folder());
    let compiler = compilers.into_iter().find_map(|name| which::which(name).ok()).ok_or(eyre!(
        "there is no {language} compiler on the PATH; install GCC or Clang, or build the \
         program yourself and give its command: mazestep test -- ./program"
    ))?;
    let executable = scratch.join("program").with_extension(EXE_EXTENSION);
    let compile = |others: &[PathBuf]| {
        let mut command = Command::new(&compiler);
        command.current_dir(folder).env("LC_ALL", "C").args(["-w", "-o"]).arg(&executable);
        command.args(options);
        command.args([&source.path].into_iter().chain(others).map(|file| seen_from(folder, file)));
        command.args(cfg!(unix).then_some("-lm"));
        source.compile(command)
    };

    let mut answer = compile(&[])?;
    // The folder may hold other programs, so its other files are added only if linking fails.
    if !answer.status.success() && answer.text.to_lowercase().contains("undefined") {
        let others = other_sources(source);
        if !others.is_empty() {
            answer = compile(&others)?;
        }
    }
    source.accept(&answer)?;
    Ok(Command::new(executable).into())
}

/// The files beside `source` that are in its language and have no `main`, in a fixed order.
fn other_sources(source: &SourceFile) -> Vec<PathBuf> {
    let entries = fs::read_dir(source.folder()).into_iter().flatten().flatten();
    // An archive made on macOS has a hidden twin of each file.
    let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| {
        *path != source.path
            && Language::of(path).is_some_and(|it| it.name == source.language.name)
            && SourceFile::open(path).is_ok_and(|other| !MAIN.is_match(&other.text))
    });
    paths.sort();
    paths
}
