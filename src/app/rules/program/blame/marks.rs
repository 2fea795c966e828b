//! Why a cell of the printed grid has the wrong mark.

use super::{Blame, Trial, entry_of, exit_of, goal_test, path};
use crate::{
    app::recording::{Access, Act, Value},
    engine::{EventKind, Position},
};

/// The writes to the grid that is printed.
pub struct Marking<'a> {
    trial: Trial<'a>,
    writes: Vec<Access>,
    printing: u32,
}

impl<'a> Marking<'a> {
    pub fn new(trial: Trial<'a>, printing: u32) -> Self {
        let changes = trial.recording.changes_during(trial.search.first, printing);
        let mut writes: Vec<Access> =
            changes.filter(|it| matches!(it.act, Act::Write(..))).collect();
        let in_maze = writes.iter().find(|it| it.object == trial.search.grid);
        let shown = in_maze.or(writes.last()).map(|it| it.object);
        writes.retain(|it| Some(it.object) == shown);
        Self { trial, writes, printing }
    }

    pub fn is_in_the_maze(&self) -> bool {
        self.writes.first().is_none_or(|it| it.object == self.trial.search.grid)
    }

    /// Whether the search writes to a cell as it goes back from it.
    pub fn marks_on_leaving(&self) -> bool {
        let first = self.trial.search.walk.cells_of(EventKind::Pop).next();
        first.is_some_and(|cell| {
            self.last_write(cell).map(|it| it.step) >= self.last_look(cell).max(Some(0))
        })
    }

    pub fn blame(&self, cell: Position) -> Blame {
        let Trial { recording, inquiry, .. } = self.trial;
        let is_on_path = self.trial.search.walk.cells_of(EventKind::Return).any(|it| it == cell);
        let leaving =
            self.trial.leaving(cell).filter(|_| !is_on_path).map(|it| exit_of(self.trial, it));
        let own = match (self.last_write(cell), leaving) {
            (Some(write), Some(leaving)) if Some(write.step) < self.last_look(cell) => recording
                .blame(leaving, "the search goes back from it here, and nothing changes its mark"),
            // A helper that restores the floor does its job, so it should not have been called.
            (Some(write), _) if restores(self.trial, write) => {
                recording.blame(inquiry.site(write.step), "this line takes its mark away")
            }
            (Some(write), _) => {
                let mark = recording.after(write.step).statement().and_then(|it| it.value.as_ref());
                let mark = mark.map(|it| it.parts.last().unwrap_or(it));
                let step = mark.map_or(write.step, |it| inquiry.giver_of(it, write.step));
                recording.blame(step, "this line writes that")
            }
            (None, _) if self.writes.is_empty() => {
                let stays = "the search goes back from it here, and it stays in the path";
                (self.in_a_list(cell).or(leaving.map(|it| recording.blame(it, stays))))
                    .unwrap_or_else(|| self.never_written(cell))
            }
            (None, _) => self.never_written(cell),
        };
        path::wrong_link(self.trial).unwrap_or(own)
    }

    /// A grid that is never written to is drawn from a list, which may have lost the cell.
    fn in_a_list(&self, cell: Position) -> Option<Blame> {
        let Trial { recording, search, inquiry, .. } = self.trial;
        let mut changes = recording.changes_during(search.first, self.printing);
        let last = changes.rfind(|&it| inquiry.cell_changed_by(it) == Some(cell))?;
        matches!(last.act, Act::Remove(_))
            .then(|| recording.blame(last.step, "this line takes it off the path"))
    }

    fn never_written(&self, cell: Position) -> Blame {
        let Trial { recording, .. } = self.trial;
        let visit = self.trial.visits().iter().rfind(|it| it.cell == cell && it.is_expanded);
        let arrival =
            self.trial.events().iter().rfind(|it| it.cell == cell && it.kind != EventKind::Try);
        let is_goal = Some(cell) == self.trial.course.goal();
        if let Some(tested) = is_goal.then(|| goal_test::recognition(self.trial, cell)).flatten() {
            return recording.blame(tested.step, "the search stops here before it has marked it");
        }
        match visit.map(|&it| entry_of(self.trial, it)).or(arrival.map(|it| it.step)) {
            Some(step) => recording.blame(step, "nothing here marks it"),
            None => recording.blame(self.printing, "this line prints it"),
        }
    }

    fn last_write(&self, cell: Position) -> Option<Access> {
        self.writes
            .iter()
            .copied()
            .rfind(|&it| self.trial.inquiry.cell_changed_by(it) == Some(cell))
    }

    fn last_look(&self, cell: Position) -> Option<u32> {
        let mut events = self.trial.events().iter();
        Some(
            events
                .rfind(|it| it.from == Some(cell) && it.kind == EventKind::Try && !it.is_mark)?
                .step,
        )
    }
}

/// Whether a write gives a cell of a grid the value that it had before the search.
pub(super) fn restores(trial: Trial<'_>, write: Access) -> bool {
    let Act::Write(index, value) = write.act else { return false };
    let (memory, cell, step) =
        (&trial.recording.memory, index.position(), trial.search.first.saturating_sub(1));
    let row = memory.item(write.object, cell.row as usize, step).and_then(Value::object);
    row.and_then(|row| memory.item(row, cell.col as usize, step)) == Some(value)
}
