//! A maze together with where it came from.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Result, eyre};
use mazestep::{Builtin, MAX_BYTES, Maze, ReadOptions};

/// A maze's bytes, not yet read.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
    path: Option<PathBuf>,
    is_builtin: bool,
}

impl Source {
    pub fn text(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.into(), path: None, is_builtin: false }
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self { is_builtin: true, ..Self::text(short_name(builtin), builtin.text()) }
    }

    /// What the command line calls `MAZE`: a built-in, a file, or `-` for standard input.
    pub fn load(argument: &Path) -> Result<Self> {
        match argument.to_str().and_then(Builtin::named) {
            Some(builtin) => Ok(Self::builtin(builtin)),
            None if argument == Path::new("-") => {
                Ok(Self { bytes: read_limited(io::stdin())?, ..Self::text("standard input", "") })
            }
            None => Self::file(argument),
        }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes =
            File::open(path).and_then(read_limited).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => {
                    eyre!("{name}: no such file (the built-in mazes are 1, 2, 3, 4 and corner)")
                }
                _ => eyre!("{name}: {}", plain(&error)),
            })?;
        Ok(Self { name, bytes, path: Some(path.into()), is_builtin: false })
    }

    pub fn read(self, options: ReadOptions) -> Result<Document> {
        let reading = mazestep::read(&self.bytes, options)
            .map_err(|error| eyre!("{}: {error}", self.name))?;
        // A built-in's ends are known, so they are no guess to tell of.
        let guesses = reading.guesses.filter(|_| !self.is_builtin);
        Ok(Document { guesses, path: self.path, ..Document::new(self.name, reading.maze) })
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    pub maze: Maze,
    /// What the status line and messages call it.
    pub name: String,
    /// One line on what the reader had to guess.
    pub guesses: Option<String>,
    /// The file that it was read from or last saved to.
    pub path: Option<PathBuf>,
    /// The maze as it was then.
    pub original: Maze,
}

impl Document {
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self { original: maze.clone(), maze, name: name.into(), guesses: None, path: None }
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self::new(short_name(builtin), builtin.maze())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.maze != self.original
    }
}

/// A bare number would not say what it names.
fn short_name(builtin: Builtin) -> &'static str {
    if builtin.name().len() > 1 { builtin.name() } else { builtin.title() }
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
