//! Mazes for the `any` exercise. Only the answer is judged, so each maze makes one kind of faulty
//! solver give a wrong answer.

use super::{
    demands::{
        EDGES, has_loop, has_path, is_quick, is_roomy, longest_retreat, needs_edge, needs_move,
        tempts_to_cut_corners, tempts_to_wrap,
    },
    draw::{corridors, drawn, redrawn, scattered, until},
};
use crate::{
    app::model::reach::is_on_edge,
    engine::{Direction, Maze, Order, Position, Style, maze::Dice},
};

type Requirement<'a> = &'a dyn Fn(&Maze) -> bool;

pub fn mazes(dice: &mut Dice) -> Vec<(String, Maze)> {
    let mut mazes = Vec::new();
    let mut add = |name: &str, draw: fn(&Maze, &mut Dice) -> Maze, demand: Requirement<'_>| {
        // Wide and tall mazes take turns, to catch rows taken for columns either way.
        let is_wide = mazes.len() % 2 == 0;
        let draw = || draw(&frame(is_wide, dice), dice);
        mazes.push((name.to_owned(), until(draw, |maze| demand(maze) && is_quick(maze))));
    };
    let rooms = |frame: &Maze, dice: &mut Dice| scattered(frame, 60, dice);

    add("next-to-goal", corridors, &|maze| {
        maze.start().direction_to(maze.goal()).is_some_and(|way| !way.is_diagonal())
    });
    for &way in Order::FOUR.directions() {
        add(&format!("move-{way}"), corridors, &|maze| needs_move(maze, way));
    }
    for (name, side) in EDGES {
        add(&format!("{name}-edge"), corridors, &|maze| needs_edge(maze, side));
    }
    add("corners-clockwise", |frame, _| rim(frame, Direction::Down), &has_path);
    add("corners-anticlockwise", |frame, _| rim(frame, Direction::Right), &has_path);
    for name in ["dead-ends", "more-dead-ends"] {
        add(name, corridors, &|maze| {
            has_path(maze) && every_order().all(|order| longest_retreat(maze, order) >= 3)
        });
    }
    add("loops", rooms, &|maze| {
        has_loop(maze) && has_path(maze) && longest_retreat(maze, Order::FOUR) >= 4
    });
    add("no-path-loops", rooms, &|maze| !has_path(maze) && is_roomy(maze) && has_loop(maze));
    add("no-path-diagonal", corridors, &tempts_to_cut_corners);
    for (name, side) in EDGES {
        add(&format!("no-path-over-{name}"), rooms, &|maze| tempts_to_wrap(maze, side));
    }
    add("no-path-walled-in", |frame, _| redrawn(frame, |_| false), &|maze| !has_path(maze));
    mazes
}

/// An empty maze that is not square, with its ends anywhere.
fn frame(is_wide: bool, dice: &mut Dice) -> Maze {
    let (short, long) = (5 + dice.below(3), 8 + dice.below(4));
    let [rows, cols] = if is_wide { [short, long] } else { [long, short] };
    let start = dice.below(rows * cols);
    let goal = (start + 1 + dice.below(rows * cols - 1)) % (rows * cols);
    let ends = [start, goal].map(|index| Position::of_index(index, cols));
    drawn([rows, cols], ends, Style::Letters, |_| true)
}

/// One corridor round the edge, through all four corners. It starts in the top left one, and a
/// wall at `barrier` sends it the long way to the goal behind that wall.
fn rim(frame: &Maze, barrier: Direction) -> Maze {
    let start = Position::new(0, 0);
    let (wall, size) = (start.step(barrier), [frame.rows(), frame.cols()]);
    let is_open = |cell| is_on_edge(frame, cell) && cell != wall;
    drawn(size, [start, wall.step(barrier)], Style::Letters, is_open)
}

/// The 24 orders of four moves.
pub(super) fn every_order() -> impl Iterator<Item = Order> {
    let moves = |code: usize| [0, 2, 4, 6].map(|bit| EDGES[(code >> bit) % 4].1);
    // An order cannot name a move twice.
    (0..256).filter_map(move |code| Order::new(&moves(code)).ok())
}
