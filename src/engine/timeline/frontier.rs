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

/// The best way known to a cell: the low half of its priority, then its turn to be taken out, once it
/// has had one, above the face number of its last move. A pair of plain numbers starts as zeroed
/// pages, so the memory for cells that are never reached is never touched.
type Route = (u32, u32);

const FACES: u32 = Direction::ALL.len() as u32;

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    maze: Maze,
    mode: Mode,
    estimate: Estimate,
    /// Each direction's place in the search's order, by its face number.
    ranks: [u32; FACES as usize],
    /// How many cells have been taken out.
    turns: u32,
    /// The waiting cells, by their priority and then their tie-break.
    queue: BTreeMap<(u64, i32), Position>,
    /// The priority of the cell last put in or taken out.
    recent: u64,
    pub cells: CellSet,
    routes: Vec<Route>,
    /// Each cell's distance in tenths, as far as that fits. A route tells it only while the cell waits.
    tenths: Vec<u16>,
    /// The last move of each route that a better one has replaced. The rest follows from it.
    replaced: Vec<Option<Direction>>,
}

impl Frontier {
    pub fn new(maze: &Maze, search: Search) -> Self {
        let estimate = Estimate::new(maze.goal(), search.order);
        Self {
            maze: maze.clone(),
            mode: search.mode,
            estimate,
            ranks: Direction::ALL.map(|way| search.order.rank(way).unwrap_or(0) as u32),
            turns: 0,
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
        self.recent = self.priority(cell);
        let key = (self.recent, self.mode.tie_break(self.seniority(cell)));
        if is_waiting {
            self.queue.insert(key, cell);
            let distance = cost::in_cells(self.recent - self.guidance(cell));
            self.tenths[self.maze.index(cell)] = (distance * 10.0 + 0.5) as u16;
        } else {
            self.queue.remove(&key);
        }
        self.cells.put(cell, is_waiting);
    }

    pub fn enqueue(&mut self, cell: Position, direction: Option<Direction>) {
        let (g, face) = direction.map_or((0, 0), |direction| {
            let before = cell.step(direction.opposite());
            let (low, _) = self.routes[self.maze.index(before)];
            let g = low.wrapping_sub(self.guidance(before) as u32);
            (g.wrapping_add(self.mode.cost_of(direction) as u32), direction as u32)
        });
        self.routes[self.maze.index(cell)] = (g.wrapping_add(self.guidance(cell) as u32), face);
        self.put(cell, true);
    }

    pub fn dequeue(&mut self, cell: Position) {
        self.put(cell, false);
        self.turns += 1;
        let (_, arrival) = &mut self.routes[self.maze.index(cell)];
        *arrival = self.turns * FACES + *arrival % FACES;
    }

    pub fn undo_dequeue(&mut self, cell: Position) {
        self.turns -= 1;
        self.put(cell, true);
    }

    pub fn improve(&mut self, cell: Position, direction: Option<Direction>) {
        self.put(cell, false);
        let worse = self.arrival(cell);
        push_sparingly(&mut self.replaced, worse);
        self.enqueue(cell, direction);
    }

    pub fn undo_improvement(&mut self, cell: Position) {
        self.put(cell, false);
        let worse = self.replaced.pop().flatten();
        self.enqueue(cell, worse);
    }

    /// Sorts routes as they were found: by the turn of the cell before, and then by the move from it.
    fn seniority(&self, cell: Position) -> u32 {
        self.arrival(cell).map_or(0, |direction| {
            let (_, before) = self.routes[self.maze.index(cell.step(direction.opposite()))];
            before / FACES * FACES + self.ranks[direction as usize]
        })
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
