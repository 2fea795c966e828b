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

    /// The input that arrives within `patience`, or `None` if the console stays silent.
    pub fn read(&mut self, patience: Duration) -> io::Result<Option<Vec<Input>>> {
        if !event::poll(patience)? {
            // Crossterm drops some events, such as Shift, so it can time out in the middle of a
            // paste.
            return Ok((self.console.number_of_console_input_events()? > 0).then(Vec::new));
        }
        Ok(Some(self.translator.input(&event::read()?).into_iter().collect()))
    }
}
