//! What the app runs in.

use super::action::Action;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Terminal,
    /// It has no paths: the user picks a file to open, and a save is a download.
    Browser,
}

impl Host {
    pub(super) fn offers(self, action: Action) -> bool {
        self == Self::Terminal || !matches!(action, Action::Quit | Action::Suspend | Action::SaveAs)
    }
}
