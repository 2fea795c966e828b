use std::fmt::{self, Display, Write};

use crate::engine::{
    maze::{Maze, Position},
    solver::{Event, EventKind, Mode, Obstacle, Search},
};

/// An event of `search` in `maze`, as one sentence.
///
/// Only the sentence of a `Try` is fixed; the others may be reworded.
///
/// ```
/// use mazestep::{Maze, Search, Solver, narrate};
///
/// let maze: Maze = ">.<".parse()?;
/// let search = Search::for_maze(&maze);
/// let event = Solver::new(&maze, search).nth(3).expect("five steps");
/// assert_eq!(
///     narrate(event, &maze, search).to_string(),
///     "Trying the position of row 0 and column 1",
/// );
/// # Ok::<(), mazestep::ReadError>(())
/// ```
pub fn narrate(event: Event, maze: &Maze, search: Search) -> impl Display + use<> {
    Narration::new(event, maze, search, Naming::Position)
}

/// How a sentence refers to its event's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Position,
    /// As "it", or not at all, where a heading has named the cell.
    Pronoun,
}

/// A sentence in two parts: a headline that says what happens, and the detail. A try has only detail.
#[derive(Clone, Copy, Debug)]
pub struct Narration {
    event: Event,
    at_goal: bool,
    search: Search,
    naming: Naming,
}

impl Narration {
    pub fn new(event: Event, maze: &Maze, search: Search, naming: Naming) -> Self {
        Self { event, at_goal: event.position == maze.goal(), search, naming }
    }

    pub fn write_headline(&self, out: &mut impl Write) -> fmt::Result {
        let verb = match self.event.kind {
            EventKind::Try => return Ok(()),
            EventKind::PushAgain => return write!(out, "Mark {} again", self.cell()),
            EventKind::Pop if self.is_recursive() => return out.write_str("Return false"),
            EventKind::Blocked(_) => return out.write_str("Return false"),
            EventKind::Return => return out.write_str("Return true"),
            EventKind::Solved => return out.write_str("Solved"),
            EventKind::Unsolvable => return out.write_str("No path"),
            EventKind::Push if self.is_recursive() => "Mark",
            EventKind::Push => "Push",
            EventKind::Pop => "Pop",
            EventKind::Enqueue => "Enqueue",
            EventKind::EnqueueAgain => "Update",
        };
        match self.naming {
            Naming::Position => write!(out, "{verb} {}", self.event.position),
            Naming::Pronoun => out.write_str(verb),
        }
    }

    pub fn write_detail(&self, out: &mut impl Write) -> fmt::Result {
        let (Event { kind, position, direction, .. }, cell) = (self.event, self.cell());
        let before = direction.map_or(position, |way| position.step(way.opposite()));
        let recursive = self.is_recursive();
        match (kind, direction) {
            (EventKind::Try, _) if self.naming == Naming::Pronoun => out.write_str("Trying it"),
            (EventKind::Try, _) => {
                let Position { row, col } = position;
                write!(out, "Trying the position of row {row} and column {col}")
            }
            (EventKind::Push, _) if recursive => out.write_str("it is open, so it gets O"),
            (EventKind::Push, Some(way)) => write!(out, "{way}, the first way open"),
            (EventKind::Push | EventKind::Enqueue, None) => out.write_str("the start"),
            (EventKind::PushAgain, _) => out.write_str("a forgotten dead end"),
            (EventKind::Pop, _) if !recursive => out.write_str("dead end, mark it O"),
            (EventKind::Pop, _) if self.search.keep_dead_ends => {
                write!(out, "keep {cell} as a dead end")
            }
            (EventKind::Pop, _) => write!(out, "dead end, unmark {cell}"),
            (EventKind::Blocked(obstacle), _) => {
                let why = match obstacle {
                    Obstacle::OffGrid => "off the grid",
                    Obstacle::Wall => "a wall",
                    Obstacle::Corner => "round a corner",
                    Obstacle::OnPath => "on the path",
                    Obstacle::Visited => "a known dead end",
                };
                write!(out, "{cell} is {why}")
            }
            (EventKind::Enqueue, Some(way)) => write!(out, "{way} from {before}"),
            (EventKind::EnqueueAgain, _) => write!(out, "shorter from {before}"),
            (EventKind::Return, _) if self.at_goal => write!(out, "{cell} is the exit"),
            (EventKind::Return, _) => write!(out, "{cell} leads to the exit"),
            (EventKind::Solved, _) if recursive => out.write_str("the first call returned true"),
            (EventKind::Solved, Some(way)) => write!(out, "{way} is the goal, {position}"),
            (EventKind::Solved, None) => write!(out, "{cell} is the goal"),
            (EventKind::Unsolvable, _) => out.write_str(match self.search.mode {
                Mode::Stack => "the stack is empty",
                Mode::Recursive => "the first call returned false",
                Mode::Bfs | Mode::AStar => "the frontier is empty",
            }),
        }
    }

    fn is_recursive(&self) -> bool {
        match self.search.mode {
            Mode::Recursive => true,
            Mode::Stack | Mode::Bfs | Mode::AStar => false,
        }
    }

    fn cell(&self) -> &dyn Display {
        match self.naming {
            Naming::Position => &self.event.position,
            Naming::Pronoun => &"it",
        }
    }
}

impl Display for Narration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.event.kind != EventKind::Try {
            self.write_headline(f)?;
            f.write_str(": ")?;
        }
        self.write_detail(f)
    }
}
