//! Finds the start and the goal.

use super::{error::Fault, options::ReadOptions};
use crate::engine::maze::{Maze, Position, Style, grid::border};

/// The title that says what no pair of marks can.
pub const ONE_CELL_PATH: &str = "The start is the goal";

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub symbol: u8,
    pub position: Position,
    pub offset: usize,
}

/// The marks in a grid, in reading order.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub starts: Vec<Mark>,
    pub goals: Vec<Mark>,
    pub start_is_goal: bool,
}

/// A maze whose ends are yet to be placed.
pub fn without_ends(cols: usize, walls: Vec<bool>, style: Style) -> Maze {
    Maze::from_parts(cols, walls, [Position::new(0, 0); 2], style)
}

pub fn place(
    mut maze: Maze,
    marks: &Marks,
    options: ReadOptions,
    guesses: &mut Vec<String>,
) -> Result<Maze, Fault> {
    let start = given(options.start, &marks.starts, "start")?;
    let goal = given(options.goal, &marks.goals, "goal")?;
    if maze.style() == Style::Unmarked {
        maze.set_style(unmarked_style(&maze));
    }
    let [start, goal] = match (start, goal, marks.starts.first(), marks.goals.first()) {
        (Some(start), Some(goal), Some(first), Some(second)) => {
            if options.start.is_none() && options.goal.is_none() {
                check_pair(*first, *second)?;
            }
            [start, goal]
        }
        (Some(start), Some(goal), ..) => [start, goal],
        (Some(start), None, Some(mark), _) if marks.start_is_goal => [start, mark.position],
        (Some(start), None, Some(mark), _) => [start, only_other_gap(&maze, *mark, guesses)?],
        (None, _, _, Some(mark)) => {
            return Err(Fault::at(
                mark.offset,
                "this is the goal, but there is no start: mark one, or give --start R,C",
            ));
        }
        _ => guess(&maze, [start, goal], guesses)?,
    };
    maze.set_ends(start, goal)?;
    Ok(maze)
}

/// An option wins over the marks, however many there are.
fn given(option: Option<Position>, marks: &[Mark], end: &str) -> Result<Option<Position>, Fault> {
    match marks {
        [first, second, ..] if option.is_none() => {
            let cause = format!(
                "a second {end}, after the one at {}: remove one, or give --{end} R,C",
                first.position
            );
            Err(Fault::at(second.offset, cause))
        }
        _ => Ok(option.or(marks.first().map(|mark| mark.position))),
    }
}

/// A letter from another pair is more likely a slip than an end.
fn check_pair(start: Mark, goal: Mark) -> Result<(), Fault> {
    match [start.symbol, goal.symbol].map(|symbol| symbol.to_ascii_uppercase()) {
        [b'>', b'<'] | [b'S', b'G' | b'E'] | [b'A', b'B'] | [b'P', b'.'] => Ok(()),
        [first, second] => {
            let (first, second) = (char::from(first), char::from(second));
            Err(Fault::at(
                goal.offset,
                format!(
                    "{second} is not the goal that goes with the start {first}: give --goal R,C"
                ),
            ))
        }
    }
}

fn gaps(maze: &Maze) -> impl Iterator<Item = Position> {
    border(maze.rows(), maze.cols()).filter(|&position| maze.is_open(position))
}

fn only_other_gap(maze: &Maze, start: Mark, guesses: &mut Vec<String>) -> Result<Position, Fault> {
    let mut others = gaps(maze).filter(|&gap| gap != start.position);
    let (Some(gap), None) = (others.next(), others.next()) else {
        return Err(Fault::at(
            start.offset,
            "this is the start, but there is no goal: mark one, or give --goal R,C",
        ));
    };
    guesses.push(format!("the goal {gap} is the border's only other gap (--goal)"));
    Ok(gap)
}

/// Fills in the ends that the options leave open, in a maze with no marks.
fn guess(
    maze: &Maze,
    known: [Option<Position>; 2],
    guesses: &mut Vec<String>,
) -> Result<[Position; 2], Fault> {
    let (mut ends, source) =
        unmarked_ends(maze).ok_or_else(|| Fault::new("every cell is a wall"))?;
    // Whoever starts at the usual goal means to go the other way.
    if known[0] == Some(ends[1]) || known[1] == Some(ends[0]) {
        ends.reverse();
    }
    let (mut said, mut flags) = (Vec::new(), Vec::new());
    for ((end, known), name) in ends.iter_mut().zip(known).zip(["start", "goal"]) {
        if known.is_none() && maze.is_wall(*end) {
            let cause = format!(
                "no {name} is marked, and the corner {end} is a wall: mark S and G, or give --{name} R,C"
            );
            return Err(Fault::new(cause));
        } else if known.is_none() {
            said.push(format!("{name} {end}"));
            flags.push(format!("--{name}"));
        }
        *end = known.unwrap_or(*end);
    }
    guesses.push(format!("{} from {source} ({})", said.join(" and "), flags.join(", ")));
    Ok(ends)
}

/// The ends of a maze that has no marks, and where they come from. They may be walls.
pub fn unmarked_ends(maze: &Maze) -> Option<([Position; 2], &'static str)> {
    let at = |index: usize| Position::of_index(index, maze.cols());
    let open_cells = || {
        let is_open = |index: &usize| maze.is_open(at(*index));
        let (first, last) = ((0..maze.area()).find(is_open)?, (0..maze.area()).rfind(is_open)?);
        Some(([at(first), at(last)], "the first and last open cells"))
    };
    let corners = [at(0), at(maze.area() - 1)];
    match *gaps(maze).take(3).collect::<Vec<_>>() {
        [first, second] if first.col != 0 && second.col == 0 => {
            Some(([second, first], "the border's gaps"))
        }
        [first, second] => Some(([first, second], "the border's gaps")),
        [] => open_cells(),
        // A map's ends live in other files, so there is nothing in it to mend.
        _ if maze.style() == Style::Map && corners.iter().any(|&end| maze.is_wall(end)) => {
            open_cells()
        }
        _ => Some((corners, "the corners")),
    }
}

/// The style of a maze that has no marks.
pub fn unmarked_style(maze: &Maze) -> Style {
    let has_one_gap = |col: usize| maze.wall_rows().filter(|row| !row[col]).count() == 1;
    if maze.cols() > 1 && has_one_gap(0) && has_one_gap(maze.cols() - 1) {
        Style::Gaps
    } else {
        Style::Unmarked
    }
}
