//! One student's files, held in memory, so that each program among them gets a fresh copy.

mod archive;
mod folder;
mod programs;
mod start;

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

pub use archive::{Archive, Entry};
pub use programs::Candidate;
pub use start::{path_of, start_of};

use super::{
    files::{plain, read_up_to},
    language::Language,
};

const LARGEST_FILE: u64 = 8 << 20;
const MOST_BYTES: u64 = 64 << 20;
const MOST_FILES: usize = 5000;
const TOO_MUCH: &str = "it is past the limit of 5,000 files or 64 MiB";
/// Students hand these in, but mazestep cannot open them.
const UNREADABLE: [&str; 9] = ["jar", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "ipynb"];

#[derive(Clone, Debug, Default)]
pub struct Work {
    /// Every path is relative, and has no `..` in it.
    files: BTreeMap<PathBuf, WorkFile>,
    /// Each file that is left out, with the reason.
    pub left_out: Vec<String>,
    /// The number of the upload that is being added.
    upload: usize,
    /// Each file that may hold the program but cannot be opened, and its upload.
    unopened: Vec<(PathBuf, usize)>,
    /// The sizes and the number of the files so far, which the limits count.
    bytes: u64,
    count: usize,
}

#[derive(Clone, Debug)]
struct WorkFile {
    bytes: Vec<u8>,
    upload: usize,
}

impl Work {
    pub fn of_file(name: &str, text: &str) -> Self {
        let mut work = Self::default();
        work.insert(name.into(), text.into());
        work
    }

    /// What is added from now on is newer, and replaces files of the same name.
    pub fn begin_upload(&mut self) {
        self.upload += 1;
    }

    /// Adds a file of `size` bytes, unpacked if it is a zip. `depth` counts the zips round it.
    fn add(&mut self, name: &Path, size: u64, source: impl Read, depth: usize) -> io::Result<()> {
        let is_zip = is_zip(name);
        if size > LARGEST_FILE && !is_zip {
            return Err(io::Error::other("it is larger than the limit of 8 MiB"));
        } else if !self.has_room_for(1, size) {
            return Err(io::Error::other(TOO_MUCH));
        }
        // An archive may lie about a size, so no more than that is read.
        let bytes = read_up_to(source, size as usize + 1)?;
        if bytes.len() as u64 > size {
            return Err(io::Error::other("it is larger than it claims"));
        }
        self.count += 1;
        if is_zip {
            return self.unpack(&name.with_extension(""), bytes, depth + 1);
        }
        self.bytes += size;
        self.unopened.extend(is_unreadable(name).then(|| (name.into(), self.upload)));
        self.insert(name.into(), bytes);
        Ok(())
    }

    fn has_room_for(&self, count: usize, bytes: u64) -> bool {
        self.count + count <= MOST_FILES && self.bytes.saturating_add(bytes) <= MOST_BYTES
    }

    fn insert(&mut self, name: PathBuf, bytes: Vec<u8>) {
        // One name cannot be both a file and a folder.
        for folder in name.ancestors() {
            self.files.remove(folder);
        }
        if self.files.range(name.clone()..).next().is_none_or(|(next, _)| !next.starts_with(&name))
        {
            self.files.insert(name, WorkFile { bytes, upload: self.upload });
        }
    }

    fn note(&mut self, name: &Path, outcome: io::Result<()>) {
        let Err(error) = outcome else { return };
        if error.kind() == io::ErrorKind::InvalidData && (is_source(name) || is_zip(name)) {
            self.unopened.push((name.into(), self.upload));
        }
        self.left_out.push(format!("{}: {}", name.display(), plain(&error)));
    }

    /// The last file that may hold the program but cannot be opened, and whether it came after
    /// every source.
    pub fn unopened(&self) -> Option<(&Path, bool)> {
        let sources = self.files.iter().filter(|(name, _)| is_source(name));
        let newest = sources.map(|(_, file)| file.upload).max();
        // Beside sources, a jar is a library.
        let mut unopened = self.unopened.iter().rev();
        let (name, upload) =
            unopened.find(|it| newest.is_none() || !has_extension(&it.0, &["jar"]))?;
        Some((name, Some(*upload) > newest))
    }

    /// A copy, with `edit` applied to the text of each file.
    pub fn edited(&self, edit: &dyn Fn(&str) -> String) -> Self {
        let mut copy = self.clone();
        for WorkFile { bytes, .. } in copy.files.values_mut().filter(|it| !it.bytes.contains(&0)) {
            let text = String::from_utf8_lossy(bytes);
            let edited = edit(&text);
            if edited != text {
                *bytes = edited.into();
            }
        }
        copy
    }

    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(name, file)| {
            let path = folder.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, &file.bytes));
            // A name that this system cannot have is of no use to the program either.
            written.or_else(|it| {
                if it.kind() == io::ErrorKind::InvalidFilename { Ok(()) } else { Err(it) }
            })
        })
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

pub fn is_script(name: &Path) -> bool {
    Language::of(name).is_some_and(|language| language.is_script)
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub fn is_unreadable(path: &Path) -> bool {
    has_extension(path, &UNREADABLE)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Whether this is something that editors, archivers or tools leave beside a student's work.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db"].iter().any(|it| name == *it)
}

/// A folder that holds this is a Python environment, and no part of the work.
const MARK_OF_ENVIRONMENT: &str = "pyvenv.cfg";
