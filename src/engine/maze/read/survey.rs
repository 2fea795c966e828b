//! A file's grid of symbols, for a user to give each its role.

use super::{
    decode, grid_of,
    options::{ReadOptions, Role},
    read,
    symbol::{self, GOALS, STARTS, WALLS},
};

/// A rectangle of symbols, without what lay around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    pub cols: usize,
    /// Row by row.
    pub cells: Vec<char>,
    /// Each distinct symbol, the commonest first.
    pub symbols: Vec<Tally>,
}

/// A symbol, how often it stands in the grid, and its likeliest role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub symbol: char,
    pub count: usize,
    pub role: Role,
}

/// The grid in a text file, even if its roles are too unsure for [`read`] to accept.
pub fn survey(bytes: &[u8], options: &ReadOptions) -> Option<Survey> {
    let text = decode::decode(bytes, options.wall).ok()?;
    let (grid, _) = grid_of(&text, *options, &mut Vec::new()).ok()?;
    let maze = read(bytes, *options).ok().map(|reading| reading.maze);
    let shown = |byte: u8| symbol::shown(byte.into(), options.wall);
    let tally = |byte: u8| {
        let first = grid.position(memchr::memchr(byte, &grid.cells)?);
        let role = match &maze {
            Some(maze) if maze.is_wall(first) => Role::Wall,
            None if WALLS.contains(&byte) || byte == b'1' => Role::Wall,
            _ if STARTS.contains(&byte) => Role::Start,
            _ if GOALS.contains(&byte) => Role::Goal,
            _ => Role::Floor,
        };
        Some(Tally {
            symbol: shown(byte),
            count: memchr::memchr_iter(byte, &grid.cells).count(),
            role,
        })
    };
    let mut symbols: Vec<Tally> = (0..=u8::MAX).filter_map(tally).collect();
    symbols.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    Some(Survey {
        cols: grid.cols,
        cells: grid.cells.iter().copied().map(shown).collect(),
        symbols,
    })
}
