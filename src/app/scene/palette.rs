/// One of the 240 colours that terminals agree on, unlike the first 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

/// Colours for text are mid-tones, which read on dark and on light backgrounds.
impl Colour {
    pub const BLACK: Self = Self(16);
    pub const WHITE: Self = Self(231);
    pub const GREY: Self = Self(244);
    pub const BLUE: Self = Self(32);
    pub const GREEN: Self = Self(29);
    pub const ORANGE: Self = Self(166);
    pub const PURPLE: Self = Self(134);
}

impl Colour {
    /// What terminals show for it: a 6 x 6 x 6 cube of colours, and then 24 greys.
    pub fn rgb(self) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match self.0.saturating_sub(16) {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        }
    }
}

/// What a cell is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Floor,
    Wall,
    /// From afar: some walls and some floor.
    Rubble,
    End,
    Path,
    DeadEnd,
    Frontier,
    /// Taken from the frontier.
    Visited,
    Shortest,
    /// Floor again, after being entered more than once.
    Repeated,
    Current,
    Picked,
    Alarm,
    /// The right answer.
    Right,
}

impl Role {
    /// The glyph's colour, and the cell's unless it is left as the background.
    pub const fn colours(self) -> (Colour, Option<Colour>) {
        match self {
            Self::Floor => (Colour::GREY, None),
            Self::Wall => (Colour(247), Some(Colour(240))),
            Self::Rubble => (Colour::BLACK, Some(Colour(242))),
            Self::Repeated => (Colour::WHITE, Some(Colour(97))),
            Self::Picked => (Colour::BLACK, Some(Colour(218))),
            Self::Frontier => (Colour::BLACK, Some(Colour(215))),
            Self::Visited => (Colour::WHITE, Some(Colour(60))),
            Self::Shortest => (Colour::BLACK, Some(Colour(183))),
            Self::Right => (Colour::WHITE, Some(Colour(28))),
            Self::Alarm => (Colour::WHITE, Some(Colour(160))),
            Self::End => (Colour::BLACK, Some(Colour(114))),
            Self::Path => (Colour::BLACK, Some(Colour(74))),
            Self::DeadEnd => (Colour::WHITE, Some(Colour(94))),
            Self::Current => (Colour::BLACK, Some(Colour(221))),
        }
    }
}
