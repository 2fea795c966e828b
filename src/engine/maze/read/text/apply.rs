//! Turns a grid whose symbols have roles into walls and marks, or refuses it.

use super::{
    Fault, Role,
    ends::{EndMark, without_ends},
    roles::SymbolRoles,
    symbol::JUNK,
};
use crate::engine::maze::{Maze, Style};

impl SymbolRoles<'_> {
    /// The walls, and the marks of the ends.
    pub fn apply(&self, text: &str) -> Result<(Maze, [Vec<EndMark>; 2]), Fault> {
        let grid = self.counts.grid;
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        self.refuse_strays(text)?;
        let (starts, goals) = (self.marks(Role::Start)?, self.marks(Role::Goal)?);
        let style = match starts.iter().chain(&goals).map(|mark| "><".contains(mark.symbol)).max() {
            Some(true) => Style::Corner,
            Some(false) => Style::Letters,
            None => Style::Unmarked,
        };
        let cells = grid.cells.iter();
        let walls = match *self.with(Role::Wall).collect::<Vec<_>>() {
            [wall] => cells.map(|&symbol| symbol == wall).collect(),
            ref walls => cells.map(|symbol| walls.contains(symbol)).collect(),
        };
        Ok((without_ends(grid.cols, walls, style), [starts, goals]))
    }

    fn refuse_strays(&self, text: &str) -> Result<(), Fault> {
        let grid = self.counts.grid;
        let strays: Vec<u8> = grid.used.iter().filter(|&it| self.of(it).is_none()).collect();
        let first = strays.iter().filter_map(|&stray| memchr::memchr(stray, &grid.cells)).min();
        let Some(cell) = first else { return Ok(()) };
        if grid.cells[cell] == JUNK {
            let cause = "stray text: a cell holds one wall, floor, start or goal";
            return Err(Fault::at(grid.offset(cell), cause));
        }
        let readings = [Role::Floor, Role::Wall].map(|role| self.options_with(&strays, role));
        Err(Fault::stray(text, grid.offset(cell)).suggest(readings.into_iter().flatten()))
    }

    /// The first cells that have `role`, in reading order.
    fn marks(&self, role: Role) -> Result<Vec<EndMark>, Fault> {
        let grid = self.counts.grid;
        let places = |symbol: u8| memchr::memchr_iter(symbol, &grid.cells).take(2);
        let mut cells: Vec<usize> = self.with(role).flat_map(places).collect();
        cells.sort_unstable();
        if let Some(symbol) = self.options.symbol_of(role).filter(|_| cells.is_empty()) {
            let name = if role == Role::Start { "start" } else { "goal" };
            return Err(Fault::new(format!("the grid has no {symbol:?} to be the {name}")));
        }
        let mark = |cell: usize| EndMark {
            symbol: self.alphabet.shown(grid.cells[cell]),
            position: grid.position(cell),
            offset: grid.offset(cell),
        };
        Ok(cells.into_iter().map(mark).collect())
    }
}
