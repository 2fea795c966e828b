//! A first look at backtracking, for someone who has never heard of a stack.

use super::workspace::Workspace;
use crate::{
    app::{
        model::Document,
        ui::{
            action::Action,
            keymap::TourTask::{self, Answer, Backtrack, Compare, Nothing, Predict},
            notice::Notice,
            regions::Regions,
        },
        view::track::Tone,
    },
    engine::{
        Mode::{self, Recursive, Stack},
        Order, Search,
    },
};

const MAZE: &str = "S..G\n#.##\n#.##";

/// What follows the reason why an answer is wrong.
pub const TRY_AGAIN: &str = "Try again: click the cell that it goes to next.";

/// One moment of a search, and what to say about it.
#[derive(Clone, Copy, Debug)]
pub struct TourStop {
    pub mode: Mode,
    pub step: usize,
    /// How many panes have been introduced.
    pub panes: usize,
    pub task: TourTask,
    caption: &'static str,
}

const fn stop(
    mode: Mode,
    step: usize,
    panes: usize,
    task: TourTask,
    caption: &'static str,
) -> TourStop {
    TourStop { mode, step, panes, task, caption }
}

/// A caption names panes and cells, and never a side of the screen, which differs by layout.
#[rustfmt::skip]
pub const STOPS: [TourStop; 12] = [
    stop(Stack, 0, 1, Nothing, "A program must find a way from S to G. The solid cells are walls. It can see only the cells next to the one it stands on."),
    stop(Stack, 1, 2, Nothing, "To find its way back it keeps a stack: a pile of cells, listed in the Stack pane. Putting a cell on top is a push. It pushes S: row 0, column 0."),
    stop(Stack, 3, 3, Nothing, "It looks down first, then right, up and left, as the Neighbours pane shows. Down from S is a wall, so it goes right and pushes (0, 1)."),
    stop(Stack, 8, 4, Backtrack, "It went down twice, to (2, 1). Here every way is a wall, the edge or a cell it has seen. This is a dead end. Press n to see what it does."),
    stop(Stack, 9, 4, Nothing, "It takes (2, 1) off the top of the stack: a pop. Now (1, 1) is on top, so it stands there again. Going back from a dead end is a backtrack."),
    stop(Stack, 13, 4, Nothing, "(1, 1) was a dead end too, so it backtracked again, to the fork at (0, 1). There it tries the next way: right. Each dead end now has an O."),
    stop(Stack, 15, 4, Nothing, "That way leads to G. The cells that are left on the stack are the path from S."),
    stop(Stack, 9, 6, TourTask::Mode, "Here is the first backtrack again. A recursive function, one that calls itself, does the same. Press m to see this moment in recursion."),
    stop(Recursive, 19, 6, Compare, "find_path calls itself for each cell, and the waiting calls are the stack. At a dead end a call returns: that is the pop. Press v to see both."),
    stop(Stack, 9, 6, Predict, "A pop in one is a return in the other. Note that O is a dead end in stack mode, but the path in recursion. Press p to predict."),
    stop(Stack, 12, 6, Answer, "It has backtracked twice, and stands on (0, 1) again. What does it do next? Click a cell next to it, or press b to backtrack once more."),
    stop(Stack, 13, 6, Nothing, "Down was a dead end, so it goes right. That is backtracking: go back from a dead end, and try the next way. Next: a real maze."),
];

impl Workspace {
    pub fn show_stop(&mut self, index: usize, regions: Regions) {
        let Some(&TourStop { mode, step, panes, task, .. }) = STOPS.get(index) else { return };
        // The way to the stop must not be taken for an answer.
        self.tour = None;
        self.restart(Search::new(mode, Order::FOUR));
        self.update(Action::GoToStep(step), regions);
        self.run.panes = panes;
        match task {
            Predict => _ = self.update(Action::SideBySide, regions),
            Answer => _ = self.update(Action::Predict, regions),
            _ => {}
        }
        self.tour = Some(index);
    }

    /// Goes on once the tour's question has been answered, which moves the run.
    pub(super) fn check_answer(&mut self, regions: Regions) {
        if let Some(index) = self.tour.filter(|&index| STOPS[index].task == Answer)
            && self.run.track().step() != STOPS[index].step
        {
            self.show_stop(index + 1, regions);
        }
    }
}

pub fn document() -> Option<Document> {
    Some(Document::new("tour", MAZE.parse().ok()?))
}

pub fn notice(index: usize) -> Notice {
    let text = format!("({} of {}) {}", index + 1, STOPS.len(), STOPS[index].caption);
    Notice::new("Tour", Tone::Progress, text)
}
