//! The board of a search that keeps a frontier instead of a stack.

use std::{collections::BTreeMap, iter};

use super::{
    cell_set::CellSet,
    growth::push_sparingly,
    shown::{Costs, Entry},
};
use crate::engine::{
    maze::{Direction, Maze, Position},
    solver::{
        Mode, Search,
        cost::{self, Estimate},
    },
};

/// The best way known to a cell: the low half of its priority, then the step that enqueued it above
/// the face number of its last move. A pair of plain numbers starts as zeroed pages, so the memory
/// for cells that are never reached is never touched.
type Route = (u32, u32);

const FACES: u32 = Direction::ALL.len() as u32;

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    maze: Maze,
    mode: Mode,
    estimate: Estimate,
    /// The waiting cells, by their priority and then their tie-break.
    queue: BTreeMap<(u64, i32), Position>,
    /// The priority of the cell last put in or taken out.
    recent: u64,
    pub cells: CellSet,
    routes: Vec<Route>,
    /// Each cell's distance in tenths, as far as that fits. A route tells it only while the cell waits.
    tenths: Vec<u16>,
    /// The routes that better ones have replaced, to put back when stepping back.
    replaced: Vec<Route>,
}

impl Frontier {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let estimate = Estimate::new(maze.goal(), search.order);
        Self {
            maze: maze.clone(),
            mode: search.mode,
            estimate,
            queue: BTreeMap::new(),
            recent: search.mode.guidance(estimate.from(maze.start())),
            cells: CellSet::of(maze, []),
            routes: vec![(0, 0); maze.area()],
            tenths: vec![0; maze.area()],
            replaced: Vec::new(),
        }
    }

    /// Puts a cell that has a route into the frontier, or takes it out.
    pub fn put(&mut self, cell: Position, is_waiting: bool) {
        let (_, arrival) = self.routes[self.maze.index(cell)];
        self.recent = self.priority(cell);
        let key = (self.recent, self.mode.tie_break(arrival / FACES));
        if is_waiting {
            self.queue.insert(key, cell);
            let distance = cost::in_cells(self.recent - self.guidance(cell));
            self.tenths[self.maze.index(cell)] = (distance * 10.0 + 0.5) as u16;
        } else {
            self.queue.remove(&key);
        }
        self.cells.put(cell, is_waiting);
    }

    pub fn enqueue(&mut self, cell: Position, direction: Option<Direction>, step: usize) {
        let (g, face) = direction.map_or((0, 0), |direction| {
            let before = cell.step(direction.opposite());
            let g = self.priority(before) - self.guidance(before);
            (g + self.mode.cost_of(direction), direction as u32)
        });
        let priority = g + self.guidance(cell);
        self.routes[self.maze.index(cell)] = (priority as u32, step as u32 * FACES + face);
        self.put(cell, true);
    }

    pub fn improve(&mut self, cell: Position, direction: Option<Direction>, step: usize) {
        self.put(cell, false);
        push_sparingly(&mut self.replaced, self.routes[self.maze.index(cell)]);
        self.enqueue(cell, direction, step);
    }

    pub fn undo_improvement(&mut self, cell: Position) {
        self.put(cell, false);
        self.routes[self.maze.index(cell)] = self.replaced.pop().unwrap_or_default();
        self.put(cell, true);
    }

    /// The priority of a cell that is waiting, or was the last taken out. All of those lie within
    /// 3 cells of one another, and the low half of a priority spans 19, so it tells the rest.
    fn priority(&self, cell: Position) -> u64 {
        let (low, _) = self.routes[self.maze.index(cell)];
        self.recent.wrapping_add_signed(low.wrapping_sub(self.recent as u32).cast_signed().into())
    }

    fn guidance(&self, cell: Position) -> u64 {
        self.mode.guidance(self.estimate.from(cell))
    }

    /// From the goal back to the start.
    pub fn path(&self) -> impl Iterator<Item = Position> + '_ {
        iter::successors(Some(self.maze.goal()), |&cell| {
            Some(cell.step(self.arrival(cell)?.opposite()))
        })
    }

    /// The last move of the best route to a cell that has one.
    pub fn arrival(&self, cell: Position) -> Option<Direction> {
        let (_, arrival) = self.routes[self.maze.index(cell)];
        (cell != self.maze.start()).then(|| Direction::ALL[(arrival % FACES) as usize])
    }

    pub fn distance(&self, cell: Position) -> Option<f64> {
        let tenths = self.tenths[self.maze.index(cell)];
        (tenths < u16::MAX).then(|| f64::from(tenths) / 10.0)
    }

    /// The next cell out comes first.
    pub fn entries(&self, skip: usize) -> impl Iterator<Item = Entry> + '_ {
        self.queue.iter().skip(skip).map(|(&(priority, _), &position)| {
            let costs = Costs {
                so_far: cost::in_cells(priority - self.guidance(position)),
                to_go: cost::in_cells(self.estimate.from(position)),
            };
            Entry { position, face: None, costs: Some(costs) }
        })
    }
}
