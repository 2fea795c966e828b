//! Mazes for the stack exercise, where every try is judged.

use super::{
    demands::{EDGES, has_path, is_roomy, longest_retreat, needs_edge, needs_move, tries},
    draw::{corridors, drawn, redrawn, scattered, until},
};
use crate::engine::{Direction, Maze, Order, Position, Style, maze::Dice};

pub const SIZE: [usize; 2] = [10, 10];
pub const ENDS: [Position; 2] = [Position::new(0, 9), Position::new(9, 0)];

pub fn mazes(dice: &mut Dice) -> Vec<(String, Maze)> {
    let room = drawn(SIZE, ENDS, Style::Corner, |_| true);
    let is_by_goal = |cell: Position| cell.direction_to(room.goal()).is_some();
    let mut mazes = vec![
        ("straight".into(), redrawn(&room, |cell| cell.row + cell.col == 9)),
        ("no-walls".into(), room.clone()),
    ];
    for way in Direction::ALL {
        let maze = until(|| corridors(&room, dice), |maze| needs_move(maze, way));
        mazes.push((format!("move-{way}").replace(' ', "-"), maze));
    }
    for (name, side) in EDGES {
        let maze = until(|| corridors(&room, dice), |maze| needs_edge(maze, side));
        mazes.push((format!("{name}-edge"), maze));
    }
    let retreats = |maze: &Maze| has_path(maze) && longest_retreat(maze, Order::EIGHT) >= 8;
    mazes.push(("deep-dead-end".into(), until(|| corridors(&room, dice), retreats)));

    let mut scatter = |name: &str, demand: &dyn Fn(&Maze) -> bool| {
        mazes.push((name.into(), until(|| scattered(&room, 60, dice), demand)));
    };
    scatter("first-choices", &|maze| has_path(maze) && (0..4).all(|rank| shows_swap(maze, rank)));
    scatter("last-choices", &|maze| has_path(maze) && (4..7).all(|rank| shows_swap(maze, rank)));
    scatter("goal-in-its-turn", &|maze| {
        let chances = tries(maze, Order::EIGHT).into_iter().filter(|&cell| is_by_goal(cell));
        chances.count() > 1
    });
    scatter("no-path-loops", &|maze| !has_path(maze) && is_roomy(maze));
    mazes.extend([
        ("no-path-every-cell".into(), redrawn(&room, |cell| !is_by_goal(cell))),
        ("no-path-walled-in".into(), redrawn(&room, |_| false)),
    ]);
    mazes
}

/// Whether the tries change if the move of that rank and the next trade places.
fn shows_swap(maze: &Maze, rank: usize) -> bool {
    let mut swapped = Direction::ALL;
    swapped.swap(rank, rank + 1);
    Order::new(&swapped).is_ok_and(|order| tries(maze, order) != tries(maze, Order::EIGHT))
}
