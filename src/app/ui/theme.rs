//! Every style on the screen.

use ratatui::style::{Color, Style};

use crate::app::scene::{Colour, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Colour,
    /// Sets no colour at all: under `NO_COLOR`, crossterm's colour changes also wipe bold and reverse.
    Plain,
}

impl Theme {
    pub fn cell(self, role: Role) -> Style {
        let (ink, fill) = role.colours();
        let style = match (self, fill) {
            (Self::Plain, _) if role == Role::Current => Style::new().reversed(),
            (Self::Plain, _) if matches!(role, Role::Picked | Role::Alarm | Role::Right) => {
                Style::new().underlined()
            }
            (Self::Plain, _) if role == Role::Wall => Style::new().dim(),
            (Self::Colour, Some(fill)) => self.text(ink).bg(indexed(fill)),
            _ => self.text(ink),
        };
        let stands_out =
            matches!(role, Role::Current | Role::End | Role::Picked | Role::Alarm | Role::Right);
        if stands_out || (self == Self::Plain && role == Role::Path) { style.bold() } else { style }
    }

    /// One character for two dots, one above the other.
    pub fn dots(self, upper: Role, lower: Role) -> (char, Style) {
        let fill = |role: Role| role.colours().1.map(indexed);
        match (self, fill(upper), fill(lower)) {
            (Self::Plain, ..) => (plain_dots(upper, lower), Style::new()),
            (_, None, None) => (' ', Style::new()),
            (_, Some(upper), None) => ('▀', Style::new().fg(upper)),
            (_, None, Some(lower)) => ('▄', Style::new().fg(lower)),
            (_, Some(upper), Some(lower)) => ('▀', Style::new().fg(upper).bg(lower)),
        }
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

    /// The terminal's own text colour, even on a border.
    pub fn normal(self) -> Style {
        match self {
            Self::Colour => Style::new().fg(Color::Reset),
            Self::Plain => Style::new(),
        }
    }

    /// Titles, keys and figures.
    pub fn strong(self) -> Style {
        self.normal().bold()
    }

    pub fn picked(self) -> Style {
        self.cell(Role::Picked)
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

/// With no colour a character can show only one thing, so it shows the one that matters most.
fn plain_dots(upper: Role, lower: Role) -> char {
    const BY_IMPORTANCE: &[(Role, [char; 3])] = &[
        (Role::Current, ['@'; 3]),
        (Role::Picked, ['?'; 3]),
        (Role::Alarm, ['!'; 3]),
        (Role::Right, ['='; 3]),
        (Role::End, ['E'; 3]),
        (Role::Shortest, ['*'; 3]),
        (Role::Path, ['█', '▀', '▄']),
        (Role::Frontier, ['+'; 3]),
        (Role::Visited, ['-'; 3]),
        (Role::DeadEnd, ['o'; 3]),
        (Role::Repeated, ['+'; 3]),
        (Role::Wall, ['#', '"', '_']),
        (Role::Rubble, [':', '\'', '.']),
    ];
    let shape =
        |&(role, [both, top, bottom]): &(Role, [char; 3])| match (upper == role, lower == role) {
            (true, true) => Some(both),
            (true, false) => Some(top),
            (false, true) => Some(bottom),
            (false, false) => None,
        };
    BY_IMPORTANCE.iter().find_map(shape).unwrap_or(' ')
}
