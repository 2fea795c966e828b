//! What one line of a transcript says.

use std::ops::Range;

use itertools::Itertools;

use super::{
    directions,
    formats::{LineForm, LineShape, PROMPT_WORDS},
    grid::PrintedGrid,
    series::PositionLine,
};
use crate::{
    app::model::{
        Part,
        verdict::{is_exercise_verdict, verdict_of},
    },
    engine::{Direction, Maze, Position},
};

#[derive(Clone, Debug)]
pub enum Said {
    Try(Position),
    Place(PositionLine),
    Cells(Vec<Position>),
    /// A cell of the path, and the word that stands where its direction belongs.
    Leg(Position, Option<String>),
    Moves(Vec<Vec<Direction>>),
    PathHeading,
    Verdict {
        solved: bool,
        in_exercise_words: bool,
    },
    Count(Option<usize>),
    /// Perhaps a row of a grid. Only the lines around it can tell.
    Row,
    /// A whole grid, which `block` puts together from several rows.
    Grid(PrintedGrid),
    GridHeading,
    Opening,
    Menu,
    Unread(Part),
    /// A prompt, or any other remark.
    Nothing,
}

/// A line with this many numbers is more than a date and a time, and may be a path.
const MANY_NUMBERS: usize = 8;

pub fn read(line: &str, maze: &Maze) -> Said {
    let shape = LineShape::of(line);
    let Some((form, span)) = shape.form() else {
        return verdict(line).unwrap_or_else(|| without_form(line, &shape, maze));
    };
    let cell = shape.cells_in(span.clone()).next();
    let size = || usize::try_from(*shape.numbers_in(span.clone()).first()?).ok();
    let said = match form {
        LineForm::Try => cell.map(Said::Try),
        LineForm::Leg => cell.map(|cell| Said::Leg(cell, direction_word(&shape.text[span.end..]))),
        LineForm::OtherCells => Some(Said::Unread(Part::Tries)),
        LineForm::Cells => Some(Said::Cells(shape.cells_in(span).collect())),
        LineForm::Count => Some(Said::Count(size())),
        LineForm::Opening => Some(Said::Opening),
        LineForm::Menu => Some(Said::Menu),
        LineForm::GridHeading => verdict(line).or(Some(Said::GridHeading)),
        // "Looking for a path:" comes before a search.
        LineForm::PathHeading if shape.text.contains("ing") => verdict(line),
        LineForm::PathHeading => verdict(line).or(Some(Said::PathHeading)),
        LineForm::Place => cell.map(|cell| place(line, &shape, span, cell, maze)),
        LineForm::PlaceColumnFirst => {
            cell.map(|cell| place(line, &shape, span, cell.swapped(), maze))
        }
    };
    said.unwrap_or(Said::Nothing)
}

pub fn is_try(line: &str, maze: &Maze) -> bool {
    matches!(read(line, maze), Said::Try(_))
}

/// The output that follows a prompt on its line. Piped input is not echoed, so no line ends there.
pub fn after_prompt<'a>(line: &'a str, maze: &Maze) -> Option<&'a str> {
    /// A line may have any number of colons, so only the first few are tried as a prompt's end.
    const MOST_PROMPTS: usize = 8;
    let ends = line.match_indices([':', '?']).take(MOST_PROMPTS);
    ends.map(|(at, _)| line.split_at(at + 1)).find_map(|(prompt, rest)| {
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        let is_answer = match read(rest, maze) {
            Said::Row => rest.trim().chars().count() >= maze.cols(),
            Said::Nothing | Said::Opening | Said::Menu => false,
            _ => true,
        };
        (is_answer && PROMPT_WORDS.is_match(prompt)).then_some(rest)
    })
}

/// The path that a verdict has on its own line, or announces for the next.
pub fn after_verdict(line: &str) -> Option<Said> {
    let (label, rest) = line.trim_end().rsplit_once([':', '!'])?;
    let shape = LineShape::of(rest);
    // Two numbers in brackets are only the place of the goal.
    let is_list = shape.numbers.len() >= MANY_NUMBERS
        || rest.matches("->").count() > 1
        || (rest.contains('[') && shape.numbers.len() != 2);
    let names_path =
        ["path", "route", "solution"].iter().any(|it| label.to_lowercase().contains(it));
    if rest.is_empty() {
        (names_path && line.trim_end().ends_with(':')).then_some(Said::PathHeading)
    } else if let Some(moves) = directions::read(&format!("path:{rest}")) {
        Some(Said::Moves(moves))
    } else {
        (is_list || directions::resembles(rest)).then_some(Said::Unread(Part::Path))
    }
}

fn verdict(line: &str) -> Option<Said> {
    Some(Said::Verdict { solved: verdict_of(line)?, in_exercise_words: is_exercise_verdict(line) })
}

fn direction_word(rest: &str) -> Option<String> {
    let is_in_word = |letter: &char| letter.is_ascii_lowercase() || "_-".contains(*letter);
    let word: String = rest.chars().take_while(is_in_word).collect();
    (!word.is_empty() && word != "row").then_some(word)
}

/// "Reached (3, 4)" speaks of one cell, and "Reached the exit at (3, 4)" of the maze.
fn place(line: &str, shape: &LineShape, span: Range<usize>, cell: Position, maze: &Maze) -> Said {
    let words = ["solv", "solution", "path", "goal", "exit"];
    let is_about_maze = cell == maze.goal() || words.iter().any(|word| shape.text.contains(word));
    let verdict = is_about_maze.then(|| verdict(line)).flatten();
    verdict.unwrap_or_else(|| Said::Place(PositionLine::new(cell, &shape.text, span.end)))
}

fn without_form(line: &str, shape: &LineShape, maze: &Maze) -> Said {
    // A row of numbers may have its own number in front.
    let fits_a_row = (maze.cols()..=maze.cols() + 1).contains(&shape.numbers.len());
    if let Some(moves) = directions::read(line) {
        Said::Moves(moves)
    } else if shape.numbers.len() >= MANY_NUMBERS && !fits_a_row || directions::resembles(line) {
        Said::Unread(Part::Path)
    } else if could_be_row(line, &shape.text, maze) {
        Said::Row
    } else if announces_a_path(&shape.text) {
        Said::Unread(Part::Path)
    } else {
        Said::Nothing
    }
}

/// A grid has few kinds of letter, or few letters. Prose has many of both.
fn could_be_row(line: &str, shape: &str, maze: &Maze) -> bool {
    /// A cell of a printed list, with its quotes and its comma, or a wide character's bytes.
    const WIDEST_CELL: usize = 8;
    if line.len() > WIDEST_CELL * (maze.cols() + 2) {
        return false;
    }
    let unusual = |letter: &char| letter.is_ascii_lowercase() && !"xosgev".contains(*letter);
    let letters = shape.chars().filter(unusual);
    let are_few = 3 * letters.clone().count() < shape.chars().count() && !shape.contains(':');
    are_few || letters.unique().nth(2).is_none()
}

/// A label such as `Path:`, and after it more than a short word or a figure with its unit.
fn announces_a_path(shape: &str) -> bool {
    shape.split_once(':').is_some_and(|(label, rest)| {
        let unit = rest.strip_prefix('N').filter(|unit| unit.starts_with(char::is_lowercase));
        ["path", "route", "moves", "solution"].iter().any(|it| label.ends_with(it))
            && rest.len() > 4
            && unit.is_none()
            && rest != "infinity"
    })
}
