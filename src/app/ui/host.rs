//! What the app runs in.

use super::{action::Action, dialog::Question};
use crate::app::model::{Document, Unreadable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Terminal,
    /// It has no paths: the user picks a file to open, and a save is a download.
    Browser,
}

impl Host {
    /// What to tell the user about a maze that has just opened. A page has no options to name.
    pub(super) fn note_on(self, document: &Document) -> Option<String> {
        let claims: Vec<&str> = document.guesses.iter().map(|guess| &*guess.claim).collect();
        match self {
            Self::Terminal => document.note(),
            Self::Browser => (!claims.is_empty()).then(|| claims.join("; ")),
        }
    }

    pub(super) fn refusal(self, error: &Unreadable) -> String {
        match self {
            Self::Terminal => error.to_string(),
            Self::Browser => error.without_advice(),
        }
    }

    pub(super) fn offers(self, action: Action) -> bool {
        self == Self::Terminal
            || !matches!(action, Action::Quit | Action::Suspend | Action::Ask(Question::FileToSave))
    }
}
