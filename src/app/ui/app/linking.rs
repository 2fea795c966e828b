//! Makes a link to what is showing, and opens such a link.

use super::{App, Departure, Screen};
use crate::app::{
    model::{Document, Permalink},
    ui::{
        action::{Action, Heading},
        notice::Notice,
        screens::tour,
    },
};

const GENERATOR: &str = "random";

impl App {
    /// What follows the `#` of a link to what is showing. The selector and a recording have none.
    pub fn address(&self) -> Option<String> {
        if matches!(self.screen, Screen::Generator) {
            return Some(GENERATOR.into());
        }
        match self.shown()?.tour {
            Some(index) => Some(format!("tour={}", index + 1)),
            None => self.shown()?.permalink()?.address(),
        }
    }

    /// A value that changes with the screen or the open maze, and with nothing else.
    pub fn place(&self) -> String {
        match (&self.screen, self.shown()) {
            (_, Some(open)) => format!("{} {}", open.screen_name(), self.openings),
            (Screen::Generator, _) => GENERATOR.into(),
            (Screen::Import(_), _) => "symbols".into(),
            _ => "selector".into(),
        }
    }

    /// An address that brings back unsaved edits, if there are any.
    pub fn draft(&self) -> Option<String> {
        let edited = self.workspace.as_ref().filter(|open| open.document.has_unsaved_edits())?;
        Some(edited.permalink()?.draft())
    }

    pub(super) fn follow(&mut self, address: &str) {
        self.close_overlays();
        let stop = address.strip_prefix("tour").and_then(|rest| match rest.strip_prefix('=') {
            Some(number) => number.parse::<usize>().ok()?.checked_sub(1),
            None => rest.is_empty().then_some(0),
        });
        if let Some(index) = stop.filter(|&index| index < tour::STOPS.len()) {
            self.depart(Departure::Tour(index));
            return;
        }
        // Going back through the browser's history must not cost the edits to the same maze.
        let open =
            self.workspace.as_ref().filter(|it| it.permalink().is_some() && it.tour.is_none());
        let is_open = |link: &Permalink| {
            let Some(Document { maze, original, .. }) = open.map(|it| &it.document) else {
                return false;
            };
            !link.document.has_unsaved_edits()
                && [maze, original].iter().any(|it| it.to_text() == link.document.maze.to_text())
        };
        match Permalink::parse(address) {
            _ if address == GENERATOR => self.show(Screen::Generator),
            Ok(Some(link)) if is_open(&link) => {
                self.show(Screen::Maze);
                if let Some(open) = &mut self.workspace {
                    open.restart(link.search);
                }
                self.go_to_moment(&link);
            }
            Ok(Some(link)) => _ = self.depart(Departure::Follow(link.into())),
            Ok(None) => self.show(Screen::Selector),
            Err(error) => self.notice = Some(Notice::error(&format!("The address: {error}"))),
        }
    }

    pub(super) fn go_to_moment(&mut self, link: &Permalink) {
        self.update(Action::GoToStep(link.step));
        if link.is_comparing {
            self.update(Action::SideBySide);
        }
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
