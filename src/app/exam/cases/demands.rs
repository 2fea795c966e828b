//! Tests of whether a maze would expose some kind of fault.

use std::{cmp::Reverse, collections::BinaryHeap};

use indexmap::IndexSet;
use itertools::Itertools;

use super::draw::{drawn, redrawn};
use crate::{
    app::model::{
        Cells, Exercise,
        reach::{open_cells, usual_orders},
    },
    engine::{Corners, Direction, EventKind, Maze, Mode, Order, Position, Search, Solver, solve},
};

/// A right program that forgets its dead ends may need this many steps, and some more for each cell.
const MOST_STEPS: usize = 1000;
const STEPS_PER_CELL: usize = 40;

pub const EDGES: [(&str, Direction); 4] = [
    ("top", Direction::Up),
    ("bottom", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

/// The tests, for the moves of one exercise.
#[derive(Clone, Copy, Debug)]
pub struct Demands {
    pub search: Search,
}

impl Demands {
    pub fn of(exercise: &Exercise) -> Self {
        Self { search: Search { mode: Mode::Stack, ..exercise.search() } }
    }

    fn in_order(self, directions: &[Direction]) -> Option<Self> {
        Some(Self { search: Search { order: Order::new(directions).ok()?, ..self.search } })
    }

    pub fn in_each_order(self) -> impl Iterator<Item = Self> {
        usual_orders(self.search.order)
            .map(move |order| Self { search: Search { order, ..self.search } })
    }

    /// The same order, but for the move of that rank and the next.
    pub fn with_swap(self, rank: usize) -> Option<Self> {
        let mut directions = self.search.order.directions().to_vec();
        directions.get_mut(rank..rank + 2)?.reverse();
        self.in_order(&directions)
    }

    pub fn path(self, maze: &Maze) -> Vec<Position> {
        solve(maze, self.search).path().collect()
    }

    pub fn has_path(self, maze: &Maze) -> bool {
        solve(maze, self.search).is_solved()
    }

    /// Whether the maze can be solved only by using `way`. The path must also enter the goal by that
    /// move, unless the goal's place on the edge rules that out.
    pub fn needs_move(self, maze: &Maze, way: Direction) -> bool {
        let others = self.search.order.directions().iter().copied().filter(|&it| it != way);
        let solution = solve(maze, self.search);
        let may_end_so = maze.contains(maze.goal().step(way.opposite()));
        let Some((&last, earlier)) = solution.moves().split_last() else { return false };
        earlier.contains(&way)
            && (last == way || !may_end_so)
            && self.in_order(&others.collect_vec()).is_some_and(|it| !it.has_path(maze))
    }

    /// Whether no path keeps off the edge on that side.
    pub fn needs_edge(self, maze: &Maze, side: Direction) -> bool {
        !self.has_path(&redrawn(maze, |cell| maze.contains(cell.step(side))))
    }

    /// Whether the path comes back beside an earlier cell, which it cannot if cells are marked as
    /// they are pushed. With no way back, that is not asked.
    pub fn passes_itself(self, maze: &Maze) -> bool {
        let (path, moves) = (self.path(maze), self.search.order);
        let is_move =
            |from: Position, to| from.direction_to(to).is_some_and(|it| moves.rank(it).is_some());
        let mut earlier = path.iter().enumerate();
        moves.directions().len() < 4
            || earlier.any(|(at, &from)| path.iter().skip(at + 2).any(|&to| is_move(from, to)))
    }

    /// The cells that a depth-first search announces.
    pub fn tries(self, maze: &Maze) -> Vec<Position> {
        let events = Solver::new(maze, self.search);
        events.filter(|event| event.kind == EventKind::Try).map(|event| event.position).collect()
    }

    /// The most cells in a row that the search has to back out of.
    pub fn longest_retreat(self, maze: &Maze) -> usize {
        let mut retreat = 0;
        let lengths = Solver::new(maze, self.search).map(|event| {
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
    pub fn reachable(self, maze: &Maze) -> IndexSet<Position> {
        self.tries(&with_goal_out_of_reach(maze)).into_iter().collect()
    }

    /// Whether a search with four moves can come round to a cell by another way.
    pub fn has_loop(self, maze: &Maze) -> bool {
        let cells = self.reachable(maze);
        let beside =
            |cell: &Position| [Direction::Down, Direction::Right].map(|way| cell.step(way));
        let joints = cells.iter().flat_map(beside).filter(|cell| cells.contains(cell)).count();
        joints >= cells.len() || self.search.order.has_diagonals()
    }

    /// Whether a recursion that forgets its dead ends can walk every route in little time.
    pub fn is_quick(self, maze: &Maze) -> bool {
        let search = Search { mode: Mode::Recursive, ..self.search };
        let most = MOST_STEPS + STEPS_PER_CELL * maze.area();
        Solver::new(&with_goal_out_of_reach(maze), search).nth(most).is_none()
    }

    /// Whether a program that takes row -1 for the last row, or likewise a column, finds a false path.
    pub fn tempts_to_wrap(self, maze: &Maze, side: Direction) -> bool {
        let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
        let has_way_on = |cell: Position| {
            let beyond = cell.step(side);
            let wrapped = Position::new(beyond.row.rem_euclid(rows), beyond.col.rem_euclid(cols));
            wrapped != beyond && wrapped == maze.goal()
        };
        self.reachable(maze).into_iter().any(has_way_on)
    }

    /// Whether a move that the exercise does not have would give a path.
    pub fn tempts_to_cut_corners(maze: &Maze) -> bool {
        solve(maze, Search::new(Mode::Stack, Order::EIGHT)).is_solved()
    }

    /// Whether the exercise rules any move out.
    pub fn forbids_a_move(self) -> bool {
        self.search.order.directions().len() < 8 || self.search.corners == Corners::Avoid
    }

    /// Whether at least a third of the cells can be reached, and most of the floor.
    pub fn is_roomy(self, maze: &Maze) -> bool {
        let reached = self.reachable(maze).len();
        3 * reached >= maze.area() && 3 * reached >= 2 * open_cells(maze).count()
    }

    /// Whether neither the depth-first search nor a greedy one finds a shortest path.
    pub fn hides_shortest(self, maze: &Maze) -> bool {
        let fewest = solve(maze, Search { mode: Mode::Bfs, ..self.search }).path().len();
        self.greedy_length(maze) > fewest && self.path(maze).len() > fewest
    }

    /// The cells of the path that is found by always going on from the cell nearest to the goal.
    fn greedy_length(self, maze: &Maze) -> usize {
        let goal = maze.goal();
        let entry = |it: Position, length: usize| {
            Reverse((it.row.abs_diff(goal.row) + it.col.abs_diff(goal.col), length, it.row, it.col))
        };
        let (mut waiting, mut seen) = (BinaryHeap::from([entry(maze.start(), 1)]), Cells::new());
        while let Some(Reverse((distance, length, row, col))) = waiting.pop() {
            if distance == 0 {
                return length;
            }
            let cell = Position::new(row, col);
            let ways = self.search.order.directions().iter();
            let ways = ways.filter(|&&way| !self.search.corner_blocks(maze, cell, way));
            let next =
                ways.map(|&way| cell.step(way)).filter(|&it| maze.is_open(it) && seen.insert(it));
            waiting.extend(next.map(|it| entry(it, length + 1)));
        }
        0
    }
}

/// Whether keeping either hand on the wall never leads to the goal, whichever way one sets out.
pub fn defeats_wall_follower(maze: &Maze) -> bool {
    let compass = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let arrives = |(facing, turns): (usize, [usize; 4])| {
        let step = |&(cell, facing): &(Position, usize)| {
            let mut ways = turns.iter().map(|turn| (facing + turn) % 4);
            let way = ways.find(|&way| maze.is_open(cell.step(compass[way])))?;
            Some((cell.step(compass[way]), way))
        };
        // After this many steps it has stood on some cell, facing the same way, twice.
        let walk = std::iter::successors(Some((maze.start(), facing)), step);
        walk.take(4 * maze.area() + 1).any(|(cell, _)| cell == maze.goal())
    };
    !(0..4).cartesian_product([[1, 0, 3, 2], [3, 0, 1, 2]]).any(arrives)
}

/// The goal moves behind a row of walls, so that a search goes everywhere.
fn with_goal_out_of_reach(maze: &Maze) -> Maze {
    let ends = [maze.start(), Position::new(maze.rows() as i32 + 1, 0)];
    drawn([maze.rows() + 2, maze.cols()], ends, maze.style(), |cell| maze.is_open(cell))
}
