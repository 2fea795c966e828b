use crate::{
    app::{
        scene::{Flag, Tint},
        ui::notice::Notice,
    },
    engine::Position,
};

/// A message, and some cells, that show whenever the run is at one step.
#[derive(Clone, Debug)]
pub struct Pin {
    pub step: usize,
    pub notice: Notice,
    pub flags: Vec<(Position, Flag)>,
}

impl Pin {
    /// Where someone's own program goes wrong.
    pub fn difference(step: usize, caption: &str, flags: Vec<(Position, Flag)>) -> Self {
        Self { step, notice: Notice::new("Check", Tint::Setback, caption), flags }
    }
}
