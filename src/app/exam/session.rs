//! One exam from start to end.

use itertools::Itertools;

use super::{
    CaseResult, CaseVerdict, ExamError, ExamResult, Examinee, Failure, Paper, RunEnd, Settings,
    Smallest, canned,
    chatter::Chatter,
    marking::{Context, task_for},
    proctor::{Attempt, Proctor},
    second_maze, shrink,
};
use crate::app::model::{Case, Exercise, Pause, ProgramInput, reach::open_cells};

const QUIT_ANY_MENU: &str = "Q\n0\n";
const LONGEST_MENU: usize = 1 << 12;
/// A script that prints one wrong thing for this many mazes is not the solver among its neighbours.
const MAZES_TO_SHOW_DEAFNESS: usize = 3;

#[derive(Clone, Debug)]
pub enum ExamProgress {
    Building,
    Recognised { exercise: &'static Exercise, prompt: Option<&'static str> },
    Running { number: usize, total: usize, name: String },
    Shrinking { open_cells: usize },
    Recording,
}

pub type Report<'a> = &'a mut dyn FnMut(ExamProgress);

/// Examines each of a submission's programs, likeliest first, until one passes. It gives the one
/// that does best. If none passes a maze, the first speaks for all, even by not building.
pub fn examine_best<E: Examinee>(
    candidates: impl Iterator<Item = Result<E, ExamError>>,
    settings: Settings<'_>,
    report: Report<'_>,
) -> Result<(E, ExamResult), ExamError> {
    let mut best: Option<Result<Exam<'_, E>, ExamError>> = None;
    let merit = |exam: &Result<Exam<'_, E>, _>| exam.as_ref().map_or((false, 0), Exam::merit);
    for candidate in candidates {
        let exam = candidate.and_then(|it| Exam::sit(it, settings.papers, best.is_some(), report));
        if let Err(error @ ExamError::Prevented(_)) = exam {
            return Err(error);
        }
        let (is_perfect, _) = merit(&exam);
        if best.as_ref().is_none_or(|best| merit(&exam) > merit(best)) {
            best = Some(exam);
        }
        if is_perfect {
            break;
        }
    }
    let no_program = "no Java, Python, C or C++ file with a main program was found";
    best.unwrap_or(Err(ExamError::NotBuilt(no_program.into())))?.finish(settings.explains, report)
}

struct Exam<'a, E> {
    proctor: Proctor<E>,
    paper: &'a Paper,
    /// What the program prints with no maze to solve.
    menu: String,
    /// One for each of the paper's cases.
    verdicts: Vec<CaseVerdict>,
}

impl<'a, E: Examinee> Exam<'a, E> {
    /// Runs all but the hidden cases. `may_give_up` allows leaving a program that ignores its maze.
    fn sit(
        examinee: E,
        papers: &'a [Paper],
        may_give_up: bool,
        report: Report<'_>,
    ) -> Result<Self, ExamError> {
        let mut exam = Self::begin(examinee, papers, report)?;
        // Small mazes come first, so that a program which is only slow ends at least once.
        let visible = exam.numbered(false).sorted_by_key(|(_, it)| open_cells(&it.maze).count());
        let mut attempts = Vec::new();
        for (done, (index, case)) in visible.enumerate() {
            attempts.extend(exam.run_case(index, case, done, report)?.map(|it| (index, it)));
            let is_deaf = || attempts.iter().map(|(_, it)| &it.run.output).all_equal();
            if may_give_up && done + 1 == MAZES_TO_SHOW_DEAFNESS && exam.merit().1 == 0 && is_deaf()
            {
                return Ok(exam);
            }
        }
        exam.see_through_chatter(&attempts);
        exam.probe_passes(&attempts)?;
        Ok(exam)
    }

    /// Learns the program's menu, and from that its exercise unless there is only one.
    fn begin(examinee: E, papers: &'a [Paper], report: Report<'_>) -> Result<Self, ExamError> {
        let given = papers.iter().exactly_one().ok().map(|paper| paper.exercise);
        let mut proctor = Proctor::new(examinee, given.unwrap_or(Exercise::for_mode(None)));
        let mut menu = String::new();
        if given.is_none_or(|exercise| exercise.run.quit.is_some()) {
            let quit = given.map(|exercise| exercise.input_for(&[], Pause::AtTheEnd));
            let limits = proctor.pace.limits(proctor.exercise.run.seconds, 0);
            let quit = quit.unwrap_or_else(|| ProgramInput::typed(QUIT_ANY_MENU));
            menu =
                proctor.examinee.run(&quit, limits)?.printed().chars().take(LONGEST_MENU).collect();
        }
        if given.is_none() {
            let (exercise, prompt) = Exercise::recognise(&menu).unzip();
            proctor.exercise = exercise.unwrap_or(proctor.exercise);
            report(ExamProgress::Recognised { exercise: proctor.exercise, prompt });
            // With no menu, that was its answer to a maze that makes no sense.
            menu = exercise.map(|_| menu).unwrap_or_default();
        }
        let paper = papers.iter().find(|it| it.exercise.name == proctor.exercise.name);
        let paper = paper.ok_or_else(|| ExamError::Prevented("its exercise is not set".into()))?;
        paper.check_own_mazes()?;
        let verdicts = paper.cases().iter().map(|_| CaseVerdict::NotRun).collect();
        Ok(Self { proctor, paper, menu, verdicts })
    }

    fn numbered(&self, is_hidden: bool) -> impl Iterator<Item = (usize, &'a Case)> + use<'a, E> {
        self.paper.cases().iter().enumerate().filter(move |(_, case)| case.is_hidden == is_hidden)
    }

    /// Whether all of the visible cases have passed, and how many.
    fn merit(&self) -> (bool, usize) {
        let passed = self.verdicts.iter().filter(|it| matches!(it, CaseVerdict::Passed)).count();
        (passed == self.numbered(false).count(), passed)
    }

    fn run_case(
        &mut self,
        index: usize,
        case: &Case,
        done: usize,
        report: Report<'_>,
    ) -> Result<Option<Attempt>, ExamError> {
        if self.proctor.pace.never_ends() {
            return Ok(None);
        }
        let (number, total) = (done + 1, self.verdicts.len());
        report(ExamProgress::Running { number, total, name: case.name.clone() });
        let attempt = self.proctor.attempt_alone(&case.maze)?;
        self.verdicts[index] = self.proctor.mark(&attempt).into();
        Ok(Some(attempt))
    }

    /// Marks again without the lines that every run has. That reading stands only if it passes more
    /// mazes, with a path and without, since then the other lines do carry the answer.
    fn see_through_chatter(&mut self, attempts: &[(usize, Attempt)]) {
        let (false, passed) = self.merit() else { return };
        let ended = attempts.iter().map(|(_, it)| (&it.maze, &it.run));
        let ended = ended.filter(|(_, run)| {
            matches!(run.ending, RunEnd::Exited { .. }) && !run.output.is_empty()
        });
        self.proctor.chatter = Chatter::of(&ended.collect_vec(), &self.menu);
        let marks = attempts.iter().map(|(_, it)| self.proctor.mark(it)).collect_vec();
        let has_path =
            |it: &Attempt| !task_for(self.proctor.exercise, &it.maze).right_path().is_empty();
        let all = || attempts.iter().map(|(_, it)| has_path(it)).zip(&marks);
        let right = || all().filter(|(_, failure)| failure.is_none());
        let passes_each_kind = all().all(|(kind, _)| right().any(|(other, _)| other == kind));
        if right().count() > passed && passes_each_kind {
            for ((index, _), failure) in attempts.iter().zip(marks) {
                self.verdicts[*index] = failure.into();
            }
        } else {
            self.proctor.chatter = Chatter::default();
        }
    }

    /// Looks for the faults that one run on one maze cannot show.
    fn probe_passes(&mut self, attempts: &[(usize, Attempt)]) -> Result<(), ExamError> {
        let passed = attempts.iter().map(|(index, attempt)| (*index, attempt));
        let passed =
            passed.filter(|it| matches!(self.verdicts[it.0], CaseVerdict::Passed)).collect_vec();
        let mut failures = Vec::new();
        if self.proctor.exercise.run.quit.is_some() {
            failures.extend(second_maze::failures(&mut self.proctor, passed.clone())?);
        }
        if canned::can_be_caught(self.proctor.exercise) && !passed.is_empty() {
            failures.extend(canned::failures(&self.proctor, &passed)?);
        }
        for (index, failure) in failures {
            self.verdicts[index] = Some(failure).into();
        }
        Ok(())
    }

    fn smallest_failure(&self) -> Option<Smallest> {
        let failures =
            self.numbered(false).filter_map(|(index, case)| match &self.verdicts[index] {
                CaseVerdict::Failed(failure) => Some((case, &**failure)),
                _ => None,
            });
        let size = |it: &Failure| (it.context != Context::Alone, open_cells(&it.maze).count());
        let (case, failure) = failures.min_by_key(|(_, failure)| size(failure))?;
        let (case, failure) = (case.name.clone(), failure.clone());
        Some(Smallest { case, cause: failure.cause, failure, is_shrunk: false, source_fault: None })
    }

    fn finish(mut self, explains: bool, report: Report<'_>) -> Result<(E, ExamResult), ExamError> {
        let (exercise, mut smallest) = (self.proctor.exercise, self.smallest_failure());
        // What explaining shows of the program's pace must not change a grade.
        let pace = self.proctor.pace.clone();
        if let Some(smallest) = smallest.as_mut().filter(|_| explains) {
            shrink::shrink(&mut self.proctor, smallest, report)?;
            if !matches!(smallest.failure.context, Context::Edited(_)) {
                report(ExamProgress::Recording);
                smallest.source_fault = self.proctor.examinee.locate(exercise, &smallest.failure);
            }
        }
        self.proctor.pace = pace;
        // These come last, or a program could keep one and print it in a run that the student sees.
        let visible = self.numbered(false).count();
        for (done, (index, case)) in (visible..).zip(self.numbered(true)) {
            self.run_case(index, case, done, report)?;
        }
        let cases = self.paper.cases().iter().zip(self.verdicts).map(CaseResult::new).collect();
        let (examinee, menu) = (self.proctor.examinee, self.menu);
        let syntax = examinee.syntax().unwrap_or_default();
        Ok((examinee, ExamResult { exercise, syntax, cases, smallest, menu }))
    }
}
