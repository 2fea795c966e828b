//! Changes to the search that is on the screen.

use super::{
    action::{Action, Setting},
    keymap::key_for,
};
use crate::engine::{Corners, Mode, Order, Search};

/// `search` as `setting` changes it, or why it cannot.
pub fn apply(setting: Setting, mut search: Search) -> Result<Search, String> {
    match setting {
        Setting::FlipMode => {
            search.mode = match search.mode {
                Mode::Stack => Mode::Recursive,
                Mode::Recursive | Mode::Bfs | Mode::AStar => Mode::Stack,
            }
        }
        Setting::NextMode => {
            let later = Mode::ALL.iter().skip_while(|&&mode| mode != search.mode).nth(1);
            search.mode = later.copied().unwrap_or(Mode::Stack);
        }
        Setting::FlipCorners if !search.order.has_diagonals() => {
            let key = key_for(Action::Set(Setting::FlipMoves));
            return Err(format!("Corners matter only to diagonal moves: {key} turns them on."));
        }
        Setting::FlipCorners if search.corners == Corners::Cut => search.corners = Corners::Avoid,
        Setting::FlipCorners => search.corners = Corners::Cut,
        Setting::FlipMoves if search.order.has_diagonals() => search.order = Order::FOUR,
        Setting::FlipMoves => search.order = Order::EIGHT,
        Setting::Order(order) => search.order = order,
        Setting::FlipDeadEnds => match search.mode {
            Mode::Recursive => search.keep_dead_ends ^= true,
            Mode::Stack | Mode::Bfs | Mode::AStar => {
                return Err(
                    "Only the recursive mode unmarks dead ends; this one keeps them marked.".into(),
                );
            }
        },
    }
    Ok(search)
}

/// Whether two searches discover the same cells in the same order.
pub fn discover_alike(one: Search, other: Search) -> bool {
    one.mode.is_depth_first()
        && other.mode.is_depth_first()
        && one.order == other.order
        && one.corners == other.corners
}
