//! Settles what only a whole run can tell: which way its positions are written, and whether a
//! column of cells is the search or the path.

use std::mem;

use super::{At, Notation, PathForm, Transcript};
use crate::{app::model::Task, engine::Position};

pub fn settle(task: Task<'_>, transcript: &mut Transcript) {
    if task.exercise.is_exact() {
        return;
    }
    if !transcript.says_trying {
        settle_tries(task, transcript);
    }
    let written = mem::take(&mut transcript.path);
    let ends = written.first().zip(written.last()).map(|(first, last)| (last.value, first.value));
    let paths = written.chunk_by(|one, next| Some((one.value, next.value)) != ends);
    transcript.has_several_paths = paths.clone().nth(1).is_some();
    let settled = paths.map(|path| match transcript.path_form {
        PathForm::Cells => settle_path(task, path.to_vec()),
        PathForm::Legs | PathForm::Moves => (path.to_vec(), None),
    });
    let length_if_right = |path: &[At<Position>]| {
        let cells: Vec<Position> = path.iter().map(|at| at.value).collect();
        task.first_misstep(&cells).is_none().then_some(path.len())
    };
    if let Some((path, notation)) = settled.min_by_key(|(path, _)| length_if_right(path)) {
        (transcript.path, transcript.notation) = (path, notation.unwrap_or(transcript.notation));
    }
}

fn settle_tries(task: Task<'_>, transcript: &mut Transcript) {
    let tried = transcript.tried();
    // A program may print its start and its goal before it searches.
    let has_answer = transcript.shows_path() || transcript.said_solved() == Some(false);
    if has_answer && tried == [task.maze.start(), task.maze.goal()] {
        return transcript.tries.clear();
    }
    if transcript.path.is_empty() && reading(&tried, |path| task.is_whole_path(path)).is_some() {
        transcript.path = mem::take(&mut transcript.tries);
        return;
    }
    let fits = |notation: &Notation| {
        let cells = notation.read_all(&tried);
        cells.first() == Some(&task.maze.start()) && task.joins_up(&cells)
    };
    if let Some(notation) = Notation::ALL.into_iter().find(fits) {
        transcript.notation = notation;
        rewrite(&mut transcript.tries, notation);
    }
}

/// Picks the notation that makes the list a path, or failing that gets both its ends right.
fn settle_path(
    task: Task<'_>,
    mut path: Vec<At<Position>>,
) -> (Vec<At<Position>>, Option<Notation>) {
    let (listed, maze): (Vec<_>, _) = (path.iter().map(|at| at.value).collect(), task.maze);
    let has_ends = |path: &[Position]| {
        path.first() == Some(&maze.start()) && path.last() == Some(&maze.goal())
    };
    let found = reading(&listed, |path| task.is_whole_path(path));
    let Some((notation, is_backwards)) = found.or_else(|| reading(&listed, has_ends)) else {
        return (path, None);
    };
    rewrite(&mut path, notation);
    if is_backwards {
        path.reverse();
    }
    (path, Some(notation))
}

fn rewrite(cells: &mut [At<Position>], notation: Notation) {
    for cell in cells {
        cell.value = notation.read(cell.value);
    }
}

/// The plainest notation under which `cells` fit, and whether they are then to be read backwards.
fn reading(cells: &[Position], fits: impl Fn(&[Position]) -> bool) -> Option<(Notation, bool)> {
    Notation::ALL.into_iter().find_map(|notation| {
        let mut path = notation.read_all(cells);
        if fits(&path) {
            return Some((notation, false));
        }
        path.reverse();
        fits(&path).then_some((notation, true))
    })
}
