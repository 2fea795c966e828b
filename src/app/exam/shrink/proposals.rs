//! Proposes smaller mazes that an exercise could still set.

use std::collections::HashSet;

use itertools::Itertools;

use crate::{
    app::{
        exam::cases::{Demands, drawn, redrawn},
        model::{Exercise, MazeRules, reach::open_cells},
    },
    engine::{Maze, Order, Position},
};

/// With fewer rows or columns, a printed grid could be taken for anything else.
const LEAST_SIDE: usize = 3;
/// There is never time to run more proposals of one kind than this.
const MOST_PROPOSALS: usize = 256;

/// Proposes mazes that are smaller than the last one kept, boldest first and none twice.
pub struct Shrinker<'a> {
    exercise: &'a Exercise,
    /// The next one to propose is at the end.
    proposals: Vec<Maze>,
    seen: HashSet<String>,
}

impl<'a> Shrinker<'a> {
    pub fn new(maze: &Maze, exercise: &'a Exercise) -> Self {
        let mut shrinker = Self { exercise, proposals: Vec::new(), seen: HashSet::new() };
        shrinker.keep(maze);
        shrinker
    }

    /// Goes on from `maze`, which fails too.
    pub fn keep(&mut self, maze: &Maze) {
        let (rules, demands) = (&self.exercise.maze, Demands::of(self.exercise));
        let mut proposals = with_more_walls(demands, maze);
        // Corridors that are brought together make loops, which slow a right program down.
        proposals.extend(reshaped(maze).filter(|it| rules.allows(it) && demands.is_quick(it)));
        proposals.extend(pieces_of_path(demands, maze));
        if rules.fixed_ends([maze.rows(), maze.cols()]).is_some() {
            proposals.extend(moved_near_start(demands, maze));
        }
        let crop = |it: &Maze| Some(cropped(rules, it)).filter(|it| rules.allows(it));
        proposals =
            proposals.iter().chain([maze]).map(|it| crop(it).unwrap_or(it.clone())).collect();
        let size = |maze: &Maze| (open_cells(maze).count(), maze.area());
        let is_fair = |it: &Maze| rules.allows(it) && (!rules.solvable || demands.has_path(it));
        proposals.retain(|it| size(it) < size(maze) && is_fair(it));
        proposals.sort_by_cached_key(size);
        proposals.reverse();
        self.proposals = proposals;
    }

    pub fn propose(&mut self) -> Option<Maze> {
        std::iter::from_fn(|| self.proposals.pop()).find(|maze| self.seen.insert(maze.to_text()))
    }
}

/// Walls up all the floor, then each half, each quarter and so on down to each cell.
fn with_more_walls(demands: Demands, maze: &Maze) -> Vec<Maze> {
    let ends = [maze.start(), maze.goal()];
    // In the order of a search, the cells of a branch are together, and those it never finds last.
    let mut floor = demands.reachable(maze);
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
/// shorten the way to a fault that lies far from a start that is fixed in a corner.
fn moved_near_start(demands: Demands, maze: &Maze) -> impl Iterator<Item = Maze> {
    let (size, start) = ([maze.rows(), maze.cols()], maze.start());
    let inwards = (maze.goal().col - start.col).signum();
    let way_in =
        [0, 1, 2].map(|steps| Position::new(start.row + steps, start.col + inwards * steps));
    demands.reachable(maze).into_iter().flat_map(move |from| {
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
fn pieces_of_path(demands: Demands, maze: &Maze) -> Vec<Maze> {
    let path = demands.path(maze);
    let lengths = [2, 3].into_iter().filter(|&length| length < path.len());
    let alone = |piece: &[Position]| {
        let ends = [piece[0], piece[piece.len() - 1]];
        drawn([maze.rows(), maze.cols()], ends, maze.style(), |cell| piece.contains(&cell))
    };
    // Pieces that make the same moves would be cropped to the same maze.
    let moves =
        |piece: &&[Position]| piece.windows(2).map(|it| it[0].direction_to(it[1])).collect_vec();
    lengths.flat_map(|length| path.windows(length)).unique_by(moves).map(alone).collect()
}

/// Crops the solid wall around the open cells, leaving one row or column of it on each side.
fn cropped(rules: &MazeRules, maze: &Maze) -> Maze {
    let span = |side: usize, least: usize, place: fn(Position) -> i32| {
        let places = || open_cells(maze).map(|cell| place(cell) as usize);
        let end = side.min((places().max().unwrap_or(0) + 2).max(least));
        let first = places().min().unwrap_or(0).saturating_sub(1);
        first.min(end.saturating_sub(least))..end
    };
    let [least_rows, least_cols] = rules.sizes[0].map(|side| side.max(LEAST_SIDE));
    let rows = span(maze.rows(), least_rows, |cell| cell.row);
    let cols = span(maze.cols(), least_cols, |cell| cell.col);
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
    use crate::engine::{Builtin, Direction, Mode, Search, solve};

    fn shrunk(mut maze: Maze, may_reshape: bool, fails: impl Fn(&Maze) -> bool) -> Maze {
        let mut shrinker =
            Shrinker::new(&maze, Exercise::for_mode((!may_reshape).then_some(Mode::Stack)));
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
        let demands = Demands::of(Exercise::for_mode(Some(Mode::Stack)));
        let maze = shrunk(corner.clone(), false, |maze| demands.reachable(maze).len() > 2);
        assert_eq!((maze.area(), maze.start(), maze.goal()), (100, corner.start(), corner.goal()));
        assert_eq!(open_cells(&maze).count(), 4);
    }
}
