//! Makes a failing maze smaller for as long as it still fails in the same way.

use std::collections::HashSet;

use super::cases::{drawn, is_quick, reachable, redrawn};
use crate::{
    app::model::reach::open_cells,
    engine::{Maze, Order, Position, Search, solve},
};

/// With fewer rows or columns, a printed grid could be taken for anything else.
const LEAST_SIDE: usize = 3;
/// There is never time to run more proposals than this.
const MOST_PROPOSALS: usize = 256;

/// Proposes mazes that are smaller than the last one kept, boldest first and none twice.
pub struct Shrinker {
    may_reshape: bool,
    /// The next one to propose is at the end.
    proposals: Vec<Maze>,
    seen: HashSet<String>,
}

impl Shrinker {
    /// Unless it `may_reshape`, the size and the ends stay as they are.
    pub fn new(maze: &Maze, may_reshape: bool) -> Self {
        let mut shrinker = Self { may_reshape, proposals: Vec::new(), seen: HashSet::new() };
        shrinker.keep(maze);
        shrinker
    }

    /// Goes on from `maze`, which fails too.
    pub fn keep(&mut self, maze: &Maze) {
        self.proposals = with_more_walls(maze);
        if self.may_reshape {
            // Corridors that are brought together make loops, which slow a right program down.
            self.proposals.extend(reshaped(maze).filter(is_quick));
            self.proposals.extend(pieces_of_path(maze));
            self.proposals = self.proposals.iter().chain([maze]).map(cropped).collect();
            self.proposals.retain(|smaller| smaller != maze);
        } else {
            let size = open_cells(maze).count();
            self.proposals
                .extend(moved_near_start(maze).filter(|it| open_cells(it).count() < size));
        }
        self.proposals.sort_by_cached_key(|maze| (open_cells(maze).count(), maze.area()));
        self.proposals.reverse();
    }

    pub fn propose(&mut self) -> Option<Maze> {
        std::iter::from_fn(|| self.proposals.pop()).find(|maze| self.seen.insert(maze.to_text()))
    }
}

/// Walls up all the floor, then each half, each quarter and so on down to each cell.
fn with_more_walls(maze: &Maze) -> Vec<Maze> {
    let ends = [maze.start(), maze.goal()];
    // In the order of a search, the cells of a branch are together, and those it never finds last.
    let mut floor = reachable(maze);
    let found = floor.len();
    floor.extend(open_cells(maze));
    let unreachable: Vec<Position> = floor.iter().skip(found).copied().collect();
    let floor: Vec<Position> = floor.into_iter().filter(|cell| !ends.contains(cell)).collect();

    let lengths = std::iter::successors(Some(floor.len().max(1)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    let groups = lengths.flat_map(|length| floor.chunks(length)).chain([&unreachable[..]]);
    let walled_up = |group: &[Position]| {
        let group: HashSet<&Position> = group.iter().collect();
        redrawn(maze, |cell| maze.is_open(cell) && !group.contains(&cell))
    };
    groups.take(MOST_PROPOSALS).map(walled_up).filter(|smaller| smaller != maze).collect()
}

/// Each cell with its neighbours, moved to the start or a short way in from it. Walls alone cannot
/// shorten the way to a fault that lies far from a start in the top right corner.
fn moved_near_start(maze: &Maze) -> impl Iterator<Item = Maze> {
    let (size, start) = ([maze.rows(), maze.cols()], maze.start());
    let way_in = [0, 1, 2].map(|steps| Position::new(start.row + steps, start.col - steps));
    reachable(maze).into_iter().flat_map(move |from| {
        way_in.into_iter().map(move |to| {
            let is_open = |cell: Position| {
                let is_on_the_way = way_in.contains(&cell) && cell.row <= to.row;
                is_on_the_way
                    || to.direction_to(cell).is_some_and(|way| maze.is_open(from.step(way)))
            };
            drawn(size, [start, maze.goal()], maze.style(), is_open)
        })
    })
}

/// Each stretch of two or three cells of the path, alone: enough for a fault in one move or turn.
fn pieces_of_path(maze: &Maze) -> Vec<Maze> {
    let path: Vec<Position> = solve(maze, Search::for_maze(maze)).path().collect();
    let lengths = [2, 3].into_iter().filter(|&length| length < path.len());
    let alone = |piece: &[Position]| {
        let ends = [piece[0], piece[piece.len() - 1]];
        drawn([maze.rows(), maze.cols()], ends, maze.style(), |cell| piece.contains(&cell))
    };
    lengths.flat_map(|length| path.windows(length)).take(MOST_PROPOSALS).map(alone).collect()
}

/// Crops the solid wall around the open cells, leaving one row or column of it on each side.
fn cropped(maze: &Maze) -> Maze {
    let span = |side: usize, place: fn(Position) -> i32| {
        let places = || open_cells(maze).map(|cell| place(cell) as usize);
        let end = side.min((places().max().unwrap_or(0) + 2).max(LEAST_SIDE));
        let first = places().min().unwrap_or(0).saturating_sub(1);
        first.min(end.saturating_sub(LEAST_SIDE))..end
    };
    let (rows, cols) = (span(maze.rows(), |cell| cell.row), span(maze.cols(), |cell| cell.col));
    let shifted = |cell: Position, sign: i32| {
        Position::new(cell.row + sign * rows.start as i32, cell.col + sign * cols.start as i32)
    };
    let ends = [maze.start(), maze.goal()].map(|end| shifted(end, -1));
    drawn([rows.len(), cols.len()], ends, maze.style(), |cell| maze.is_open(shifted(cell, 1)))
}

/// Moves an end one cell in, or takes out a row or a column.
fn reshaped(maze: &Maze) -> impl Iterator<Item = Maze> {
    let (size, ends) = ([maze.rows(), maze.cols()], [maze.start(), maze.goal()]);
    let steps = Order::FOUR.directions().to_vec().into_iter().flat_map(|way| [(0, way), (1, way)]);
    let moved = steps.filter_map(move |(end, way)| {
        let mut new_ends = ends;
        new_ends[end] = ends[end].step(way);
        let is_open = |cell| maze.is_open(cell) && cell != ends[end];
        (is_open(new_ends[end]) && new_ends[0] != new_ends[1])
            .then(|| drawn(size, new_ends, maze.style(), is_open))
    });
    let lines = (0..2).flat_map(move |axis| (0..size[axis] as i32).map(move |line| (axis, line)));
    moved
        .chain(lines.take(MOST_PROPOSALS).filter_map(|(axis, line)| without_line(maze, axis, line)))
}

/// `axis` is 0 for a row and 1 for a column.
fn without_line(maze: &Maze, axis: usize, line: i32) -> Option<Maze> {
    let (mut size, ends) = ([maze.rows(), maze.cols()], [maze.start(), maze.goal()]);
    let shifted = |cell: Position, by: i32| {
        let mut place = [cell.row, cell.col];
        place[axis] += if place[axis] >= line { by } else { 0 };
        Position::new(place[0], place[1])
    };
    if size[axis] <= LEAST_SIDE || ends.iter().any(|end| [end.row, end.col][axis] == line) {
        return None;
    }
    size[axis] -= 1;
    let is_open = |cell| maze.is_open(shifted(cell, 1));
    Some(drawn(size, ends.map(|end| shifted(end, -1)), maze.style(), is_open))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Builtin, Direction};

    fn shrunk(mut maze: Maze, may_reshape: bool, fails: impl Fn(&Maze) -> bool) -> Maze {
        let mut shrinker = Shrinker::new(&maze, may_reshape);
        while let Some(smaller) = shrinker.propose() {
            if fails(&smaller) {
                shrinker.keep(&smaller);
                maze = smaller;
            }
        }
        maze
    }

    #[test]
    fn a_fault_that_needs_one_move_is_shown_in_two_cells() {
        let goes_up =
            |maze: &Maze| solve(maze, Search::for_maze(maze)).moves().contains(&Direction::Up);
        let maze = shrunk("S.#...\n#.#.#.\n#...#G".parse().unwrap(), true, goes_up);
        assert_eq!((open_cells(&maze).count(), maze.area()), (2, 9), "{}", maze.to_text());
    }

    #[test]
    fn the_stack_exercise_keeps_its_size_and_its_corners() {
        let corner = Builtin::named("corner").unwrap().maze();
        let maze = shrunk(corner.clone(), false, |maze| reachable(maze).len() > 2);
        assert_eq!((maze.area(), maze.start(), maze.goal()), (100, corner.start(), corner.goal()));
        assert_eq!(open_cells(&maze).count(), 4);
    }
}
