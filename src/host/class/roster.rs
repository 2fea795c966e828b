//! Lists the submissions in a class's folder.

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
};

use super::entry::is_source;

pub struct Submission {
    pub name: String,
    pub path: PathBuf,
}

pub struct Roster {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// The files that are not source files, such as an archive that nobody has unpacked.
    pub passed_over: Vec<String>,
}

impl Roster {
    /// If the `feedback` folder lies among the submissions, it is skipped unless it holds code.
    pub fn read(folder: &Path, feedback: Option<&Path>) -> io::Result<Self> {
        let feedback = feedback.and_then(|path| path.canonicalize().ok());
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
        paths.sort();
        let (mut submissions, mut passed_over) = (Vec::new(), Vec::new());
        for path in paths {
            let Some(name) = path.file_name().filter(|name| !is_clutter(name)) else { continue };
            let name = name.to_string_lossy().into_owned();
            if feedback.is_some() && path.canonicalize().ok() == feedback && holds_only_text(&path)
            {
                continue;
            }
            if path.is_dir() || is_source(&path) {
                submissions.push(Submission { name, path });
            } else {
                passed_over.push(name);
            }
        }
        Ok(Self { submissions, passed_over })
    }
}

fn holds_only_text(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.all(|it| is_clutter(&it.file_name()) || !(it.path().is_dir() || is_source(&it.path())))
}

/// Whether this is something that editors, archivers or Python leave beside a student's work.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "__pycache__"
}
