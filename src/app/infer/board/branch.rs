//! Sorts a board's writes into moves and backtracks, and keeps the branch that they make.

use itertools::Itertools;

use super::{Board, Content, Move, Touch};
use crate::{
    app::{
        model::WalkEvent,
        recording::{CallId, Recording},
    },
    engine::{EventKind, Position},
};

/// For each call: the recursive call that it is or helps, and the step at which that or one of its
/// callers ends without success.
pub struct Owners<'a> {
    recording: &'a Recording,
    calls: Vec<(CallId, u32)>,
}

impl<'a> Owners<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let mut calls = vec![(0, u32::MAX)];
        for (id, call) in (0..).zip(&recording.calls).skip(1) {
            let inherited @ (_, fails) = calls[call.parent as usize];
            let own = (id, if recording.succeeds(id) { fails } else { call.last });
            calls.push(if recording.function_of(id).is_recursive { own } else { inherited });
        }
        Self { recording, calls }
    }

    /// The recursive call that runs `step`, or 0.
    pub fn at(&self, step: u32) -> CallId {
        self.calls[self.recording.call_at(step) as usize].0
    }

    /// The first step of the outermost recursive call that runs `step`.
    pub fn beginning(&self, step: u32) -> Option<u32> {
        let calls = self.recording.callers(self.recording.call_at(step));
        let root = calls.filter(|&id| self.calls[id as usize].0 == id).last()?;
        Some(self.recording.call(root).first)
    }

    fn failure(&self, owner: CallId) -> u32 {
        self.calls[owner as usize].1
    }
}

/// How far back a cell's moves are searched for one that still stands.
const MOST_UNDONE: usize = 64;

struct Player<'a> {
    board: Board,
    owners: &'a Owners<'a>,
    /// Places among the moves.
    branch: Vec<usize>,
}

impl Board {
    pub(super) fn played(self, owners: &Owners<'_>, touches: impl Iterator<Item = Touch>) -> Self {
        let mut player = Player { board: self, owners, branch: Vec::new() };
        for Touch { step, index, change } in touches {
            player.leave_failed_calls(step);
            let cell = player.board.wrap(owners.recording, index);
            match change.filter(|[old, new]| old != new) {
                Some(change) => player.write(step, [index, cell], change),
                None => player.note(step, EventKind::Try, index, false),
            }
        }
        player.leave_failed_calls(u32::MAX);
        let firsts = player.board.moves.iter().unique_by(|it| it.cell).map(|it| it.old.clone());
        Self { blank: firsts.dedup().exactly_one().ok(), ..player.board }
    }
}

impl Player<'_> {
    fn write(&mut self, step: u32, [index, cell]: [Position; 2], [old, new]: [Content; 2]) {
        let (owner, recording) = (self.owners.at(step), self.owners.recording);
        let latest = self.board.by_cell.get(&cell).and_then(|places| {
            places
                .iter()
                .rev()
                .take(MOST_UNDONE)
                .copied()
                .find(|&at| self.board.moves[at].undone > step)
        });
        // A deeper call that happens to write the old value makes a move of its own.
        let own = latest.filter(|&at| {
            let earlier = &self.board.moves[at];
            earlier.owner == owner || recording.call(earlier.owner).last < step
        });
        if let Some(at) = own {
            let is_on_branch = self.board.moves[at].left > step;
            self.board.moves[at].undone = step;
            while self.board.moves[at].left > step {
                self.pop(step);
            }
            if self.board.moves[at].old == new {
                return self.note(step, EventKind::Try, cell, !is_on_branch);
            }
        }
        // What replaces a move stands on the same earlier value.
        let old = own.map_or(old, |at| self.board.moves[at].old.clone());
        let (place, parent) = (self.board.moves.len(), self.branch.last().copied());
        let (left, undone) = (u32::MAX, u32::MAX);
        self.board.moves.push(Move {
            index,
            cell,
            old,
            new,
            made: step,
            owner,
            parent,
            left,
            undone,
        });
        self.board.by_cell.entry(cell).or_default().push(place);
        self.branch.push(place);
        self.note(step, EventKind::Push, cell, true);
    }

    /// Drops the moves of the calls that have failed before `step`.
    fn leave_failed_calls(&mut self, step: u32) {
        while let Some(&top) = self.branch.last()
            && let failure = self.owners.failure(self.board.moves[top].owner)
            && failure < step
        {
            self.pop(failure.max(self.board.events.last().map_or(0, |it| it.step)));
        }
    }

    fn pop(&mut self, step: u32) {
        let Some(top) = self.branch.pop() else { return };
        let Move { cell, left, undone, .. } = &mut self.board.moves[top];
        *left = step;
        let (cell, is_written) = (*cell, *undone == step);
        self.note(step, EventKind::Pop, cell, is_written);
    }

    fn note(&mut self, step: u32, kind: EventKind, cell: Position, is_mark: bool) {
        self.board.events.push(WalkEvent { step, kind, cell, from: None, standing: None, is_mark });
    }
}
