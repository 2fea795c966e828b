//! The result of an exam.

use super::marking::Failure;
use crate::app::{
    model::{Case, Cause, Exercise, Points, Syntax},
    rules::Analysis,
};

#[derive(Debug)]
pub struct ExamResult {
    pub exercise: &'static Exercise,
    pub syntax: Syntax,
    pub cases: Vec<CaseResult>,
    /// This is `Some` whenever a case has failed that is not hidden.
    pub smallest: Option<Smallest>,
    /// What the program prints with no maze to solve.
    pub menu: String,
}

/// Why an exam has no result.
#[derive(Clone, Debug, thiserror::Error)]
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
    pub max_points: Points,
    pub verdict: CaseVerdict,
}

#[derive(Debug)]
pub enum CaseVerdict {
    Passed,
    Failed(Box<Failure>),
    /// Nothing else is kept of a hidden case, so no report can give it away.
    FailedHidden(Cause),
    /// The program had hung on every maze before. This counts as a failure.
    NotRun,
}

impl From<Option<Failure>> for CaseVerdict {
    fn from(failure: Option<Failure>) -> Self {
        failure.map(Box::new).map_or(Self::Passed, Self::Failed)
    }
}

/// The failing maze with the fewest open cells that was found.
#[derive(Clone, Debug)]
pub struct Smallest {
    /// The name and the cause of the case that it was shrunk from.
    pub case: String,
    pub cause: Cause,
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

    pub fn points(&self) -> Points {
        self.cases.iter().map(CaseResult::points).sum()
    }

    pub fn max_points(&self) -> Points {
        self.cases.iter().map(|case| case.max_points).sum()
    }

    /// The cause on the smallest failing maze before shrinking, so that explaining never changes it.
    pub fn cause(&self) -> Option<Cause> {
        let smallest = self.smallest.as_ref().map(|it| it.cause);
        smallest.or_else(|| self.cases.iter().find_map(CaseResult::cause))
    }
}

impl CaseResult {
    pub(super) fn new((case, verdict): (&Case, CaseVerdict)) -> Self {
        let verdict = match verdict {
            CaseVerdict::Failed(failure) if case.is_hidden => {
                CaseVerdict::FailedHidden(failure.cause)
            }
            verdict => verdict,
        };
        Self { name: case.name.clone(), max_points: case.points, verdict }
    }

    pub fn points(&self) -> Points {
        if self.ok() { self.max_points } else { Points::default() }
    }

    pub fn ok(&self) -> bool {
        matches!(self.verdict, CaseVerdict::Passed)
    }

    pub fn cause(&self) -> Option<Cause> {
        match &self.verdict {
            CaseVerdict::Passed => None,
            CaseVerdict::Failed(failure) => Some(failure.cause),
            CaseVerdict::FailedHidden(cause) => Some(*cause),
            CaseVerdict::NotRun => Some(Cause::Incomplete),
        }
    }
}
