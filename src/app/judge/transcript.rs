//! Gathers what one run of a program printed.

use std::mem;

use super::line::{self, Said, Way};
use crate::engine::Position;

/// Something, and the number of the line that said it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct At<T> {
    pub line: usize,
    pub value: T,
}

pub type Grid = Vec<At<Vec<u8>>>;

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub tries: Vec<At<Position>>,
    pub verdict: Option<At<bool>>,
    pub path: Vec<At<(Position, Way)>>,
    /// The line that announces a path.
    pub path_heading: Option<usize>,
    /// The untouched maze, if it was printed first.
    pub before: Grid,
    pub grid: Grid,
    /// The line that announces the final grid.
    pub grid_heading: Option<usize>,
    pub count: Option<At<Option<usize>>>,
    pub crash: Option<At<String>>,
    /// Whether the program was still going, or hanging, when reading stopped.
    pub is_cut_short: bool,
    has_opened: bool,
    /// The same verdict again, after a whole result: a summary, unless another result follows.
    echo: Option<At<bool>>,
    /// The rows of a grid that is still being printed.
    rows: Grid,
}

impl Transcript {
    pub fn has_evidence(&self) -> bool {
        !(self.tries.is_empty() && self.path.is_empty() && self.grid.is_empty())
            || self.verdict.is_some()
            || self.count.is_some()
            || self.crash.is_some()
    }

    pub fn tried(&self) -> Vec<Position> {
        self.tries.iter().map(|tried| tried.value).collect()
    }

    pub fn said_solved(&self) -> Option<bool> {
        self.verdict.map(|verdict| verdict.value)
    }

    /// The start of the run that follows this one.
    pub fn next_run(&self) -> Self {
        Self { verdict: self.echo, ..Self::default() }
    }

    fn has_result(&self) -> bool {
        self.count.is_some()
            || (self.verdict.is_some() && !(self.grid.is_empty() && self.rows.is_empty()))
    }

    /// Whether `said` belongs to the next run.
    pub fn is_over_at(&self, said: &Said) -> bool {
        let has_result = self.has_result();
        let restarts =
            |cell: &Position| self.tries.first().is_some_and(|first| first.value == *cell);
        match said {
            // `solve --steps` prints its tries before its opening.
            Said::Opening => self.verdict.is_some() || (self.has_opened && self.has_evidence()),
            Said::Try(cell) => has_result || (self.verdict.is_some() && restarts(cell)),
            Said::Cells(cells) => has_result && cells.first().is_some_and(restarts),
            Said::Verdict(value) => has_result && self.said_solved() == Some(!value),
            Said::Leg(..) | Said::GridRow(_) => self.echo.is_some(),
            _ => false,
        }
    }

    pub fn add(&mut self, said: Said, line: usize, text: &str, rows: usize) {
        if !matches!(said, Said::GridRow(_)) && !text.trim().is_empty() {
            self.end_grid(rows);
        }
        match said {
            Said::Try(value) => self.add_try(At { line, value }),
            Said::Cells(cells) => match *cells {
                [value] if self.verdict.is_none() && self.path_heading.is_none() => {
                    self.add_try(At { line, value });
                }
                _ => {
                    self.path.extend(
                        cells.into_iter().map(|cell| At { line, value: (cell, Way::Unsaid) }),
                    );
                }
            },
            Said::Leg(cell, direction) => self.path.push(At { line, value: (cell, direction) }),
            Said::PathHeading => self.path_heading = Some(line),
            // Of two that disagree, the program has the last word.
            Said::Verdict(value) if self.said_solved() != Some(value) => {
                self.verdict = Some(At { line, value });
            }
            Said::Verdict(value) if self.has_result() => self.echo = Some(At { line, value }),
            Said::Count(value) => self.count = Some(At { line, value }),
            Said::GridRow(value) => {
                self.rows.push(At { line, value });
                // An extra row stays with its grid; only a line that is not a row, or a gap, ends it.
                if self.rows.len() == rows + 1 && line > self.rows[rows - 1].line + 1
                    || self.rows.len() == 2 * rows
                {
                    let next = self.rows.split_off(rows);
                    self.end_grid(rows);
                    self.rows = next;
                }
            }
            Said::GridHeading => self.grid_heading = Some(line),
            Said::Opening => self.has_opened = true,
            // Python names the error last, and Java first.
            Said::Crash
                if self.crash.as_ref().is_none_or(|crash| crash.value.starts_with("Traceback")) =>
            {
                let line = self.crash.as_ref().map_or(line, |crash| crash.line);
                self.crash = Some(At { line, value: line::quote(text) });
            }
            Said::Verdict(_) | Said::Crash | Said::Nothing => {}
        }
    }

    fn add_try(&mut self, tried: At<Position>) {
        self.tries.push(tried);
        // A grid that is followed by more searching was only a progress report.
        self.grid.clear();
    }

    pub fn end_grid(&mut self, rows: usize) {
        let grid = mem::take(&mut self.rows);
        let has_marks = grid.iter().any(|row| row.value.iter().any(|mark| b"xO".contains(mark)));
        if grid.is_empty() || (2 * grid.len() <= rows && self.grid_heading.is_none()) {
            return;
        }
        if has_marks || self.verdict.is_some() || self.grid_heading.is_some() {
            self.grid = grid;
        } else if self.before.is_empty() && grid.len() == rows {
            self.before = grid;
        }
    }
}
