//! A place in a program's source.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    pub file: u32,
    /// From 1.
    pub number: u32,
}

impl SourceLine {
    pub fn index(self) -> usize {
        (self.number as usize).saturating_sub(1)
    }
}
