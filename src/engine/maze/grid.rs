use std::sync::Arc;

use super::{Position, ValueError};

/// The most cells that a maze may have: 4096 x 4096.
pub const MAX_CELLS: usize = 1 << 24;

/// How a maze's text shows its ends. This sets the search that the maze opens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Letters, such as `S` and `G`.
    Letters,
    /// `>` and `<`, as in the stack exercise.
    Corner,
    /// One gap in the first column and one in the last, as in the recursive exercise.
    Gaps,
    /// No marks, and no such gaps.
    Unmarked,
    /// A Moving AI map.
    Map,
}

/// A grid of walls and floor, with a start and a goal on the floor.
///
/// Clones share the grid, so they are cheap.
///
/// ```
/// use mazestep::{Maze, Position};
///
/// let maze: Maze = ">.#\n#.<".parse()?;
/// assert_eq!((maze.rows(), maze.cols()), (2, 3));
/// assert_eq!(maze.goal(), Position::new(1, 2));
/// assert!(maze.is_wall(Position::new(0, 2)));
/// # Ok::<(), mazestep::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rows: usize,
    cols: usize,
    walls: Arc<Vec<bool>>,
    start: Position,
    goal: Position,
    style: Style,
}

impl Maze {
    /// `walls` holds whole rows of `cols` cells, and the caller has checked both ends.
    pub(crate) fn from_parts(
        cols: usize,
        walls: Vec<bool>,
        [start, goal]: [Position; 2],
        style: Style,
    ) -> Self {
        Self { rows: walls.len() / cols, cols, walls: Arc::new(walls), start, goal, style }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where a search begins.
    #[inline]
    pub fn start(&self) -> Position {
        self.start
    }

    /// What a search looks for.
    #[inline]
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// How the maze's text shows its ends.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Whether `position` is on the grid.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        (position.row as usize) < self.rows && (position.col as usize) < self.cols
    }

    /// Whether `position` is a wall. A position off the grid is not.
    #[inline]
    pub fn is_wall(&self, position: Position) -> bool {
        self.contains(position) && self.walls[self.index(position)]
    }

    /// Whether `position` is floor: on the grid, and not a wall.
    #[inline]
    pub fn is_open(&self, position: Position) -> bool {
        self.contains(position) && !self.walls[self.index(position)]
    }

    /// Makes a cell a wall, or floor.
    ///
    /// # Errors
    ///
    /// If the cell is off the grid, or is an end that would become a wall.
    pub fn set_wall(&mut self, position: Position, is_wall: bool) -> Result<(), ValueError> {
        self.check_on_grid("the cell", position)?;
        if is_wall && [self.start, self.goal].contains(&position) {
            return Err(ValueError("the start and the goal cannot be walls".into()));
        }
        let index = self.index(position);
        Arc::make_mut(&mut self.walls)[index] = is_wall;
        Ok(())
    }

    /// Moves the start and the goal.
    ///
    /// # Errors
    ///
    /// If either is on a wall or off the grid.
    pub fn set_ends(&mut self, start: Position, goal: Position) -> Result<(), ValueError> {
        for (name, end) in [("the start", start), ("the goal", goal)] {
            self.check_on_grid(name, end)?;
            if self.is_wall(end) {
                return Err(ValueError(format!("{name} {end} is on a wall")));
            }
        }
        (self.start, self.goal) = (start, goal);
        Ok(())
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    fn check_on_grid(&self, name: &str, position: Position) -> Result<(), ValueError> {
        if self.contains(position) {
            return Ok(());
        }
        let (row, col) = (self.rows - 1, self.cols - 1);
        Err(ValueError(format!(
            "{name} {position} is off the grid, which runs from (0, 0) to ({row}, {col})"
        )))
    }

    /// The number of cells, walls included.
    pub(crate) fn area(&self) -> usize {
        self.walls.len()
    }

    /// The place in reading order of a position on the grid.
    #[inline]
    pub(crate) fn index(&self, position: Position) -> usize {
        position.row as usize * self.cols + position.col as usize
    }

    /// Each row's cells, `true` for a wall.
    pub(crate) fn wall_rows(&self) -> impl Iterator<Item = &[bool]> {
        self.walls.chunks_exact(self.cols)
    }
}

/// The number of cells in a maze of this size, if a maze may have it.
pub(super) fn check_size(rows: usize, cols: usize) -> Result<usize, ValueError> {
    match rows.saturating_mul(cols) {
        0 => Err(ValueError("a maze needs at least one row and one column".into())),
        cells @ ..=MAX_CELLS => Ok(cells),
        _ => Err(ValueError(format!(
            "{rows} x {cols} is past the limit of 16,777,216 cells (4096 x 4096)"
        ))),
    }
}

/// The cells on the edge of a grid, in reading order.
pub(super) fn border(rows: usize, cols: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| {
        let stride = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(stride).map(move |col| Position::new(row as i32, col as i32))
    })
}
