//! A maze together with where it came from.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Result, eyre};
use mazestep::{Builtin, MAX_BYTES, Maze, ReadOptions};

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

    pub fn has_unsaved_edits(&self) -> bool {
        self.maze != self.original
    }

    /// Opens what the command line calls `MAZE`: a built-in, a file, or `-` for standard input.
    pub fn open(source: &Path, options: ReadOptions) -> Result<Self> {
        if let Some(builtin) = source.to_str().and_then(Builtin::named) {
            let maze = Self::parse(builtin.title(), builtin.text().as_bytes(), options)?.maze;
            Ok(Self::new(Self::builtin(builtin).name, maze))
        } else if source == Path::new("-") {
            Self::parse("standard input", &read_limited(io::stdin())?, options)
        } else {
            Self::open_file(source, options)
        }
    }

    pub fn open_file(path: &Path, options: ReadOptions) -> Result<Self> {
        let name = path.display().to_string();
        let bytes =
            File::open(path).and_then(read_limited).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => {
                    eyre!("{name}: no such file (the built-in mazes are 1, 2, 3, 4 and corner)")
                }
                _ => eyre!("{name}: {}", plain(&error)),
            })?;
        Ok(Self { path: Some(path.into()), ..Self::parse(&name, &bytes, options)? })
    }

    pub fn builtin(builtin: Builtin) -> Self {
        let name = match builtin.name() {
            "corner" => builtin.name(),
            _ => builtin.title(),
        };
        Self::new(name, builtin.maze())
    }

    pub fn parse(name: &str, bytes: &[u8], options: ReadOptions) -> Result<Self> {
        let reading = mazestep::read(bytes, options).map_err(|error| eyre!("{name}: {error}"))?;
        Ok(Self { guesses: reading.guesses, ..Self::new(name, reading.maze) })
    }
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
