//! Makes sure that there is a way from one end to the other, or that there is none.

use std::collections::VecDeque;

use super::plot::{Area, Plot};
use crate::engine::maze::{Direction, Order, Position, ValueError};

/// Removes the fewest walls that leave a path of straight moves between `ends`, within `area`.
pub fn break_through(plot: &mut Plot, area: Area, [start, goal]: [Position; 2]) {
    let mut way_back: Vec<Option<Direction>> = vec![None; plot.walls.len()];
    // Floor goes to the front and walls to the back, so cells come out by the walls before them.
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != goal) {
        for &direction in Order::FOUR.directions() {
            let next = cell.step(direction);
            if area.contains(next) && next != start && way_back[plot.index(next)].is_none() {
                way_back[plot.index(next)] = Some(direction.opposite());
                if plot.is_wall(next) {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
    }
    let mut cell = Some(goal);
    while let Some(here) = cell {
        plot.set(here, false);
        cell = way_back[plot.index(here)].map(|back| here.step(back));
    }
}

/// Walls in every cell at one distance from the start, most of the way to the goal. Any path,
/// with 4 moves or with 8, would have to cross one of them.
pub fn cut(plot: &mut Plot, [start, goal]: [Position; 2]) -> Result<(), ValueError> {
    const UNREACHED: u32 = u32::MAX;
    let mut distances = vec![UNREACHED; plot.walls.len()];
    distances[plot.index(start)] = 0;
    let (area, mut queue) = (plot.area(), VecDeque::from([start]));
    while let Some(cell) = queue.pop_front() {
        for next in Direction::ALL.map(|direction| cell.step(direction)) {
            let is_open = area.contains(next) && !plot.is_wall(next);
            if is_open && distances[plot.index(next)] == UNREACHED {
                distances[plot.index(next)] = distances[plot.index(cell)] + 1;
                queue.push_back(next);
            }
        }
    }
    let ring = distances[plot.index(goal)] * 3 / 4;
    if ring == 0 {
        return Err(ValueError("the maze is too small for a wall between its ends".into()));
    }
    for (is_wall, distance) in plot.walls.iter_mut().zip(distances) {
        *is_wall |= distance == ring;
    }
    Ok(())
}
