//! Settles what only a whole run can tell: which way its positions are written, and whether a
//! column of cells is the search or the path.

use std::mem;

use super::{At, Notation, PathForm, Transcript};
use crate::{app::model::Task, engine::Position};

pub fn settle(task: Task<'_>, transcript: &mut Transcript) {
    if task.exercise.is_exact {
        return;
    }
    if !transcript.says_trying {
        settle_tries(task, transcript);
    }
    if transcript.path_form == PathForm::Cells {
        settle_path(task, transcript);
    }
}

fn settle_tries(task: Task<'_>, transcript: &mut Transcript) {
    let tried = transcript.tried();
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
fn settle_path(task: Task<'_>, transcript: &mut Transcript) {
    let (listed, maze) = (transcript.listed(), task.maze);
    let has_ends = |path: &[Position]| {
        path.first() == Some(&maze.start()) && path.last() == Some(&maze.goal())
    };
    let found = reading(&listed, |path| task.is_whole_path(path));
    let Some((notation, is_backwards)) = found.or_else(|| reading(&listed, has_ends)) else {
        return;
    };
    transcript.notation = notation;
    rewrite(&mut transcript.path, notation);
    if is_backwards {
        transcript.path.reverse();
    }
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
