//! The role that a user gives each symbol of a file, and the maze that follows from them.

use super::advice::command_line;
use super::source::{Document, Source, Unreadable};
use crate::engine::{
    Position, ReadOptions,
    maze::{Inventory, Role, SymbolTally, inventory},
};

/// Text with more symbols than this is prose, not a maze.
const MOST_SYMBOLS: usize = 16;
const ROLES: [Role; 4] = [Role::Wall, Role::Floor, Role::Start, Role::Goal];

#[derive(Debug)]
pub struct Roles {
    source: Source,
    given: ReadOptions,
    inventory: Inventory,
}

impl Roles {
    /// Begins with the reader's best guess, if the file holds a grid of symbols.
    pub fn guess(source: &Source, given: ReadOptions) -> Option<Self> {
        let inventory = source.is_quick_to_read().then(|| inventory(&source.bytes, &given))??;
        let is_grid =
            inventory.cells.len() > inventory.cols && inventory.symbols.len() <= MOST_SYMBOLS;
        is_grid.then(|| Self { source: source.clone(), given, inventory })
    }

    /// The roles that `document` was read with.
    pub fn of(document: &Document) -> Option<Self> {
        let (source, given) = document.origin.clone()?;
        Some(Self { inventory: inventory(&source.bytes, &given)?, source, given })
    }

    pub fn file_name(&self) -> &str {
        &self.source.name
    }

    pub fn symbols(&self) -> &[SymbolTally] {
        &self.inventory.symbols
    }

    pub fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.inventory.cells.chunks(self.inventory.cols.max(1))
    }

    /// Gives a symbol the next role that it can have, or the previous one.
    pub fn change(&mut self, index: usize, is_forward: bool) {
        let Some(&SymbolTally { role: old, count, .. }) = self.symbols().get(index) else { return };
        // Only a symbol that stands once can be an end.
        let choices = if count == 1 { &ROLES[..] } else { &ROLES[..2] };
        let ahead = if is_forward { 1 } else { choices.len() - 1 };
        let at = choices.iter().position(|&role| role == old).unwrap_or(0);
        let new = choices[(at + ahead) % choices.len()];
        // An end has one symbol, so its holder takes the old role in exchange.
        if matches!(new, Role::Start | Role::Goal) {
            for holder in self.inventory.symbols.iter_mut().filter(|tally| tally.role == new) {
                holder.role = old;
            }
        }
        self.inventory.symbols[index].role = new;
    }

    /// The maze with these roles, and the options that say the same.
    pub fn read(&self) -> Result<(Document, String), String> {
        let roles = self.symbols().iter().map(|tally| (tally.symbol, tally.role));
        let options = self.given.with_roles(roles).map_err(|error| error.to_string())?;
        let read = |options| Ok((self.source.read(options)?, command_line(&options)));
        read(options)
            .or_else(|error| read(self.with_both_ends(options)).map_err(|_| error))
            .map_err(|error: Unreadable| error.cause())
    }

    /// Puts an end that nothing marks on the first floor cell, or the last, for the editor to move.
    fn with_both_ends(&self, mut options: ReadOptions) -> ReadOptions {
        let Inventory { cells, cols, .. } = &self.inventory;
        let has = |role| self.symbols().iter().any(|tally| tally.role == role);
        let is_floor = |symbol: &char| {
            self.symbols().iter().any(|tally| (tally.symbol, tally.role) == (*symbol, Role::Floor))
        };
        let place = |index: usize| Position::of_index(index, *cols);
        if !has(Role::Start) {
            options.start = options.start.or(cells.iter().position(is_floor).map(place));
        }
        if !has(Role::Goal) {
            options.goal = options.goal.or(cells.iter().rposition(is_floor).map(place));
        }
        options
    }
}
