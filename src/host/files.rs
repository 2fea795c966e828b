//! Mazes from files, and back into them.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Result, eyre};

use super::{
    save::{self, Existing},
    stderr::note,
};
use crate::{
    app::{App, FileName, Replace, Save, SaveError, Source},
    engine::{Builtin, MAX_BYTES},
};

/// What the command line calls `MAZE`: a built-in, a file, or `-` for standard input.
pub fn load(argument: &Path) -> Result<Source> {
    match argument.to_str().and_then(Builtin::named) {
        Some(builtin) => Ok(Source::builtin(builtin)),
        None if argument == Path::new("-") => {
            Ok(Source::new("standard input", read_limited(io::stdin())?))
        }
        None => load_file(argument),
    }
}

fn load_file(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    let bytes = File::open(path).and_then(read_limited).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            eyre!("{name}: no such file (the built-in mazes are 1, 2, 3, 4 and corner)")
        }
        _ => eyre!("{name}: {}", plain(&error)),
    })?;
    let mut source = Source::new(&name, bytes);
    source.file = path.to_str().map(|name| FileName(name.into()));
    Ok(source)
}

/// Stops one byte past the limit, which is enough for the reader to refuse endless input.
fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An I/O error without its `(os error 13)`.
pub fn plain(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Opens a file that was named on the screen.
pub fn open(file: &FileName) -> Result<Source, String> {
    let path = at_home(Path::new(&file.0));
    // Reading a pipe or a device could wait forever, with the keys dead.
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        return Err(format!("{file}: this is not a file"));
    }
    load_file(&path).map_err(|error| error.to_string())
}

pub fn save(Save { file, text, replace }: &Save) -> Result<(), SaveError> {
    let path = at_home(Path::new(&file.0));
    let existing = match replace {
        Replace::Always => Existing::Replace,
        Replace::IfItHolds(own) if fs::read(&path).is_ok_and(|held| held == own.as_bytes()) => {
            Existing::Replace
        }
        Replace::IfItHolds(_) | Replace::Never => Existing::Keep,
    };
    save::write(&path, existing, |file| file.write_all(text.as_bytes())).map_err(
        |error| match error.kind() {
            io::ErrorKind::AlreadyExists => SaveError::Exists,
            _ => SaveError::Failed(plain(&error)),
        },
    )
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
