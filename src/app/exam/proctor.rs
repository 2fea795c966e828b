//! Gives a program one maze, and marks its answer, with all that is known of its habits.

use super::{
    ExamError, Examinee, Failure, Limits, ProgramRun,
    chatter::Chatter,
    marking::{Context, fault_in, stalls_after_answer, task_for},
    pace::Pace,
};
use crate::{
    app::model::{Exercise, Pause, ProgramInput},
    engine::Maze,
};

pub struct Proctor<E> {
    pub examinee: E,
    pub exercise: &'static Exercise,
    pub pace: Pace,
    pub chatter: Chatter,
    pub pause: Pause,
    has_tried_enter: bool,
}

/// One run, and what it was given. The last of its mazes is the one that counts.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub maze: Maze,
    pub input: ProgramInput,
    pub run: ProgramRun,
}

impl<E: Examinee> Proctor<E> {
    pub fn new(examinee: E, exercise: &'static Exercise) -> Self {
        let (pace, chatter) = (Pace::new(examinee.syntax().is_none()), Chatter::default());
        Self { examinee, exercise, pace, chatter, pause: Pause::Never, has_tried_enter: false }
    }

    pub fn limits(&self, maze: &Maze) -> Limits {
        self.pace.limits(self.exercise.run.seconds, maze.area())
    }

    /// Runs the program on `maze`, after any `earlier` one in the same run.
    pub fn attempt(
        &mut self,
        earlier: Option<&Maze>,
        maze: &Maze,
        limits: Limits,
    ) -> Result<Attempt, ExamError> {
        let mazes: Vec<&Maze> = earlier.into_iter().chain([maze]).collect();
        let input = self.exercise.input_for(&mazes, self.pause);
        let run = self.examinee.run(&input, limits)?;
        self.pace.observe(&run);
        Ok(Attempt { maze: maze.clone(), input, run })
    }

    /// Runs the program on `maze` alone. The first time that it stalls after a right answer, it may
    /// only be waiting for Enter, so that is tried.
    pub fn attempt_alone(&mut self, maze: &Maze) -> Result<Attempt, ExamError> {
        let (limits, usual) = (self.limits(maze), self.pause);
        let first = self.attempt(None, maze, limits)?;
        if self.has_tried_enter || !stalls_after_answer(task_for(self.exercise, maze), &first.run) {
            return Ok(first);
        }
        self.has_tried_enter = true;
        for pause in [Pause::AtTheEnd, Pause::AfterEachMaze] {
            self.pause = pause;
            let attempt = self.attempt(None, maze, limits)?;
            if !attempt.run.was_stopped() {
                self.pace.forgive();
                return Ok(attempt);
            }
        }
        self.pause = usual;
        Ok(first)
    }

    pub fn mark(&self, attempt: &Attempt) -> Option<Failure> {
        self.mark_from(attempt, 0)
    }

    /// Marks what follows the first `skipped` lines of the output.
    pub fn mark_from(&self, attempt: &Attempt, skipped: usize) -> Option<Failure> {
        let answer = self.chatter.removed_from(&attempt.run, skipped);
        let (cause, kind) = fault_in(task_for(self.exercise, &attempt.maze), &answer)?;
        let Attempt { maze, input, .. } = attempt.clone();
        Some(Failure { maze, input, run: answer, cause, kind, context: Context::Alone })
    }
}
