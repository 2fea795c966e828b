//! Every style on the screen.

use std::env;

use ratatui::style::{Color, Style};

use crate::visual::{Colour, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Colour,
    /// Sets no colour at all: under `NO_COLOR`, crossterm's colour changes also wipe bold and reverse.
    Plain,
}

impl Theme {
    pub fn from_env() -> Self {
        match env::var_os("NO_COLOR") {
            Some(value) if !value.is_empty() => Self::Plain,
            _ => Self::Colour,
        }
    }

    pub fn cell(self, role: Role) -> Style {
        let (ink, fill) = role.colours();
        let style = match (self, fill) {
            (Self::Plain, _) if role == Role::Current => Style::new().reversed(),
            (Self::Plain, _) if role == Role::Wall => Style::new().dim(),
            (Self::Colour, Some(fill)) => self.text(ink).bg(indexed(fill)),
            _ => self.text(ink),
        };
        let stands_out = matches!(role, Role::Current | Role::End);
        if stands_out || (self == Self::Plain && role == Role::Path) { style.bold() } else { style }
    }

    pub fn text(self, colour: Colour) -> Style {
        match self {
            Self::Colour => Style::new().fg(indexed(colour)),
            Self::Plain => Style::new(),
        }
    }

    /// Borders, labels and hints.
    pub fn quiet(self) -> Style {
        self.text(Colour::GREY)
    }

    /// Titles and keys, in the terminal's own text colour.
    pub fn strong(self) -> Style {
        match self {
            Self::Colour => Style::new().fg(Color::Reset).bold(),
            Self::Plain => Style::new().bold(),
        }
    }

    /// Whatever belongs to the current step.
    pub fn current(self) -> Style {
        self.cell(Role::Current)
    }

    /// A label that must be seen, on a background of `colour`.
    pub fn badge(self, colour: Colour) -> Style {
        match self {
            Self::Colour => self.text(Colour::WHITE).bg(indexed(colour)).bold(),
            Self::Plain => Style::new().reversed().bold(),
        }
    }
}

fn indexed(colour: Colour) -> Color {
    Color::Indexed(colour.0)
}
