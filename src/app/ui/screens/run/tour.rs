//! A first look at a stack, for someone who has never heard of one.

use crate::{
    app::{
        model::Document,
        ui::{action::Action, keymap::key_for, notice::Notice},
        view::track::Tone,
    },
    engine::{
        Mode,
        Mode::{Recursive, Stack},
        Order, Search,
    },
};

const MAZE: &str = "S..G\n#.##\n#.##";

/// One moment of a search, and what to say about it.
#[derive(Clone, Copy, Debug)]
pub struct TourStop {
    pub search: Search,
    pub step: usize,
    caption: &'static str,
}

const fn stop(mode: Mode, step: usize, caption: &'static str) -> TourStop {
    TourStop { search: Search::new(mode, Order::FOUR), step, caption }
}

pub const STOPS: [TourStop; 11] = [
    stop(
        Stack,
        0,
        "A program must get from S to G. It sees only the cells next to it, and always looks in one order: down, right, up, left.",
    ),
    stop(
        Stack,
        1,
        "To find its way back it keeps a stack: a pile of cells, shown on the right. Putting one on top is a push. It pushes S.",
    ),
    stop(
        Stack,
        3,
        "Down is a wall, so it goes right, and pushes that cell. The top of the stack is always where it stands.",
    ),
    stop(
        Stack,
        8,
        "Down was open, and comes first: two more pushes. Now every way is a wall, the edge or a cell it has seen. This is a dead end.",
    ),
    stop(
        Stack,
        9,
        "So it takes the top off the stack: a pop. The cell below is the new top, and it stands there again. That is backtracking.",
    ),
    stop(
        Stack,
        11,
        "No way on here either: another pop. Each dead end gets an O, so that it is never tried again.",
    ),
    stop(
        Stack,
        15,
        "Back at the fork, down has failed (×), so right comes next, and leads to G. What is left on the stack is the path.",
    ),
    stop(
        Recursive,
        10,
        "Now the same dead end in recursion: find_path calls itself for each move. The calls that are waiting are the stack. Here O marks the path.",
    ),
    stop(
        Recursive,
        14,
        "It calls itself on every neighbour, walls too. Such a call is refused, and returns false at once.",
    ),
    stop(
        Recursive,
        19,
        "With every way refused, this call returns false too, and its caller goes on. A call is a push, and a return is a pop.",
    ),
    stop(
        Recursive,
        usize::MAX,
        "At G a call returns true, and so does each caller. That is all there is to it.",
    ),
];

pub fn document() -> Option<Document> {
    Some(Document::new("tour", MAZE.parse().ok()?))
}

pub fn notice(index: usize) -> Notice {
    let next = if index + 1 < STOPS.len() {
        format!("({} of {})", index + 1, STOPS.len())
    } else {
        format!("Press {} for a real maze.", key_for(Action::OpenBuiltin(1)))
    };
    Notice::new("Tour", Tone::Progress, format!("{} {next}", STOPS[index].caption))
}
