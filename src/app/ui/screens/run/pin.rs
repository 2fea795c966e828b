use crate::{
    app::{
        recording::SourceLine,
        ui::notice::Notice,
        view::{replay::Remark, scene::Flag, track::Tone},
    },
    engine::Position,
};

/// A message, and some cells, that show whenever the run is at one step.
#[derive(Clone, Debug)]
pub struct Pin {
    pub step: usize,
    pub notice: Notice,
    pub flags: Vec<(Position, Flag)>,
    pub line: Option<SourceLine>,
}

impl Pin {
    /// Where someone's own program goes wrong.
    pub fn difference(step: usize, caption: &str, flags: Vec<(Position, Flag)>) -> Self {
        Self { step, notice: Notice::new("Check", Tone::Setback, caption), flags, line: None }
    }
}

impl From<Remark> for Pin {
    fn from(Remark { step, text, cell, line }: Remark) -> Self {
        let notice = if line.is_some() { Notice::fault(&text) } else { Notice::note(text) };
        let flags = cell.map(|cell| (cell, Flag::FAULT)).into_iter().collect();
        Self { step, notice, flags, line }
    }
}
