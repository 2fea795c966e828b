//! Decides whether lines with one position each are tries or a path. Lines in the same words form a
//! series, and its first few positions decide.

use indexmap::IndexMap;

use super::{
    At, Notation, Transcript,
    formats::{MOVE_WORDS, REMARK_WORDS, TRY_WORDS},
};
use crate::{
    app::model::Part,
    engine::{Maze, Position},
};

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
    /// `On the path: 4 1`.
    Named,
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
        } else if ["path", "route", "onpath", "onthepath"].iter().any(|it| shape.starts_with(it)) {
            LineKind::Named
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

#[derive(Debug)]
struct Series {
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
pub struct SeriesSorter {
    /// Each series by its wording, and by whether its lines are remarks.
    series: IndexMap<(String, bool), Series>,
    /// The first of a series of remarks about cells, which matter if there are no tries.
    pub remarks: Option<usize>,
}

impl SeriesSorter {
    /// Adds a line to its series, whose cells go to the transcript once its purpose is clear.
    pub fn sort(&mut self, maze: &Maze, line: usize, place: PositionLine, run: &mut Transcript) {
        let is_remark = place.is_remark();
        let key = (place.wording, is_remark);
        if self.series.len() == MOST_WORDINGS && !self.series.contains_key(&key) {
            return run.note_unread(line, Part::Tries);
        }
        let new = Series { first_line: line, waiting: Vec::new(), purpose: None };
        let Series { first_line, waiting, purpose } = self.series.entry(key).or_insert(new);
        waiting.push(At { line, value: place.cell });
        *purpose = purpose.or_else(|| purpose_of(maze, waiting, place.kind, run));
        match purpose {
            None => return,
            Some(Purpose::Tries) => run.add_tries(waiting.iter().copied()),
            Some(Purpose::Path) => run.path.extend(&*waiting),
            Some(Purpose::Neither) if is_remark => _ = self.remarks.get_or_insert(*first_line),
            Some(Purpose::Neither) => run.note_unread(*first_line, Part::Tries),
        }
        waiting.clear();
    }

    /// Ends the series. One whose purpose never became clear is noted as unread.
    pub fn end(&mut self, run: &mut Transcript) {
        // After a verdict, even two cells may be the path.
        let is_late = |it: &Series| run.verdict.is_some_and(|verdict| verdict.line < it.first_line);
        let is_series = |it: &&Series| it.waiting.len() + usize::from(is_late(it)) >= SERIES;
        if let Some(undecided) = self.series.values().find(is_series) {
            run.note_unread(undecided.first_line, Part::Tries);
        }
        self.forget();
    }

    /// Forgets every series but a path, since after a verdict the same words may mean something
    /// else.
    pub fn forget(&mut self) {
        self.series.retain(|_, series| matches!(series.purpose, Some(Purpose::Path)));
    }
}

/// What a series is for, once that is clear. Any cells before its real start are dropped.
fn purpose_of(
    maze: &Maze,
    cells: &mut Vec<At<Position>>,
    kind: LineKind,
    run: &Transcript,
) -> Option<Purpose> {
    let could_be = |at: &At<Position>, end: Position| {
        Notation::ALL.iter().any(|notation| notation.read(at.value) == end)
    };
    let expects_path =
        run.has(Part::Verdict) || run.path_heading.is_some() || kind == LineKind::Named;
    let forwards = match run.has(Part::Tries) {
        _ if expects_path && kind != LineKind::Try => Purpose::Path,
        false => Purpose::Tries,
        true => Purpose::Neither,
    };
    let is_backwards = |first: &At<Position>| {
        first.value != maze.start()
            && (first.value == maze.goal()
                || could_be(first, maze.goal()) && !could_be(first, maze.start()))
    };
    match kind {
        // Calls that return true print the path from its far end.
        LineKind::Bare if is_backwards(&cells[0]) && run.has(Part::Tries) => Some(Purpose::Path),
        LineKind::Bare | LineKind::Try => Some(forwards),
        LineKind::Remark => (cells.len() >= SERIES).then_some(Purpose::Neither),
        // No move leads to the start, so a list of moves leaves it out.
        LineKind::Move if maze.start().direction_to(cells[0].value).is_some() => {
            cells.insert(0, At { line: cells[0].line, value: maze.start() });
            Some(forwards)
        }
        LineKind::Move | LineKind::Named | LineKind::Other => {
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
