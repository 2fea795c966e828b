//! A file's grid of symbols, for a user to give each its role.

use super::{
    MAX_BYTES, decode, find, map,
    options::{ReadOptions, Role},
    roles::Roles,
    symbol::JUNK,
    table::Form,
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

/// The grid in a text file, even if its roles are too unsure for [`read`](super::read) to accept.
pub fn survey(bytes: &[u8], options: &ReadOptions) -> Option<Survey> {
    if bytes.len() > MAX_BYTES {
        return None;
    }
    let (text, alphabet) = decode::decode(bytes, options).ok()?;
    let found = find::grid(&text, &alphabet.roles(options), options).ok()?;
    let grid = &found.grid;
    // No option could give these their roles.
    if map::is_map(&text)
        || found.form == Form::Drawing
        || grid.used.has(JUNK)
        || !grid.cells.is_ascii()
    {
        return None;
    }
    let roles = Roles::infer(grid, &alphabet, options);
    let tally = |byte: u8| Tally {
        symbol: alphabet.shown(byte),
        count: grid.count(byte),
        role: roles.of(byte).unwrap_or(Role::Floor),
    };
    let mut symbols: Vec<Tally> =
        (0..=u8::MAX).filter(|&byte| grid.used.has(byte)).map(tally).collect();
    symbols.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    let shown: [char; 128] = std::array::from_fn(|byte| alphabet.shown(byte as u8));
    let cells = grid.cells.iter().map(|&byte| shown[usize::from(byte)]).collect();
    Some(Survey { cols: grid.cols, cells, symbols })
}
