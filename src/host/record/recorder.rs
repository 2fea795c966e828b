//! The recorders, which are built into the program and unpacked at their first use.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    process::Command,
    time::Duration,
};

use color_eyre::eyre::{Result, WrapErr, bail};

use super::{
    cache::Folder,
    embedded::{File, JAVA, JAVA_FLAGS, PYTHON},
};
use crate::host::{
    child,
    toolchain::{Jdk, Language, Python},
};

const COMPILING: Duration = Duration::from_secs(300);

/// A recorder's files, which must be kept for as long as it runs.
pub struct Recorder {
    _folder: Folder,
}

impl Recorder {
    /// The command takes the recording's file, the program, and the program's arguments.
    pub fn install(language: Language, is_output_shown: bool) -> Result<(Self, Command)> {
        let (folder, command) = match language {
            Language::Java => java(&Jdk::find()?, is_output_shown),
            Language::Python => python(&Python::find()?),
        }
        .wrap_err("cannot set up the recorder")?;
        Ok((Self { _folder: folder }, command))
    }
}

fn java(jdk: &Jdk, is_output_shown: bool) -> Result<(Folder, Command)> {
    let name = versioned(&format!("java{}", jdk.release), JAVA);
    let folder = Folder::cached(&name, |folder| compile(jdk, folder))?;
    let mut command = jdk.java();
    command.args(JAVA_FLAGS.split_whitespace());
    if !is_output_shown {
        // The system's code page would turn a maze's blocks into question marks.
        command.args(Jdk::UTF8_OUTPUT);
    }
    command.arg("-cp").arg(folder.path()).arg("mazestep.recorder.Main");
    Ok((folder, command))
}

fn compile(jdk: &Jdk, folder: &Path) -> Result<()> {
    unpack(JAVA, folder)?;
    let mut javac = jdk.javac();
    javac.current_dir(folder).args(["-encoding", "UTF-8", "-proc:none", "-cp", ".", "-d", "."]);
    javac.args(JAVA.iter().map(|file| file.name));
    let answer = child::ask(javac, COMPILING)?;
    if !answer.status.success() {
        bail!("javac failed ({})\n{}", answer.status, answer.text);
    }
    // On the class path, a source could be taken for one of the student's.
    Ok(JAVA.iter().try_for_each(|file| fs::remove_file(folder.join(file.name)))?)
}

fn python(python: &Python) -> Result<(Folder, Command)> {
    let folder = Folder::cached(&versioned("python", PYTHON), |folder| unpack(PYTHON, folder))?;
    let mut command = python.command();
    // On Windows only the console takes every character: elsewhere, printing a block would crash.
    if cfg!(windows) && env::var_os("PYTHONIOENCODING").is_none() {
        command.env("PYTHONIOENCODING", "utf-8:surrogateescape");
    }
    command.arg(folder.path().join("record.py"));
    Ok((folder, command))
}

/// Builds with the same version number may still differ in their files.
fn versioned(name: &str, files: &[File]) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    format!("{name}-{}-{:016x}", env!("CARGO_PKG_VERSION"), hasher.finish())
}

fn unpack(files: &[File], folder: &Path) -> Result<()> {
    for file in files {
        let path = folder.join(file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, file.text)?;
    }
    Ok(())
}
