use std::{fmt, str::FromStr};

use super::{Direction, ValueError};

/// The moves that a search may make, in the order it tries them: one to eight directions, each
/// at most once.
///
/// ```
/// use mazestep::Order;
///
/// assert_eq!("s,e,n,w".parse(), Ok(Order::FOUR));
/// assert_eq!(Order::FOUR.to_string(), "down,right,up,left");
/// assert!("up,up".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    /// Slots past `len` always hold `Down`, so that equal orders compare equal.
    slots: [Direction; 8],
    len: u8,
}

impl Order {
    /// The recursive exercise's order: down, right, up, left.
    pub const FOUR: Self = {
        use Direction::{Down, Left, Right, Up};
        Self { slots: [Down, Right, Up, Left, Down, Down, Down, Down], len: 4 }
    };

    /// The stack exercise's order: clockwise from down.
    pub const EIGHT: Self = Self { slots: Direction::ALL, len: 8 };

    /// The order that tries `directions` first to last.
    ///
    /// # Errors
    ///
    /// If the list is empty or names a direction twice.
    pub fn new(directions: &[Direction]) -> Result<Self, ValueError> {
        if directions.is_empty() {
            return Err(ValueError("an order needs at least one direction".into()));
        }
        let mut slots = [Direction::Down; 8];
        for (slot, direction) in directions.iter().enumerate() {
            if directions[..slot].contains(direction) {
                return Err(ValueError(format!("{direction} is listed twice")));
            }
            slots[slot] = *direction;
        }
        Ok(Self { slots, len: directions.len() as u8 })
    }

    /// The directions, first to last.
    #[inline]
    pub fn directions(&self) -> &[Direction] {
        &self.slots[..usize::from(self.len)]
    }

    /// How many directions come before `direction`, if it is one of the moves.
    pub fn rank(&self, direction: Direction) -> Option<usize> {
        self.directions().iter().position(|&listed| listed == direction)
    }

    /// Whether any of the moves is a diagonal.
    pub fn has_diagonals(&self) -> bool {
        self.directions().iter().any(|direction| direction.is_diagonal())
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> =
            self.directions().iter().map(|name| name.to_string().replace(' ', "-")).collect();
        f.pad(&names.join(","))
    }
}

impl FromStr for Order {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let words = text.split(',').filter(|word| !word.trim().is_empty());
        Self::new(&words.map(str::parse).collect::<Result<Vec<Direction>, ValueError>>()?)
    }
}
