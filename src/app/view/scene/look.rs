use super::palette::Role;

/// A cell's colours and letters. The letters alone tell every kind of cell apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub role: Role,
    pub glyph: char,
    /// What stands on the glyph's left and right.
    pub sides: [char; 2],
    /// The distance from the start, or a board's number. Where there is room, it is shown in the glyph's place.
    pub distance: Option<f64>,
}

impl Look {
    pub(super) const WALL: Self = Self::new(Role::Wall, '#');
    pub const FLOOR: Self = Self::new(Role::Floor, '.');
    pub(super) const START: Self = Self::new(Role::Start, 'S');
    pub(super) const GOAL: Self = Self::new(Role::Goal, 'G');
    pub(super) const FRONTIER: Self = Self::new(Role::Frontier, '+');
    /// A dead end that the search itself has forgotten.
    pub(super) const FORGOTTEN: Self = Self::new(Role::Trail, '•');
    pub(super) const ASKED: Self = Self::new(Role::Asked, '?');
    pub(super) const REFUSED: Self = Self::new(Role::Alarm, '✕');

    pub(super) const IN_WALL: Self = Self::new(Role::Alarm, '!');

    pub const fn new(role: Role, glyph: char) -> Self {
        Self { role, glyph, sides: [' ', ' '], distance: None }
    }

    pub const fn letters(self) -> [char; 3] {
        [self.sides[0], self.glyph, self.sides[1]]
    }

    /// The distance in at most `room` characters, with its decimal if it has one and that fits.
    pub fn distance_in(self, room: usize) -> Option<String> {
        let distance = self.distance?;
        [distance.to_string(), format!("{distance:.0}")].into_iter().find(|text| text.len() <= room)
    }

    pub(super) const fn flagged(self, flag: Flag) -> Self {
        Self { role: flag.role, sides: flag.sides, ..self }
    }

    /// For a cell that has been entered `times` times, which is at least twice.
    pub(super) fn repeated(self, times: usize) -> Self {
        let count = char::from_digit(times.min(10) as u32, 10).unwrap_or('+');
        let role = if self.role == Role::Trail { Role::Repeated } else { self.role };
        Self { role, sides: [' ', count], ..self }
    }

    /// A dot, unless the program's grid holds a value of its own there.
    pub fn floor_glyph(self) -> char {
        if matches!(self.glyph, '.' | ' ') { '·' } else { self.glyph }
    }
}

/// Something that singles a cell out, and leaves its own glyph in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub(super) role: Role,
    sides: [char; 2],
    pub(super) meaning: &'static str,
}

impl Flag {
    pub(super) const WALKER: Self = Self { role: Role::Walker, sides: ['[', ']'], meaning: "here" };
    pub(super) const SHORTEST: Self =
        Self { role: Role::Shortest, sides: [' ', '*'], meaning: "shortest" };
    pub const PICKED: Self = Self { role: Role::Picked, sides: ['(', ')'], meaning: "picked" };
    pub const BREAKPOINT: Self = Self { role: Role::Alarm, sides: [' ', '!'], meaning: "break" };
    pub const PICKED_BREAKPOINT: Self =
        Self { sides: ['(', '!'], meaning: "picked", ..Self::BREAKPOINT };
    pub const YOURS: Self = Self { role: Role::Alarm, sides: ['!', '!'], meaning: "yours" };
    pub const FAULT: Self = Self { meaning: "fault", ..Self::YOURS };
    pub const RIGHT: Self = Self { role: Role::Right, sides: ['{', '}'], meaning: "right" };
}
