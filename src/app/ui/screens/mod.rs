//! The screens: each holds its state, acts on actions, and draws itself from panes.

pub mod editor;
pub mod generator;
pub mod import;
pub mod run;
pub mod selector;
pub mod side_by_side;
pub mod tour;
pub mod workspace;

use crate::engine::Direction;

/// Where an arrow leads from `index`, in a list of `count` whose ends are joined.
fn cycled(index: usize, count: usize, arrow: Direction) -> usize {
    let is_back = matches!(arrow, Direction::Up | Direction::Left);
    (index + if is_back { count - 1 } else { 1 }) % count
}
