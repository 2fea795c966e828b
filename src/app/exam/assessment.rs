//! What came of one submission.

use super::ExamResult;

#[derive(Debug)]
pub struct Assessment {
    pub name: String,
    /// The file that was started.
    pub program: Option<String>,
    /// Each file that was not copied, with the reason.
    pub left_out: Vec<String>,
    pub attempt: Examination,
}

#[derive(Debug)]
pub enum Examination {
    Examined(Box<ExamResult>),
    NotBuilt(String),
    /// By something that the teacher has to look into, such as a missing compiler.
    Prevented(String),
}

impl Examination {
    fn outcome(&self) -> Option<&ExamResult> {
        match self {
            Self::Examined(outcome) => Some(outcome),
            Self::NotBuilt(_) | Self::Prevented(_) => None,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.outcome().is_some_and(ExamResult::ok)
    }

    /// Greater for the better of two programs in one submission.
    pub fn merit(&self) -> impl Ord {
        (self.is_perfect(), self.outcome().map(ExamResult::passed))
    }
}

impl Assessment {
    pub fn outcome(&self) -> Option<&ExamResult> {
        self.attempt.outcome()
    }
}
