//! What the commands that run an exam share.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::ValueHint;
use color_eyre::eyre::Result;

use crate::{
    app::words::beginning,
    engine::Maze,
    host::{
        exercise::Assignment,
        output::{note, write_stderr},
    },
};

/// How often progress is told where it cannot be redrawn, as in a log.
const INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug, clap::Args)]
pub struct ExerciseArg {
    /// stack, recursive, any or an exercise file [default: told from the program's prompts]
    #[arg(long, value_hint = ValueHint::FilePath)]
    exercise: Option<PathBuf>,
}

impl ExerciseArg {
    pub fn load(&self) -> Result<Assignment> {
        let assignment = Assignment::load(self.exercise.as_deref())?;
        assignment.notes.iter().for_each(note);
        Ok(assignment)
    }
}

/// Reads a `--maze` for an exercise, and says what was guessed.
pub fn maze_for(assignment: &Assignment, path: &Path) -> Result<Maze> {
    let document = assignment.read_maze(path)?;
    if let Some(guesses) = document.note() {
        note(format_args!("{}: {guesses}", document.name));
    }
    Ok(document.maze)
}

/// Progress on standard error: one line that a terminal redraws, and wipes at the end.
pub struct StatusLine {
    /// The terminal's width, or `None` if standard error is not a terminal.
    width: Option<usize>,
    told_at: Option<Instant>,
}

impl StatusLine {
    pub fn new() -> Self {
        let size = crossterm::terminal::size().ok().filter(|_| io::stderr().is_terminal());
        let width = size.map(|(width, _)| usize::from(width)).filter(|&width| width > 1);
        Self { width, told_at: None }
    }

    pub fn show(&mut self, progress: impl Display) {
        if let Some(width) = self.width {
            self.wipe();
            write_stderr(&beginning(&format!("mazestep: {progress}"), width - 1));
        } else if self.told_at.is_none_or(|at| at.elapsed() >= INTERVAL) {
            self.told_at = Some(Instant::now());
            note(progress);
        }
    }

    /// Prints a note that is not wiped with the progress line.
    pub fn keep(&self, message: impl Display) {
        self.wipe();
        note(message);
    }

    fn wipe(&self) {
        if let Some(width) = self.width {
            let _ = io::stderr().write_all(format!("\r{}\r", " ".repeat(width - 1)).as_bytes());
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.wipe();
    }
}
