//! From the terminal's events to actions.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use mazestep::Direction;
use ratatui::layout::{Position as Spot, Size};

use super::{App, Departure, Effect, Screen, Workspace};
use crate::{
    document::Source,
    tui::{
        action::{Action, Gesture},
        dialog::Dialog,
        keymap::{self, Key},
        notice::Notice,
        panes::help,
        screens::versus::Versus,
    },
};

impl App {
    pub fn handle(&mut self, event: &Event) -> Option<Effect> {
        let action = match *event {
            Event::Resize(width, height) => {
                self.resize(Size::new(width, height));
                return None;
            }
            Event::Mouse(mouse) => return self.point(mouse),
            Event::Paste(_) => None,
            _ => keymap::action(self.scope(), Key::from(event.as_key_press_event()?)),
        };
        self.interrupt();
        match (self.help.take(), action, &mut self.dialog, event) {
            (Some(page), Some(Action::Help), ..) => {
                self.help =
                    Some(page + 1).filter(|&next| next < help::pages(self.area, self.scope()));
            }
            (Some(_), Some(Action::Close), ..) => {}
            (_, Some(action), ..) => return self.update(action),
            (_, None, Some(Dialog::Prompt(prompt)), _) => prompt.edit(event),
            (_, None, None, Event::Paste(text)) => return self.paste(text),
            _ => {}
        }
        None
    }

    /// Any input clears the last message and stops a seek, before it does its own job.
    fn interrupt(&mut self) {
        self.changed = true;
        self.notice = None;
        if let Some(Workspace { run, versus, .. }) = &mut self.workspace {
            run.lane.stop();
            versus.iter_mut().for_each(Versus::stop);
        }
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Effect> {
        let gesture = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
            MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
            MouseEventKind::ScrollUp => Gesture::Scroll(Direction::Up),
            MouseEventKind::ScrollDown => Gesture::Scroll(Direction::Down),
            _ => return None,
        };
        // The layout that was pointed at is the one with the message still in it.
        let (stage, spot) = (self.stage(self.area), Spot::new(mouse.column, mouse.row));
        self.interrupt();
        if self.help.take().is_some() || self.dialog.is_some() || !self.fits() {
            return None;
        }
        match (self.screen, &mut self.workspace) {
            (Screen::Selector, workspace) => {
                let chosen = self.selector.point(gesture, spot, stage, workspace.is_some())?;
                return self.update(chosen);
            }
            (Screen::Editor, Some(Workspace { editor, document, .. })) => {
                editor.point(gesture, spot, stage, &mut document.maze);
            }
            (Screen::Run, Some(Workspace { versus: Some(versus), .. })) => {
                versus.press(spot, stage);
            }
            (Screen::Run, Some(Workspace { run, .. })) => run.point(gesture, spot, stage),
            _ => {}
        }
        None
    }

    fn paste(&mut self, text: &str) -> Option<Effect> {
        let pasted = Source::text("the pasted maze", text).read(self.reading);
        match (self.screen, pasted, &mut self.workspace) {
            (Screen::Editor | Screen::Selector, Err(error), _) => {
                self.notice = Some(Notice::error(&error));
            }
            (Screen::Selector, Ok(pasted), _) => {
                return self.depart(Departure::Open(pasted.into(), Screen::Run));
            }
            (Screen::Editor, Ok(pasted), Some(Workspace { editor, document, .. })) => {
                self.notice = pasted.guesses.map(Notice::note);
                editor.replace(&mut document.maze, pasted.maze);
            }
            _ => self.notice = Some(Notice::note("Paste a maze in the selector or in the editor.")),
        }
        None
    }
}
