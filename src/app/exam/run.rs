//! One run of a program, as the host sees it.

use std::time::Duration;

/// When the host is to stop a program.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// How long it may go without printing.
    pub silence: Duration,
    /// Of standard output and standard error together.
    pub bytes: usize,
}

#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub ending: RunEnd,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// By itself. A failing status is no fault: it may stand for "no path".
    Exited {
        is_success: bool,
    },
    /// By the system, with what is named here, such as "a segmentation fault".
    Killed(String),
    OutOfTime,
    Flooded,
}

impl ProgramRun {
    pub fn was_stopped(&self) -> bool {
        matches!(self.ending, RunEnd::OutOfTime | RunEnd::Flooded)
    }

    /// What is judged. Standard error is the program's own affair, unless it may tell of a crash.
    pub fn transcript(&self) -> Vec<u8> {
        match self.ending {
            RunEnd::Exited { is_success: false } | RunEnd::Killed(_) if !self.errors.is_empty() => {
                [self.output.trim_ascii_end(), &self.errors].join(&b'\n')
            }
            _ => self.output.clone(),
        }
    }
}
