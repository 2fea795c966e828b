use std::{fmt, num::NonZeroUsize, str::FromStr};

use crate::engine::maze::{Position, ValueError};

/// What the reader is told, instead of finding it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The character that is a wall.
    pub wall: Option<char>,
    /// Where the search begins.
    pub start: Option<Position>,
    /// What the search looks for.
    pub goal: Option<Position>,
    /// Further characters that are walls.
    pub(crate) more_walls: Symbols,
    /// The characters that are floor.
    pub(crate) floor: Symbols,
    /// The character that marks the start.
    pub(crate) start_symbol: Option<char>,
    /// The character that marks the goal.
    pub(crate) goal_symbol: Option<char>,
    /// Which of a file's mazes to read, counted from 1.
    pub(crate) pick: Option<NonZeroUsize>,
    /// How wide a cell is: in pixels in a picture, and in characters in a text.
    pub(crate) cell: Option<NonZeroUsize>,
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

impl ReadOptions {
    /// Each symbol that the options name, with its role.
    pub(crate) fn roles(&self) -> impl Iterator<Item = (char, Role)> {
        let walls = self.wall.into_iter().chain(self.more_walls.iter());
        (walls.map(|symbol| (symbol, Role::Wall)))
            .chain(self.floor.iter().map(|symbol| (symbol, Role::Floor)))
            .chain(self.start_symbol.map(|symbol| (symbol, Role::Start)))
            .chain(self.goal_symbol.map(|symbol| (symbol, Role::Goal)))
    }

    /// These options with `roles` in place of the symbols that they name. Of several starts or
    /// goals, the last counts.
    ///
    /// # Errors
    ///
    /// If one role has more symbols than an option can hold.
    pub(crate) fn with_roles(
        self,
        roles: impl IntoIterator<Item = (char, Role)>,
    ) -> Result<Self, ValueError> {
        let Self { start, goal, pick, cell, .. } = self;
        let mut options = Self { start, goal, pick, cell, ..Self::default() };
        for (symbol, role) in roles {
            match role {
                Role::Wall if options.wall.is_none() => options.wall = Some(symbol),
                Role::Wall => options.more_walls.insert(symbol)?,
                Role::Floor => options.floor.insert(symbol)?,
                Role::Start => options.start_symbol = Some(symbol),
                Role::Goal => options.goal_symbol = Some(symbol),
            }
        }
        Ok(options)
    }

    /// The command line that says the same, such as `--wall '#' --floor 0C --start 1,1`.
    pub(crate) fn flags(&self) -> String {
        let named = |role: Role| -> String {
            self.roles().filter(|named| named.1 == role).map(|named| named.0).collect()
        };
        let end = |place: Option<Position>, role: Role| {
            place.map_or_else(|| named(role), |at| format!("{},{}", at.row, at.col))
        };
        let number = |it: Option<NonZeroUsize>| it.map(|it| it.to_string()).unwrap_or_default();
        let values = [
            ("pick", number(self.pick)),
            ("cell", number(self.cell)),
            ("wall", named(Role::Wall)),
            ("floor", named(Role::Floor)),
            ("start", end(self.start, Role::Start)),
            ("goal", end(self.goal, Role::Goal)),
        ];
        let given = values.iter().filter(|(_, value)| !value.is_empty());
        given
            .map(|(name, value)| format!("--{name} {}", Quoted(value)))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// A value as a shell must be given it.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.chars().all(|letter| letter.is_alphanumeric() || ".,".contains(letter)) {
            f.write_str(self.0)
        } else {
            write!(f, "'{}'", self.0.replace('\'', r"'\''"))
        }
    }
}

/// A few characters, held in place so that the options stay `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symbols([Option<char>; Self::MOST]);

impl Symbols {
    const MOST: usize = 16;

    pub fn iter(self) -> impl Iterator<Item = char> {
        self.0.into_iter().flatten()
    }

    /// The first, and the rest.
    #[cfg(feature = "cli")]
    pub fn split_first(mut self) -> (Option<char>, Self) {
        let first = self.0[0].take();
        self.0.rotate_left(1);
        (first, self)
    }

    fn insert(&mut self, symbol: char) -> Result<(), ValueError> {
        let slot = self.0.iter_mut().find(|slot| slot.is_none_or(|held| held == symbol));
        let full = || ValueError(format!("one role has at most {} symbols", Self::MOST));
        *slot.ok_or_else(full)? = Some(symbol);
        Ok(())
    }
}

impl FromStr for Symbols {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        if text.is_empty() {
            return Err(ValueError("name at least one character".into()));
        }
        let mut symbols = Self::default();
        // An emoji may be typed with a selector after it.
        text.chars()
            .filter(|&letter| letter != '\u{fe0f}')
            .try_for_each(|it| symbols.insert(it))?;
        Ok(symbols)
    }
}
