//! Reads the Windows console, which sends events and not bytes.

use std::{io, time::Duration};

use crossterm::event;
use crossterm_winapi::{Console, Handle};

use super::events::Translator;
use crate::app::ui::input::Input;

pub struct Device {
    console: Console,
    translator: Translator,
}

impl Device {
    pub fn open() -> io::Result<Self> {
        // Standard input may be the pipe that the maze came from.
        Ok(Self { console: Handle::current_in_handle()?.into(), translator: Translator::default() })
    }

    /// What arrives within `patience`, unless nothing at all does.
    pub fn read(&mut self, patience: Duration) -> io::Result<Option<Vec<Input>>> {
        if !event::poll(patience)? {
            // Time may run out on an event that crossterm drops, such as Shift, amid a paste.
            return Ok((self.console.number_of_console_input_events()? > 0).then(Vec::new));
        }
        Ok(Some(self.translator.input(&event::read()?).into_iter().collect()))
    }
}
