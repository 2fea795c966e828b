use std::fmt::{self, Display};

use crate::engine::{
    maze::Maze,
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
    Sentence { event, at_goal: event.position == maze.goal(), search }
}

struct Sentence {
    event: Event,
    at_goal: bool,
    search: Search,
}

impl Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event { kind, position: at, direction, .. } = self.event;
        let recursive = self.search.mode == Mode::Recursive;
        match (kind, direction) {
            (EventKind::Try, _) => {
                write!(f, "Trying the position of row {} and column {}", at.row, at.col)
            }
            (EventKind::Push, _) if recursive => write!(f, "Mark {at}: it is open, so it gets O"),
            (EventKind::Push, Some(way)) => write!(f, "Push {at}: {way}, the first way open"),
            (EventKind::Push, None) => write!(f, "Push {at}: the start"),
            (EventKind::PushAgain, _) => write!(f, "Mark {at} again: a forgotten dead end"),
            (EventKind::Pop, _) if !recursive => write!(f, "Pop {at}: dead end, mark it O"),
            (EventKind::Pop, _) if self.search.keep_dead_ends => {
                write!(f, "Return false: keep {at} as a dead end")
            }
            (EventKind::Pop, _) => write!(f, "Return false: dead end, unmark {at}"),
            (EventKind::Blocked(obstacle), _) => {
                let why = match obstacle {
                    Obstacle::OffGrid => "off the grid",
                    Obstacle::Wall => "a wall",
                    Obstacle::Corner => "round a corner",
                    Obstacle::OnPath => "on the path",
                    Obstacle::Visited => "a known dead end",
                };
                write!(f, "Return false: {at} is {why}")
            }
            (EventKind::Enqueue, Some(way)) => {
                write!(f, "Enqueue {at}: {way} from {}", at.step(way.opposite()))
            }
            (EventKind::Enqueue, None) => write!(f, "Enqueue {at}: the start"),
            (EventKind::EnqueueAgain, way) => {
                write!(
                    f,
                    "Update {at}: shorter from {}",
                    way.map_or(at, |way| at.step(way.opposite()))
                )
            }
            (EventKind::Return, _) if self.at_goal => write!(f, "Return true: {at} is the exit"),
            (EventKind::Return, _) => write!(f, "Return true: {at} leads to the exit"),
            (EventKind::Solved, _) if recursive => {
                f.write_str("Solved: the first call returned true")
            }
            (EventKind::Solved, Some(way)) => write!(f, "Solved: {way} is the goal, {at}"),
            (EventKind::Solved, None) => write!(f, "Solved: {at} is the goal"),
            (EventKind::Unsolvable, _) if recursive => {
                f.write_str("No path: the first call returned false")
            }
            (EventKind::Unsolvable, _) if self.search.mode == Mode::Stack => {
                f.write_str("No path: the stack is empty")
            }
            (EventKind::Unsolvable, _) => f.write_str("No path: the frontier is empty"),
        }
    }
}
