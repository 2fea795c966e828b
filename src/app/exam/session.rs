//! One exam from start to end.

use std::time::Duration;

use super::{
    CaseResult, ExamResult, cases,
    cases::{Case, UnfitMaze},
    marking::{Failure, mark},
    pace::{Pace, Patience},
    result::{CaseVerdict, Smallest},
    run::{Limits, ProgramRun, RunEnd},
    shrink::Shrinker,
};
use crate::{
    app::{
        model::{Cause, Exercise, MazeSupply, walk::open_cells},
        words::without_escape_codes,
    },
    engine::Maze,
};

/// After this many hangs, the other mazes are not run.
const MOST_HANGS: usize = 3;
/// How long the program may run in all while a maze is shrunk.
const SHRINKING_TIME: Duration = Duration::from_secs(12);
/// A hang's time counts this many times over, so that a program that hangs is shrunk less.
const WEIGHT_OF_A_HANG: u32 = 6;
/// The proposals for a larger maze would take too much memory.
const MOST_CELLS_TO_SHRINK: usize = 1 << 14;
const QUIT_ANY_MENU: &str = "Q\n0\n";
const LONGEST_MENU: usize = 1 << 12;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// With `None`, the exercise is told from the program's prompts.
    pub exercise: Option<&'static Exercise>,
    pub seed: u64,
    /// If there are any, they take the place of the seeded set.
    pub mazes: Vec<Case>,
    pub shrink: bool,
}

#[derive(Clone, Debug)]
pub enum ExamProgress {
    Building,
    Recognised { exercise: &'static Exercise, prompt: Option<&'static str> },
    Running { number: usize, total: usize, name: String },
    Shrinking { open_cells: usize },
}

/// What an exam needs of its host.
pub trait Examiner {
    type Error: From<UnfitMaze>;

    /// Runs the program afresh.
    fn run(&mut self, input: &str, limits: Limits) -> Result<ProgramRun, Self::Error>;

    fn report(&mut self, progress: ExamProgress);
}

/// Examines a program that took `build_time` to build.
pub fn run_exam<E: Examiner>(
    examiner: &mut E,
    settings: &Settings,
    build_time: Duration,
) -> Result<ExamResult, E::Error> {
    let mut exam = Exam::new(examiner, settings.exercise, build_time)?;
    let exercise = exam.exercise;
    let cases = match &settings.mazes[..] {
        [] => cases::seeded(exercise, settings.seed),
        own => own.iter().map(|case| case.fitted_to(exercise)).collect::<Result<_, _>>()?,
    };

    let (cases, mut smallest) = exam.run_all(cases)?;
    if let Some(smallest) = &mut smallest
        && settings.shrink
        && !matches!(exercise.supply, MazeSupply::Held(_))
        && smallest.failure.maze.area() <= MOST_CELLS_TO_SHRINK
    {
        exam.shrink(smallest)?;
    }
    Ok(ExamResult { exercise, cases, smallest, menu: exam.menu })
}

struct Exam<'a, E> {
    examiner: &'a mut E,
    exercise: &'static Exercise,
    pace: Pace,
    hangs: usize,
    /// Whether the program ended in time when it was last given input that only makes it quit.
    ends_when_idle: bool,
    menu: String,
}

impl<'a, E: Examiner> Exam<'a, E> {
    /// Learns the program's pace, and its exercise unless that is given.
    fn new(
        examiner: &'a mut E,
        given: Option<&'static Exercise>,
        build_time: Duration,
    ) -> Result<Self, E::Error> {
        let mut exam = Self {
            examiner,
            exercise: given.unwrap_or(Exercise::for_mode(None)),
            pace: Pace::new(build_time),
            hangs: 0,
            ends_when_idle: false,
            menu: String::new(),
        };
        let greeting = exam.idle(given, Patience::First)?;
        let recognised = Exercise::recognise(&greeting);
        if given.is_none() {
            let (exercise, prompt) = recognised.unzip();
            exam.exercise = exercise.unwrap_or(exam.exercise);
            exam.examiner.report(ExamProgress::Recognised { exercise: exam.exercise, prompt });
            // The first input may not have suited this exercise, so the start is timed again.
            if exam.ends_when_idle || recognised.is_some() {
                exam.idle(Some(exam.exercise), Patience::First)?;
            }
        }
        exam.menu = recognised.map(|_| greeting).unwrap_or_default();
        Ok(exam)
    }

    /// Times the program's start, and returns what it prints first.
    fn idle(
        &mut self,
        exercise: Option<&'static Exercise>,
        patience: Patience,
    ) -> Result<String, E::Error> {
        let input = exercise.map_or(QUIT_ANY_MENU, |exercise| &exercise.idle_input);
        let run = self.examiner.run(input, self.pace.limits(patience, 0))?;
        self.pace.observe(&run);
        self.ends_when_idle = run.ending != RunEnd::OutOfTime;
        let greeting = run.output.get(..LONGEST_MENU).unwrap_or(&run.output);
        Ok(without_escape_codes(&String::from_utf8_lossy(greeting)).into())
    }

    fn run_all(
        &mut self,
        cases: Vec<Case>,
    ) -> Result<(Vec<CaseResult>, Option<Smallest>), E::Error> {
        let total = cases.len();
        let mut results = Vec::new();
        for (number, Case { name, maze }) in (1..).zip(cases) {
            if self.hangs >= MOST_HANGS {
                results.push(CaseResult { name, mark: CaseVerdict::NotRun });
                continue;
            }
            self.examiner.report(ExamProgress::Running { number, total, name: name.clone() });
            let run = self.run_with_second_chance(&maze)?;
            let failure = mark(self.exercise, &maze, run).map(Box::new);
            let mark = failure.map_or(CaseVerdict::Passed, CaseVerdict::Failed);
            results.push(CaseResult { name, mark });
        }
        let failures = results.iter().filter_map(|result| match &result.mark {
            CaseVerdict::Failed(failure) => Some((result.name.clone(), Failure::clone(failure))),
            CaseVerdict::Passed | CaseVerdict::NotRun => None,
        });
        let smallest = failures.min_by_key(|(_, failure)| open_cells(&failure.maze).count());
        let smallest = smallest.map(|(case, failure)| Smallest { case, failure, is_shrunk: false });
        Ok((results, smallest))
    }

    /// A program's first hang is believed only after a second, patient run.
    fn run_with_second_chance(&mut self, maze: &Maze) -> Result<ProgramRun, E::Error> {
        let mut run = self.run(maze, Patience::Usual)?;
        if run.ending == RunEnd::OutOfTime && self.hangs == 0 {
            // The machine may have become busy since.
            if self.ends_when_idle {
                self.idle(Some(self.exercise), Patience::First)?;
            }
            run = self.run(maze, Patience::Last)?;
        }
        self.hangs += usize::from(run.ending == RunEnd::OutOfTime);
        Ok(run)
    }

    fn shrink(&mut self, smallest: &mut Smallest) -> Result<(), E::Error> {
        let mut shrinker =
            Shrinker::new(&smallest.failure.maze, self.exercise.supply == MazeSupply::Anywhere);
        // The smallest maze so far, if it hung under a short limit and so needs a second run.
        let mut unconfirmed: Option<Maze> = None;
        let mut spent = Duration::ZERO;
        let patience = if self.hangs > 0 { Patience::Brief } else { Patience::Usual };
        self.report_size(&smallest.failure.maze);
        while spent < SHRINKING_TIME
            && let Some(maze) = shrinker.propose()
        {
            let run = self.run(&maze, patience)?;
            let has_hung = run.ending == RunEnd::OutOfTime;
            spent += run.took * if has_hung { WEIGHT_OF_A_HANG } else { 1 };
            let Some(failure) = mark(self.exercise, &maze, run) else { continue };
            // An answer that cannot be judged would hide the fault that was found.
            let is_vaguer =
                failure.cause == Cause::Incomplete && smallest.failure.cause != failure.cause;
            if (has_hung && self.hangs == 0) || (!has_hung && is_vaguer) {
                continue;
            }
            shrinker.keep(&maze);
            self.report_size(&maze);
            unconfirmed = has_hung.then_some(maze);
            if !has_hung {
                (smallest.failure, smallest.is_shrunk) = (failure, true);
            }
        }
        if let Some(maze) = unconfirmed {
            let run = self.run(&maze, Patience::Usual)?;
            if let Some(failure) = mark(self.exercise, &maze, run) {
                (smallest.failure, smallest.is_shrunk) = (failure, true);
            }
        }
        Ok(())
    }

    fn report_size(&mut self, maze: &Maze) {
        self.examiner.report(ExamProgress::Shrinking { open_cells: open_cells(maze).count() });
    }

    fn run(&mut self, maze: &Maze, patience: Patience) -> Result<ProgramRun, E::Error> {
        let input = self.exercise.input_for(maze);
        let run = self.examiner.run(&input, self.pace.limits(patience, maze.area()))?;
        self.pace.observe(&run);
        Ok(run)
    }
}
