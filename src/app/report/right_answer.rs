//! What a right program prints for one maze.

use itertools::Itertools;

use super::WIDTH;
use crate::{
    app::model::{AnswerForm, Cells, Part, Task, Want},
    engine::{EventKind, Mode, Position, Search, Solver, narrate, solve, write_result},
};

/// A space at which no line is broken.
const GLUE: &str = "\u{a0}";

pub fn right_answer(task: Task<'_>) -> String {
    let (answer, rules, maze) = (&task.exercise.answer, &task.exercise.maze, task.maze);
    if !answer.parts.is_empty() {
        return of_classic_exercise(task);
    }
    let mode = if answer.want == Want::Shortest { Mode::Bfs } else { Mode::Stack };
    let path = Task { search: Search { mode, ..task.search }, ..task }.right_path();
    let cells =
        || path.iter().map(|&cell| rules.counted(cell).to_string().replace(' ', GLUE)).join(" ");
    let line = match answer.form {
        _ if path.is_empty() => answer.no_path.clone().unwrap_or("No path".into()),
        AnswerForm::Any => format!("Path: {}", cells()),
        AnswerForm::Cells => cells(),
        AnswerForm::Length => (path.len() - 1).to_string(),
        AnswerForm::Verdict => answer.found.clone().unwrap_or("Path found".into()),
        AnswerForm::Directions => {
            let ranks =
                path.windows(2).filter_map(|it| rules.moves.rank(it[0].direction_to(it[1])?));
            let has_words = answer.letters.iter().any(|name| name.chars().count() > 1);
            ranks.map(|rank| &answer.letters[rank]).join(if has_words { " " } else { "" })
        }
        AnswerForm::Grid => {
            let (path, mark) = (Cells::from_iter(path), String::from_iter(answer.mark));
            let symbol = |cell: Position| match rules.symbol_at(maze, cell) {
                floor if floor == rules.floor && path.contains(&cell) => &mark,
                symbol => symbol,
            };
            return rules.text_with(maze, symbol);
        }
    };
    textwrap::fill(&line, WIDTH - 4).replace(GLUE, " ")
}

fn of_classic_exercise(Task { maze, search, exercise, .. }: Task<'_>) -> String {
    let mut lines = Vec::new();
    if exercise.answer.parts.contains(&Part::Tries) {
        let tries = Solver::new(maze, search).filter(|event| event.kind == EventKind::Try);
        lines.extend(tries.map(|event| narrate(event, maze, search).to_string()));
    }
    let mut result = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_result(&mut result, &solve(maze, search));
    lines.push(String::from_utf8_lossy(&result).into());
    lines.join("\n")
}
