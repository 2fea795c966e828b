//! Picking a cell, an entry of the stack or a line of the log.

use super::{Run, predict::Round};
use crate::{
    app::{
        scene::Scene,
        ui::{
            action::{Action, Heading},
            seek::Seek,
            stage::Stage,
            story::Story,
            viewport::nearest,
        },
    },
    engine::{Direction, Position},
};

/// What the arrow keys move.
#[derive(Debug)]
pub enum Focus {
    Time,
    Cell {
        cell: Position,
        story: Option<Box<Story>>,
    },
    /// The entry with this many above it.
    Stack(usize),
    /// The event this many steps back.
    Log(usize),
    Predict(Round),
}

impl Focus {
    pub fn forget_story(&mut self) {
        if let Self::Cell { story, .. } = self {
            *story = None;
        }
    }
}

const PAGE: usize = 10;

impl Run {
    pub(super) fn inspect(&mut self, action: Action, stage: Stage) {
        match (action, &self.focus) {
            (Action::Close, _)
            | (Action::NextPane, Focus::Log(_))
            | (Action::PickCell, Focus::Cell { .. }) => {
                self.focus = Focus::Time;
            }
            (Action::PickCell, _)
            | (Action::NextPane, Focus::Time)
            | (Action::Accept, Focus::Stack(_)) => {
                self.pick(nearest(self.lane.timeline.maze(), self.subject()));
            }
            (Action::NextPane, Focus::Cell { .. })
            | (Action::Move(_) | Action::Page(_), Focus::Time) => {
                self.focus = Focus::Stack(0);
            }
            (Action::NextPane, Focus::Stack(_)) => self.focus = Focus::Log(0),
            (Action::Move(direction), &Focus::Cell { cell, .. }) => {
                // From afar the cursor moves a dot at a time, or it would seem to stand still.
                let moved =
                    (0..self.geometry(stage).side()).fold(cell, |cell, _| cell.step(direction));
                self.pick(nearest(self.lane.timeline.maze(), moved));
            }
            (Action::Move(direction), _) => self.scroll(direction, 1),
            (Action::Page(direction), _) => self.scroll(direction, PAGE),
            (Action::Accept, Focus::Log(_)) => {
                let step = self.lane.timeline.step() - self.selected_line().unwrap_or(0);
                self.focus = Focus::Log(0);
                self.go(Seek::Step(step));
            }
            (Action::Accept, Focus::Cell { .. }) => self.visit(|story| story.first),
            (Action::Visit(heading), _) => {
                let step = self.lane.timeline.step();
                self.visit(|story| {
                    story
                        .nearest(step, heading)
                        .filter(|_| heading == Heading::Forward || story.is_complete())
                });
            }
            _ => {}
        }
    }

    pub(super) fn pick(&mut self, cell: Position) {
        self.focus = Focus::Cell { cell, story: None };
        self.view.centre = None;
        // A short run's story is then there for the very next key.
        self.work_on_story();
    }

    /// The stack has its top first and the log its newest line last.
    pub(super) fn scroll(&mut self, direction: Direction, rows: usize) {
        let moved = |from: Option<usize>, deeper: Direction| {
            let from = from.unwrap_or(0);
            if direction == deeper { from + rows } else { from.saturating_sub(rows) }
        };
        match self.focus {
            Focus::Stack(_) => {
                self.focus = Focus::Stack(moved(self.selected_entry(), Direction::Down));
            }
            Focus::Log(_) => self.focus = Focus::Log(moved(self.selected_line(), Direction::Up)),
            _ => {}
        }
    }

    pub(super) fn selected_entry(&self) -> Option<usize> {
        let Focus::Stack(rank) = self.focus else { return None };
        Some(rank.min(self.lane.timeline.depth().checked_sub(1)?))
    }

    pub(super) fn selected_line(&self) -> Option<usize> {
        let Focus::Log(back) = self.focus else { return None };
        Some(back.min(self.lane.timeline.step().checked_sub(1)?))
    }

    /// The cell that was picked, in the grid or through an entry or a line.
    pub(super) fn picked(&self) -> Option<Position> {
        let timeline = &self.lane.timeline;
        match self.focus {
            Focus::Time | Focus::Predict(_) => None,
            Focus::Cell { cell, .. } => Some(cell),
            Focus::Stack(_) => Some(timeline.entries(self.selected_entry()?).next()?.position),
            Focus::Log(_) => Some(timeline.past().nth(self.selected_line()?)?.position),
        }
    }

    /// The picked cell, or else the current one.
    pub(super) fn subject(&self) -> Position {
        self.picked().unwrap_or_else(|| Scene::of_timeline(&self.lane.timeline).focus())
    }

    pub(super) fn story(&self) -> Option<&Story> {
        let Focus::Cell { story, .. } = &self.focus else { return None };
        story.as_deref()
    }

    /// While the run plays, a story is not made again at every step.
    pub(super) fn story_is_due(&self) -> bool {
        let is_stale =
            |story: &Story| !story.covers(self.lane.timeline.step()) && !self.playback.is_playing();
        matches!(self.focus, Focus::Cell { .. })
            && self.story().is_none_or(|story| !story.is_complete() || is_stale(story))
    }

    pub(super) fn work_on_story(&mut self) {
        let timeline = &self.lane.timeline;
        if let Focus::Cell { cell, story } = &mut self.focus {
            story.take_if(|story| story.is_complete() && !story.covers(timeline.step()));
            story.get_or_insert_with(|| Story::new(timeline, *cell).into()).work();
        }
    }

    fn visit(&mut self, step: impl FnOnce(&Story) -> Option<usize>) {
        match self.story().map(|story| (step(story), story.is_complete())) {
            Some((Some(step), _)) => self.go(Seek::Step(step)),
            Some((None, true)) => self.lane.say("There is no such step at this cell."),
            _ => self.lane.say("Still looking through the run for this cell."),
        }
    }
}
