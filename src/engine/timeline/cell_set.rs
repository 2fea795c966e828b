use crate::engine::maze::{Maze, Position};

const TILE: usize = 8;
/// The first cell of each of a tile's rows.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A set of one maze's cells that can quickly tell whether it reaches into a square.
///
/// That is what keeps a thin path visible in an overview of millions of cells.
///
/// ```
/// use mazestep::{CellSet, Maze, Position, Search, solve};
///
/// let maze: Maze = ">.#\n#.<".parse()?;
/// let path = CellSet::of(&maze, solve(&maze, Search::for_maze(&maze)).path());
/// assert!(path.contains(maze.goal()));
/// assert!(path.touches(Position::new(0, 2), 2));
/// assert!(!path.touches(Position::new(0, 2), 1));
/// # Ok::<(), mazestep::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    /// One bit per cell, 8 x 8 cells to a word.
    tiles: Vec<u64>,
    tile_rows: usize,
    tile_cols: usize,
}

impl CellSet {
    /// The set of those `cells` that are on the maze's grid.
    pub fn of(maze: &Maze, cells: impl IntoIterator<Item = Position>) -> Self {
        let (tile_rows, tile_cols) = (maze.rows().div_ceil(TILE), maze.cols().div_ceil(TILE));
        let mut set = Self { tiles: vec![0; tile_rows * tile_cols], tile_rows, tile_cols };
        for cell in cells.into_iter().filter(|&cell| maze.contains(cell)) {
            set.put(cell, true);
        }
        set
    }

    /// Whether the set holds `position`.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        let (row, col) = (position.row as usize, position.col as usize);
        row / TILE < self.tile_rows && col / TILE < self.tile_cols && {
            let (tile, bit) = self.locate(position);
            self.tiles[tile] & bit != 0
        }
    }

    /// Whether the set holds any cell of the square with this top left `corner` and `side`.
    pub fn touches(&self, corner: Position, side: usize) -> bool {
        let span = |from: i32, tiles: usize| {
            let to = i64::from(from).saturating_add_unsigned(side as u64);
            (from.max(0) as usize, (to.max(0) as usize).min(tiles * TILE))
        };
        let ((top, bottom), (left, right)) =
            (span(corner.row, self.tile_rows), span(corner.col, self.tile_cols));
        if top >= bottom || left >= right {
            return false;
        }
        let (first, last) = (left / TILE, (right - 1) / TILE);
        (top / TILE..=(bottom - 1) / TILE).any(|tile_row| {
            let tiles = &self.tiles[tile_row * self.tile_cols..][first..=last];
            // Most of a large square is empty, and this test of it has no branches.
            tiles.iter().fold(0, |any, tile| any | tile) != 0 && {
                let rows = bits_within(top * TILE, bottom * TILE, tile_row * 64, 64);
                (first..).zip(tiles).any(|(tile_col, tile)| {
                    let cols = bits_within(left, right, tile_col * TILE, TILE) * FIRST_COLUMN;
                    tile & rows & cols != 0
                })
            }
        })
    }

    /// Adds or removes a cell that is on the grid.
    #[inline]
    pub(crate) fn put(&mut self, position: Position, present: bool) {
        let (tile, bit) = self.locate(position);
        if present {
            self.tiles[tile] |= bit;
        } else {
            self.tiles[tile] &= !bit;
        }
    }

    #[inline]
    fn locate(&self, position: Position) -> (usize, u64) {
        let (row, col) = (position.row as usize, position.col as usize);
        (row / TILE * self.tile_cols + col / TILE, 1 << (row % TILE * TILE + col % TILE))
    }
}

/// The part of `from..to` that falls in the `width` places from `base`, as a mask. They overlap.
fn bits_within(from: usize, to: usize, base: usize, width: usize) -> u64 {
    let (low, high) = (from.saturating_sub(base), (to - base).min(width));
    u64::MAX >> (64 - (high - low)) << low
}
