//! The separate pieces that some cells of a grid form.

use std::mem;

use crate::engine::maze::{Order, Position};

/// The cells of each piece in turn. `cells` holds rows of `cols`, and `moves` join neighbours.
pub fn pieces(mut cells: Vec<bool>, cols: usize, moves: Order) -> impl Iterator<Item = Vec<u32>> {
    let rows = cells.len() / cols;
    (0..cells.len()).filter_map(move |first| {
        let mut piece = mem::take(&mut cells[first]).then(|| vec![first as u32])?;
        let mut done = 0;
        while let Some(&cell) = piece.get(done) {
            let at = Position::of_index(cell as usize, cols);
            for next in moves.directions().iter().map(|&direction| at.step(direction)) {
                let (row, col) = (next.row as usize, next.col as usize);
                if row < rows && col < cols && mem::take(&mut cells[row * cols + col]) {
                    piece.push((row * cols + col) as u32);
                }
            }
            done += 1;
        }
        Some(piece)
    })
}
