//! What the places of a grid's symbols say about them.

use super::{symbol::Set, table::Grid};
use crate::engine::maze::grid::border;

impl Grid {
    pub fn count(&self, symbol: u8) -> usize {
        memchr::memchr_iter(symbol, &self.cells).count()
    }

    /// The symbols on the edge, in reading order.
    pub fn edge(&self) -> impl Iterator<Item = u8> {
        border(self.rows(), self.cols).filter_map(|position| self.at(position))
    }

    /// Top left first, and bottom right last.
    pub fn corners(&self) -> [u8; 4] {
        let area = self.cells.len();
        [0, self.cols - 1, area - self.cols, area - 1].map(|cell| self.cells[cell])
    }

    /// How many separate pieces the `open` symbols form, counting no further than `most`.
    pub fn pieces(&self, open: &Set, most: usize) -> usize {
        let mut unseen = self.mask(open);
        let starts_a_piece = |&cell: &usize| self.flood(&mut unseen, cell);
        (0..self.cells.len()).filter(starts_a_piece).take(most).count()
    }

    /// Clears the piece that holds `from`, and says whether there was one.
    fn flood(&self, unseen: &mut [bool], from: usize) -> bool {
        if !std::mem::take(&mut unseen[from]) {
            return false;
        }
        let mut pending = vec![from];
        while let Some(cell) = pending.pop() {
            let col = cell % self.cols;
            let neighbours = [
                cell.checked_sub(self.cols),
                Some(cell + self.cols).filter(|&below| below < unseen.len()),
                (col > 0).then(|| cell - 1),
                (col + 1 < self.cols).then_some(cell + 1),
            ];
            let neighbours = neighbours.into_iter().flatten();
            pending.extend(neighbours.filter(|&next| std::mem::take(&mut unseen[next])));
        }
        true
    }

    fn mask(&self, open: &Set) -> Vec<bool> {
        self.cells.iter().map(|&symbol| open.has(symbol)).collect()
    }

    /// Whether straight moves over the `open` symbols lead from one cell to the other.
    pub fn connects(&self, open: &Set, [from, to]: [usize; 2]) -> bool {
        let mut unseen = self.mask(open);
        open.has(self.cells[to]) && self.flood(&mut unseen, from) && !unseen[to]
    }
}
