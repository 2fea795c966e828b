use crate::engine::maze::Position;

/// What the reader is told, instead of finding it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The character that is a wall.
    pub wall: Option<char>,
    /// Where the search begins.
    pub start: Option<Position>,
    /// What the search looks for.
    pub goal: Option<Position>,
}
