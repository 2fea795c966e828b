//! The search enters a wall, leaves the grid or jumps.

use super::{
    answer::Judging,
    blame::{directions, let_in},
    finding::Finding,
    trial::Trial,
};
use crate::app::{
    model::{Cause, Visit},
    rules::walk::{WrongMove, into_wall, jump, off_grid},
};
use crate::engine::EventKind;

pub fn examine(trial: Trial<'_>, _: &Judging<'_>) -> Option<Finding> {
    let Trial { recording, search, course, .. } = trial;
    // Elsewhere an index off the grid crashes, and a set or a map has no edge.
    let wraps = recording.is_python && recording.memory.is_list(search.grid);
    let wrong_moves = [
        off_grid(course).filter(|_| wraps),
        // Variables that sweep the grid pass over walls too, but come to them from nowhere.
        into_wall(course).filter(|it| {
            trial.is_maze() && (it.visit.from.is_some() || it.visit.cell == search.start)
        }),
        jump(course).filter(|_| trial.is_plain() && trial.shows_origins()),
    ];
    let Some(WrongMove { cause, visit, what }) = wrong_moves
        .into_iter()
        .flatten()
        .filter(|it| trial.leaves_a_trace(it.visit))
        .min_by_key(|it| it.visit.step)
    else {
        return ends_in_a_wall(trial);
    };
    // A grid of 0 and 1 with no goal may be any matrix.
    let has_walls =
        course.knows_goal || search.layout.wall_symbols.iter().all(|it| it.parse::<f64>().is_err());
    let blame = match cause {
        Cause::ThroughWall if !has_walls => return None,
        _ if visit.from.is_none() && visit.cell == search.start => {
            return Some(from_a_wall(trial, visit));
        }
        Cause::Bounds => let_in::off_the_grid(trial, visit.cell, &trial.tests_passed_by(visit))
            .unwrap_or_else(|| {
                let step = trial.inquiry.site(trial.turning_to(visit));
                recording.blame(step, "no test stops it, and a negative index counts from the end")
            }),
        Cause::ThroughWall => let_in::into_a_wall(trial, visit)?,
        _ if trial.runs_over_a_row(visit) => directions::over_a_row(trial, visit),
        _ => directions::odd_move(trial, visit.chosen)
            .unwrap_or_else(|| recording.blame(visit.chosen, "this line makes the move")),
    };
    Some(blame.explains(cause, visit.cell, &what))
}

/// Many right programs never test their start, so only a second wall proves a fault.
fn from_a_wall(trial: Trial<'_>, start: Visit) -> Finding {
    let is_other_wall = |it: &&Visit| {
        it.is_expanded && it.cell != start.cell && trial.course.task.maze.is_wall(it.cell)
    };
    if let Some(&wall) = trial.visits().iter().find(is_other_wall)
        && let Some(blame) = let_in::into_a_wall(trial, wall)
    {
        let what = format!("the search goes into {}, which is a wall", wall.cell);
        return blame.explains(Cause::ThroughWall, wall.cell, &what);
    }
    let what =
        format!("the search goes on from its start, {}, which seems to be a wall", start.cell);
    trial
        .recording
        .blame(start.chosen, "")
        .explains(Cause::ThroughWall, start.cell, &what)
        .proved_if(false)
}

/// The test of the goal's position comes before the test for a wall, and the goal is one.
fn ends_in_a_wall(trial: Trial<'_>) -> Option<Finding> {
    let Trial { recording, search, inquiry, course, .. } = trial;
    let goal = inquiry.goal_test().filter(|it| course.task.maze.is_wall(it.cell))?;
    let success = trial.events().iter().find(|it| it.kind == EventKind::Return)?;
    let tested = recording
        .governing_test(success.step)
        .filter(|&it| recording.statement_of(it) == goal.statement && success.cell == goal.cell)?;
    let what = format!("the search ends with success in {}, which is a wall", goal.cell);
    let blame = recording.blame_test(tested, "it takes that for its goal");
    (trial.is_plain() && search.returned == Some(true))
        .then(|| blame.explains(Cause::ThroughWall, goal.cell, &what))
}
