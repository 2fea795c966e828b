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
pub struct Run {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub ending: Ending,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself. A failing status is no fault: it may stand for "no path".
    Exited {
        is_success: bool,
    },
    /// By the system, with what is named here, such as "a segmentation fault".
    Killed(String),
    OutOfTime,
    Flooded,
}

impl Run {
    pub fn was_stopped(&self) -> bool {
        matches!(self.ending, Ending::OutOfTime | Ending::Flooded)
    }

    /// What is judged. Standard error is the program's own affair, unless it may tell of a crash.
    pub fn transcript(&self) -> Vec<u8> {
        match self.ending {
            Ending::Exited { is_success: false } | Ending::Killed(_) if !self.errors.is_empty() => {
                [self.output.trim_ascii_end(), &self.errors].join(&b'\n')
            }
            _ => self.output.clone(),
        }
    }
}
