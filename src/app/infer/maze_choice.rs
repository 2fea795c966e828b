//! Which of a program's grids is the maze of a search.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    boundaries::Span,
    cell_access::during,
    evidence::{Evidence, SAMPLE},
    grids::{Grid, Grids, Shape},
    members::Member,
    search::turn,
    snapshot::Snapshot,
    streams::Origin,
};
use crate::{
    app::recording::{ObjectId, Recording},
    engine::Position,
};

/// Each grid that is considered costs a snapshot, and a program may copy its maze at every move.
const MOST_CONSIDERED: usize = 8;
/// The commonest symbol of a maze fills at least one cell in this many.
const LEAST_COMMON_FLOOR: usize = 3;

/// What speaks for a grid. A maze was there before the search, and differs from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The search fills a grid of one symbol. That may be its marks, or a maze being carved.
    Blank,
    NearlyBlank,
    /// The search looks its cells up among keys, which may have been made from the maze.
    Keys,
    /// The search never reads the grid, but keeps to one symbol of it, as a graph's search does.
    Unread,
    /// The search reads the grid and leaves it alone, though it has hardly a wall.
    Open,
    Varied,
}

pub struct MazeChoice {
    pub object: ObjectId,
    pub snapshot: Snapshot,
    /// Whether the search's first index is the column.
    pub is_transposed: bool,
    pub claim: Claim,
    is_as_given: bool,
    is_written: bool,
}

pub struct MazeChooser<'a> {
    pub recording: &'a Recording,
    pub grids: &'a Grids,
    /// The rows and columns of the maze, if the user has said.
    pub size: Option<(usize, usize)>,
    pub span: Span,
    pub members: &'a [Member<'a>],
}

impl MazeChooser<'_> {
    pub fn choose(&self) -> Option<MazeChoice> {
        let Self { recording, grids, span, .. } = *self;
        let looks = during(&grids.probes, span.first, span.last).iter();
        let counts = looks.map(|probe| recording.accesses[probe.turn as usize - 1].object).counts();
        let (read, unread): (Vec<_>, Vec<_>) = (grids.by_object.iter())
            .filter(|&(&id, grid)| {
                grid.shape == Shape::Keys || recording.memory.len(id, span.first) > 0
            })
            .sorted_by_key(|&(id, grid)| {
                Reverse((counts.get(id), grid.first <= span.first, grid.first, id))
            })
            .partition(|(id, _)| counts.contains_key(id));
        let best = |choices: Vec<MazeChoice>| {
            // A table of truth values may hold the marks of an earlier search.
            let is_marks = |it: &MazeChoice| it.snapshot.symbols.contains("true");
            let merit = |it: &MazeChoice| (it.is_as_given, it.claim, !it.is_written, !is_marks(it));
            choices.into_iter().min_by_key(|it| Reverse(merit(it)))
        };
        let read = read.into_iter().take(MOST_CONSIDERED);
        let read = best(read.filter_map(|(&id, grid)| self.read(id, grid)).collect());
        if read.as_ref().is_some_and(|it| it.claim > Claim::Unread) {
            return read;
        }
        let unread = unread.into_iter().take(MOST_CONSIDERED);
        best(
            read.into_iter()
                .chain(unread.filter_map(|(&id, grid)| self.unread(id, grid)))
                .collect(),
        )
    }

    fn read(&self, object: ObjectId, grid: &Grid) -> Option<MazeChoice> {
        let writes = self.members.iter().find(|member| member.origin() == Origin::Grid(object));
        // The start may be marked before it is pushed.
        let marking = writes
            .and_then(|it| it.accesses.iter().next_tuple())
            .filter(|(one, next)| one.kind == next.kind);
        let first = marking.map_or(self.span.first, |(mark, _)| mark.step.min(self.span.first));
        let snapshot =
            Snapshot::new(&self.recording.memory, object, grid, first.saturating_sub(1))?;
        let counts = snapshot.counts();
        let varies = |least| counts.iter().filter(|&&count| count >= least).count() > 1;
        let is_written = writes.is_some_and(|writes| writes.accesses[0].step <= self.span.last);
        let claim = match (varies(2), varies(1)) {
            (_, true) if grid.shape == Shape::Keys => Claim::Keys,
            _ if grid.shape == Shape::Keys => Claim::Blank,
            (true, _) => Claim::Varied,
            // A table of visits is still all false if the search has not got going.
            _ if !is_written && !snapshot.symbols.contains("false") => Claim::Open,
            (_, true) => Claim::NearlyBlank,
            _ => Claim::Blank,
        };
        // A guess needs a grid that looks like a maze, as a list of names does not.
        let floor = counts.iter().max()?;
        let is_guess = self.span.evidence < Evidence::Probes;
        if is_guess && LEAST_COMMON_FLOOR * floor < snapshot.rows * snapshot.cols {
            return None;
        }
        let telling = self.size.filter(|(rows, cols)| rows != cols);
        let is_transposed =
            telling.map_or(grid.is_transposed, |it| it != (snapshot.rows, snapshot.cols));
        let snapshot = if is_transposed { snapshot.transposed() } else { snapshot };
        let is_as_given = self.size == Some((snapshot.rows, snapshot.cols));
        Some(MazeChoice { object, snapshot, is_transposed, claim, is_as_given, is_written })
    }

    /// Nothing ties the search's indices to this grid's, so they are taken the way that they fit.
    fn unread(&self, object: ObjectId, grid: &Grid) -> Option<MazeChoice> {
        let choice = self.read(object, grid).filter(|it| it.claim == Claim::Varied)?;
        let added = self.members.iter().flat_map(|member| member.added().take(SAMPLE));
        let cells: Vec<Position> =
            added.map(|it| it.cell).chain([self.span.start]).unique().collect();
        let fit = |is_transposed| {
            let symbols =
                cells.iter().filter_map(|&it| choice.snapshot.at(turn(it, is_transposed)));
            symbols.counts().into_values().max().unwrap_or(0)
        };
        let is_transposed =
            if fit(true) == fit(false) { choice.is_transposed } else { fit(true) > fit(false) };
        let fits = 2 * fit(is_transposed) >= cells.len();
        fits.then_some(MazeChoice { is_transposed, claim: Claim::Unread, ..choice })
    }
}
