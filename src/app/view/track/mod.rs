//! A run that can be stepped through and shown. Panes and pictures read a [`Track`], never a solver.

mod choices;
mod interface;
mod modes;
mod parts;
mod program;
mod reference;

pub use choices::{Choices, Neighbour};
pub use interface::Track;
pub use modes::ModeText;
pub use parts::{
    Attempt, Attention, Frame, Glance, Holder, Method, Sentence, Square, SquareState, Step, Steps,
    Tone, Trace, arrow,
};
pub use program::{ListedLine, Listing, Program, Token};

pub use crate::engine::text::narration::Naming;
