//! What one run of a program printed.

use std::collections::BTreeMap;

use super::{LengthKind, Notation, crash::Crash, grid::PrintedGrid};
use crate::{
    app::model::Part,
    engine::{Direction, Position},
};

/// A value, with the number of the line that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct At<T> {
    pub line: usize,
    pub value: T,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PathForm {
    #[default]
    Cells,
    /// The stack exercise's lines, which leave the goal out.
    Legs,
    /// Directions alone, which have been walked from the start.
    Moves,
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own about the output")]
pub struct Transcript {
    pub tries: Vec<At<Position>>,
    /// Whether the tries use the exercises' words, and so must follow the exercise's search.
    pub says_trying: bool,
    pub verdict: Option<At<bool>>,
    pub path: Vec<At<Position>>,
    /// What each line of the path gives as its direction. A word such as `null` is `None`.
    pub directions: BTreeMap<usize, Option<Direction>>,
    pub path_form: PathForm,
    /// Whether the output calls the listed cells a path, a route or a solution.
    pub is_path_named: bool,
    /// Whether several paths were listed. `path` is then the first wrong one, or else the shortest.
    pub has_several_paths: bool,
    /// The first line of the listed or marked path, if the output calls that the shortest.
    pub shortest_path_line: Option<usize>,
    /// The line that announces a path.
    pub path_heading: Option<usize>,
    /// The untouched maze, if it was printed first.
    pub before: Option<PrintedGrid>,
    pub grid: Option<PrintedGrid>,
    /// The line that announces the final grid.
    pub grid_heading: Option<usize>,
    /// The exercise's "Steps in Path". It has no value if what was printed is not a count.
    pub count: Option<At<Option<usize>>>,
    /// A length in other words, which may count cells or moves.
    pub length: Option<At<usize>>,
    pub length_kind: LengthKind,
    pub length_counts_moves: bool,
    /// How many paths there are said to be.
    pub routes: Option<At<usize>>,
    pub crash: Option<Crash>,
    /// For each part, the first line that looks like it but was not understood.
    pub unread: Vec<At<Part>>,
    /// How the program wrote its positions. They have been turned into ours.
    pub notation: Notation,
    /// Whether the program was still going, or hanging, when reading stopped.
    pub is_cut_short: bool,
}

impl Transcript {
    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::Maze => self.before.is_some(),
            Part::Tries => !self.tries.is_empty(),
            Part::Verdict => self.verdict.is_some(),
            Part::Path => !self.path.is_empty(),
            Part::Grid => self.grid.is_some(),
            Part::Count => self.count.is_some(),
        }
    }

    /// The printed parts that can be right or wrong, which leaves out the untouched maze.
    pub fn claims(&self) -> impl Iterator<Item = Part> {
        let parts = [Part::Tries, Part::Verdict, Part::Path, Part::Grid, Part::Count];
        parts.into_iter().filter(|&part| self.has(part))
    }

    /// Whether it shows a path, as a list or as a grid.
    pub fn shows_path(&self) -> bool {
        self.has(Part::Path) || self.has(Part::Grid)
    }

    /// Whether it says how the search came out, in words, as a path or as a figure.
    pub fn has_answer(&self) -> bool {
        self.has(Part::Verdict) || self.has(Part::Path) || self.has_figure()
    }

    pub fn has_figure(&self) -> bool {
        self.length.is_some() || self.routes.is_some()
    }

    pub fn has_evidence(&self) -> bool {
        self.claims().next().is_some() || self.crash.is_some()
    }

    /// The last line that claims anything.
    pub fn last_line(&self) -> Option<usize> {
        let cells = [self.tries.last(), self.path.last()].map(|last| last.map(|at| at.line));
        let row = self.grid.as_ref().and_then(|grid| grid.rows.last()).map(|&(line, _)| line);
        let (verdict, count) = (self.verdict.map(|at| at.line), self.count.map(|at| at.line));
        cells.into_iter().chain([row, verdict, count, self.length.map(|at| at.line)]).max()?
    }

    pub fn tried(&self) -> Vec<Position> {
        self.tries.iter().map(|tried| tried.value).collect()
    }

    pub fn listed(&self) -> Vec<Position> {
        self.path.iter().map(|leg| leg.value).collect()
    }

    pub fn said_solved(&self) -> Option<bool> {
        self.verdict.map(|verdict| verdict.value)
    }

    pub(super) fn add_tries(&mut self, tries: impl IntoIterator<Item = At<Position>>) {
        self.tries.extend(tries);
        // A grid that is followed by more searching was only a progress report.
        self.grid = None;
    }

    pub(super) fn note_unread(&mut self, line: usize, part: Part) {
        if self.unread.iter().all(|unread| unread.value != part) {
            self.unread.push(At { line, value: part });
        }
    }
}
