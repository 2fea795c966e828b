//! What a user can ask for.

use mazestep::Direction;

/// A direction in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    /// Close what is on top, or go back to the selector.
    Close,
    /// Open the built-in maze with this index.
    OpenBuiltin(usize),
    /// Move a highlight or a cursor.
    Move(Direction),
    Accept,

    Step(Heading),
    Play(Heading),
    Faster,
    Slower,
    /// Go to the first step or the last.
    GoToEnd(Heading),

    FlipMode,
}
