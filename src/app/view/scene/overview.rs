//! A scene that is zoomed out, so that one dot stands for a square of cells.

use super::{grid::Scene, palette::Role};
use crate::engine::{Direction, Position};

impl Scene<'_> {
    /// What a square of cells shows as one dot. The path is never missed; the rest is sampled.
    pub fn dot(&self, corner: Position, side: usize) -> Role {
        if side == 1 {
            return self.marked(corner).role;
        }
        if self.overlay.is_some_and(|path| path.touches(corner, side)) {
            return Role::Shortest;
        }
        if self.run.is_some_and(|(track, _)| track.path_cells().touches(corner, side)) {
            return Role::Path;
        }
        // Four cells are sampled, since in a maze of corridors every second one is a wall.
        let inset = |from: i32, all: usize| (from + side as i32 / 2 - 1).min(all as i32 - 2).max(0);
        let first =
            Position::new(inset(corner.row, self.maze.rows()), inset(corner.col, self.maze.cols()));
        let mut walls = 0;
        let others = [Direction::Right, Direction::Down, Direction::DownRight];
        for cell in others.map(|way| first.step(way)).into_iter().chain([first]) {
            if self.maze.is_wall(cell) {
                walls += 1;
            } else if let role = self.traced(cell).role
                && !matches!(role, Role::Floor | Role::Path)
            {
                return role;
            }
        }
        match walls {
            0 => Role::Floor,
            1 | 2 => Role::Rubble,
            _ => Role::Wall,
        }
    }
}
