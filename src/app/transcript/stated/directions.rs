//! Paths that are spelt in the exercise's letters, on one line or with a line to each move.

use std::iter;

use itertools::Itertools;

use super::{At, Lines, Path};
use crate::{
    app::model::Task,
    engine::{Direction, Position},
};

type Moves = Vec<At<Direction>>;

/// Each run of moves in the output, walked from the start.
pub fn walks(task: Task<'_>, lines: &Lines<'_>) -> Vec<Path> {
    let by_line: Vec<Vec<Moves>> = lines.iter().map(|&line| runs_in(task, line)).collect();
    // Lines with one move each and the same words are one list, and no answers of their own.
    let wording = |runs: &[Moves]| {
        let [only] = runs else { return None };
        let [At { line, .. }] = only[..] else { return None };
        let text = lines[lines.partition_point(|at| at.line < line)].value;
        let names = task.exercise.answer.letters.iter();
        let text = names.fold(text.to_owned(), |text, name| text.replace(name, ""));
        Some(text.replace(|it: char| !it.is_alphabetic(), ""))
    };
    let groups =
        by_line.chunk_by(|one, next| wording(one).is_some_and(|it| Some(it) == wording(next)));
    let runs = groups.flat_map(|group| match group {
        [runs] => runs.clone(),
        lines => vec![lines.concat().concat()],
    });
    // A long path may be wrapped.
    let blocks = by_line.chunk_by(|one, next| one.len() == 1 && next.len() == 1);
    let wrapped = blocks.filter(|block| block.len() > 1).map(|block| block.concat().concat());
    let wrapped = wrapped.map(|moves| walk(task, &moves));
    let arrives = |path: &Path| path.last().is_some_and(|it| it.value == task.maze.goal());
    wrapped.filter(arrives).chain(runs.map(|moves| walk(task, &moves))).collect()
}

fn walk(task: Task<'_>, moves: &[At<Direction>]) -> Path {
    let start = moves.first().map(|first| At { line: first.line, value: task.maze.start() });
    let mut moves = moves.iter();
    let step = |last: &At<_>| {
        let &At { line, value } = moves.next()?;
        Some(At { line, value: Position::step(last.value, value) })
    };
    iter::successors(start, step).collect()
}

/// The runs of words that spell moves. Any other word ends a run, and so does a label's colon.
fn runs_in(task: Task<'_>, At { line, value: text }: At<&str>) -> Vec<Moves> {
    let letters = &task.exercise.answer.letters;
    let is_in_word =
        |it: char| it.is_alphanumeric() || letters.iter().any(|name| name.contains(it));
    let phrases = text.split([':', '=', '(', ')']);
    let runs = phrases.flat_map(|phrase| {
        let words = phrase.split("->").flat_map(|part| part.split(|it| !is_in_word(it)));
        let spelt =
            words.filter(|word| !word.is_empty()).map(|word| spell(task, word)).collect_vec();
        let runs = spelt.split(Option::is_none).filter(|run| !run.is_empty());
        let moves = |run: &[Option<Vec<Direction>>]| -> Moves {
            run.iter().flatten().flatten().map(|&value| At { line, value }).collect()
        };
        runs.map(moves).collect_vec()
    });
    runs.collect()
}

fn spell(task: Task<'_>, mut word: &str) -> Option<Vec<Direction>> {
    let named = iter::zip(&task.exercise.answer.letters, task.exercise.maze.moves.directions());
    let mut moves = Vec::new();
    while !word.is_empty() {
        let fitting = named.clone().filter(|(name, _)| word.starts_with(name.as_str()));
        let (name, &direction) = fitting.max_by_key(|(name, _)| name.len())?;
        moves.push(direction);
        word = &word[name.len()..];
    }
    Some(moves)
}
