use super::round::Round;
use crate::{
    app::{
        recording::SourceLine,
        view::job::{Rerun, Story},
    },
    engine::Position,
};

/// What the arrow keys move.
#[derive(Debug)]
pub enum Focus {
    Time,
    Cell {
        cell: Position,
        story: Option<Box<Rerun<Story>>>,
        /// After a click, the arrows go on stepping.
        is_clicked: bool,
    },
    /// The entry with this many above it, or the row of the call tree with this many below it.
    Stack(usize),
    /// The event this many steps back.
    Log(usize),
    Source(SourceLine),
    /// The line of a program's output with this many below it.
    Output(usize),
    Predict(Round),
}
