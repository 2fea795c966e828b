//! A copy of one submission, to build and run in.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{entry::is_source, roster::is_clutter};
use crate::host::files::{plain, read_up_to};

const LARGEST_FILE: usize = 8 << 20;
const MOST_BYTES: usize = 64 << 20;
const MOST_ENTRIES: usize = 5000;

/// Dropping it removes the copy.
pub struct Scratch {
    folder: TempDir,
    /// The source files, relative to [`Self::root`].
    pub sources: Vec<PathBuf>,
    /// Each file that was not copied, with the reason.
    pub left_out: Vec<String>,
    bytes: usize,
    entries: usize,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("mazestep-grade-").tempdir()?;
        Ok(Self { folder, sources: Vec::new(), left_out: Vec::new(), bytes: 0, entries: 0 })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Copies a folder's content, or a file on its own.
    pub fn fill(&mut self, submission: &Path) -> io::Result<()> {
        let root = submission.canonicalize()?;
        if root.is_dir() {
            return self.copy_folder(&root, Path::new(""));
        }
        self.write(submission.file_name().unwrap_or_default().as_ref(), &read(&root)?)
    }

    fn copy_folder(&mut self, root: &Path, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(root.join(folder))? {
            let entry = entry?;
            let (from, to) = (entry.path(), folder.join(entry.file_name()));
            let is_python_environment = || from.join("pyvenv.cfg").exists();
            if is_clutter(&entry.file_name()) || is_python_environment() {
                continue;
            }
            self.entries += 1;
            if self.entries > MOST_ENTRIES || self.bytes > MOST_BYTES {
                return Err(io::Error::other("it is past the limit of 5,000 files or 64 MiB"));
            }
            if entry.file_type()?.is_dir() {
                fs::create_dir(self.root().join(&to))?;
                self.copy_folder(root, &to)?;
                continue;
            }
            match read_within(root, &from) {
                Ok(bytes) => self.write(&to, &bytes)?,
                Err(error) => self.left_out.push(format!("{}: {}", to.display(), plain(&error))),
            }
        }
        Ok(())
    }

    fn write(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.bytes += bytes.len();
        if is_source(name) {
            self.sources.push(name.into());
        }
        fs::write(self.root().join(name), bytes)
    }
}

/// A link out of `root` could hand in someone else's work, or quote the teacher's files.
fn read_within(root: &Path, path: &Path) -> io::Result<Vec<u8>> {
    let target = path.canonicalize()?;
    if !target.starts_with(root) {
        return Err(io::Error::other("it links to something outside the submission"));
    }
    read(&target)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let bytes = read_up_to(File::open(path)?, LARGEST_FILE + 1)?;
    if bytes.len() > LARGEST_FILE {
        return Err(io::Error::other("it is larger than the limit of 8 MiB"));
    }
    Ok(bytes)
}
