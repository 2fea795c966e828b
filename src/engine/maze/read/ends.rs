//! Finds the start and the goal.

use super::{
    error::Fault,
    guess::{Guess, Source},
    options::ReadOptions,
    surroundings::Numbers,
};
use crate::engine::maze::{Maze, Position, Style, grid::border};

/// The title that says what no pair of marks can.
pub const ONE_CELL_PATH: &str = "The start is the goal";

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub symbol: char,
    pub position: Position,
    pub offset: usize,
}

/// The marks in a grid, in reading order.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub starts: Vec<Mark>,
    pub goals: Vec<Mark>,
    pub start_is_goal: bool,
    pub numbers: Option<Numbers>,
    /// Not so in a picture, where a wide gap is a sign that the scale is wrong.
    pub allows_wide_gaps: bool,
}

/// A maze whose ends are yet to be placed.
pub fn without_ends(cols: usize, walls: Vec<bool>, style: Style) -> Maze {
    Maze::from_parts(cols, walls, [Position::new(0, 0); 2], style)
}

pub fn place(
    mut maze: Maze,
    marks: &Marks,
    options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<Maze, Fault> {
    let start = given(options.start, &marks.starts, "start")?;
    let goal = given(options.goal, &marks.goals, "goal")?;
    if maze.style() == Style::Unmarked {
        maze.set_style(unmarked_style(&maze));
    }
    guesses.extend(unusual_marks(marks, &options));
    let (start, goal) = match marks.numbers {
        Some(numbers) if options.start.is_none() || options.goal.is_none() => {
            let marked =
                [&marks.starts, &marks.goals].map(|marks| marks.first().map(|it| it.position));
            let (ends, counted_from) = numbered(&maze, numbers, marked)?;
            let taken = [(start, ends[0]), (goal, ends[1])]
                .map(|(known, end)| known.is_none().then_some(end));
            if taken != [None, None] {
                guesses.push(Guess::Ends(taken, Source::Numbers { counted_from }));
            }
            (start.or(taken[0]), goal.or(taken[1]))
        }
        _ => (start, goal),
    };
    let [start, goal] = match (start, goal, marks.starts.first(), marks.goals.first()) {
        (Some(start), Some(goal), ..) => [start, goal],
        (Some(start), None, Some(mark), _) if marks.start_is_goal => [start, mark.position],
        (Some(start), None, Some(mark), _) => [start, only_other_gap(&maze, *mark, guesses)?],
        // A goal that is a digit is sought from the usual start.
        (None, Some(goal), _, Some(mark))
            if mark.symbol.is_ascii_digit() && goal != Position::new(0, 0) =>
        {
            guess(&maze, marks, [None, Some(goal)], guesses)?
        }
        (None, _, _, Some(mark)) => {
            return Err(Fault::at(
                mark.offset,
                "this is the goal, but there is no start: mark one, or give --start R,C",
            ));
        }
        _ => guess(&maze, marks, [start, goal], guesses)?,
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

/// The marks that are taken for ends without being told, unless they are beyond doubt. `S` with
/// `E` is not, since `E` is the entrance in several languages.
fn unusual_marks(marks: &Marks, options: &ReadOptions) -> Option<Guess> {
    let [start, goal] =
        [&marks.starts, &marks.goals].map(|marks| marks.first().map(|it| it.symbol));
    let is_usual = matches!(
        [start, goal].map(|symbol| symbol.map(|it| it.to_ascii_uppercase())),
        [Some('>'), Some('<') | None]
            | [Some('S'), Some('G') | None]
            | [Some('A'), Some('B') | None]
            | [Some('P'), Some('.') | None]
            | [None, Some('<' | 'G' | 'B' | 'E')]
    );
    let taken = [
        start.filter(|_| options.start.is_none() && options.start_symbol.is_none()),
        goal.filter(|_| options.goal.is_none() && options.goal_symbol.is_none()),
    ];
    (!is_usual && taken != [None, None]).then_some(Guess::Marks(taken))
}

/// The ends that `numbers` give, counted from 0, or else from 1, and which of those it is.
fn numbered(
    maze: &Maze,
    numbers: Numbers,
    marked: [Option<Position>; 2],
) -> Result<([Position; 2], i32), Fault> {
    let fits = |ends: [Position; 2], end: usize| {
        maze.is_open(ends[end]) && marked[end].is_none_or(|mark| mark == ends[end])
    };
    let readings = numbers.countings();
    readings.into_iter().find(|&(ends, _)| fits(ends, 0) && fits(ends, 1)).ok_or_else(|| {
        let is_start_sound = readings.iter().any(|&(ends, _)| fits(ends, 0));
        Fault::at(
            numbers.offsets[usize::from(is_start_sound)],
            "these numbers are neither the grid's size nor its ends: give --start R,C and --goal R,C",
        )
    })
}

/// The ends of a maze whose border has two openings, of which one is wider than a cell.
fn wide_gaps(maze: &Maze) -> Option<[Position; 2]> {
    let gaps: Vec<Position> = gaps(maze).take(7).collect();
    let ends = [*gaps.first()?, *gaps.last()?];
    let apart = |a: Position, b: Position| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    let is_at_an_end = |&gap: &Position| ends.iter().any(|&end| apart(gap, end) <= 1);
    (gaps.len() < 7 && apart(ends[0], ends[1]) > 3 && gaps.iter().all(is_at_an_end)).then_some(ends)
}

fn gaps(maze: &Maze) -> impl Iterator<Item = Position> {
    border(maze.rows(), maze.cols()).filter(|&position| maze.is_open(position))
}

fn only_other_gap(maze: &Maze, start: Mark, guesses: &mut Vec<Guess>) -> Result<Position, Fault> {
    let mut others = gaps(maze).filter(|&gap| gap != start.position);
    let (Some(gap), None) = (others.next(), others.next()) else {
        return Err(Fault::at(
            start.offset,
            "this is the start, but there is no goal: mark one, or give --goal R,C",
        ));
    };
    guesses.push(Guess::GoalAtOtherGap(gap));
    Ok(gap)
}

/// Fills in the ends that the options leave open, in a maze with no marks.
fn guess(
    maze: &Maze,
    marks: &Marks,
    known: [Option<Position>; 2],
    guesses: &mut Vec<Guess>,
) -> Result<[Position; 2], Fault> {
    let (mut ends, mut source) =
        unmarked_ends(maze).ok_or_else(|| Fault::new("every cell is a wall"))?;
    let is_walled =
        ends.iter().zip(known).any(|(&end, known)| known.is_none() && maze.is_wall(end));
    if is_walled
        && marks.allows_wide_gaps
        && let Some(gaps) = wide_gaps(maze)
    {
        (ends, source) = (gaps, Source::Gaps);
    }
    // Whoever starts at the usual goal means to go the other way.
    if known[0] == Some(ends[1]) || known[1] == Some(ends[0]) {
        ends.reverse();
    }
    let taken = [0, 1].map(|end| known[end].is_none().then_some(ends[end]));
    for ((end, known), name) in ends.iter_mut().zip(known).zip(["start", "goal"]) {
        if known.is_none() && maze.is_wall(*end) {
            let cause = format!(
                "no {name} is marked, and the corner {end} is a wall: mark S and G, or give --{name} R,C"
            );
            return Err(Fault::new(cause));
        }
        *end = known.unwrap_or(*end);
    }
    guesses.push(Guess::Ends(taken, source));
    Ok(ends)
}

/// The ends of a maze that has no marks, and where they come from. They may be walls.
pub fn unmarked_ends(maze: &Maze) -> Option<([Position; 2], Source)> {
    let at = |index: usize| Position::of_index(index, maze.cols());
    let open_cells = || {
        let is_open = |index: &usize| maze.is_open(at(*index));
        let (first, last) = ((0..maze.area()).find(is_open)?, (0..maze.area()).rfind(is_open)?);
        Some(([at(first), at(last)], Source::OpenCells))
    };
    let corners = [at(0), at(maze.area() - 1)];
    match *gaps(maze).take(3).collect::<Vec<_>>() {
        [first, second] if first.col != 0 && second.col == 0 => {
            Some(([second, first], Source::Gaps))
        }
        [first, second] => Some(([first, second], Source::Gaps)),
        [] => open_cells(),
        // A map's ends live in other files, so there is nothing in it to mend.
        _ if maze.style() == Style::Map && corners.iter().any(|&end| maze.is_wall(end)) => {
            open_cells()
        }
        _ => Some((corners, Source::Corners)),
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
