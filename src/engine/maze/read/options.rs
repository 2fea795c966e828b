use std::num::NonZeroUsize;

use crate::engine::maze::{Position, ValueError};

const MOST_SYMBOLS: usize = 24;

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
    /// Further characters and their roles, held in place so that the options stay `Copy`.
    pub(crate) symbols: [Option<(char, Role)>; MOST_SYMBOLS],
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

/// A part of the options that overrides a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadSetting {
    Wall,
    Floor,
    Start,
    Goal,
    Cell,
}

impl ReadOptions {
    /// Each symbol that the options name, with its role.
    pub(crate) fn roles(&self) -> impl Iterator<Item = (char, Role)> {
        let wall = self.wall.map(|symbol| (symbol, Role::Wall));
        wall.into_iter().chain(self.symbols.iter().flatten().copied())
    }

    /// The first symbol that the options give this role.
    pub(crate) fn symbol_of(&self, role: Role) -> Option<char> {
        self.roles().find(|named| named.1 == role).map(|named| named.0)
    }

    /// These options with `roles` in place of the symbols that they name, unless there are too many.
    pub(crate) fn with_roles(
        self,
        roles: impl IntoIterator<Item = (char, Role)>,
    ) -> Result<Self, ValueError> {
        let mut options = Self { wall: None, symbols: Default::default(), ..self };
        for named in roles {
            let slot = options.symbols.iter_mut().find(|slot| slot.is_none_or(|it| it == named));
            let full = || ValueError(format!("at most {MOST_SYMBOLS} symbols can be named"));
            *slot.ok_or_else(full)? = Some(named);
        }
        Ok(options)
    }
}
