//! Exams of imaginary programs, whose time is made up too.

use std::time::Duration;

use super::*;
use crate::{
    app::model::{Cause, Exercise, walk::open_cells},
    engine::{Maze, Search, solve},
};

/// Answers rightly, after the time that `delay` gives for that run, counted from 0, and maze.
struct Imaginary<D> {
    delay: D,
    runs: usize,
    spent: Duration,
}

impl<D: Fn(usize, &Maze) -> Duration> Imaginary<D> {
    fn run(&mut self, input: &str, limits: Limits) -> ProgramRun {
        let maze: Maze = input.parse().unwrap();
        let delay = (self.delay)(self.runs, &maze);
        let took = delay.min(limits.silence);
        (self.runs, self.spent) = (self.runs + 1, self.spent + took);
        let solution = solve(&maze, Search::for_maze(&maze));
        let cells: Vec<String> = solution.path().map(|cell| cell.to_string()).collect();
        let ended = RunEnd::Exited { is_success: true };
        let (output, ending) = match solution.is_solved() {
            _ if took < delay => (String::new(), RunEnd::OutOfTime),
            true => (format!("Path: {}\n", cells.join(" ")), ended),
            false => ("No path\n".into(), ended),
        };
        ProgramRun { output: output.into(), errors: Vec::new(), ending, took }
    }
}

const QUICK: Duration = Duration::from_millis(50);

fn examined(delay: impl Fn(usize, &Maze) -> Duration) -> (ExamResult, Duration) {
    let mut program = Imaginary { delay, runs: 0, spent: Duration::ZERO };
    let settings =
        Settings { exercise: Some(Exercise::for_mode(None)), shrink: true, ..Settings::default() };
    let mut run = |input: &str, limits| Ok(program.run(input, limits));
    (run_exam(&mut run, &mut drop, &settings, Duration::ZERO).unwrap(), program.spent)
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
fn a_program_that_never_ends_passes_nothing() {
    let (result, spent) = examined(|_, _| Duration::MAX);
    assert_eq!(result.passed(), 0);
    assert!(spent < Duration::from_secs(12), "{spent:?}");
}
