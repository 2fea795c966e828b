//! New mazes from a seed.
//!
//! A recipe must give the same maze in every release, so what is drawn from [`Dice`], and in which
//! order, is frozen. A test pins it.

mod dice;
mod plot;
mod rooms;
mod routes;

use super::{Maze, Position, Style, ValueError, grid::check_size};
pub(crate) use dice::Dice;
use plot::{Area, Plot};
use rooms::Rooms;

/// How a generated maze's walls are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Long corridors, carved depth first.
    Backtracker,
    /// Many short dead ends, grown as Prim's algorithm grows a tree.
    Prim,
    /// Walls dropped at random.
    Scatter,
}

/// All that decides a generated maze. The same recipe gives the same maze on every machine and in
/// every release.
///
/// ```
/// use mazestep::{Algorithm, Recipe, Search, solve};
///
/// let mut recipe = Recipe::new(21, 40, 7);
/// recipe.algorithm = Algorithm::Prim;
/// let maze = recipe.generate()?;
/// assert_eq!((maze.rows(), maze.cols()), (21, 40));
/// assert!(solve(&maze, Search::for_maze(&maze)).is_solved());
/// # Ok::<(), mazestep::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of rows, any border included.
    pub rows: usize,
    /// The number of columns, any border included.
    pub cols: usize,
    /// The source of every random choice.
    pub seed: u64,
    /// How the walls are laid.
    pub algorithm: Algorithm,
    /// `Corner` or `Gaps` for those exercises' ends; any other style gives `S` and `G`.
    pub style: Style,
    /// The percentage of the walls between corridors that are knocked through. Not for `Scatter`.
    pub loops: u8,
    /// The percentage of cells that `Scatter` makes walls.
    pub density: u8,
    /// Whether there is a path with 4 moves, or none even with 8.
    pub solvable: bool,
}

impl Recipe {
    /// Long corridors with `S`, `G` and no loops.
    pub const fn new(rows: usize, cols: usize, seed: u64) -> Self {
        let (algorithm, style) = (Algorithm::Backtracker, Style::Letters);
        Self { rows, cols, seed, algorithm, style, loops: 0, density: 35, solvable: true }
    }

    /// Makes the maze.
    ///
    /// # Errors
    ///
    /// If the size is past the limit, or too small for the style or for a wall between the ends.
    pub fn generate(&self) -> Result<Maze, ValueError> {
        let Self { rows, cols, .. } = *self;
        let mut plot = Plot { cols, walls: vec![true; check_size(rows, cols)?] };
        let mut dice = Dice::new(self.seed);
        let inside = self.inside()?;
        let rooms = Rooms::new(inside, &mut dice);
        let Area { top, left, bottom, right } = inside;
        let (style, inner_ends) = match self.style {
            Style::Corner => (Style::Corner, [(top, right), (bottom, left)]),
            Style::Gaps => {
                (Style::Gaps, [(rooms.any_row(&mut dice), left), (rooms.any_row(&mut dice), right)])
            }
            _ => (Style::Letters, [(top, left), (bottom, right)]),
        };
        let inner_ends = inner_ends.map(|(row, col)| Position::new(row, col));
        match self.algorithm {
            Algorithm::Backtracker => rooms.carve_depth_first(&mut plot, &mut dice),
            Algorithm::Prim => rooms.grow_tree(&mut plot, &mut dice),
            Algorithm::Scatter => {
                for cell in inside.cells() {
                    plot.set(cell, dice.percent(self.density));
                }
                routes::break_through(&mut plot, inside, inner_ends);
            }
        }
        if self.algorithm != Algorithm::Scatter {
            rooms.add_loops(&mut plot, &mut dice, self.loops);
        }
        let mut ends = inner_ends;
        if style == Style::Gaps {
            (ends[0].col, ends[1].col) = (0, right + 1);
            for gap in ends {
                plot.set(gap, false);
            }
        }
        if !self.solvable {
            routes::cut(&mut plot, ends)?;
        }
        Ok(Maze::from_parts(cols, plot.walls, ends, style))
    }

    /// The cells within the border, or all of them where there is to be none.
    fn inside(&self) -> Result<Area, ValueError> {
        let Self { rows, cols, .. } = *self;
        let room_within = rows.saturating_sub(2) * cols.saturating_sub(2);
        let border = match self.style {
            Style::Gaps if room_within == 0 => {
                return Err(ValueError("a maze with gaps needs at least 3x3".into()));
            }
            _ if rows * cols < 2 => {
                return Err(ValueError("a start and a goal need at least two cells".into()));
            }
            Style::Gaps => 1,
            Style::Corner => 0,
            _ => i32::from(room_within >= 2),
        };
        let (bottom, right) = (rows as i32 - 1 - border, cols as i32 - 1 - border);
        Ok(Area { top: border, left: border, bottom, right })
    }
}
