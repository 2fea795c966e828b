//! Settles what only a whole run can tell: which way its positions are written, and whether a
//! column of cells is the search or the path.

use std::mem;

use super::{
    Notation,
    claims::{At, PathForm, Transcript},
};
use crate::{
    app::model::{
        Task,
        walk::{Exploration, is_whole_path},
    },
    engine::Position,
};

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
    if transcript.path.is_empty() && reading(&tried, |path| is_whole_path(task, path)).is_some() {
        transcript.path = mem::take(&mut transcript.tries).into_iter().map(At::as_leg).collect();
        return;
    }
    let fits = |notation: &Notation| {
        let cells = tried.iter().map(|&cell| notation.read(cell));
        cells.clone().next() == Some(task.maze.start())
            && !Exploration::after(task, cells).is_broken
    };
    if let Some(notation) = Notation::ALL.into_iter().find(fits) {
        transcript.notation = notation;
        for tried in &mut transcript.tries {
            tried.value = notation.read(tried.value);
        }
    }
}

/// Picks the notation that makes the list a path, or failing that gets both its ends right.
fn settle_path(task: Task<'_>, transcript: &mut Transcript) {
    let (listed, maze) = (transcript.listed(), task.maze);
    let has_ends = |path: &[Position]| {
        path.first() == Some(&maze.start()) && path.last() == Some(&maze.goal())
    };
    let found = reading(&listed, |path| is_whole_path(task, path));
    let Some((notation, is_backwards)) = found.or_else(|| reading(&listed, has_ends)) else {
        return;
    };
    transcript.notation = notation;
    for leg in &mut transcript.path {
        leg.value.0 = notation.read(leg.value.0);
    }
    if is_backwards {
        transcript.path.reverse();
    }
}

/// The plainest notation under which `cells` fit, and whether they are then to be read backwards.
fn reading(cells: &[Position], fits: impl Fn(&[Position]) -> bool) -> Option<(Notation, bool)> {
    Notation::ALL.into_iter().find_map(|notation| {
        let mut path: Vec<Position> = cells.iter().map(|&cell| notation.read(cell)).collect();
        if fits(&path) {
            return Some((notation, false));
        }
        path.reverse();
        fits(&path).then_some((notation, true))
    })
}
