//! One exam from start to end.

use std::time::Duration;

use super::{
    Case, CaseResult, CaseVerdict, ExamError, ExamResult, Input, Limits, ProgramRun, RunEnd,
    Smallest, cases,
    marking::mark,
    pace::{Pace, Patience},
    shrink::Shrinker,
};
use crate::{
    app::{
        model::{Exercise, MazeSupply, reach::open_cells},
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
    Recording,
}

/// How the host runs the program afresh, on some input.
type Run<'a> = &'a mut dyn FnMut(&Input, Limits) -> Result<ProgramRun, ExamError>;

/// Examines a program that took `build_time` to build.
pub fn run_exam(
    run: Run<'_>,
    report: &mut dyn FnMut(ExamProgress),
    settings: &Settings,
    build_time: Duration,
) -> Result<ExamResult, ExamError> {
    let exercise = settings.exercise.unwrap_or(Exercise::for_mode(None));
    let pace = Pace::new(build_time);
    let mut exam = Exam { run, report, exercise, pace, hangs: 0, ends_when_idle: false };
    let menu = exam.begin(settings.exercise.is_some())?;
    let exercise = exam.exercise;
    let cases = match &settings.mazes[..] {
        [] => cases::seeded(exercise, settings.seed),
        own => own.iter().map(|case| case.fitted_to(exercise)).collect::<Result<_, _>>()?,
    };

    let cases = exam.run_all(cases)?;
    let mut smallest = smallest_failure(&cases);
    if let Some(smallest) = &mut smallest
        && settings.shrink
        && !matches!(exercise.supply, MazeSupply::Held(_))
        && smallest.failure.maze.area() <= MOST_CELLS_TO_SHRINK
    {
        exam.shrink(smallest)?;
    }
    Ok(ExamResult { exercise, cases, smallest, menu })
}

fn smallest_failure(results: &[CaseResult]) -> Option<Smallest> {
    let failures = results.iter().filter_map(|result| match &result.mark {
        CaseVerdict::Failed(failure) => Some((&result.name, &**failure)),
        CaseVerdict::Passed | CaseVerdict::NotRun => None,
    });
    let (case, failure) = failures.min_by_key(|(_, failure)| open_cells(&failure.maze).count())?;
    Some(Smallest {
        case: case.clone(),
        failure: failure.clone(),
        is_shrunk: false,
        source_fault: None,
    })
}

struct Exam<'a> {
    run: Run<'a>,
    report: &'a mut dyn FnMut(ExamProgress),
    exercise: &'static Exercise,
    pace: Pace,
    hangs: usize,
    /// Whether the program ended in time when it was last given input that only makes it quit.
    ends_when_idle: bool,
}

impl Exam<'_> {
    /// Learns the program's pace, and its exercise unless that is given. Returns its menu.
    fn begin(&mut self, is_given: bool) -> Result<String, ExamError> {
        let quit = Input { text: QUIT_ANY_MENU.into(), is_argument: false };
        let greeting = self.idle(&if is_given { Input::idle(self.exercise) } else { quit })?;
        let (exercise, prompt) = Exercise::recognise(&greeting).unzip();
        if !is_given {
            self.exercise = exercise.unwrap_or(self.exercise);
            (self.report)(ExamProgress::Recognised { exercise: self.exercise, prompt });
            // The first input may not have suited this exercise, so the start is timed again.
            if self.ends_when_idle || exercise.is_some() {
                self.idle(&Input::idle(self.exercise))?;
            }
        }
        Ok(exercise.map(|_| greeting).unwrap_or_default())
    }

    /// Times the program's start, and returns what it prints first.
    fn idle(&mut self, input: &Input) -> Result<String, ExamError> {
        let run = (self.run)(input, self.pace.limits(Patience::First, 0))?;
        self.pace.observe(&run);
        self.ends_when_idle = run.ending != RunEnd::OutOfTime;
        let greeting = run.output.get(..LONGEST_MENU).unwrap_or(&run.output);
        Ok(without_escape_codes(&String::from_utf8_lossy(greeting)).into())
    }

    fn run_all(&mut self, cases: Vec<Case>) -> Result<Vec<CaseResult>, ExamError> {
        let total = cases.len();
        let mut results = Vec::new();
        for (number, Case { name, maze }) in (1..).zip(cases) {
            if self.hangs >= MOST_HANGS {
                results.push(CaseResult { name, mark: CaseVerdict::NotRun });
                continue;
            }
            (self.report)(ExamProgress::Running { number, total, name: name.clone() });
            let run = self.run_with_second_chance(&maze)?;
            let failure = mark(self.exercise, &maze, run).map(Box::new);
            let mark = failure.map_or(CaseVerdict::Passed, CaseVerdict::Failed);
            results.push(CaseResult { name, mark });
        }
        Ok(results)
    }

    /// A program's first hang is believed only after a second, patient run.
    fn run_with_second_chance(&mut self, maze: &Maze) -> Result<ProgramRun, ExamError> {
        let mut run = self.run_on(maze, Patience::Usual)?;
        if run.ending == RunEnd::OutOfTime && self.hangs == 0 {
            // The machine may have become busy since.
            if self.ends_when_idle {
                self.idle(&Input::idle(self.exercise))?;
            }
            run = self.run_on(maze, Patience::Last)?;
        }
        self.hangs += usize::from(run.ending == RunEnd::OutOfTime);
        Ok(run)
    }

    fn shrink(&mut self, smallest: &mut Smallest) -> Result<(), ExamError> {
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
            let run = self.run_on(&maze, patience)?;
            let has_hung = run.ending == RunEnd::OutOfTime;
            spent += run.took * if has_hung { WEIGHT_OF_A_HANG } else { 1 };
            let failure = mark(self.exercise, &maze, run);
            let Some(failure) = failure.filter(|it| it.is_like(&smallest.failure)) else {
                continue;
            };
            if has_hung && self.hangs == 0 {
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
            let run = self.run_on(&maze, Patience::Usual)?;
            let failure = mark(self.exercise, &maze, run);
            if let Some(failure) = failure.filter(|it| it.is_like(&smallest.failure)) {
                (smallest.failure, smallest.is_shrunk) = (failure, true);
            }
        }
        Ok(())
    }

    fn report_size(&mut self, maze: &Maze) {
        (self.report)(ExamProgress::Shrinking { open_cells: open_cells(maze).count() });
    }

    fn run_on(&mut self, maze: &Maze, patience: Patience) -> Result<ProgramRun, ExamError> {
        let input = Input::of(self.exercise, maze);
        let run = (self.run)(&input, self.pace.limits(patience, maze.area()))?;
        self.pace.observe(&run);
        Ok(run)
    }
}
