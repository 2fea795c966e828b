//! What came of one submission.

use super::Outcome;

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
