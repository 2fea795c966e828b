//! Grids whose cells are two characters wide, so as to look square.

use super::{symbol::Set, table::Grid};

/// So many changes of symbol along the rows, all at even columns, are no chance.
const CHANGES: usize = 6;

impl Grid {
    /// The grid with one cell for each two, if it is doubled throughout.
    pub fn halved(&self) -> Option<Self> {
        // The first is how mazestep writes, and nobody doubles digits.
        let is_exact = self.used.has_all(b"#.") || self.used.has_all(b"01");
        if is_exact || self.cols % 2 == 1 || self.rows() < 3 {
            return None;
        }
        // A mark may share its cell with floor.
        let (floors, mut marks) = (Set::of(&[b" ."]), Vec::new());
        let mut kept = Vec::new();
        for (pair, cell) in self.cells.chunks_exact(2).zip((0..).step_by(2)) {
            let keep = cell + usize::from(floors.has(pair[0]));
            if pair[0] != pair[1] {
                marks.push(self.cells[keep]);
                if marks.len() > 2 || !floors.has_any(pair) || self.count(self.cells[keep]) > 1 {
                    return None;
                }
            }
            kept.push(keep);
        }
        let halved = self.only(self.cols / 2, kept);
        let pairs = halved.cells.chunks_exact(halved.cols).flat_map(|row| row.windows(2));
        let changes =
            pairs.filter(|two| two[0] != two[1] && !two.iter().any(|it| marks.contains(it)));
        (changes.count() >= CHANGES).then_some(halved)
    }
}
