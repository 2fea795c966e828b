//! What a track shows of someone's own program.

use super::parts::Sentence;
use crate::app::recording::SourceLine;

#[derive(Clone, Debug)]
pub struct Program<'a> {
    pub listings: &'a [Listing],
    /// The line that is running, which is `None` at step 0.
    pub running: Option<SourceLine>,
    /// Each name with its value, the running call's own first.
    pub variables: Vec<(String, String)>,
    pub output: &'a str,
    /// How it ends, if this is its last step.
    pub ending: Option<Sentence>,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub lines: Vec<ListedLine>,
}

#[derive(Clone, Debug, Default)]
pub struct ListedLine {
    pub text: String,
    /// What each byte of `text` is part of.
    pub tokens: Vec<Option<Token>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    Literal,
    Comment,
}
