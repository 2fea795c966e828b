//! The words, letters and pseudocode of each mode.

use super::{interface::Track, parts::Holder};
use crate::{
    app::words::counted,
    engine::{Entry, EventKind, Mode, Search},
};

#[derive(Debug)]
pub struct ModeText {
    pub holder: Holder,
    /// What comes before an entry's position, and what after it.
    pub entry_prefix: &'static str,
    pub entry_detail: fn(Entry) -> String,
    pub path_mark: char,
    pub closed_mark: char,
    pub code_title: &'static str,
    /// At most 8 lines of 29 characters, which is what 80 x 24 has room for.
    pub code: &'static [&'static str],
    /// The line of `code` that an event runs, given whether it is at the start or at the goal. It
    /// is `None` for an event that the mode never makes.
    line: fn(EventKind, Place) -> Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Start,
    Goal,
    Elsewhere,
}

const STACK: ModeText = ModeText {
    holder: Holder::Stack,
    code_title: "Code",
    entry_detail: face,
    entry_prefix: "",
    path_mark: 'x',
    closed_mark: 'O',
    code: &[
        "push start",
        "while stack is not empty",
        "  try top = peek()",
        "  next = first open neighbour",
        "  if goal: return true",
        "  if found: mark x, push it",
        "  if none: mark O, pop",
        "return false",
    ],
    line: |kind, place| match (kind, place) {
        (EventKind::Push, Place::Start) => Some(0),
        (EventKind::Try, _) => Some(2),
        (EventKind::Solved, _) => Some(4),
        (EventKind::Push, _) => Some(5),
        (EventKind::Pop, _) => Some(6),
        (EventKind::Unsolvable, _) => Some(7),
        _ => None,
    },
};

const RECURSIVE: ModeText = ModeText {
    holder: Holder::CallStack,
    code_title: "Code · may retry dead ends",
    entry_detail: face,
    entry_prefix: "find_path",
    path_mark: 'O',
    closed_mark: 'D',
    code: &find_path("  erase the O, return false"),
    line: |kind, place| match (kind, place) {
        (EventKind::Try, _) => Some(0),
        (EventKind::Return, Place::Goal) => Some(1),
        (EventKind::Blocked(_), _) => Some(2),
        (EventKind::Push | EventKind::PushAgain, _) => Some(3),
        (EventKind::Return | EventKind::Solved, _) => Some(6),
        (EventKind::Pop | EventKind::Unsolvable, _) => Some(7),
        _ => None,
    },
};

const RECURSIVE_KEEPING: ModeText = ModeText {
    code_title: "Code · skips known dead ends",
    code: &find_path("  mark D, return false"),
    ..RECURSIVE
};

const fn find_path(last_line: &'static str) -> [&'static str; 8] {
    [
        "find_path(row, col):",
        "  if exit: return true",
        "  if blocked: return false",
        "  mark this cell O",
        "  for each direction",
        "    if find_path(neighbour)",
        "      return true",
        last_line,
    ]
}

const BFS: ModeText = ModeText {
    holder: Holder::Queue,
    code_title: "Code",
    entry_prefix: "",
    entry_detail: |entry| {
        entry.costs.map_or(String::new(), |costs| counted(costs.so_far.round() as usize, "move"))
    },
    path_mark: 'O',
    closed_mark: '-',
    code: &[
        "enqueue start",
        "while queue is not empty",
        "  try cell = dequeue()",
        "  if goal: return the path",
        "  for each neighbour",
        "    if open and new",
        "      enqueue it",
        "return no path",
    ],
    line: |kind, place| match (kind, place) {
        (EventKind::Enqueue, Place::Start) => Some(0),
        (EventKind::Try, _) => Some(2),
        (EventKind::Solved, _) => Some(3),
        (EventKind::Enqueue | EventKind::EnqueueAgain, _) => Some(6),
        (EventKind::Unsolvable, _) => Some(7),
        _ => None,
    },
};

const A_STAR: ModeText = ModeText {
    holder: Holder::OpenSet,
    entry_detail: g_h_f,
    code: &[
        "add start, with g = 0",
        "while open set is not empty",
        "  try least f = g + h",
        "  if goal: return the path",
        "  for each neighbour",
        "    if new, or g is smaller",
        "      add it with that g",
        "return no path",
    ],
    ..BFS
};

fn face(entry: Entry) -> String {
    entry.face.map_or_else(|| "on top".into(), |face| face.to_string())
}

/// Large figures lose their decimal and their space, to stay within 80 columns.
fn g_h_f(entry: Entry) -> String {
    match entry.costs.map(|costs| (costs.so_far, costs.to_go, costs.so_far + costs.to_go)) {
        Some((g, h, f)) if f < 99.95 => format!("g{g:>5.1} h{h:>5.1} f{f:>5.1}"),
        Some((g, h, f)) => format!("g{g:.0} h{h:.0} f{f:.0}"),
        None => String::new(),
    }
}

impl ModeText {
    pub fn of(search: Search) -> &'static Self {
        match search.mode {
            Mode::Recursive if search.keep_dead_ends => &RECURSIVE_KEEPING,
            Mode::Recursive => &RECURSIVE,
            Mode::Bfs => &BFS,
            Mode::AStar => &A_STAR,
            Mode::Stack => &STACK,
        }
    }

    /// The line of the code that the current step runs. Step 0 runs none.
    pub fn running_line(&self, track: &dyn Track) -> Option<usize> {
        let event = track.event()?;
        let place = match event.position {
            position if position == track.maze().goal() => Place::Goal,
            position if position == track.maze().start() => Place::Start,
            _ => Place::Elsewhere,
        };
        (self.line)(event.kind, place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{BUILTINS, Order, Timeline};

    #[test]
    fn every_modes_code_fits_80_by_24() {
        for &mode in Mode::ALL {
            let code = ModeText::of(Search::new(mode, Order::FOUR)).code;
            assert!(code.len() <= 8, "{mode}");
            assert!(code.iter().all(|line| line.chars().count() <= 29), "{mode}");
        }
    }

    #[test]
    fn every_step_of_every_mode_runs_a_line_of_its_code() {
        // In the last, cells are entered again and routes are improved.
        let room = ">....#.\n.....#.\n.#...#.\n.....#<".parse().unwrap();
        for maze in BUILTINS.iter().map(|builtin| builtin.maze()).chain([room]) {
            for &mode in Mode::ALL {
                let search = Search::new(mode, Order::EIGHT);
                let (text, mut timeline) =
                    (ModeText::of(search), Timeline::with_limit(&maze, search, 5000));
                while let Some(event) = timeline.forward() {
                    let line = text.running_line(&timeline);
                    assert!(line.is_some_and(|line| line < text.code.len()), "{mode}: {event:?}");
                }
            }
        }
    }
}
