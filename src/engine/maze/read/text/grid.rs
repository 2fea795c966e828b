//! A rectangle of symbols, and what their places say about them.

use super::{pieces, symbol::SymbolSet, table::Origins};
use crate::engine::maze::{Order, Position, grid::border};

/// It has at least one cell.
#[derive(Clone, Debug)]
pub struct SymbolGrid {
    pub cols: usize,
    pub cells: Vec<u8>,
    /// The symbols among the cells.
    pub used: SymbolSet,
    pub origins: Origins,
}

impl SymbolGrid {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The cell at `position`, if that is on the grid.
    pub fn cell(&self, position: Position) -> Option<usize> {
        let (row, col) = (position.row as usize, position.col as usize);
        (row < self.rows() && col < self.cols).then(|| row * self.cols + col)
    }

    pub fn at(&self, position: Position) -> Option<u8> {
        self.cell(position).map(|cell| self.cells[cell])
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::of_index(cell, self.cols)
    }

    pub fn offset(&self, cell: usize) -> usize {
        self.origins.offset_of(cell)
    }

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
