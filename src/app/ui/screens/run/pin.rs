use crate::{
    app::{
        recording::SourceLine,
        report::check::Moment,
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

impl From<&Moment> for Pin {
    fn from(Moment { step, caption, flags, .. }: &Moment) -> Self {
        let notice = Notice::new("Check", Tone::Setback, caption);
        Self { step: *step, notice, flags: flags.clone(), line: None }
    }
}

impl From<Remark> for Pin {
    fn from(Remark { step, text, cell, line }: Remark) -> Self {
        let notice = if line.is_some() { Notice::fault(&text) } else { Notice::note(text) };
        let flags = cell.map(|cell| (cell, Flag::FAULT)).into_iter().collect();
        Self { step, notice, flags, line }
    }
}
