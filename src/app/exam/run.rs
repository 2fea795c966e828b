//! A program, and one run of it, as the host sees them.

use std::time::Duration;

use super::{ExamError, Failure, SourceFault};
use crate::app::{
    model::{Exercise, ProgramInput, Syntax},
    words::without_escape_codes,
};

/// A program that has been built.
pub trait Examinee: Sized {
    /// Its language. A command has none, and may have to compile itself as it starts.
    fn syntax(&self) -> Option<Syntax>;

    fn run(&mut self, input: &ProgramInput, limits: Limits) -> Result<ProgramRun, ExamError>;

    /// The same program, built again after `edit` has been applied to each of its text files.
    fn edited(&self, edit: &dyn Fn(&str) -> String) -> Result<Self, ExamError>;

    /// What `debug` finds in the run that failed.
    fn locate(&mut self, exercise: &'static Exercise, failure: &Failure) -> Option<SourceFault>;
}

/// When the host is to stop a program.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub processor_time: Duration,
    /// How long it may go without computing or printing.
    pub rest: Duration,
    pub wall_time: Duration,
    /// How much it may print, to standard output and standard error together.
    pub bytes: usize,
}

#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub ending: RunEnd,
    pub processor_time: Duration,
    pub wall_time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// It ended by itself. A failing status is not a fault, since it may stand for "no path".
    Exited {
        is_success: bool,
    },
    /// The system ended it. The text says why, such as "a segmentation fault".
    Killed(String),
    OutOfTime,
    Flooded,
}

impl ProgramRun {
    pub fn was_stopped(&self) -> bool {
        matches!(self.ending, RunEnd::OutOfTime | RunEnd::Flooded)
    }

    /// The output to judge. Standard error is included only if the program failed or crashed.
    pub fn transcript(&self) -> Vec<u8> {
        match self.ending {
            RunEnd::Exited { is_success: false } | RunEnd::Killed(_) if !self.errors.is_empty() => {
                [self.output.trim_ascii_end(), &self.errors].join(&b'\n')
            }
            _ => self.output.clone(),
        }
    }

    /// Its standard output as it looks on a terminal.
    pub fn printed(&self) -> String {
        let text = String::from_utf8_lossy(&self.output).replace("\r\n", "\n").replace('\r', "\n");
        without_escape_codes(&text).into()
    }
}
