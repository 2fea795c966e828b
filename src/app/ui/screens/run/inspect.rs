//! Picking a cell, an entry of the stack or a line of the log.

use super::{Run, focus::Focus};
use crate::{
    app::{
        recording::SourceLine,
        ui::{
            action::{Action, Heading},
            regions::Regions,
            seek::{Breakpoint, Seek},
            viewport::nearest,
        },
        view::{
            job::{Branch, CallTree, Job, Rerun, Story},
            scene::Scene,
        },
    },
    engine::{Direction, Position},
};

const PAGE: usize = 10;

impl Run {
    pub(super) fn inspect(&mut self, action: Action, regions: Regions) {
        match (action, &self.focus) {
            (Action::Close, _)
            | (Action::NextPane, Focus::Log(_) | Focus::Output(_))
            | (Action::PickCell, Focus::Cell { is_clicked: false, .. }) => {
                self.focus = Focus::Time;
            }
            (Action::NextPane, Focus::Time) if !self.track().has_grid() => {
                self.focus = Focus::Stack(0);
            }
            (Action::PickCell | Action::Accept, Focus::Time | Focus::Stack(_))
                if !self.track().has_grid() =>
            {
                self.player.say("There is no maze to pick a cell in.");
            }
            (Action::Accept, Focus::Stack(_)) if self.tree.is_some() => {
                if let Some(branch) = self.selected_branch() {
                    self.go_to_branch(branch);
                }
            }
            (Action::PickCell, _)
            | (Action::NextPane, Focus::Time)
            | (Action::Accept, Focus::Stack(_)) => {
                self.pick(nearest(self.track().maze(), self.subject()), false);
            }
            (Action::NextPane, Focus::Cell { .. })
            | (Action::Move(_) | Action::Page(_), Focus::Time) => {
                self.focus = Focus::Stack(0);
            }
            (Action::NextPane, Focus::Stack(_)) => {
                let program = self.track().program();
                self.focus = program.map_or(Focus::Log(0), |program| {
                    Focus::Source(program.running.unwrap_or(SourceLine { file: 0, number: 1 }))
                });
            }
            (Action::NextPane, Focus::Source(_)) => self.focus = Focus::Output(0),
            (Action::Accept, Focus::Output(_)) => self.go_to_printing(),
            (Action::Accept, &Focus::Source(line)) => {
                self.go(Seek::Breakpoint(Heading::Forward, [Breakpoint::Line(line)].into()));
            }
            (Action::Move(direction), &Focus::Cell { cell, .. }) => {
                // When zoomed out, the cursor moves a dot at a time, or it would seem to stand
                // still.
                let moved =
                    (0..self.geometry(regions).side()).fold(cell, |cell, _| cell.step(direction));
                self.pick(nearest(self.track().maze(), moved), false);
            }
            (Action::Move(direction), _) => self.scroll(direction, 1),
            (Action::Page(direction), _) => self.scroll(direction, PAGE),
            (Action::Accept, Focus::Log(_)) => {
                let step = self.track().step() - self.selected_line().unwrap_or(0);
                self.focus = Focus::Log(0);
                self.go(Seek::Step(step));
            }
            (Action::Accept, Focus::Cell { .. }) => self.visit(|story| story.first),
            (Action::Visit(heading), _) => {
                let step = self.track().step();
                self.visit(|story| match heading {
                    Heading::Forward => story.step_after(step),
                    Heading::Backward => story.step_before(step).filter(|_| story.is_done()),
                });
            }
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, cell: Position, is_clicked: bool) {
        self.focus = Focus::Cell { cell, story: None, is_clicked };
        self.view.centre = None;
        // A short run's story is then there for the very next key.
        self.work_on_story();
    }

    /// Moves the selection. The stack counts its rows from the top, the log and the tree from
    /// below.
    pub(super) fn scroll(&mut self, direction: Direction, rows: usize) {
        let moved = |from: Option<usize>, deeper: Direction| {
            let from = from.unwrap_or(0);
            if direction == deeper { from + rows } else { from.saturating_sub(rows) }
        };
        match self.focus {
            Focus::Stack(_) => {
                let deeper = if self.tree.is_some() { Direction::Up } else { Direction::Down };
                self.focus = Focus::Stack(moved(self.selected_entry(), deeper));
            }
            Focus::Log(_) => self.focus = Focus::Log(moved(self.selected_line(), Direction::Up)),
            Focus::Output(_) => {
                self.focus = Focus::Output(moved(self.selected_output(), Direction::Up));
            }
            Focus::Source(line) => {
                let count = self.track().program().and_then(|program| {
                    Some(program.listings.get(line.file as usize)?.lines.len())
                });
                let number = moved(Some(line.number as usize), Direction::Down)
                    .min(count.unwrap_or(1))
                    .max(1) as u32;
                self.focus = Focus::Source(SourceLine { number, ..line });
            }
            _ => {}
        }
    }

    pub(super) fn selected_entry(&self) -> Option<usize> {
        let Focus::Stack(rank) = self.focus else { return None };
        let track = self.track();
        let branches = |tree: &Rerun<CallTree>| tree.branches(track.step()).take(rank + 1).count();
        let rows = self.tree.as_ref().map_or(track.depth(), branches);
        Some(rank.min(rows.checked_sub(1)?))
    }

    fn selected_branch(&self) -> Option<Branch> {
        self.tree.as_ref()?.branches(self.track().step()).nth(self.selected_entry()?)
    }

    pub(super) fn go_to_branch(&mut self, branch: Branch) {
        self.focus = Focus::Time;
        self.go(Seek::Step(branch.step));
    }

    pub(super) fn picked_line(&self) -> Option<SourceLine> {
        if let Focus::Source(line) = self.focus { Some(line) } else { None }
    }

    pub(super) fn selected_line(&self) -> Option<usize> {
        let Focus::Log(back) = self.focus else { return None };
        Some(back.min(self.track().step().checked_sub(1)?))
    }

    /// The cell that was picked, in the grid or through an entry or a line.
    pub(super) fn picked(&self) -> Option<Position> {
        let track = self.track();
        match self.focus {
            Focus::Time | Focus::Predict(_) | Focus::Source(_) | Focus::Output(_) => None,
            Focus::Stack(_) if self.tree.is_some() => Some(self.selected_branch()?.first),
            Focus::Cell { cell, .. } => Some(cell),
            Focus::Stack(_) => track.frames(self.selected_entry()?).next()?.cell,
            Focus::Log(_) => track.past().nth(self.selected_line()?)?.cell(),
        }
    }

    /// The picked cell, or else the current one.
    pub(super) fn subject(&self) -> Position {
        self.picked().unwrap_or_else(|| Scene::of_track(self.track()).focus())
    }

    pub(super) fn story(&self) -> Option<&Rerun<Story>> {
        let Focus::Cell { story, .. } = &self.focus else { return None };
        story.as_deref()
    }

    /// While the run plays, a story is not made again at every step.
    pub(super) fn story_is_due(&self) -> bool {
        let is_stale =
            |story: &Story| !story.covers(self.track().step()) && !self.playback.is_playing();
        matches!(self.focus, Focus::Cell { .. })
            && self.story().is_none_or(|story| !story.is_done() || is_stale(story))
    }

    pub(super) fn work_on_story(&mut self) {
        let track = self.player.track();
        if let Focus::Cell { cell, story, .. } = &mut self.focus {
            story.take_if(|story| story.is_done() && !story.covers(track.step()));
            story.get_or_insert_with(|| Story::of(track, *cell).into()).work();
        }
    }

    fn visit(&mut self, step: impl FnOnce(&Rerun<Story>) -> Option<usize>) {
        match self.story().map(|story| (step(story), story.is_done())) {
            Some((Some(step), _)) => self.go(Seek::Step(step)),
            Some((None, true)) => self.player.say("There is no such step at this cell."),
            _ => self.player.say("Still looking through the run for this cell."),
        }
    }
}
