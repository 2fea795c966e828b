//! All that the screen and the pictures need to know about a mode.

use mazestep::{EventKind, Mode, Search, Timeline};

use super::{Look, Role};

#[derive(Debug)]
pub struct ModeLook {
    /// What holds the cells still in play, and the word for its size.
    pub holder: (&'static str, &'static str),
    /// What comes before an entry's position.
    pub entry_prefix: &'static str,
    pub path: Look,
    /// A cell that the search has finished with, and the legend's word for it.
    pub closed: (Look, &'static str),
    /// Whether the start and the goal keep their marks while on the path.
    pub ends_keep_marks: bool,
    /// At most 8 lines of 29 characters, which is what 80 x 24 has room for.
    pub code: &'static [&'static str],
    /// The line of `code` that an event runs, given whether it is at the start or at the goal.
    line: fn(EventKind, Place) -> usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Start,
    Goal,
    Elsewhere,
}

const STACK: ModeLook = ModeLook {
    holder: ("Stack", "depth"),
    entry_prefix: "",
    path: Look::new(Role::Path, 'x'),
    closed: (Look::new(Role::DeadEnd, 'O'), "dead end"),
    ends_keep_marks: true,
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
        (EventKind::Push, Place::Start) => 0,
        (EventKind::Try, _) => 2,
        (EventKind::Solved, _) => 4,
        (EventKind::Push, _) => 5,
        (EventKind::Pop, _) => 6,
        _ => 7,
    },
};

const RECURSIVE: ModeLook = ModeLook {
    holder: ("Call stack", "depth"),
    entry_prefix: "find_path",
    path: Look::new(Role::Path, 'O'),
    closed: (Look::new(Role::DeadEnd, '-'), "dead end"),
    ends_keep_marks: false,
    code: &find_path("  restore ., return false"),
    line: |kind, place| match (kind, place) {
        (EventKind::Try, _) => 0,
        (EventKind::Return, Place::Goal) => 1,
        (EventKind::Blocked(_), _) => 2,
        (EventKind::Push | EventKind::PushAgain, _) => 3,
        (EventKind::Return | EventKind::Solved, _) => 6,
        _ => 7,
    },
};

const RECURSIVE_KEEPING: ModeLook =
    ModeLook { code: &find_path("  mark -, return false"), ..RECURSIVE };

const fn find_path(last_line: &'static str) -> [&'static str; 8] {
    [
        "find_path(row, col):",
        "  if exit: return true",
        "  if blocked: return false",
        "  mark O",
        "  for each direction",
        "    if find_path(neighbour)",
        "      return true",
        last_line,
    ]
}

impl ModeLook {
    pub fn of(search: Search) -> &'static Self {
        match search.mode {
            Mode::Recursive if search.keep_dead_ends => &RECURSIVE_KEEPING,
            Mode::Recursive => &RECURSIVE,
            _ => &STACK,
        }
    }

    /// The line of the code that the current step runs. Step 0 runs none.
    pub fn running_line(&self, timeline: &Timeline) -> Option<usize> {
        let event = timeline.event()?;
        let place = match event.position {
            position if position == timeline.maze().goal() => Place::Goal,
            position if position == timeline.maze().start() => Place::Start,
            _ => Place::Elsewhere,
        };
        Some((self.line)(event.kind, place))
    }
}
