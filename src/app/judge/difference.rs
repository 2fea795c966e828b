//! Finds the first thing in a transcript that is wrong.

use super::{
    any_path::{self, Cells, Fit},
    error::JudgeError,
    follow::Follower,
    line::Way,
    task::Task,
    transcript::{At, Grid, Transcript},
};
use crate::{
    app::words::counted,
    engine::{Mode, Position, Search, result_rows, solve},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The untouched maze.
    Maze,
    Tries,
    Verdict,
    Path,
    Grid,
    Count,
    /// A crash, or a program that does not end.
    Ending,
}

#[derive(Clone, Debug)]
pub struct Difference {
    pub part: Part,
    /// It has none if the transcript ends too soon.
    pub line: Option<usize>,
    /// What is wrong, as a sentence.
    pub what: String,
    /// The program's cell and the right one, where there are such.
    pub yours: Option<Position>,
    pub right: Option<Position>,
    /// The search and the step that show it best.
    pub search: Search,
    pub step: usize,
}

pub fn first(
    task: Task<'_>,
    transcript: &Transcript,
    follower: &Follower<'_>,
) -> Result<Option<Difference>, JudgeError> {
    let mut judge = Judge { task, transcript, search: follower.search, found: Vec::new() };
    judge.maze();
    judge.tries(follower);
    let path = judge.right_path()?;
    judge.verdict(&path);
    judge.path(&path);
    judge.grid(&path);
    judge.count(&path);
    if let Some(crash) = &transcript.crash {
        judge.note(Part::Ending, Some(crash.line), "The program crashed.".into(), [None; 2]);
    }
    if transcript.is_cut_short {
        judge.note(
            Part::Ending,
            None,
            "What was printed is right, but the program goes on.".into(),
            [None; 2],
        );
    }
    Ok(judge.found.into_iter().min_by_key(|difference| difference.line.unwrap_or(usize::MAX)))
}

/// Each cell of a printed grid, with its mark and its line.
pub fn cells(grid: &Grid) -> impl Iterator<Item = At<(Position, u8)>> {
    grid.iter().zip(0..).flat_map(|(marks, row)| {
        marks.value.iter().zip(0..).map(move |(&mark, col)| At {
            line: marks.line,
            value: (Position::new(row, col), mark),
        })
    })
}

/// The cells that a recursive program's grid puts on the path. An end may keep its own letter.
pub fn marked(task: Task<'_>, grid: &Grid) -> Cells {
    let is_end = |cell: Position| [task.maze.start(), task.maze.goal()].contains(&cell);
    let on_path = |(cell, mark): (Position, u8)| {
        (mark == b'O' || (is_end(cell) && END_MARKS.contains(&mark))).then_some(cell)
    };
    cells(grid).filter_map(|at| on_path(at.value)).collect()
}

const END_MARKS: &[u8] = b"><SGE";

struct Judge<'a> {
    task: Task<'a>,
    transcript: &'a Transcript,
    search: Search,
    found: Vec<Difference>,
}

impl Judge<'_> {
    fn note(
        &mut self,
        part: Part,
        line: Option<usize>,
        what: String,
        [yours, right]: [Option<Position>; 2],
    ) {
        let step = if part == Part::Maze { 0 } else { usize::MAX };
        self.found.push(Difference { part, line, what, yours, right, search: self.search, step });
    }

    fn maze(&mut self) {
        let maze = self.task.maze;
        let differs = |at: &At<(Position, u8)>| {
            !maze.contains(at.value.0) || maze.is_wall(at.value.0) != (at.value.1 == b'#')
        };
        if let Some(At { line, value: (cell, _) }) = cells(&self.transcript.before).find(differs) {
            let what =
                format!("The maze that the program printed differs from this one at {cell}.");
            self.note(Part::Maze, Some(line), what, [Some(cell), None]);
        }
    }

    fn tries(&mut self, follower: &Follower<'_>) {
        let Transcript { tries, verdict, crash, path, grid, count, is_cut_short, .. } =
            self.transcript;
        let Some(last) = tries.last() else { return };
        let right = follower.expected.map(|event| event.position);
        let (line, what, yours) = match (tries.get(follower.matched), right) {
            (None, None) => return,
            (Some(at), Some(right)) => (
                Some(at.line),
                format!(
                    "The program tries {}{}, but {right} comes next.",
                    at.value,
                    if self.search.mode == Mode::Stack && self.task.maze.is_wall(at.value) {
                        ", a wall"
                    } else {
                        ""
                    }
                ),
                Some(at.value),
            ),
            (Some(at), None) => (
                Some(at.line),
                format!("The program tries {}, but the search is already over.", at.value),
                Some(at.value),
            ),
            (None, Some(right)) => {
                let later = [
                    verdict.map(|at| at.line),
                    crash.as_ref().map(|at| at.line),
                    path.first().map(|at| at.line),
                    grid.first().map(|at| at.line),
                    count.map(|at| at.line),
                ];
                let stops = if *is_cut_short { "hangs" } else { "stops searching" };
                let line = later.into_iter().flatten().filter(|&line| line > last.line).min();
                (
                    line,
                    format!(
                        "The program {stops} after line {}, but {right} comes next.",
                        last.line
                    ),
                    None,
                )
            }
        };
        self.found.push(Difference {
            part: Part::Tries,
            line,
            what,
            yours,
            right,
            search: self.search,
            step: follower.step,
        });
    }

    /// The path to hold the rest against: the search's own, or where any order will do, the one
    /// that comes closest to what was printed.
    fn right_path(&mut self) -> Result<Vec<Position>, JudgeError> {
        let (task, transcript) = (self.task, self.transcript);
        let usual: Vec<Position> = solve(task.maze, self.search).path().collect();
        if !task.any_order || !transcript.tries.is_empty() || usual.is_empty() {
            return Ok(usual);
        }
        let mut printed: Vec<Position> = transcript.path.iter().map(|at| at.value.0).collect();
        if printed.last().is_some_and(|&last| last != task.maze.goal()) {
            printed.push(task.maze.goal());
        }
        let marked = marked(task, &transcript.grid);
        let fit = match transcript.count {
            _ if !printed.is_empty() && any_path::first_misstep(task, &printed).is_none() => {
                return Ok(printed);
            }
            _ if !transcript.grid.is_empty() => any_path::find(task, marked.len(), Some(&marked)),
            Some(At { value: Some(count), .. }) if printed.is_empty() => {
                any_path::find(task, count, None)
            }
            _ => Fit::None,
        };
        let shown: Cells = marked.into_iter().chain(printed).collect();
        let distance = |search: &Search| {
            let path: Cells = solve(task.maze, *search).path().collect();
            // A path that is whole among stray marks is closer than one that merely overlaps more.
            (
                !path.is_subset(&shown) && !shown.is_subset(&path),
                path.symmetric_difference(&shown).count(),
            )
        };
        self.search = any_path::searches(task)
            .min_by_key(distance)
            .filter(|_| !shown.is_empty())
            .unwrap_or(self.search);
        match fit {
            Fit::Path(path) => Ok(path),
            Fit::None => Ok(solve(task.maze, self.search).path().collect()),
            Fit::CannotTell => Err(JudgeError::UndecidedPath),
        }
    }

    fn verdict(&mut self, path: &[Position]) {
        let what = match self.transcript.verdict {
            Some(at) if at.value && path.is_empty() => {
                "The program reports a path, but there is none.".into()
            }
            Some(at) if !at.value && !path.is_empty() => {
                format!(
                    "The program reports no path, but there is one of {}.",
                    counted(path.len(), "cell")
                )
            }
            _ => return,
        };
        self.note(Part::Verdict, self.transcript.verdict.map(|at| at.line), what, [None; 2]);
    }

    fn path(&mut self, right: &[Position]) {
        let printed = &self.transcript.path;
        for (index, &At { line, value: (cell, direction) }) in printed.iter().enumerate() {
            let next = right.get(index + 1).and_then(|&next| cell.direction_to(next));
            let (what, cells) = match (right.get(index), direction) {
                (None, _) => {
                    (format!("The path lists {cell}, but should have ended."), [Some(cell), None])
                }
                (Some(&due), _) if due != cell => (
                    format!("The path lists {cell}, where {due} belongs."),
                    [Some(cell), Some(due)],
                ),
                (_, Way::Nonsense) => {
                    (format!("From {cell} the path names no direction."), [Some(cell), None])
                }
                (_, Way::Named(direction)) if Some(direction) != next => {
                    let due = next.map_or("ends there".into(), |next| format!("goes {next}"));
                    (
                        format!(
                            "From {cell} the program's path goes {direction}, but the right one {due}."
                        ),
                        [Some(cell.step(direction)), right.get(index + 1).copied()],
                    )
                }
                _ => continue,
            };
            return self.note(Part::Path, Some(line), what, cells);
        }
        // The exercise's own lines leave the goal out.
        let last_line = printed
            .last()
            .map(|at| at.line)
            .or(self.transcript.path_heading.filter(|_| self.search.mode == Mode::Stack));
        if let Some(line) = last_line.filter(|_| printed.len() + 1 < right.len()) {
            let missing = right[printed.len()];
            self.note(
                Part::Path,
                Some(line),
                format!("The path stops short: {missing} comes next."),
                [None, Some(missing)],
            );
        }
    }

    fn grid(&mut self, path: &[Position]) {
        let (maze, grid) = (self.task.maze, &self.transcript.grid);
        let (rows, cols) = (maze.rows(), maze.cols());
        let misshapen = grid
            .iter()
            .find(|row| row.value.len() != cols)
            .or(grid.get(rows))
            .or(grid.last().filter(|_| grid.len() < rows));
        if let Some(line) = misshapen
            .map(|row| row.line)
            .or(self.transcript.grid_heading.filter(|_| grid.is_empty()))
        {
            return self.note(
                Part::Grid,
                Some(line),
                format!("The final grid should have {rows} rows of {cols} cells."),
                [None; 2],
            );
        }
        let is_stack = self.search.mode == Mode::Stack;
        let as_stack = Search::new(Mode::Stack, self.search.order);
        let stack_rows: Vec<String> =
            result_rows(&solve(maze, if is_stack { self.search } else { as_stack })).collect();
        let on_path: Cells = path.iter().copied().collect();
        for At { line, value: (cell, mark) } in cells(grid) {
            let due = match stack_rows[cell.row as usize].as_bytes()[cell.col as usize] {
                b'>' | b'<' if END_MARKS.contains(&mark) => mark,
                due if is_stack || due == b'#' => due,
                _ if on_path.contains(&cell) => b'O',
                _ => b'.',
            };
            if mark != due {
                let meaning = match due {
                    b'#' => "it is a wall",
                    b'>' | b'<' => "the ends keep their marks",
                    b'O' if is_stack => "it is a dead end",
                    b'O' | b'x' => "it is on the path",
                    _ if is_stack => "the search never enters it",
                    _ => "it is not on the path",
                };
                // Any other byte is a control character, or only part of a character.
                let found = if mark.is_ascii_graphic() {
                    char::from(mark).to_string()
                } else {
                    "a stray character".into()
                };
                let what = format!(
                    "The grid has {found} at {cell}, where {} belongs: {meaning}.",
                    char::from(due)
                );
                return self.note(Part::Grid, Some(line), what, [Some(cell), None]);
            }
        }
    }

    fn count(&mut self, path: &[Position]) {
        if let Some(At { line, value }) =
            self.transcript.count.filter(|count| count.value != Some(path.len()))
        {
            let said = value.map_or("prints no real count".into(), |count| {
                format!("counts {}", counted(count, "step"))
            });
            let what = match path.len() {
                0 => format!("The program {said}, but there is no path."),
                cells => {
                    format!("The program {said}, but the path has {}.", counted(cells, "cell"))
                }
            };
            self.note(Part::Count, Some(line), what, [None; 2]);
        }
    }
}
