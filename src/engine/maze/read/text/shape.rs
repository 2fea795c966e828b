//! What the places of a grid's symbols say about them.

use super::{pieces, symbol::SymbolSet, table::SymbolGrid};
use crate::engine::maze::{Order, grid::border};

impl SymbolGrid {
    pub fn count(&self, symbol: u8) -> usize {
        memchr::memchr_iter(symbol, &self.cells).count()
    }

    /// The cells on the edge, in reading order.
    pub fn edge_cells(&self) -> impl Iterator<Item = usize> {
        border(self.rows(), self.cols).filter_map(|position| self.cell(position))
    }

    /// The symbols on the edge.
    pub fn edge(&self) -> impl Iterator<Item = u8> {
        self.edge_cells().map(|cell| self.cells[cell])
    }

    /// Top left first, and bottom right last.
    pub fn corners(&self) -> [u8; 4] {
        let area = self.cells.len();
        [0, self.cols - 1, area - self.cols, area - 1].map(|cell| self.cells[cell])
    }

    /// The separate pieces that the `open` symbols form.
    pub fn pieces(&self, open: &SymbolSet) -> impl Iterator<Item = Vec<u32>> + use<> {
        pieces(self.cells.iter().map(|&symbol| open.has(symbol)).collect(), self.cols, Order::FOUR)
    }

    pub fn is_one_piece(&self, open: &SymbolSet) -> bool {
        self.pieces(open).take(2).count() == 1
    }

    /// Whether straight moves over the `open` symbols lead from one cell to the other.
    pub fn connects(&self, open: &SymbolSet, ends: [usize; 2]) -> bool {
        self.pieces(open).any(|piece| ends.iter().all(|&end| piece.contains(&(end as u32))))
    }
}
