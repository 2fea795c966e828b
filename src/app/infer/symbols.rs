//! What each symbol of a grid means, by what the search makes of it. Custom only settles what the
//! run leaves open.

use std::collections::HashSet;

use super::snapshot::Snapshot;
use crate::{
    app::model::{Cells, Walk},
    engine::{EventKind, Order, Position},
};

/// These are walls, unless the search keeps to them and gets somewhere.
const WALLS: [&str; 6] = ["#", "█", "wall", "iswall", "not in the set", ""];
/// These are walls if the search never enters one.
const USUAL_WALLS: [&str; 8] = ["x", "*", "w", "+", "-", "|", "%", "@"];
const FLOORS: [&str; 3] = [".", " ", "0"];
/// Either of such a pair may be the wall.
const BITS: [&str; 6] = ["0", "1", "false", "true", "0.0", "1.0"];
const STARTS: [&str; 4] = ["s", ">", "a", "start"];
const GOALS: [&str; 11] = ["g", "e", "f", "t", "$", "<", "9", "b", "goal", "exit", "end"];

/// A symbol that is turned down this many times as often as it is entered was entered by mistake.
const MOSTLY: usize = 3;

/// What the program's tests show, beyond where it walked.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// The constants that it compares anything with. A recording of version 1 shows none.
    pub compared: Option<HashSet<String>>,
    /// The position that it compares its own with.
    pub awaited: Option<Position>,
    /// The cells of the sides of the grid that it takes for a way out.
    pub exits: Vec<Position>,
    /// Whether the run has other searches, which may have other goals.
    pub is_one_of_several: bool,
    /// The symbols that an earlier search of the run has kept out of.
    pub walls: Vec<String>,
    /// The open cell at which it reported success.
    pub reached: Option<Position>,
    /// The same, even if that cell seemed a wall at first.
    pub place_of_success: Option<Position>,
    /// Whether it ends without a look at any cell, so that no symbol has turned it away.
    pub reads_no_cell: bool,
    /// Whether it only holds cells against each other, as with heights, so that no symbol is a wall.
    pub only_compares_cells: bool,
}

pub struct SymbolUse<'a> {
    snapshot: &'a Snapshot,
    start: Position,
    clues: &'a Clues,
    goes_on_from_start: bool,
    /// For each symbol: how many cells have it, how many of those beside the start the search goes
    /// on from, and how many it only looks at.
    counts: Vec<usize>,
    entered: Vec<usize>,
    refused: Vec<usize>,
}

impl<'a> SymbolUse<'a> {
    pub fn new(snapshot: &'a Snapshot, walk: &Walk, start: Position, clues: &'a Clues) -> Self {
        let entered: Cells =
            walk.visits.iter().filter(|it| it.is_expanded).map(|it| it.cell).collect();
        let refused: Cells =
            walk.cells_of(EventKind::Try).filter(|it| !entered.contains(it)).collect();
        let tally = |cells: &Cells| {
            let mut counts = vec![0; snapshot.symbols.len()];
            let symbols =
                cells.iter().filter(|&&cell| cell != start).filter_map(|&cell| snapshot.at(cell));
            symbols.for_each(|symbol| counts[symbol] += 1);
            counts
        };
        Self {
            snapshot,
            start,
            clues,
            goes_on_from_start: entered.contains(&start),
            counts: snapshot.counts(),
            entered: tally(&entered),
            refused: tally(&refused),
        }
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.counts.len()).filter(|&symbol| self.counts[symbol] > 0)
    }

    /// A symbol that stands once is the goal only if the program or custom gives it a meaning.
    pub fn goal(&self) -> Option<Position> {
        let Clues { awaited, reached, place_of_success, .. } = *self.clues;
        let merit = |cell: Position| {
            let symbol = self.snapshot.at(cell).filter(|_| cell != self.start)?;
            let is_sought = self.is_among(symbol, &GOALS) || self.is_compared(symbol);
            let is_reached = place_of_success == Some(cell)
                || reached.is_some_and(|it| it.direction_to(cell).is_some());
            let is_agreed = awaited == Some(cell) || (is_sought && is_reached);
            let is_one_of_few = self.is_among(symbol, &GOALS)
                && self.entered[symbol] == 0
                && self.counts[symbol] <= 4;
            // If the search sets out from an `S`, an `A` is no second start.
            let may_be_start = self.is_among(symbol, &STARTS)
                && self.snapshot.at(self.start).is_none_or(|it| !self.is_among(it, &STARTS));
            ((self.is_lone(symbol) || is_one_of_few) && (is_agreed || is_sought && !may_be_start))
                .then_some((is_agreed, self.is_among(symbol, &GOALS)))
        };
        let marked = self.snapshot.positions().filter_map(|cell| Some((merit(cell)?, cell)));
        let marked = marked.max_by_key(|&(merit, _)| merit);
        // A test against the height and the width is one past the corner that was meant.
        let (rows, cols) = (self.snapshot.rows as i32, self.snapshot.cols as i32);
        let meant = awaited
            .map(|Position { row, col }| Position::new(row.min(rows - 1), col.min(cols - 1)));
        let meant = meant.filter(|&cell| self.snapshot.at(cell).is_some());
        match marked {
            // The program's own test outweighs a symbol that it may not be looking for this time.
            Some(((false, _), cell))
                if self.clues.is_one_of_several
                    || !self.snapshot.at(cell).is_some_and(|it| self.is_compared(it)) =>
            {
                meant.or(Some(cell))
            }
            Some(((false, false), cell)) => meant.or(Some(cell)),
            marked => marked.map(|(_, cell)| cell).or(meant),
        }
    }

    pub fn floor(&self, goal: Option<Position>) -> usize {
        let common = || self.present().filter(|&symbol| !self.is_lone(symbol));
        let at_start = self.snapshot.at(self.start).filter(|&symbol| !self.is_lone(symbol));
        let joins_ends = |symbol: usize| goal.is_some_and(|goal| self.connects(symbol, goal));
        let merit = |&symbol: &usize| {
            let keeps_to_it = common().all(|other| (self.entered[other] > 0) == (other == symbol));
            let is_only_way = keeps_to_it
                && (joins_ends(symbol)
                    || goal.is_none() && self.clues.reached.is_some()
                    || goal.is_some() && !common().any(joins_ends));
            let holds_both_ends = at_start == Some(symbol)
                && goal.and_then(|goal| self.snapshot.at(goal)) == at_start;
            let is_left = at_start == Some(symbol) && self.goes_on_from_start;
            (
                !self.is_known_wall(symbol) || is_only_way,
                holds_both_ends && joins_ends(symbol),
                self.entered[symbol] > 0,
                // A start that is turned down at once is on a wall.
                at_start != Some(symbol) || self.goes_on_from_start || self.clues.reads_no_cell,
                is_left && self.is_among(symbol, &BITS),
                self.entered[symbol],
                // With nothing entered, 0 and 1 are told apart only by what is turned down.
                !self.is_among(symbol, &BITS) || self.refused[symbol] == 0,
                self.is_among(symbol, &FLOORS),
                joins_ends(symbol),
                is_left,
            )
        };
        common().max_by_key(merit).unwrap_or(0)
    }

    /// Whether a symbol only marks the start or the goal.
    pub fn is_end(&self, symbol: usize, goal: Option<Position>) -> bool {
        let is_at =
            |end: Option<Position>| end.and_then(|end| self.snapshot.at(end)) == Some(symbol);
        (self.is_lone(symbol) && (is_at(Some(self.start)) || self.is_among(symbol, &STARTS)))
            || (is_at(goal) && self.is_lone(symbol))
    }

    /// It is for a symbol that is neither the floor nor an end.
    pub fn is_wall(&self, symbol: usize) -> bool {
        let is_bit_tested = self.is_among(symbol, &BITS)
            && self.present().filter(|&it| !self.is_lone(it)).all(|it| self.is_among(it, &BITS));
        let is_the_other_of_two = self.present().filter(|&it| !self.is_lone(it)).count() == 2
            && !self.is_lone(symbol)
            && self.present().any(|it| !self.is_lone(it) && self.is_compared(it));
        let is_kept_out = self.entered[symbol] == 0
            && !(self.is_among(symbol, &GOALS) && self.counts[symbol] <= 4);
        self.is_known_wall(symbol)
            || is_bit_tested
            || (self.is_among(symbol, &USUAL_WALLS)
                && !self.is_lone(symbol)
                && self.entered[symbol] <= self.refused[symbol])
            || (is_the_other_of_two && self.refused[symbol] >= MOSTLY * self.entered[symbol].max(1))
            || (is_kept_out && self.refused[symbol] > 0)
    }

    fn is_known_wall(&self, symbol: usize) -> bool {
        self.is_among(symbol, &WALLS)
            || (self.entered[symbol] == 0
                && self.clues.walls.contains(&self.snapshot.symbols[symbol]))
    }

    fn is_among(&self, symbol: usize, names: &[&str]) -> bool {
        names.contains(&self.snapshot.symbols[symbol].to_lowercase().as_str())
    }

    fn is_lone(&self, symbol: usize) -> bool {
        let is_start = self.snapshot.at(self.start) == Some(symbol);
        let is_only_floor = self.is_among(symbol, &FLOORS)
            && self.present().all(|it| it == symbol || !self.is_among(it, &FLOORS));
        self.counts[symbol] == 1
            && (!self.is_among(symbol, &BITS) || is_start && self.present().count() > 3)
            && !is_only_floor
            && (is_start || !self.is_among(symbol, &WALLS))
    }

    fn is_compared(&self, symbol: usize) -> bool {
        self.clues
            .compared
            .as_ref()
            .is_none_or(|compared| compared.contains(&self.snapshot.symbols[symbol]))
    }

    /// Whether cells of one symbol lead from the start to the goal.
    fn connects(&self, symbol: usize, goal: Position) -> bool {
        let (mut reached, mut waiting) = (Cells::from([self.start]), vec![self.start]);
        while let Some(cell) = waiting.pop() {
            for next in Order::FOUR.directions().iter().map(|&way| cell.step(way)) {
                if next == goal {
                    return true;
                } else if self.snapshot.at(next) == Some(symbol) && reached.insert(next) {
                    waiting.push(next);
                }
            }
        }
        false
    }
}
