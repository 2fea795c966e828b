//! Decides whether lines with one position each are tries or a path. Lines in the same words form a
//! series, and its first few positions decide.

use std::mem;

use super::{
    Notation,
    claims::At,
    formats::{MOVE_WORDS, REMARK_WORDS, TRY_WORDS},
};
use crate::engine::{Maze, Position};

/// This many lines in the same words are a series. Fewer may be a size, a start and a goal.
const SERIES: usize = 3;
/// Output with more wordings than this is noise.
const MOST_WORDINGS: usize = 64;

#[derive(Clone, Debug)]
pub struct PositionLine {
    pub cell: Position,
    /// The line's shape, up to the end of the position and without any direction.
    wording: String,
    kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    /// `(4, 0)` and nothing else.
    Bare,
    Try,
    Remark,
    /// `Move right to (4, 1)`.
    Move,
    Other,
}

impl PositionLine {
    pub fn new(cell: Position, shape: &str, end: usize) -> Self {
        let kind = if shape.trim_end_matches([',', '-', '>']) == "(N,N)" {
            LineKind::Bare
        } else if TRY_WORDS.is_match(shape) {
            LineKind::Try
        } else if REMARK_WORDS.is_match(shape) {
            LineKind::Remark
        } else if MOVE_WORDS.is_match(&shape[..end]) {
            LineKind::Move
        } else {
            LineKind::Other
        };
        Self { cell, wording: MOVE_WORDS.replace(&shape[..end], "").into(), kind }
    }

    pub fn is_remark(&self) -> bool {
        self.kind == LineKind::Remark
    }
}

/// What has been printed before a series begins.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub has_tries: bool,
    /// Whether a verdict, or a heading for the path, has been printed.
    pub expects_path: bool,
}

#[derive(Debug)]
pub enum Sorted {
    Tries(Vec<At<Position>>),
    Path(Vec<At<Position>>),
    /// The line at which a series begins that is neither.
    Unread(usize),
    Remarks(usize),
    NotYet,
}

#[derive(Debug)]
struct Series {
    wording: String,
    is_remark: bool,
    first_line: usize,
    waiting: Vec<At<Position>>,
    purpose: Option<Purpose>,
}

#[derive(Clone, Copy, Debug)]
enum Purpose {
    Tries,
    Path,
    Neither,
}

#[derive(Debug, Default)]
pub struct SeriesSorter(Vec<Series>);

impl SeriesSorter {
    pub fn sort(
        &mut self,
        maze: &Maze,
        line: usize,
        place: PositionLine,
        context: Context,
    ) -> Sorted {
        let is_remark = place.is_remark();
        let PositionLine { cell, wording, kind } = place;
        let known = self.0.iter().position(|it| it.wording == wording && it.is_remark == is_remark);
        let index = known.unwrap_or(self.0.len());
        if index == MOST_WORDINGS {
            return Sorted::Unread(line);
        }
        if known.is_none() {
            let waiting = Vec::new();
            self.0.push(Series { wording, is_remark, first_line: line, waiting, purpose: None });
        }
        let series = &mut self.0[index];
        series.waiting.push(At { line, value: cell });
        series.purpose =
            series.purpose.or_else(|| purpose(maze, &mut series.waiting, kind, context));
        let Some(purpose) = series.purpose else { return Sorted::NotYet };
        let cells = mem::take(&mut series.waiting);
        match purpose {
            Purpose::Tries => Sorted::Tries(cells),
            Purpose::Path => Sorted::Path(cells),
            Purpose::Neither if is_remark => Sorted::Remarks(series.first_line),
            Purpose::Neither => Sorted::Unread(series.first_line),
        }
    }

    /// The first line of a series that ended before its purpose was clear.
    pub fn undecided(&self) -> Option<usize> {
        let series = self.0.iter().find(|series| series.waiting.len() >= SERIES)?;
        Some(series.first_line)
    }

    /// Forgets every series but a path, since after a verdict the same words may mean something
    /// else.
    pub fn forget(&mut self) {
        self.0.retain(|series| matches!(series.purpose, Some(Purpose::Path)));
    }
}

/// What a series is for, once that is clear. Any cells before its real start are dropped.
fn purpose(
    maze: &Maze,
    cells: &mut Vec<At<Position>>,
    kind: LineKind,
    context: Context,
) -> Option<Purpose> {
    let could_be = |at: &At<Position>, end: Position| {
        Notation::ALL.iter().any(|notation| notation.read(at.value) == end)
    };
    let forwards = match context {
        Context { expects_path: true, .. } if kind != LineKind::Try => Purpose::Path,
        Context { has_tries: false, .. } => Purpose::Tries,
        Context { .. } => Purpose::Neither,
    };
    let is_backwards = |first: &At<Position>| {
        first.value != maze.start()
            && (first.value == maze.goal()
                || could_be(first, maze.goal()) && !could_be(first, maze.start()))
    };
    match kind {
        // Calls that return true print the path from its far end.
        LineKind::Bare if is_backwards(&cells[0]) && context.has_tries => Some(Purpose::Path),
        LineKind::Bare | LineKind::Try => Some(forwards),
        LineKind::Remark => (cells.len() >= SERIES).then_some(Purpose::Neither),
        // No move leads to the start, so a list of moves leaves it out.
        LineKind::Move if maze.start().direction_to(cells[0].value).is_some() => {
            cells.insert(0, At { line: cells[0].line, value: maze.start() });
            Some(forwards)
        }
        LineKind::Move | LineKind::Other => {
            let first = cells.windows(2).position(|pair| {
                (could_be(&pair[0], maze.start()) || could_be(&pair[0], maze.goal()))
                    && pair[0].value.direction_to(pair[1].value).is_some()
            });
            // A second cell that is no neighbour is a fault of the program's, if more follow.
            let is_long = cells.len() > SERIES;
            match first.or((is_long && could_be(&cells[0], maze.start())).then_some(0)) {
                Some(first) => {
                    cells.drain(..first);
                    Some(if is_backwards(&cells[0]) { Purpose::Path } else { forwards })
                }
                None => (cells.len() > SERIES + 1).then_some(Purpose::Neither),
            }
        }
    }
}
