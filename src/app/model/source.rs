//! A maze together with where it came from.

use std::num::NonZeroUsize;

use super::file_name::FileName;
use crate::engine::{self, Builtin, Maze, ReadError, ReadOptions};

const SEVERAL: &str = "\nThe file holds several mazes, which --pick 1, --pick 2 and so on open.";

/// A maze's bytes, not yet read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where edits can be saved. A pipe has no such place.
    pub file: Option<FileName>,
    is_builtin: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}{}", if *.holds_several { SEVERAL } else { "" })]
pub struct Unreadable {
    name: String,
    cause: ReadError,
    /// Whether the file reads once one of its mazes is picked.
    pub holds_several: bool,
}

impl Unreadable {
    /// Without the file's name or an excerpt of it.
    pub fn cause(&self) -> String {
        self.cause.to_string().lines().next().unwrap_or_default().into()
    }
}

impl Source {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), file: None, is_builtin: false }
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self { is_builtin: true, ..Self::new(short_name(builtin), builtin.text()) }
    }

    /// Whether it can be read again at every key, and is small enough to keep for that.
    pub fn is_quick_to_read(&self) -> bool {
        self.bytes.len() <= 1 << 20
    }

    fn holds_several(&self, options: ReadOptions) -> bool {
        let can_pick = |number| {
            engine::read(&self.bytes, ReadOptions { pick: NonZeroUsize::new(number), ..options })
                .is_ok()
        };
        options.pick.is_none() && self.is_quick_to_read() && can_pick(2) && can_pick(1)
    }

    pub fn read(&self, options: ReadOptions) -> Result<Document, Unreadable> {
        let reading = engine::read(&self.bytes, options).map_err(|cause| Unreadable {
            name: self.name.clone(),
            cause,
            holds_several: self.holds_several(options),
        })?;
        // A built-in's ends are known, so they are no guess to tell of.
        let guesses = reading.guesses.filter(|_| !self.is_builtin);
        let can_be_reread = reading.has_symbols && self.is_quick_to_read() && !self.is_builtin;
        let origin = can_be_reread.then(|| (self.clone(), options));
        let file = self.file.clone();
        Ok(Document { guesses, file, origin, ..Document::new(&self.name, reading.maze) })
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
    pub file: Option<FileName>,
    /// The maze as it was then.
    pub original: Maze,
    /// The grid of symbols that it was read from and how, so that it can be read another way.
    pub origin: Option<(Source, ReadOptions)>,
}

impl Document {
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self {
            original: maze.clone(),
            maze,
            name: name.into(),
            guesses: None,
            file: None,
            origin: None,
        }
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self::new(short_name(builtin), builtin.maze())
    }

    /// A name to save it under.
    pub fn text_file(&self) -> FileName {
        self.file.as_ref().map_or_else(|| FileName("maze.txt".into()), FileName::as_text_file)
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.maze != self.original
    }
}

/// A bare number would not say what it names.
fn short_name(builtin: Builtin) -> &'static str {
    if builtin.name().len() > 1 { builtin.name() } else { builtin.title() }
}
