//! The app's dealings with files.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use color_eyre::eyre::eyre;
use mazestep::ReadOptions;

use super::app::{App, Effect};
use crate::{
    atomic::{self, Existing},
    document::{Document, Source},
    stderr::note,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileJob {
    Open(PathBuf, ReadOptions),
    Save(PathBuf, Existing),
}

/// Does the job and tells the app how it went, which may lead to another effect.
pub fn perform(app: &mut App, job: FileJob) -> Option<Effect> {
    match job {
        FileJob::Open(path, options) => {
            let path = at_home(&path);
            // Reading a pipe or a device could wait forever, with the keys dead.
            app.opened(if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
                Err(eyre!("{}: this is not a file", path.display()))
            } else {
                Source::file(&path).and_then(|source| source.read(options))
            });
            None
        }
        FileJob::Save(path, existing) => {
            let path = at_home(&path);
            let saved = save(app.document()?, &path, existing);
            app.saved(path, saved)
        }
    }
}

fn save(document: &Document, path: &Path, mut existing: Existing) -> io::Result<()> {
    // A file is the maze's own only while it holds nothing else: no title, no source code, and no
    // change made by another program.
    let is_own =
        |own: &Path| fs::read(own).is_ok_and(|held| held == document.original.to_text().as_bytes());
    if document.path.as_deref().is_some_and(|own| own == path && is_own(own)) {
        existing = Existing::Replace;
    }
    atomic::write(path, existing, |file| file.write_all(document.maze.to_text().as_bytes()))
}

/// Keeps edits that a signal or a closed terminal gave no chance to save.
pub fn rescue(app: &App) {
    let Some(document) = app.document().filter(|document| document.has_unsaved_edits()) else {
        return;
    };
    let keep = || -> io::Result<PathBuf> {
        let mut file =
            tempfile::Builder::new().prefix("mazestep-unsaved-").suffix(".txt").tempfile()?;
        file.write_all(document.maze.to_text().as_bytes())?;
        Ok(file.keep()?.1)
    };
    match keep() {
        Ok(path) => note(format_args!("the unsaved maze is kept in {}", path.display())),
        Err(error) => note(format_args!("the unsaved maze could not be kept: {error}")),
    }
}

/// Expands a leading `~`, as a shell would have.
fn at_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
