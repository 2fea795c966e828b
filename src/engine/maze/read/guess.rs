use super::options::ReadSetting;

/// Something that the reader took to be so, without being told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// For example, "1 is the wall".
    pub claim: String,
    /// The settings that override it, if any can.
    pub settings: &'static [ReadSetting],
}

impl Guess {
    pub(super) fn new(claim: impl Into<String>, settings: &'static [ReadSetting]) -> Self {
        Self { claim: claim.into(), settings }
    }
}
