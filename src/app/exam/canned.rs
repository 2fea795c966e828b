//! Catches a program that holds its mazes and only recites their answers. One cell of each maze is
//! changed in its source. If it then prints the changed maze with the old verdict, it never searched.

use itertools::Itertools;
use regex::{Captures, Regex};

use super::{
    ExamError, Examinee, Failure, FailureKind,
    marking::{Context, task_for},
    proctor::{Attempt, Proctor},
};
use crate::{
    app::{
        model::{Exercise, Part, reach::is_on_edge},
        rules::output::{FaultKind, Judgement},
    },
    engine::{Maze, Position},
};

/// How a source may write a wall and floor. A recited answer has its path's mark for floor too.
const SYMBOLS: [[&str; 2]; 3] = [["#", ".O"], ["1", "0"], ["0", "1"]];
/// What may stand between the cells of a row, in a string or in a list.
const BETWEEN_CELLS: &str = r#"[ \t'",]*"#;

/// A cell whose change decides whether its maze has a path.
struct Change<'a> {
    number: usize,
    attempt: &'a Attempt,
    cell: Position,
    changed: Maze,
}

/// Takes numbered attempts that were right, and gives those whose answers are proved to be canned.
pub fn failures<E: Examinee>(
    proctor: &Proctor<E>,
    passed: &[(usize, &Attempt)],
) -> Result<Vec<(usize, Failure)>, ExamError> {
    let exercise = proctor.exercise;
    let changes = passed.iter().filter_map(|&(number, it)| Change::find(exercise, number, it));
    let changes = changes.collect_vec();
    let edit = |text: &str| changes.iter().fold(text.into(), |text: String, it| it.made_in(&text));
    let examinee = match proctor.examinee.edited(&edit) {
        Err(ExamError::NotBuilt(_)) => return Ok(Vec::new()),
        built => built?,
    };
    let mut edited = Proctor::new(examinee, exercise);
    (edited.chatter, edited.pause) = (proctor.chatter.clone(), proctor.pause);

    let mut failures = Vec::new();
    for Change { number, attempt, cell, changed } in changes {
        let again = edited.attempt(None, &attempt.maze, edited.limits(&attempt.maze))?;
        let failure = edited.mark(&Attempt { maze: changed, ..again }).filter(is_recital);
        failures
            .extend(failure.map(|it| (number, Failure { context: Context::Edited(cell), ..it })));
    }
    Ok(failures)
}

/// Whether the output shows the changed maze, and yet the wrong verdict. Had the edit missed the
/// maze that the program uses, the first fault would be that it printed another maze.
fn is_recital(failure: &Failure) -> bool {
    let FailureKind::Output(judged) = &failure.kind else { return false };
    let Judgement::Wrong { fault, .. } = &judged.judgement else { return false };
    let is_changed = judged.transcript.before.as_ref().is_some_and(|grid| grid.misfits == [0, 0]);
    is_changed && matches!(fault.kind, FaultKind::ClaimsPath | FaultKind::DeniesPath)
}

pub fn can_be_caught(exercise: &Exercise) -> bool {
    exercise.is_held() && exercise.answer.parts.contains(&Part::Maze)
}

impl<'a> Change<'a> {
    fn find(exercise: &Exercise, number: usize, attempt: &'a Attempt) -> Option<Self> {
        let maze = &attempt.maze;
        let has_path = |maze: &Maze| !task_for(exercise, maze).right_path().is_empty();
        // A row is found by its text, so it must be no part of any other.
        let rows = exercise.cases.iter().map(|case| exercise.maze.text_of(&case.maze)).join("");
        let own = exercise.maze.text_of(maze);
        let is_unique = |row: i32| {
            own.lines().nth(row as usize).is_some_and(|it| rows.matches(it).count() == 1)
        };
        let cells = (0..maze.area()).map(|index| Position::of_index(index, maze.cols()));
        cells.filter(|&cell| !is_on_edge(maze, cell) && is_unique(cell.row)).find_map(|cell| {
            let mut changed = maze.clone();
            changed.set_wall(cell, maze.is_open(cell)).ok()?;
            (has_path(&changed) != has_path(maze)).then_some(Self {
                number,
                attempt,
                cell,
                changed,
            })
        })
    }

    /// `text`, with the cell changed wherever its row is written.
    fn made_in(&self, text: &str) -> String {
        let maze = &self.attempt.maze;
        SYMBOLS.iter().fold(text.into(), |text: String, symbols| {
            let symbols_at = |maze: &Maze, col| {
                symbols[usize::from(maze.is_open(Position::new(self.cell.row, col)))]
            };
            let class = |col: i32| format!("[{}]{BETWEEN_CELLS}", symbols_at(maze, col));
            let before: String = (0..self.cell.col).map(class).collect();
            let after: String = (self.cell.col + 1..maze.cols() as i32).map(class).collect();
            let old = symbols_at(maze, self.cell.col);
            let Ok(row) = Regex::new(&format!("({before})[{old}]({BETWEEN_CELLS}{after})")) else {
                return text;
            };
            let new = &symbols_at(&self.changed, self.cell.col)[..1];
            row.replace_all(&text, |found: &Captures<'_>| [&found[1], new, &found[2]].concat())
                .into()
        })
    }
}
