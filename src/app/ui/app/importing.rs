//! Opening a file's bytes, and asking what its symbols mean where the reader cannot tell.

use std::error::Error;

use super::{App, Departure, Menu};
use crate::{
    app::{
        debug::{Guidance, Inquiry, RecordingReader},
        document::{Roles, Source, Unreadable},
        ui::{notice::Notice, screens::import::Import},
    },
    engine::{MAX_BYTES, ReadOptions},
};

impl App {
    /// Opens the maze in `source`, or asks about its symbols if it is a grid that was refused.
    pub(super) fn open_or_ask(&mut self, source: &Source) -> Result<(), Unreadable> {
        match source.read(self.reading) {
            Ok(document) => {
                self.dialog = None;
                self.depart(Departure::Open(document.into()));
                Ok(())
            }
            Err(refusal) => self.ask_instead(source, self.reading, refusal),
        }
    }

    /// Opens the recording in `source`.
    pub(super) fn replay(&mut self, source: &Source) -> Result<(), Box<dyn Error>> {
        if source.bytes.len() > MAX_BYTES {
            return Err(
                "a recording of over 64 MiB opens only with the command mazestep debug".into()
            );
        }
        let mut reader = RecordingReader::saved();
        reader.feed(&source.bytes)?;
        let inquiry = Inquiry::new(reader.finish()?, &Guidance::default())?;
        self.dialog = None;
        self.depart(Departure::Replay(inquiry.into()));
        Ok(())
    }

    /// Asks about the symbols of a file that was refused. The refusal stands if it holds no grid.
    pub fn ask_instead(
        &mut self,
        source: &Source,
        options: ReadOptions,
        refusal: Unreadable,
    ) -> Result<(), Unreadable> {
        let Some(roles) = Roles::guess(source, options) else { return Err(refusal) };
        self.dialog = None;
        self.show(Some(Menu::Import(Import::new(roles).into())));
        self.notice = Some(Notice::note(refusal.cause()));
        Ok(())
    }

    /// Asks about the symbols of the file that is open.
    pub(super) fn ask_roles(&mut self) {
        match self.document().and_then(Roles::of) {
            Some(roles) => self.show(Some(Menu::Import(Import::new(roles).into()))),
            None => {
                self.notice = Some(Notice::note(
                    "Only a maze from a text file of symbols, up to 1 MiB, can be read anew here.",
                ));
            }
        }
    }
}
