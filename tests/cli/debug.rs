//! `mazestep debug`

mod boards;
mod endings;
#[cfg(unix)]
mod mending;
mod native;
#[cfg(unix)]
mod processes;
mod recordings;
mod refusals;
mod samples;

use std::{fs, io, path::Path};

use tempfile::TempDir;

use crate::{
    program::{CACHE, Output, PROGRAM, finish},
    tools::{has_java, has_python},
};

pub fn command(folder: impl AsRef<Path>, args: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.arg("debug").args(args).current_dir(folder).envs(CACHE);
    command
}

/// With `args` split at spaces.
fn debug(folder: impl AsRef<Path>, args: &str) -> Output {
    finish(&mut command(folder, &args.split_whitespace().collect::<Vec<_>>()))
}

/// The JSON report on one source file.
fn report_on(name: &str, text: &str) -> serde_json::Value {
    let folder = folder_with(name, text);
    let output = debug(&folder, &format!("{name} --format json"));
    serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

/// A folder, with a space in its name, that holds one file.
pub fn folder_with(name: &str, text: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::Builder::new().prefix("lab work").tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

/// `Main.java`, with these statements.
pub fn java(statements: &str) -> TempDir {
    let main =
        format!("public static void main(String[] args) throws Exception {{\n{statements}\n}}");
    folder_with("Main.java", format!("public class Main {{ {main} }}\n"))
}
