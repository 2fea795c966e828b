//! Exams of imaginary programs, whose time is made up too.

use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::{
    app::model::{Case, Cause, Exercise, ProgramInput, Syntax, reach::open_cells},
    engine::{Maze, Search, solve},
};

const QUICK: Duration = Duration::from_millis(50);

/// Is told each maze, and gives what it prints and the processor time that it wants.
struct Imaginary<'a> {
    behaviour: &'a dyn Fn(&Maze) -> (String, Duration),
    /// How many times longer the wall clock runs.
    load: u32,
    spent: Duration,
    mazes: Vec<Maze>,
}

impl Examinee for Imaginary<'_> {
    fn syntax(&self) -> Option<Syntax> {
        Some(Syntax::Python)
    }

    fn run(&mut self, input: &ProgramInput, limits: Limits) -> Result<ProgramRun, ExamError> {
        let maze: Maze = input.file.parse().unwrap();
        let (output, wanted) = (self.behaviour)(&maze);
        let processor_time = wanted.min(limits.processor_time).min(limits.wall_time / self.load);
        self.spent += processor_time;
        self.mazes.push(maze);
        let (output, ending) = if processor_time < wanted {
            (Vec::new(), RunEnd::OutOfTime)
        } else {
            (output.into(), RunEnd::Exited { is_success: true })
        };
        Ok(ProgramRun {
            output,
            errors: Vec::new(),
            ending,
            processor_time,
            wall_time: processor_time * self.load,
        })
    }

    fn edited(&self, _: &dyn Fn(&str) -> String) -> Result<Self, ExamError> {
        Err(ExamError::NotBuilt("it has no source".into()))
    }

    fn locate(&mut self, _: &'static Exercise, _: &Failure) -> Option<SourceFault> {
        None
    }
}

fn path_length(maze: &Maze) -> usize {
    solve(maze, Search::for_maze(maze)).path().len()
}

fn answer(maze: &Maze) -> String {
    match solve(maze, Search::for_maze(maze)) {
        solution if solution.is_solved() => format!("Path: {}\n", solution.path().join(" ")),
        _ => "No path\n".into(),
    }
}

fn examined<'a>(
    mazes: &[Case],
    load: u32,
    behaviour: &'a dyn Fn(&Maze) -> (String, Duration),
) -> (Imaginary<'a>, ExamResult) {
    let papers = Paper::all(Some(Exercise::for_mode(None)), 0, mazes);
    let program = Imaginary { behaviour, load, spent: Duration::ZERO, mazes: Vec::new() };
    examine_best([Ok(program)].into_iter(), Settings { papers: &papers, explains: true }, &mut drop)
        .unwrap()
}

#[test]
fn a_busy_machine_fails_nobody() {
    assert!(examined(&[], 25, &|maze| (answer(maze), Duration::from_millis(1900))).1.ok());
}

#[test]
fn a_banner_that_sounds_like_an_answer_is_seen_through() {
    let output =
        |maze: &Maze| format!("No path is too hard for me!\n{}Maze solved. Bye\n", answer(maze));
    assert!(examined(&[], 1, &|maze| (output(maze), QUICK)).1.ok());
    assert!(!examined(&[], 1, &|_| ("No path\n".into(), QUICK)).1.ok());
}

#[test]
fn a_hang_is_found_and_shrunk_in_seconds() {
    let behaviour =
        |maze: &Maze| (answer(maze), if path_length(maze) > 0 { QUICK } else { Duration::MAX });
    let (program, result) = examined(&[], 1, &behaviour);
    let smallest = result.smallest.unwrap();
    assert_eq!(smallest.failure.cause, Cause::Incomplete);
    assert_eq!(open_cells(&smallest.failure.maze).count(), 2);
    assert!(program.spent < Duration::from_secs(8), "{:?}", program.spent);
}

#[test]
fn shrinking_keeps_the_cause() {
    let hook = Case::new("hook", "S....\n####.\nG....".parse().unwrap());
    // It denies a long path, and crashes on a short one.
    let output = |maze: &Maze| if path_length(maze) > 6 { "No path\n" } else { "KeyError: 1\n" };
    let (_, result) = examined(&[hook], 1, &|maze| (output(maze).into(), QUICK));
    let Failure { cause, maze, .. } = result.smallest.unwrap().failure;
    assert_eq!((cause, open_cells(&maze).count()), (Cause::GivesUp, 7));
}

#[test]
fn a_program_that_never_ends_passes_nothing() {
    let (program, result) = examined(&[], 1, &|_| (String::new(), Duration::MAX));
    assert_eq!(result.passed(), 0);
    assert!(program.spent < Duration::from_secs(8), "{:?}", program.spent);
}

#[test]
fn a_hidden_maze_comes_after_all_that_a_student_is_shown() {
    let hidden = Case { is_hidden: true, ..Case::new("hidden", "S.#\n#..\n##G".parse().unwrap()) };
    let cases = [hidden.clone(), Case::new("shown", "S...\n....\n...G".parse().unwrap())];
    let (program, result) = examined(&cases, 1, &|_| ("No path\n".into(), QUICK));
    assert_eq!(program.mazes.last(), Some(&hidden.maze));
    assert!(matches!(result.cases[0].verdict, CaseVerdict::FailedHidden(Cause::GivesUp)));
    assert_eq!(result.smallest.unwrap().case, "shown");
}
