//! All that the screen and the pictures need to know about a mode.

use mazestep::{Mode, Search};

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
}

const STACK: ModeLook = ModeLook {
    holder: ("Stack", "depth"),
    entry_prefix: "",
    path: Look::new(Role::Path, 'x'),
    closed: (Look::new(Role::DeadEnd, 'O'), "dead end"),
    ends_keep_marks: true,
};

const RECURSIVE: ModeLook = ModeLook {
    holder: ("Call stack", "depth"),
    entry_prefix: "find_path",
    path: Look::new(Role::Path, 'O'),
    closed: (Look::new(Role::DeadEnd, '-'), "dead end"),
    ends_keep_marks: false,
};

impl ModeLook {
    pub fn of(search: Search) -> &'static Self {
        match search.mode {
            Mode::Recursive => &RECURSIVE,
            _ => &STACK,
        }
    }
}
