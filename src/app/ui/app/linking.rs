//! Makes a link to what is showing, and opens such a link.

use super::{App, Departure, Menu, Screen};
use crate::app::{
    model::Permalink,
    ui::{
        action::{Action, Heading},
        notice::Notice,
    },
};

impl App {
    /// What follows the `#` of a link to what is showing. A menu or a recording has none.
    pub fn address(&self) -> Option<String> {
        match &self.screen {
            Screen::Maze(workspace) => workspace.permalink()?.address(),
            Screen::Menu(..) => None,
        }
    }

    /// An address that brings back unsaved edits, if there are any.
    pub fn draft(&self) -> Option<String> {
        let edited = self.workspace().filter(|open| open.document.has_unsaved_edits())?;
        Some(edited.permalink()?.draft())
    }

    pub(super) fn follow(&mut self, address: &str) {
        self.close_overlays();
        match Permalink::parse(address) {
            Ok(Some(link)) => _ = self.depart(Departure::Follow(link.into())),
            Ok(None) => self.show(Some(Menu::Selector)),
            Err(error) => self.notice = Some(Notice::error(&format!("The address: {error}"))),
        }
    }

    pub(super) fn open_link(&mut self, link: Permalink) {
        self.open_search(link.document, link.search);
        self.update(Action::GoToStep(link.step));
        if link.is_editing {
            self.update(Action::Edit);
        } else if link.is_playing {
            self.update(Action::Play(Heading::Forward));
        }
    }

    /// Closes the help and any question, before a link or a dropped file is opened.
    pub(super) fn close_overlays(&mut self) {
        self.interrupt();
        (self.help, self.dialog, self.departure) = (None, None, None);
    }
}
