//! The one rule for every `-o`: it replaces only an empty file, or one of the kind that the
//! command writes, and never the command's own input.

use std::{
    io,
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Result, bail};
use same_file::Handle;

use super::{Target, target::folder_of, write};
use crate::host::files::plain;

/// A file that a command means to write.
pub struct OutputFile<'a> {
    pub path: &'a Path,
    /// What the command writes, such as "a recording".
    pub kind: &'a str,
    /// Whether a file that exists is of that kind.
    pub is_of_kind: &'a dyn Fn(&Path) -> bool,
    /// What the command reads, where `-` is standard input.
    pub inputs: &'a [PathBuf],
    /// Whether a file of another kind may be replaced.
    pub force: bool,
}

impl OutputFile<'_> {
    /// A command calls this before its work, so that a refusal wastes none.
    pub fn check(&self) -> Result<()> {
        self.target().map(drop)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        match write(&self.target()?, bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => self.refuse(&plain(&error)),
            _ => Ok(()),
        }
    }

    fn target(&self) -> Result<Target> {
        match Target::of(self.path) {
            Err(error) => self.refuse(&plain(&error)),
            Ok(Target::Folder) => self.refuse("it is a folder"),
            Ok(Target::Missing(file)) if !folder_of(&file).exists() => {
                self.refuse("its folder does not exist")
            }
            Ok(Target::File(file, _)) if self.is_input(&file) => {
                self.refuse("this command reads that file; choose another name")
            }
            Ok(Target::File(_, old)) if old.permissions().readonly() => {
                self.refuse("the file is read-only")
            }
            Ok(Target::File(file, old))
                if old.len() > 0 && !self.force && !(self.is_of_kind)(&file) =>
            {
                let kind = self.kind;
                self.refuse(&format!(
                    "it exists and is not {kind}; choose another name, or replace it with --force"
                ))
            }
            Ok(target) => Ok(target),
        }
    }

    /// Compares the files and not their names, since a link or a redirection gives a second name.
    fn is_input(&self, file: &Path) -> bool {
        let open = |input: &PathBuf| match input.to_str() {
            Some("-") => Handle::stdin().ok(),
            // Opening a named pipe could wait for ever.
            _ => input.is_file().then(|| Handle::from_path(input).ok())?,
        };
        Handle::from_path(file)
            .is_ok_and(|file| self.inputs.iter().filter_map(open).any(|input| input == file))
    }

    fn refuse<T>(&self, obstacle: &str) -> Result<T> {
        bail!("cannot write {}: {obstacle}", self.path.display())
    }
}
