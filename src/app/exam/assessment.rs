//! What came of one submission.

use super::ExamResult;

#[derive(Debug)]
pub struct Assessment {
    pub name: String,
    /// The file that was started.
    pub program: Option<String>,
    /// Each file that was not copied, with the reason.
    pub left_out: Vec<String>,
    pub examination: Examination,
}

#[derive(Debug)]
pub enum Examination {
    Examined(Box<ExamResult>),
    NotBuilt(String),
    /// It could not be tested, for a reason such as a missing compiler that is the teacher's to
    /// fix.
    Prevented(String),
}

impl Examination {
    pub fn result(&self) -> Option<&ExamResult> {
        match self {
            Self::Examined(result) => Some(result),
            Self::NotBuilt(_) | Self::Prevented(_) => None,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.result().is_some_and(ExamResult::ok)
    }

    /// A rank for choosing the better of two programs in one submission.
    pub fn merit(&self) -> impl Ord {
        (self.is_perfect(), self.result().map(ExamResult::passed))
    }
}
