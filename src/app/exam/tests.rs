//! Exams of imaginary programs, whose time is made up too.

use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::{
    app::model::{Cause, Exercise, reach::open_cells},
    engine::{Maze, Search, solve},
};

const QUICK: Duration = Duration::from_millis(50);

/// A right answer, if `delay` is within the limits.
fn answer(maze: &Maze, delay: Duration, limits: Limits) -> ProgramRun {
    let (solution, took) = (solve(maze, Search::for_maze(maze)), delay.min(limits.silence));
    let ended = RunEnd::Exited { is_success: true };
    let (output, ending) = match solution.is_solved() {
        _ if took < delay => (String::new(), RunEnd::OutOfTime),
        true => (format!("Path: {}\n", solution.path().join(" ")), ended),
        false => ("No path\n".into(), ended),
    };
    ProgramRun { output: output.into(), errors: Vec::new(), ending, took }
}

/// The result and the time spent, where `delay` is told each run, counted from 0, and its maze.
fn examined(delay: impl Fn(usize, &Maze) -> Duration) -> (ExamResult, Duration) {
    let settings =
        Settings { exercise: Some(Exercise::for_mode(None)), shrink: true, ..Settings::default() };
    let mut times = Vec::new();
    let mut run = |input: &Input, limits| {
        let maze = input.text.parse().unwrap();
        let run = answer(&maze, delay(times.len(), &maze), limits);
        times.push(run.took);
        Ok(run)
    };
    (run_exam(&mut run, &mut drop, &settings, Duration::ZERO).unwrap(), times.iter().sum())
}

#[test]
fn a_slow_start_fails_nobody() {
    assert!(examined(|_, _| Duration::from_secs(5)).0.ok());
}

#[test]
fn a_machine_that_becomes_busy_fails_nobody() {
    assert!(examined(|run, _| if run < 5 { QUICK } else { 100 * QUICK }).0.ok());
}

#[test]
fn one_stall_fails_nobody() {
    assert!(examined(|run, _| if run == 5 { Duration::MAX } else { QUICK }).0.ok());
}

#[test]
fn a_hang_is_found_and_shrunk_in_seconds() {
    let (result, spent) = examined(|_, maze| {
        if solve(maze, Search::for_maze(maze)).is_solved() { QUICK } else { Duration::MAX }
    });
    let smallest = result.smallest.unwrap();
    assert_eq!(smallest.failure.cause, Cause::Incomplete);
    assert_eq!(open_cells(&smallest.failure.maze).count(), 2);
    assert!(spent < Duration::from_secs(8), "{spent:?}");
}

#[test]
fn shrinking_keeps_the_cause() {
    let maze: Maze = "S....\n####.\nG....".parse().unwrap();
    let mazes = vec![Case { name: "hook".into(), maze }];
    let settings =
        Settings { exercise: Some(Exercise::for_mode(None)), mazes, shrink: true, seed: 0 };
    // It denies a long path, and crashes on a short one.
    let mut run = |input: &Input, limits| {
        let maze: Maze = input.text.parse().unwrap();
        let is_long = solve(&maze, Search::for_maze(&maze)).path().len() > 6;
        let output = if is_long { "No path\n" } else { "KeyError: 1\n" }.into();
        Ok(ProgramRun { output, ..answer(&maze, QUICK, limits) })
    };
    let result = run_exam(&mut run, &mut drop, &settings, Duration::ZERO).unwrap();
    let Failure { cause, maze, .. } = result.smallest.unwrap().failure;
    assert_eq!((cause, open_cells(&maze).count()), (Cause::GivesUp, 7));
}

#[test]
fn a_program_that_never_ends_passes_nothing() {
    let (result, spent) = examined(|_, _| Duration::MAX);
    assert_eq!(result.passed(), 0);
    assert!(spent < Duration::from_secs(12), "{spent:?}");
}
