//! Making and changing a maze. Its ends always stay on the floor.

use super::{Maze, Position, Style, ValueError, grid::check_size};

impl Maze {
    /// A maze with no walls, from the top left to the bottom right.
    ///
    /// # Errors
    ///
    /// If it would have no cells, or more than [`MAX_CELLS`](super::MAX_CELLS).
    ///
    /// ```
    /// use mazestep::{Maze, Position};
    ///
    /// let mut maze = Maze::empty(2, 3)?;
    /// maze.set_wall(Position::new(0, 1), true)?;
    /// assert_eq!(maze.to_text(), "S#.\n..G\n");
    /// assert!(maze.set_wall(maze.goal(), true).is_err());
    /// # Ok::<(), mazestep::ValueError>(())
    /// ```
    pub fn empty(rows: usize, cols: usize) -> Result<Self, ValueError> {
        let cells = check_size(rows, cols)?;
        let ends = [0, cells - 1].map(|index| Position::of_index(index, cols));
        Ok(Self::from_parts(cols, vec![false; cells], ends, Style::Letters))
    }

    /// This maze, cut or extended with floor at the bottom and on the right. An end that is cut
    /// off moves to the nearest cell, which becomes floor.
    ///
    /// # Errors
    ///
    /// If it would have no cells, or more than [`MAX_CELLS`](super::MAX_CELLS).
    ///
    /// ```
    /// let maze: mazestep::Maze = "S##\n..G".parse()?;
    /// assert_eq!(maze.resized(3, 2)?.to_text(), "S#\n.G\n..\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, ValueError> {
        let mut walls = vec![false; check_size(rows, cols)?];
        let kept = cols.min(self.cols());
        for (new, old) in walls.chunks_exact_mut(cols).zip(self.wall_rows()) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        let ends = [self.start(), self.goal()].map(|end| {
            let (row, col) = ((end.row as usize).min(rows - 1), (end.col as usize).min(cols - 1));
            walls[row * cols + col] = false;
            Position::new(row as i32, col as i32)
        });
        Ok(Self::from_parts(cols, walls, ends, self.style()))
    }
}
