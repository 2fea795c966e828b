//! Places the start and the goal: from the options, marks, written numbers or the border, in turn.

use super::{
    Reading,
    fault::{Fault, MissingEnds},
    guess::Guess,
    options::{ReadOptions, ReadSetting, Role},
};
use crate::engine::maze::{Maze, Position, Style, grid::border};

/// The title that says what no pair of marks can.
pub const ONE_CELL_PATH: &str = "The start is the goal";

/// Every pair in this file has the start first, and then the goal.
pub const END_NAMES: [&str; 2] = ["start", "goal"];

/// A symbol in the grid that marks an end.
#[derive(Clone, Copy, Debug)]
pub struct EndMark {
    pub symbol: char,
    pub position: Position,
    pub offset: usize,
}

/// The ends as numbers in the text around the grid.
#[derive(Clone, Copy, Debug)]
pub struct WrittenEnds {
    pub pairs: [Option<[usize; 2]>; 2],
    /// Where each pair is written.
    pub offsets: [usize; 2],
    /// Whether the column may come first.
    pub may_be_swapped: bool,
    /// Whether they are a program's variables, which may be about something else.
    pub may_be_unrelated: bool,
}

/// What a file says about its ends.
#[derive(Clone, Debug, Default)]
pub struct EndClues {
    /// The marks of each end, in reading order.
    pub marks: [Vec<EndMark>; 2],
    pub written: Option<WrittenEnds>,
    pub start_is_goal: bool,
    /// Not so in a picture, where a wide gap is a sign that the scale is wrong.
    pub allows_wide_gaps: bool,
}

impl WrittenEnds {
    /// Each way to count them, the likeliest first, with its name.
    pub fn countings(self) -> impl Iterator<Item = ([Option<Position>; 2], &'static str)> {
        let index = |number: usize| i32::try_from(number).unwrap_or(i32::MAX);
        let places = |place: fn(i32, i32) -> Position| {
            self.pairs.map(|pair| pair.map(|[a, b]| place(index(a), index(b))))
        };
        let swapped = (places(|col, row| Position::new(row, col)), "with the column first");
        let from_1 = (places(|row, col| Position::new(row - 1, col - 1)), "counted from 1");
        let first = [(places(Position::new), "counted from 0")].into_iter();
        first.chain(self.may_be_swapped.then_some(swapped)).chain([from_1])
    }
}

/// A maze whose ends are yet to be placed.
pub fn without_ends(cols: usize, walls: Vec<bool>, style: Style) -> Maze {
    Maze::from_parts(cols, walls, [Position::new(0, 0); 2], style)
}

/// Completes a reading whose walls are known, and for which `guesses` have been made so far.
pub fn place(
    mut maze: Maze,
    clues: &EndClues,
    options: ReadOptions,
    mut guesses: Vec<Guess>,
) -> Result<Reading, Fault> {
    if maze.style() == Style::Unmarked {
        maze.set_style(unmarked_style(&maze));
    }
    let given = [options.start, options.goal];
    let [start, goal] = find(&maze, clues, options, &mut guesses).map_err(|mut fault| {
        // An end needs no option if it has one mark, and no numbers dispute that.
        let is_missing = |end: usize| {
            given[end].is_none() && (clues.marks[end].len() != 1 || clues.written.is_some())
        };
        let (rows, cols, ends) = (maze.rows(), maze.cols(), settings([0, 1].map(is_missing)));
        fault.missing_ends = unmarked_ends(&maze).map(|_| MissingEnds { rows, cols, ends });
        fault
    })?;
    maze.set_ends(start, goal)?;
    let claims: Vec<&str> = guesses.iter().map(|guess| guess.claim.as_str()).collect();
    let claims = (!claims.is_empty()).then(|| claims.join("; "));
    Ok(Reading { maze, guesses: claims, each_guess: guesses, has_symbols: false })
}

fn find(
    maze: &Maze,
    clues: &EndClues,
    options: ReadOptions,
    guesses: &mut Vec<Guess>,
) -> Result<[Position; 2], Fault> {
    let given = [options.start, options.goal];
    let marks = clues.marks.each_ref().map(|marks| marks.first());
    for (end, name) in END_NAMES.into_iter().enumerate() {
        if let (None, [first, second, ..]) = (given[end], &*clues.marks[end]) {
            let cause = format!("a second {name}, after the one at {}: remove one", first.position);
            return Err(Fault::at(second.offset, cause));
        }
    }
    guesses.extend(unusual_marks(marks, &options));
    let mut ends = [0, 1].map(|end| given[end].or(marks[end].map(|mark| mark.position)));
    if let Some(written) = clues.written {
        match fitting(maze, written, given, marks) {
            Ok((numbered, counting)) => {
                ends =
                    filled_in(ends, numbered, &format!("the file's numbers, {counting}"), guesses);
            }
            Err(_) if written.may_be_unrelated => {
                guesses.push(Guess::new("the program's own ends are not open cells of it", &[]));
            }
            Err(fault) => return Err(fault),
        }
    }
    let (usual, source) = match (ends, marks) {
        ([Some(start), Some(goal)], _) => return Ok([start, goal]),
        ([Some(start), None], [Some(mark), _]) if clues.start_is_goal => {
            return Ok([start, mark.position]);
        }
        _ => from_the_border(maze, clues, ends)?,
    };
    filled_in(ends, usual.map(Some), source, guesses);
    Ok([0, 1].map(|end| ends[end].unwrap_or(usual[end])))
}

/// The settings for those of the two ends that are true.
pub fn settings(ends: [bool; 2]) -> &'static [ReadSetting] {
    match ends {
        [true, true] => &[ReadSetting::Start, ReadSetting::Goal],
        [true, false] => &[ReadSetting::Start],
        [false, true] => &[ReadSetting::Goal],
        [false, false] => &[],
    }
}

/// A guess about one end or both, with `say` to word each.
fn about_ends<T>(
    ends: [Option<T>; 2],
    say: impl Fn(&str, T) -> String,
    tail: &str,
) -> Option<Guess> {
    let settings = settings(ends.each_ref().map(Option::is_some));
    let claims: Vec<String> =
        ends.into_iter().zip(END_NAMES).filter_map(|(end, name)| Some(say(name, end?))).collect();
    (!claims.is_empty()).then(|| Guess::new(claims.join(" and ") + tail, settings))
}

/// Takes the ends that are not yet `known` from `found`, and notes where they came from.
fn filled_in(
    known: [Option<Position>; 2],
    found: [Option<Position>; 2],
    source: &str,
    guesses: &mut Vec<Guess>,
) -> [Option<Position>; 2] {
    let taken = [0, 1].map(|end| found[end].filter(|_| known[end].is_none()));
    let say = |name: &str, end: Position| format!("{name} {end}");
    guesses.extend(about_ends(taken, say, &format!(" from {source}")));
    [0, 1].map(|end| known[end].or(taken[end]))
}

/// The marks that are taken for ends without being told, unless they are beyond doubt. `S` with
/// `E` is not, since `E` is the entrance in several languages.
fn unusual_marks(marks: [Option<&EndMark>; 2], options: &ReadOptions) -> Option<Guess> {
    let [start, goal] = marks.map(|mark| mark.map(|it| it.symbol));
    let is_usual = matches!(
        [start, goal].map(|symbol| symbol.map(|it| it.to_ascii_uppercase())),
        [Some('>'), Some('<') | None]
            | [Some('S'), Some('G') | None]
            | [Some('A'), Some('B') | None]
            | [Some('P'), Some('.') | None]
            | [None, Some('<' | 'G' | 'B' | 'E')]
    );
    let taken = [
        start.filter(|_| options.start.is_none() && options.symbol_of(Role::Start).is_none()),
        goal.filter(|_| options.goal.is_none() && options.symbol_of(Role::Goal).is_none()),
    ];
    about_ends(taken, |name, mark| format!("{mark} is the {name}"), "").filter(|_| !is_usual)
}

/// The first way to count the written ends that puts them on floor, and on their marks if any.
fn fitting(
    maze: &Maze,
    written: WrittenEnds,
    given: [Option<Position>; 2],
    marks: [Option<&EndMark>; 2],
) -> Result<([Option<Position>; 2], &'static str), Fault> {
    let fits = |ends: &[Option<Position>; 2], end: usize| {
        ends[end].is_none_or(|at| maze.is_open(at) && marks[end].is_none_or(|it| it.position == at))
    };
    let fit_both = written.countings().find(|(ends, _)| fits(ends, 0) && fits(ends, 1));
    // Numbers for an end that an option gives need not fit.
    let fit_the_rest = || {
        written.countings().find(|(ends, _)| (0..2).all(|it| given[it].is_some() || fits(ends, it)))
    };
    fit_both.or_else(fit_the_rest).ok_or_else(|| {
        let end = usize::from(written.countings().any(|(ends, _)| fits(&ends, 0)));
        let cause = format!(
            "this should give the {}, as the row and column of one open cell",
            END_NAMES[end]
        );
        Fault::at(written.offsets[end], cause)
    })
}

/// Ends for a maze in which one or both are not `known`, and where they come from.
fn from_the_border(
    maze: &Maze,
    clues: &EndClues,
    known: [Option<Position>; 2],
) -> Result<([Position; 2], &'static str), Fault> {
    let other_gaps: Vec<Position> =
        gaps(maze).filter(|&gap| !known.contains(&Some(gap))).take(3).collect();
    match (known, &*other_gaps, clues.marks.each_ref().map(|marks| marks.first())) {
        ([None, None], ..) => {}
        (_, &[gap], _) => return Ok(([gap; 2], "the border's only other gap")),
        (_, _, [Some(start), _]) => {
            let cause = "this is the start, but there is no goal: mark one";
            return Err(Fault::at(start.offset, cause));
        }
        // A goal at top left leaves no usual start, and a goal's letter between two gaps, two.
        (_, gaps, [_, Some(goal)])
            if goal.position == Position::new(0, 0)
                || gaps.len() == 2 && goal.symbol.is_alphabetic() =>
        {
            let cause = "this is the goal, but there is no start: mark one";
            return Err(Fault::at(goal.offset, cause));
        }
        _ => {}
    }
    let (mut ends, mut source) =
        unmarked_ends(maze).ok_or_else(|| Fault::new("every cell is a wall"))?;
    let walled =
        |ends: [Position; 2]| (0..2).find(|&it| known[it].is_none() && maze.is_wall(ends[it]));
    if clues.allows_wide_gaps
        && walled(ends).is_some()
        && let Some(gaps) = wide_gaps(maze)
    {
        (ends, source) = (gaps, GAPS);
    }
    // Whoever starts at the usual goal means to go the other way.
    if known[0] == Some(ends[1]) || known[1] == Some(ends[0]) {
        ends.reverse();
    }
    walled(ends).map_or(Ok((ends, source)), |end| {
        let (name, corner) = (END_NAMES[end], ends[end]);
        Err(Fault::new(format!("no {name} is marked, and the corner {corner} is a wall")))
    })
}

const GAPS: &str = "the border's gaps";

fn gaps(maze: &Maze) -> impl Iterator<Item = Position> {
    border(maze.rows(), maze.cols()).filter(|&position| maze.is_open(position))
}

/// The ends of a maze whose border has two openings, of which one is wider than a cell.
fn wide_gaps(maze: &Maze) -> Option<[Position; 2]> {
    let gaps: Vec<Position> = gaps(maze).take(7).collect();
    let ends = [*gaps.first()?, *gaps.last()?];
    let apart = |a: Position, b: Position| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    let is_at_an_end = |&gap: &Position| ends.iter().any(|&end| apart(gap, end) <= 1);
    (gaps.len() < 7 && apart(ends[0], ends[1]) > 3 && gaps.iter().all(is_at_an_end)).then_some(ends)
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
        [first, second] if first.col != 0 && second.col == 0 => Some(([second, first], GAPS)),
        [first, second] => Some(([first, second], GAPS)),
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
