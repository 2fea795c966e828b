//! Opening a file's bytes, and asking what its symbols mean where the reader cannot tell.

use std::{error::Error, num::NonZeroUsize};

use super::{App, Departure, Screen};
use crate::{
    app::{
        model::{Document, Roles, Source, Unreadable},
        recording::RecordingReader,
        rules::{Analysis, Guidance},
        ui::{dialog::Question, notice::Notice, screens::import::Import},
    },
    engine::{MAX_BYTES, ReadOptions},
};

impl App {
    /// Opens the maze in `source`, or asks about its symbols if it is a grid that was refused.
    pub(super) fn open_or_ask(&mut self, source: &Source) -> Result<(), Unreadable> {
        match source.read(self.reading) {
            Ok(document) => {
                self.take_in(document);
                Ok(())
            }
            Err(refusal) => self.ask_instead(source, self.reading, refusal),
        }
    }

    /// Opens a maze that has been read, or puts it in the editor that it was pasted into.
    pub(super) fn take_in(&mut self, document: Document) {
        (self.dialog, self.several) = (None, None);
        if !self.is_pasting_into_editor {
            self.depart(Departure::Open(document.into()));
            return;
        }
        self.show(Screen::Maze);
        self.notice = self.host.note_on(&document).map(Notice::note);
        if let Some(workspace) = &mut self.workspace {
            workspace.replace_maze(document.maze);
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
        let analysis = Analysis::new(reader.finish()?, &Guidance::default())?;
        self.dialog = None;
        self.depart(Departure::Replay(analysis.into()));
        Ok(())
    }

    /// Asks which maze of a refused file is meant, or what its symbols are. The refusal stands if
    /// it holds no grid.
    pub fn ask_instead(
        &mut self,
        source: &Source,
        options: ReadOptions,
        refusal: Unreadable,
    ) -> Result<(), Unreadable> {
        if refusal.holds_several {
            self.several = Some((source.clone(), options));
            self.ask(Question::WhichMaze);
            return Ok(());
        }
        let Some(roles) = Roles::guess(source, options) else { return Err(refusal) };
        self.dialog = None;
        self.show(Screen::Import(Import::new(roles).into()));
        self.notice = Some(Notice::note(refusal.cause()));
        Ok(())
    }

    /// Opens one of the mazes that the user was asked about.
    pub(super) fn pick_maze(&mut self, number: NonZeroUsize) -> Result<(), String> {
        let Some((source, options)) = &self.several else { return Ok(()) };
        let picked = source.read(ReadOptions { pick: Some(number), ..*options });
        self.take_in(picked.map_err(|error| error.cause())?);
        Ok(())
    }

    /// Asks about the symbols of the file that is open.
    pub(super) fn ask_roles(&mut self) {
        self.is_pasting_into_editor = false;
        match self.document().and_then(Roles::of) {
            Some(roles) => self.show(Screen::Import(Import::new(roles).into())),
            None => {
                self.notice = Some(Notice::note(
                    "Only a maze from a text file of symbols, up to 1 MiB, can be read anew here.",
                ));
            }
        }
    }
}
