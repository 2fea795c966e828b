//! Every style on the screen.

use ratatui::style::{Color, Style};

use crate::app::view::{
    scene::{Background, Colour, Role},
    track::Tone,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    pub background: Background,
    /// For fonts that lack lines, blocks and arrows.
    pub is_ascii: bool,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    /// Sets no colour at all: under `NO_COLOR`, a change of colour also wipes bold and reverse.
    None,
    Sixteen,
    #[default]
    Full,
}

impl Theme {
    pub const PLAIN: Self =
        Self { colours: Colours::None, background: Background::Unknown, is_ascii: false };

    /// Whether each half of a character can have a colour of its own.
    pub fn has_pixels(self) -> bool {
        self.colours != Colours::None && !self.is_ascii
    }

    pub fn cell(self, role: Role) -> Style {
        // In reverse, a cell that stands out would merge with the walls.
        let stands_out = matches!(
            role,
            Role::Walker | Role::Alarm | Role::Picked | Role::Right | Role::Frontier | Role::Left
        );
        let style = match (self.colours, role) {
            (Colours::None, Role::Wall | Role::Rubble | Role::Floor) => Style::new().dim(),
            (Colours::None, _) if stands_out => Style::new().underlined(),
            (Colours::None, _) => Style::new(),
            (_, Role::Wall) => self.line(role).bg(self.shade(role)),
            _ if role.is_filled() => self.ink(role.ink(self.backdrop())).bg(self.shade(role)),
            _ => self.ink(role.ink(self.backdrop())),
        };
        let is_faint = matches!(role, Role::Wall | Role::Floor | Role::Visited | Role::Repeated);
        // With 16 colours, bold would turn black letters grey.
        let is_bold = match self.colours {
            Colours::None => role.is_filled() && !is_faint,
            Colours::Sixteen => false,
            Colours::Full => !is_faint,
        };
        if is_bold { style.bold() } else { style }
    }

    /// For a line in a role's colour.
    pub fn line(self, role: Role) -> Style {
        self.ink(Some(role.colour(self.backdrop())))
    }

    /// One character for two dots, one above the other.
    pub fn dots(self, upper: Role, lower: Role) -> (char, Style) {
        match (upper, lower) {
            (Role::Floor, Role::Floor) => (' ', Style::new()),
            (Role::Wall, Role::Wall) => ('█', self.cell(Role::Wall)),
            (Role::Wall, Role::Floor) | (Role::Floor, Role::Wall)
                if self.colours == Colours::None =>
            {
                (if upper == Role::Wall { '▀' } else { '▄' }, self.cell(Role::Wall))
            }
            (_, Role::Floor) if self.has_pixels() || upper == Role::Wall => ('▀', self.line(upper)),
            (Role::Floor, _) if self.has_pixels() || lower == Role::Wall => ('▄', self.line(lower)),
            _ if self.has_pixels() && upper == lower => (' ', Style::new().bg(self.shade(upper))),
            _ if self.has_pixels() => ('▀', self.line(upper).bg(self.shade(lower))),
            _ => {
                let role = if lone_dot(upper).0 < lone_dot(lower).0 { upper } else { lower };
                (lone_dot(role).1, self.line(role))
            }
        }
    }

    pub fn text(self, tone: Tone) -> Style {
        self.ink(tone.text(self.backdrop()))
    }

    /// For a line or a symbol, which needs less contrast than words do.
    pub fn mark(self, tone: Tone) -> Style {
        self.ink(Some(tone.mark(self.backdrop())))
    }

    pub fn border(self) -> Style {
        self.line(Role::Wall)
    }

    /// Labels and hints.
    pub fn quiet(self) -> Style {
        self.text(Tone::Quiet)
    }

    /// The terminal's own text colour, even on a border.
    pub fn normal(self) -> Style {
        self.ink(None)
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
        if self.colours == Colours::None {
            Style::new().reversed().bold()
        } else {
            self.cell(Role::Walker)
        }
    }

    /// A label that must be seen.
    pub fn badge(self, tone: Tone) -> Style {
        let (ink, fill) = tone.badge();
        match self.colours {
            Colours::None | Colours::Sixteen => Style::new().reversed().bold(),
            Colours::Full => self.ink(Some(ink)).bg(self.colour(fill)).bold(),
        }
    }

    /// Sixteen colours differ from one terminal to the next, so no text may rely on them.
    fn backdrop(self) -> Background {
        if self.colours == Colours::Full { self.background } else { Background::Unknown }
    }

    fn ink(self, colour: Option<Colour>) -> Style {
        match self.colours {
            Colours::None => Style::new(),
            _ => Style::new().fg(colour.map_or(Color::Reset, |colour| self.colour(colour))),
        }
    }

    fn shade(self, role: Role) -> Color {
        self.colour(role.colour(self.backdrop()))
    }

    fn colour(self, colour: Colour) -> Color {
        if self.colours == Colours::Sixteen {
            nearest_of_sixteen(colour)
        } else {
            Color::Indexed(colour.0)
        }
    }
}

/// Picks by hue, since that is all that terminals agree on for these colours.
fn nearest_of_sixteen(colour: Colour) -> Color {
    let [red, green, blue] = colour.rgb();
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    match [red, green, blue].map(|level| level >= least.midpoint(most)) {
        [true, false, false] => Color::Red,
        [false, true, false] => Color::Green,
        [false, false, true] => Color::Blue,
        [true, true, false] => Color::Yellow,
        [true, false, true] => Color::Magenta,
        [false, true, true] => Color::Cyan,
        _ if most < 64 => Color::Black,
        _ if most < 160 => Color::DarkGray,
        _ if most < 224 => Color::Gray,
        _ => Color::White,
    }
}

/// Without pixels, a character shows only one of its two dots: the lower rank, with this glyph.
fn lone_dot(role: Role) -> (u8, char) {
    match role {
        Role::Walker => (0, '@'),
        Role::Picked | Role::Asked => (1, '?'),
        Role::Alarm => (2, '!'),
        Role::Right => (3, '='),
        Role::Start => (4, 'S'),
        Role::Goal => (4, 'G'),
        Role::Shortest => (5, '*'),
        Role::Path => (6, 'x'),
        Role::Frontier => (7, '+'),
        Role::Trail | Role::Left | Role::Repeated => (8, '•'),
        Role::Visited | Role::Given => (8, '-'),
        Role::Wall => (9, '█'),
        Role::Rubble => (10, '░'),
        Role::Floor => (11, ' '),
    }
}
