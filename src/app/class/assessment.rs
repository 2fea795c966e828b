//! What came of one submission.

use std::fmt::{self, Display, Formatter};

use super::sheet::{Row, Standing};
use crate::app::{exam::Outcome, judge::Cause, words::counted};

const MOST_FILES_NAMED: usize = 10;

/// Its text is the student's feedback.
#[derive(Debug)]
pub struct Assessment {
    pub name: String,
    /// The file that was started.
    pub program: Option<String>,
    /// Each file that was not copied, with the reason.
    pub left_out: Vec<String>,
    pub attempt: Attempt,
}

#[derive(Debug)]
pub enum Attempt {
    Examined(Box<Outcome>),
    NotBuilt(String),
    /// By something that the teacher has to look into, such as a missing compiler.
    Prevented(String),
}

impl Attempt {
    fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Examined(outcome) => Some(outcome),
            Self::NotBuilt(_) | Self::Prevented(_) => None,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.outcome().is_some_and(Outcome::ok)
    }

    /// Greater for the better of two programs in one submission.
    pub fn merit(&self) -> impl Ord {
        (self.is_perfect(), self.outcome().map(Outcome::passed))
    }
}

impl Assessment {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.attempt.outcome()
    }
}

/// One that was not built has passed none of the mazes that the others were given.
pub fn rows(class: &[Assessment]) -> Vec<Row> {
    let total = class.iter().find_map(Assessment::outcome).map_or(0, Outcome::total);
    let row = |assessment: &Assessment| {
        let outcome = assessment.outcome();
        let status = match outcome {
            Some(outcome) if outcome.ok() => Standing::Passed,
            Some(_) => Standing::Failed,
            None => Standing::NotBuilt,
        };
        let (passed, cause) = (outcome.map_or(0, Outcome::passed), outcome.and_then(cause));
        Row { name: assessment.name.clone(), status, passed, total, cause: cause.map(Cause::name) }
    };
    class.iter().map(row).collect()
}

/// That of the smallest failing maze before it was shrunk, so that feedback changes no row.
fn cause(outcome: &Outcome) -> Option<Cause> {
    let smallest = outcome.smallest.as_ref()?;
    outcome.cases.iter().find(|case| case.name == smallest.case)?.cause()
}

impl Display for Assessment {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "Submission: {}", self.name)?;
        if let Some(program) = &self.program {
            writeln!(out, "Program: {program}")?;
        }
        for file in self.left_out.iter().take(MOST_FILES_NAMED) {
            writeln!(out, "Left out {file}")?;
        }
        if let more @ 1.. = self.left_out.len().saturating_sub(MOST_FILES_NAMED) {
            writeln!(out, "Left out {}", counted(more, "more file"))?;
        }
        match &self.attempt {
            Attempt::Examined(outcome) => write!(out, "\n{outcome}"),
            Attempt::NotBuilt(reason) => writeln!(out, "\nNot built: {reason}"),
            Attempt::Prevented(reason) => writeln!(out, "\nNot tested: {reason}"),
        }
    }
}
