//! A maze together with where it came from.

use super::{advice, file_name::FileName};
use crate::engine::{
    self, Builtin, Maze, ReadError, ReadOptions,
    maze::{Guess, Remedy},
};

/// A maze's bytes, not yet read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where edits can be saved. A pipe has no such place.
    pub file: Option<FileName>,
    is_builtin: bool,
}

/// A file that was refused. It displays with the command-line options that open it.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}{}", self.advice())]
pub struct Unreadable {
    name: String,
    cause: ReadError,
    /// Whether the file reads once one of its mazes is picked.
    pub holds_several: bool,
}

impl Unreadable {
    fn advice(&self) -> String {
        let lines = self.cause.remedies.iter().map(advice::remedy);
        lines.flat_map(|line| ["\n".into(), line]).collect()
    }

    pub fn without_advice(&self) -> String {
        format!("{}: {}", self.name, self.cause)
    }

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

    pub fn read(&self, options: ReadOptions) -> Result<Document, Unreadable> {
        let reading = engine::read(&self.bytes, options).map_err(|cause| {
            let picks = |(Remedy::Opens(tried, _) | Remedy::NeedsEnds(tried, _)): &Remedy| {
                tried.pick != options.pick
            };
            let holds_several = cause.remedies.iter().any(picks);
            Unreadable { name: self.name.clone(), cause, holds_several }
        })?;
        // A built-in's ends are known, so they are no guess to tell of.
        let guesses = if self.is_builtin { Vec::new() } else { reading.each_guess };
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
    /// What the reader had to guess.
    pub guesses: Vec<Guess>,
    /// How to get the same maze from the command line, if it was made or read on the screen.
    pub command_hint: Option<String>,
    /// The file that it was read from or last saved to.
    pub file: Option<FileName>,
    /// The maze as it was then.
    pub original: Maze,
    /// The text that it was last saved as.
    pub saved_text: Option<String>,
    /// The grid of symbols that it was read from and how, so that it can be read another way.
    pub origin: Option<(Source, ReadOptions)>,
}

impl Document {
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self {
            original: maze.clone(),
            maze,
            name: name.into(),
            guesses: Vec::new(),
            command_hint: None,
            file: None,
            saved_text: None,
            origin: None,
        }
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self::new(short_name(builtin), builtin.maze())
    }

    /// One line on how the maze came to be, for a user who has a command line.
    pub fn note(&self) -> Option<String> {
        let guesses: Vec<String> = self.guesses.iter().map(advice::guess_with_options).collect();
        self.command_hint.clone().or((!guesses.is_empty()).then(|| guesses.join("; ")))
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
