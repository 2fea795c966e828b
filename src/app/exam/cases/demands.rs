//! Tests of whether a maze would expose some kind of fault.

use indexmap::IndexSet;

use super::draw::{drawn, redrawn};
use crate::{
    app::model::reach::open_cells,
    engine::{Direction, EventKind, Maze, Mode, Order, Position, Search, Solver, solve},
};

/// No maze may make a right program that forgets its dead ends take more steps than this.
const MOST_STEPS: usize = 3000;

pub const EDGES: [(&str, Direction); 4] = [
    ("top", Direction::Up),
    ("bottom", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

pub fn has_path(maze: &Maze) -> bool {
    solve(maze, Search::for_maze(maze)).is_solved()
}

/// Whether the maze can be solved only by using `way`. The path must also enter the goal by that
/// move, unless the goal's place on the edge rules that out.
pub fn needs_move(maze: &Maze, way: Direction) -> bool {
    let search = Search::for_maze(maze);
    let others: Vec<_> =
        search.order.directions().iter().copied().filter(|&it| it != way).collect();
    let solution = solve(maze, search);
    let may_end_so = maze.contains(maze.goal().step(way.opposite()));
    let Some((&last, earlier)) = solution.moves().split_last() else { return false };
    let fails_in = |order| !solve(maze, Search { order, ..search }).is_solved();
    earlier.contains(&way)
        && (last == way || !may_end_so)
        && Order::new(&others).is_ok_and(fails_in)
}

/// Whether there is a path, but none that keeps off the edge on that side.
pub fn needs_edge(maze: &Maze, side: Direction) -> bool {
    let is_open = |cell: Position| maze.is_open(cell) && maze.contains(cell.step(side));
    has_path(maze) && !has_path(&redrawn(maze, is_open))
}

/// The cells that a depth-first search announces, trying its moves in `order`.
pub fn tries(maze: &Maze, order: Order) -> Vec<Position> {
    let events = Solver::new(maze, Search::new(Mode::Stack, order));
    events.filter(|event| event.kind == EventKind::Try).map(|event| event.position).collect()
}

/// The most cells in a row that a search in `order` has to back out of.
pub fn longest_retreat(maze: &Maze, order: Order) -> usize {
    let mut retreat = 0;
    let lengths = Solver::new(maze, Search::new(Mode::Stack, order)).map(|event| {
        match event.kind {
            EventKind::Pop => retreat += 1,
            EventKind::Try => {}
            _ => retreat = 0,
        }
        retreat
    });
    lengths.max().unwrap_or(0)
}

/// The cells that can be reached from the start, depth first.
pub fn reachable(maze: &Maze) -> IndexSet<Position> {
    tries(&with_goal_out_of_reach(maze), Search::for_maze(maze).order).into_iter().collect()
}

/// Whether a search with four moves can come round to a cell by another way.
pub fn has_loop(maze: &Maze) -> bool {
    let cells = reachable(maze);
    let beside = |cell: &Position| [Direction::Down, Direction::Right].map(|way| cell.step(way));
    cells.iter().flat_map(beside).filter(|cell| cells.contains(cell)).count() >= cells.len()
}

/// Whether a recursion that forgets its dead ends can walk every route in little time.
pub fn is_quick(maze: &Maze) -> bool {
    let search = Search::new(Mode::Recursive, Order::FOUR);
    Solver::new(&with_goal_out_of_reach(maze), search).nth(MOST_STEPS).is_none()
}

/// Whether a program that takes row -1 for the last row, or likewise a column, finds a false path.
pub fn tempts_to_wrap(maze: &Maze, side: Direction) -> bool {
    let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
    let has_way_on = |cell: Position| {
        let beyond = cell.step(side);
        let wrapped = Position::new(beyond.row.rem_euclid(rows), beyond.col.rem_euclid(cols));
        wrapped != beyond && wrapped == maze.goal()
    };
    !has_path(maze) && reachable(maze).into_iter().any(has_way_on)
}

/// Whether only a diagonal move gives a path.
pub fn tempts_to_cut_corners(maze: &Maze) -> bool {
    !has_path(maze) && solve(maze, Search::new(Mode::Stack, Order::EIGHT)).is_solved()
}

/// Whether at least a third of the cells can be reached, and most of the floor.
pub fn is_roomy(maze: &Maze) -> bool {
    let reached = reachable(maze).len();
    3 * reached >= maze.area() && 3 * reached >= 2 * open_cells(maze).count()
}

/// The goal moves behind a row of walls, so that a search goes everywhere.
fn with_goal_out_of_reach(maze: &Maze) -> Maze {
    let ends = [maze.start(), Position::new(maze.rows() as i32 + 1, 0)];
    drawn([maze.rows() + 2, maze.cols()], ends, maze.style(), |cell| maze.is_open(cell))
}
