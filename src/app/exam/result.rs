//! The result of an exam.

use super::marking::Failure;
use crate::app::{
    model::{Cause, Exercise},
    rules::Analysis,
};

#[derive(Debug)]
pub struct ExamResult {
    pub exercise: &'static Exercise,
    pub cases: Vec<CaseResult>,
    /// This is `Some` whenever a case has failed.
    pub smallest: Option<Smallest>,
    /// What the program prints with no maze to solve.
    pub menu: String,
}

/// Why an exam has no result.
#[derive(Debug, thiserror::Error)]
pub enum ExamError {
    /// The program's own fault, with what the compiler said.
    #[error("{0}")]
    NotBuilt(String),
    /// No fault of the program's, such as a missing compiler or a signal to end.
    #[error("{0}")]
    Prevented(String),
}

#[derive(Debug)]
pub struct CaseResult {
    pub name: String,
    pub mark: CaseVerdict,
}

#[derive(Debug)]
pub enum CaseVerdict {
    Passed,
    Failed(Box<Failure>),
    /// The program had hung too often by then. This counts as a failure.
    NotRun,
}

/// The failing maze with the fewest open cells that was found.
#[derive(Clone, Debug)]
pub struct Smallest {
    /// The name of the case that it was shrunk from.
    pub case: String,
    pub failure: Failure,
    pub is_shrunk: bool,
    /// What `debug` finds on this maze, if it has been asked.
    pub source_fault: Option<SourceFault>,
}

#[derive(Clone, Debug)]
pub struct SourceFault {
    pub file: String,
    pub line: u32,
    /// It begins with the file and the line.
    pub message: String,
    pub code: String,
}

impl SourceFault {
    pub fn first_in(analysis: &Analysis) -> Option<Self> {
        let (finding, recording) = (analysis.examination.findings.first()?, &analysis.recording);
        Some(Self {
            file: recording.file_name(finding.line).into(),
            line: finding.line.number,
            message: analysis.message(finding),
            code: recording.text_of(finding.line).into(),
        })
    }
}

impl ExamResult {
    pub fn ok(&self) -> bool {
        self.passed() == self.total()
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.ok()).count()
    }

    pub fn total(&self) -> usize {
        self.cases.len()
    }
}

impl CaseResult {
    pub fn ok(&self) -> bool {
        matches!(self.mark, CaseVerdict::Passed)
    }

    pub fn cause(&self) -> Option<Cause> {
        match &self.mark {
            CaseVerdict::Passed => None,
            CaseVerdict::Failed(failure) => Some(failure.cause),
            CaseVerdict::NotRun => Some(Cause::Incomplete),
        }
    }
}
