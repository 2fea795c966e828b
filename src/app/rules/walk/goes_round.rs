//! The search keeps coming back to cells that it came through.
//!
//! To enter a cell again is no fault, as a search that restores its marks shows. But that search
//! never enters a cell that lies on its own way there.

use std::{collections::HashMap, iter};

use super::{Course, WrongMove, origin};
use crate::{
    app::model::{Cause, Cells, Visit},
    engine::Position,
};

/// A wall follower rightly comes to one cell from each of its four sides.
const MOST_RIGHT_RETURNS: usize = 4;

pub fn goes_round(course: Course<'_>) -> Option<WrongMove> {
    let visits = &course.walk.visits;
    let parent = |visit: &Visit| visit.parent.map(|parent| &visits[parent as usize]);
    let mut last_way: Vec<&Visit> = iter::successors(visits.last(), |it| parent(it)).collect();
    last_way.reverse();
    let mut passed = Cells::new();
    let along_last_way = last_way.into_iter().filter(|it| !passed.insert(it.cell));
    // A queue follows all its ways at once, so each of them stays short.
    let straight_back = visits
        .iter()
        .filter(|it| it.is_expanded && parent(it).is_some_and(|last| last.from == Some(it.cell)));
    let visit = first_if_often(along_last_way).or_else(|| first_if_often(straight_back))?;
    let what = format!(
        "the search comes back{} to {}, which is already on its way, and goes round from there",
        origin(visit),
        visit.cell
    );
    Some(WrongMove { cause: Cause::Revisits, visit, what })
}

fn first_if_often<'a>(returns: impl Iterator<Item = &'a Visit>) -> Option<Visit> {
    let (mut returns, mut counts) = (returns.peekable(), HashMap::<Position, usize>::new());
    let first = **returns.peek()?;
    let is_often = returns.any(|visit| {
        *counts.entry(visit.cell).and_modify(|count| *count += 1).or_insert(1) > MOST_RIGHT_RETURNS
    });
    is_often.then_some(first)
}
