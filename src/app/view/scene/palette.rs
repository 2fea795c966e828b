//! Every colour. Text has a contrast of at least 4.5 with what lies behind it, and a mark at least 3.

use crate::app::view::track::Tone;

/// One of the terminal colours 16 to 255. Unlike the first 16, these look the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

impl Colour {
    pub const BLACK: Self = Self(16);
    pub const WHITE: Self = Self(231);

    /// What terminals show for it: a 6 x 6 x 6 cube of colours, and then 24 greys.
    pub fn rgb(self) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match self.0.saturating_sub(16) {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
    /// No one colour is fit for text on both, so text keeps the terminal's own, and marks are mid-tones.
    #[default]
    Unknown,
}

impl Background {
    fn choose(self, [dark, light, either]: [u8; 3]) -> Colour {
        Colour(match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Unknown => either,
        })
    }
}

impl Tone {
    /// For a line or a symbol.
    pub fn mark(self, background: Background) -> Colour {
        background.choose(match self {
            Self::Quiet => [246, 242, 244],
            Self::Progress => [75, 26, 33],
            Self::Setback => [172, 130, 166],
            Self::Repeat => [177, 91, 134],
            Self::Success => [114, 28, 29],
            Self::Alarm => [203, 160, 196],
        })
    }

    /// For words, unless they must keep the terminal's own colour.
    pub fn text(self, background: Background) -> Option<Colour> {
        (background != Background::Unknown).then(|| self.mark(background))
    }

    /// The text and the fill of a label that must be seen on any background.
    pub fn badge(self) -> (Colour, Colour) {
        (Colour::WHITE, self.mark(Background::Light))
    }
}

/// What a cell is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Floor,
    /// A value that a board had before its search.
    Given,
    Wall,
    /// A zoomed-out dot whose cells are part wall and part floor.
    Rubble,
    Start,
    Goal,
    Path,
    /// A branch that was tried, and left.
    Trail,
    /// The trail, where it was entered more than once.
    Repeated,
    Frontier,
    /// Taken from the frontier.
    Visited,
    Shortest,
    Walker,
    /// The cell that the walker is testing.
    Asked,
    /// The dead end that the walker has just left.
    Left,
    Picked,
    /// A refused move, a breakpoint or a fault.
    Alarm,
    /// The right answer.
    Right,
}

impl Role {
    /// Whether it fills its place with its colour. Otherwise it is drawn on the background.
    pub fn is_filled(self) -> bool {
        !matches!(self, Self::Floor | Self::Given | Self::Trail | Self::Repeated | Self::Visited)
    }

    /// The colour of its fill, its lines and its dots.
    pub fn colour(self, background: Background) -> Colour {
        match self {
            Self::Floor => Tone::Quiet.mark(background),
            Self::Given => Tone::Success.mark(background),
            Self::Wall => background.choose([242, 245, 242]),
            Self::Rubble => background.choose([239, 249, 244]),
            Self::Path => Tone::Progress.mark(background),
            Self::Trail => Tone::Setback.mark(background),
            Self::Repeated | Self::Visited => Tone::Repeat.mark(background),
            Self::Start => Colour(114),
            Self::Goal => Colour(213),
            Self::Frontier => Colour(116),
            Self::Shortest => Colour(183),
            Self::Walker => Colour(221),
            Self::Asked => Colour(250),
            Self::Left => Colour(208),
            Self::Picked => Colour(218),
            Self::Alarm => Colour(160),
            Self::Right => Colour(28),
        }
    }

    /// The colour of its letters, unless that is the terminal's own.
    pub fn ink(self, background: Background) -> Option<Colour> {
        match self {
            // It shows a number, which is text.
            Self::Visited => Tone::Repeat.text(background),
            Self::Given => Tone::Success.text(background),
            _ if !self.is_filled() => Some(self.colour(background)),
            Self::Alarm | Self::Right => Some(Colour::WHITE),
            Self::Path if background == Background::Light => Some(Colour::WHITE),
            _ => Some(Colour::BLACK),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::{Background::*, Role::*, *};

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
        let linear = |level: u8| match f64::from(level) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [one, other]
            .map(|rgb| rgb.map(linear))
            .map(|[red, green, blue]| 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_and_marks_have_their_contrast_on_dark_and_on_light() {
        let (dark, white) = ([0x1e; 3], [0xff; 3]);
        for (background, paper) in
            [(Dark, dark), (Dark, [0; 3]), (Light, white), (Unknown, dark), (Unknown, white)]
        {
            let check = |ink: Colour, behind, least| {
                let found = contrast(ink.rgb(), behind);
                assert!(found >= least, "{ink:?} on {behind:?} is {found:.2} for {background:?}");
            };
            for tone in Tone::iter() {
                check(tone.mark(background), paper, 3.0);
                tone.text(background).inspect(|&ink| check(ink, paper, 4.5));
                check(tone.badge().0, tone.badge().1.rgb(), 4.5);
            }
            for role in [Wall, Path, Trail, Repeated, Visited] {
                check(role.colour(background), paper, 3.0);
            }
            for role in
                [Start, Goal, Path, Frontier, Shortest, Walker, Asked, Left, Picked, Alarm, Right]
            {
                check(role.ink(background).unwrap(), role.colour(background).rgb(), 4.5);
            }
        }
    }
}
