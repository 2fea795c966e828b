//! Makes a failing maze smaller for as long as it still fails in the same way.

mod proposals;

use std::time::Duration;

use proposals::Shrinker;

use super::{
    ExamError, ExamProgress, Examinee, RunEnd, Smallest, marking::Context, proctor::Proctor,
    session::Report,
};
use crate::{app::model::reach::open_cells, engine::Maze};

/// How long the program may run in all while a maze is shrunk.
const TIME: Duration = Duration::from_secs(12);
/// How many runs it gets. One that has to be stopped counts as several.
const RUNS: usize = 400;
const RUNS_OF_A_HANG: usize = 80;
/// The proposals for a larger maze would take too much memory.
const MOST_CELLS: usize = 1 << 12;

pub fn shrink<E: Examinee>(
    proctor: &mut Proctor<E>,
    smallest: &mut Smallest,
    report: Report<'_>,
) -> Result<(), ExamError> {
    let (exercise, failure) = (proctor.exercise, &smallest.failure);
    if exercise.is_held() || failure.context != Context::Alone || failure.maze.area() > MOST_CELLS {
        return Ok(());
    }
    let mut shrinker = Shrinker::new(&failure.maze, exercise);
    let mut report_size =
        |it: &Maze| report(ExamProgress::Shrinking { open_cells: open_cells(it).count() });
    report_size(&failure.maze);
    let (hangs, full) = (failure.run.ending == RunEnd::OutOfTime, proctor.limits(&failure.maze));
    // A smaller maze takes less time, so a hang on it shows well before the full limit.
    let limits = if hangs && proctor.pace.has_ended() { proctor.pace.brief(full) } else { full };
    let (mut spent, mut runs) = (Duration::ZERO, 0);
    while spent < TIME
        && runs < RUNS
        && let Some(maze) = shrinker.propose()
    {
        let attempt = proctor.attempt(None, &maze, limits)?;
        spent += attempt.run.wall_time;
        runs += if attempt.run.was_stopped() { RUNS_OF_A_HANG } else { 1 };
        let is_new_hang = !hangs && attempt.run.ending == RunEnd::OutOfTime;
        if let Some(failure) = proctor.mark(&attempt)
            && failure.is_like(&smallest.failure)
            && !is_new_hang
        {
            shrinker.keep(&maze);
            report_size(&maze);
            (smallest.failure, smallest.is_shrunk) = (failure, true);
        }
    }
    Ok(())
}
