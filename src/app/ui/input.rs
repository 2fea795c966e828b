//! What a host tells the app.

use std::fmt;

use ratatui::layout::{Position as Spot, Size};

use super::effect::SaveError;
use crate::{
    app::{
        model::{FileName, Source},
        view::{scene::Background, track::arrow},
    },
    engine::Direction,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Pointer(Gesture, Spot),
    Paste(String),
    /// Characters that arrived at once: quick typing, a held key, or a paste that nothing marks.
    Burst(String),
    Resize(Size),
    /// The host has learnt what lies behind the screen.
    Background(Background),
    /// The address has changed to this, which is what follows its `#`.
    Address(String),
    /// A file that was asked for or dropped, or why it cannot be had.
    Opened(Result<Source, String>),
    Saved(FileName, Result<(), SaveError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F5,
    /// One that the app has no name for.
    Other,
}

impl Key {
    /// The key that types `letter`.
    pub fn typing(letter: char) -> Self {
        match letter {
            '\n' => Self::Enter,
            '\t' => Self::Tab,
            _ => Self::Char(letter),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match *self {
            Self::Char(' ') => "space",
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "ctrl-{letter}"),
            Self::Arrow(direction) => return write!(f, "{}", arrow(direction)),
            Self::ShiftArrow(direction) => return write!(f, "shift {}", arrow(direction)),
            Self::Enter => "enter",
            Self::Esc => "esc",
            Self::Tab => "tab",
            Self::Backspace => "backspace",
            Self::Delete => "delete",
            Self::Home => "home",
            Self::End => "end",
            Self::PageUp => "pgup",
            Self::PageDown => "pgdn",
            Self::F5 => "F5",
            Self::Other => "that key",
        };
        f.write_str(name)
    }
}

/// What the mouse does, at a character of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Scroll(Direction),
}
