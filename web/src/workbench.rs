//! A program that runs in the page, and whose recording arrives as it is made.

use mazestep::app::{
    Place,
    recording::{RecordingError, RecordingReader, Stop},
    report::debug::Located,
    rules::{Analysis, Guidance},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Session;

/// The page cannot answer while it analyses a run, so it takes fewer lines than the command does.
const MOST_LINES: usize = 1_000_000;

#[derive(Default)]
pub struct Workbench {
    reader: Option<Result<RecordingReader, RecordingError>>,
    has_grid: bool,
    pub wish: Option<Mark>,
}

/// A line of the program, and what there is to say about it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Mark {
    /// The file's name. It is empty if no line is meant.
    pub source: String,
    /// From 1.
    pub line: u32,
    /// It may be empty.
    pub message: String,
}

impl From<Option<Place>> for Mark {
    fn from(place: Option<Place>) -> Self {
        place.map_or_else(Self::default, |Place { source, line }| Self {
            source,
            line,
            ..Self::default()
        })
    }
}

#[wasm_bindgen]
impl Session {
    /// Gets ready for a new recording.
    #[wasm_bindgen(js_name = beginRun)]
    pub fn begin_run(&mut self) {
        self.workbench.reader = Some(Ok(RecordingReader::live(MOST_LINES)));
    }

    /// Takes the next part of the recording, and tells whether the program may go on.
    #[wasm_bindgen(js_name = feedRun)]
    pub fn feed_run(&mut self, bytes: &[u8]) -> bool {
        let Some(Ok(reader)) = &mut self.workbench.reader else { return false };
        match reader.feed(bytes) {
            Ok(None) => return true,
            Ok(Some(stop)) => _ = reader.stop(stop),
            Err(error) => self.workbench.reader = Some(Err(error)),
        }
        false
    }

    /// Shows the run as far as it has come, and gives its findings and its hints.
    ///
    /// # Errors
    ///
    /// With the reason, if there is nothing to show.
    #[wasm_bindgen(js_name = finishRun)]
    pub fn finish_run(&mut self) -> Result<Vec<Mark>, String> {
        let reader = self.workbench.reader.take().transpose().map_err(|it| it.to_string())?;
        let mut reader =
            reader.filter(|it| it.lines() > 0).ok_or("No line of the program has run.")?;
        reader.stop(Stop::Interrupted);
        let recording = reader.finish().map_err(|it| it.to_string())?;
        let analysis =
            Analysis::new(recording, &Guidance::default()).map_err(|it| it.to_string())?;
        let hints = analysis.located_hints().into_iter();
        let hints =
            hints.map(|it| Located { message: format!("not proved: {}", it.message), ..it });
        let findings = analysis.located_findings().into_iter().chain(hints);
        self.workbench.has_grid = analysis.has_grid();
        let marks =
            findings.map(|it| Mark { source: it.source, line: it.line, message: it.message });
        self.app.show_rerun(Ok(analysis));
        Ok(marks.collect())
    }

    /// Whether the last run that was shown searches a maze or a board.
    #[wasm_bindgen(js_name = runHasGrid)]
    pub fn run_has_grid(&self) -> bool {
        self.workbench.has_grid
    }

    /// Drops the run, and gives the line that Python's `message` names.
    #[wasm_bindgen(js_name = failRun)]
    pub fn fail_run(&mut self, message: String) -> Mark {
        self.workbench.reader = None;
        let mark = Place::named_in(&message).into();
        Mark { message, ..mark }
    }

    /// The line that the user has asked to edit since this was last asked. One with no `source`
    /// asks only to run again.
    #[wasm_bindgen(js_name = takeWishToMend)]
    pub fn take_wish_to_mend(&mut self) -> Option<Mark> {
        self.workbench.wish.take()
    }
}
