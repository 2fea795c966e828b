//! A file's grid of symbols, for a user to give each its role.

use super::{
    ReadOptions, Role, decode, find, map, roles::SymbolRoles, several, symbol::JUNK, table::Form,
    unread,
};

/// A rectangle of symbols, without what lay around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inventory {
    pub cols: usize,
    /// Row by row.
    pub cells: Vec<char>,
    /// Each distinct symbol, the commonest first.
    pub symbols: Vec<SymbolTally>,
}

/// A symbol, how often it stands in the grid, and its likeliest role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolTally {
    pub symbol: char,
    pub count: usize,
    pub role: Role,
}

/// The grid in a text file, even if its roles are too unsure for the reader to accept.
pub fn inventory(bytes: &[u8], options: &ReadOptions) -> Option<Inventory> {
    let (text, alphabet) = decode::decode(bytes, options).ok()?;
    let text = several::choose(&text, &alphabet, *options, |_| false).ok()?;
    let found = find::grid(&text, &alphabet.roles(options), options).ok()?;
    let grid = &found.grid;
    // No option could give these their roles.
    let is_other_form = map::is_map(&text) || unread::name_the_form(&text).is_some();
    if is_other_form || found.form == Form::Drawing || grid.used.has(JUNK) || !grid.cells.is_ascii()
    {
        return None;
    }
    let roles = SymbolRoles::infer(&found, &alphabet, options);
    let tally = |byte: u8| SymbolTally {
        symbol: alphabet.shown(byte),
        count: grid.count(byte),
        role: roles.of(byte).unwrap_or(Role::Floor),
    };
    let mut symbols: Vec<SymbolTally> = grid.used.iter().map(tally).collect();
    symbols.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    let shown: [char; 128] = std::array::from_fn(|byte| alphabet.shown(byte as u8));
    let cells = grid.cells.iter().map(|&byte| shown[usize::from(byte)]).collect();
    Some(Inventory { cols: grid.cols, cells, symbols })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_the_grid_alone_and_puts_the_commonest_first() {
        let found = inventory("Week 7\n\n█S██\n█?.G\n".as_bytes(), &ReadOptions::default());
        let Inventory { cols, cells, symbols } = found.unwrap();
        assert_eq!((cols, String::from_iter(cells)), (4, "█S███?.G".into()));
        assert_eq!(symbols[0], SymbolTally { symbol: '█', count: 4, role: Role::Wall });
        assert!(symbols.contains(&SymbolTally { symbol: 'S', count: 1, role: Role::Start }));
    }

    #[test]
    fn a_drawing_has_no_symbols_to_choose() {
        assert_eq!(inventory(b"+--+--+\n|     |\n+--+--+", &ReadOptions::default()), None);
    }
}
