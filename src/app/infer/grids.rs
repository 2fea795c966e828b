//! The grids that a program has, and which of its reads and writes are not just loops over them.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    mem,
};

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess},
    flat,
    places::{pair, sought},
    scans::{drop_fixed_probes, drop_scans},
};
use crate::{
    app::recording::{Access, Act, Kind, Memory, ObjectId, Owner, Recording, SourceLine, Value},
    engine::Position,
};

/// A smaller side is that of a list of pairs, or of a pair of lists.
pub(super) const SHORTEST_SIDE: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Rows,
    /// One list holds row after row.
    Flat,
    /// A map from positions to symbols, or a set or a list of positions.
    Keys,
}

#[derive(Debug, Default)]
pub struct Grid {
    pub shape: Shape,
    pub rows: usize,
    pub cols: usize,
    /// The step of its first access, or 0 if the program only iterates over it.
    pub first: u32,
    /// These move to [`Grids::probes`] once the scans are gone.
    pub(super) probes: Vec<CellAccess>,
    /// The writes, keyed by the field that is written. The key is `ABSENT` for the cell itself.
    pub writes: BTreeMap<Value, Vec<CellAccess>>,
    /// Whether the program prints or fills it with the second index as the row.
    pub is_transposed: bool,
    /// The last write of each loop that fills it, which is at the far corner of what it fills.
    pub fills: Vec<(SourceLine, CellAccess)>,
}

#[derive(Debug, Default)]
pub struct Grids {
    pub by_object: BTreeMap<ObjectId, Grid>,
    /// Every grid's probes, in order.
    pub probes: Vec<CellAccess>,
    /// Where each object that is a cell of a grid lies.
    pub cell_objects: HashMap<ObjectId, (ObjectId, Position)>,
}

impl Grids {
    pub fn of(recording: &Recording) -> Self {
        let mut grids = Self::default();
        grids.gather_rows(recording);
        flat::gather(&mut grids, recording);
        if !grids.has_probes() {
            grids.gather_keyed(recording);
        }
        let probes = grids.by_object.values_mut().map(|grid| mem::take(&mut grid.probes));
        grids.probes = probes.concat();
        grids.probes.sort_unstable_by_key(CellAccess::time);
        grids
    }

    pub(super) fn has_probes(&self) -> bool {
        self.by_object.values().any(|grid| !grid.probes.is_empty())
    }

    fn gather_rows(&mut self, recording: &Recording) {
        let memory = &recording.memory;
        for (turn, &Access { step, object, act }) in (1..).zip(&recording.accesses) {
            let access = |cell, kind| CellAccess { step, turn, cell, kind };
            match (act, self.cell_objects.get(&object).copied()) {
                (Act::Read(index), _) => {
                    let probe = access(index.position(), AccessKind::Probe);
                    self.grid(memory, object, step).probes.push(probe);
                }
                (Act::Write(index, value), _) => {
                    // The cell of one grid is only a value in another, such as one of parents.
                    if let Some(id) = value.object().filter(|_| is_object(memory, value)) {
                        self.cell_objects.entry(id).or_insert((object, index.position()));
                    }
                    let writes = self.grid(memory, object, step).writes.entry(Value::ABSENT);
                    writes.or_default().push(access(index.position(), AccessKind::Mark(value)));
                }
                (Act::Put(field, value), Some((object, cell))) => {
                    let grid = self.by_object.entry(object).or_default();
                    // It only fetched the cell in order to write to it.
                    grid.probes.pop_if(|probe| (probe.step, probe.cell) == (step, cell));
                    grid.writes
                        .entry(field)
                        .or_default()
                        .push(access(cell, AccessKind::Mark(value)));
                }
                _ => {}
            }
        }
        let end = recording.last_step();
        for id in memory.object_ids() {
            let is_row = |row| memory.width(row, end).is_some_and(|width| width >= SHORTEST_SIDE);
            if memory.item(id, SHORTEST_SIDE - 1, end).is_some_and(is_row) {
                self.by_object.entry(id).or_default();
            }
        }
        self.by_object.retain(|&object, grid| {
            let latest = grid.writes.values().chain([&grid.probes]).filter_map(|it| it.last());
            let step = latest.map(|access| access.step).max().unwrap_or(end);
            (grid.rows, grid.cols) = size(memory, object, step);
            drop_scans(grid, recording);
            drop_fixed_probes(&mut grid.probes, recording);
            grid.rows > 1 && !grid.is_list_of_records(memory, object, step)
        });
        // A graph has one row for each cell of the maze.
        let counts: HashSet<usize> =
            self.by_object.values().filter(|it| it.first > 0).map(|it| it.rows * it.cols).collect();
        self.by_object.retain(|_, grid| !counts.contains(&grid.rows));
    }

    /// On first sight of a grid, its cells are looked up if they are objects.
    fn grid(&mut self, memory: &Memory, object: ObjectId, step: u32) -> &mut Grid {
        self.by_object.entry(object).or_insert_with(|| {
            for (row, items) in (0..).zip(memory.items(object, step)) {
                let cells = items.object().into_iter().flat_map(|items| memory.items(items, step));
                let objects = cells.map_while(|it| it.object().filter(|_| is_object(memory, it)));
                for (col, id) in (0..).zip(objects) {
                    self.cell_objects.entry(id).or_insert((object, Position::new(row, col)));
                }
            }
            Grid { first: step, ..Grid::default() }
        })
    }

    fn gather_keyed(&mut self, recording: &Recording) {
        let memory = &recording.memory;
        let mut keyed: BTreeMap<ObjectId, Option<Grid>> = BTreeMap::new();
        for (turn, &access @ Access { step, object, .. }) in (1..).zip(&recording.accesses) {
            let Some(cell) = sought(memory, access).and_then(|key| pair(memory, key, step)) else {
                continue;
            };
            let grid = keyed.entry(object).or_insert_with(|| Grid::of_keys(memory, object, step));
            if let Some(grid) = grid {
                grid.probes.push(CellAccess { step, turn, cell, kind: AccessKind::Probe });
            }
        }
        for (object, mut grid) in keyed.into_iter().filter_map(|(id, grid)| Some((id, grid?))) {
            drop_scans(&mut grid, recording);
            self.by_object.insert(object, grid);
        }
    }
}

fn is_object(memory: &Memory, value: Value) -> bool {
    memory.kind(value) == Some(Kind::Object)
}

pub fn size(memory: &Memory, grid: ObjectId, step: u32) -> (usize, usize) {
    let widths = memory.items(grid, step).map(|row| memory.width(row, step).unwrap_or(0));
    (memory.len(grid, step), widths.max().unwrap_or(0))
}

/// The positions in a map, a set or a list, each with its value.
pub fn keys(memory: &Memory, object: ObjectId, step: u32) -> Vec<(Position, Value)> {
    let items = memory.items(object, step).map(|item| (item, Value::TRUE));
    let entries = items.chain(memory.entries(Owner::object(object), step));
    entries.filter_map(|(key, value)| Some((pair(memory, key, step)?, value))).collect()
}

impl Grid {
    fn of_keys(memory: &Memory, object: ObjectId, step: u32) -> Option<Self> {
        let cells = keys(memory, object, step).into_iter().map(|(cell, _)| cell).collect_vec();
        let side =
            |index: fn(&Position) -> i32| Some(cells.iter().map(index).max()?.max(0) as usize + 1);
        // A maze is read row by row, so the index that changes from key to key is the column.
        let moves = || cells.iter().tuple_windows::<(_, _)>();
        let down = moves().filter(|(one, next)| one.col == next.col && one.row < next.row).count();
        let along = moves().filter(|(one, next)| one.row == next.row && one.col < next.col).count();
        let (rows, cols) = (side(|cell| cell.row)?, side(|cell| cell.col)?);
        let is_transposed = along == 0 && 2 * down > cells.len();
        let grid =
            Self { shape: Shape::Keys, rows, cols, first: step, is_transposed, ..Self::default() };
        (cells.len() >= SHORTEST_SIDE).then_some(grid)
    }

    /// The far corner of a maze that was read in, by `step`, over the remains of a larger one.
    pub fn refilled(&self, step: u32) -> Option<Position> {
        let earlier = || self.fills.iter().filter(|(_, last)| last.step <= step);
        let &(line, CellAccess { cell: corner, .. }) = earlier().max_by_key(|(_, it)| it.step)?;
        let is_beyond = |cell: Position| cell.row > corner.row || cell.col > corner.col;
        earlier().any(|&(other, last)| other == line && is_beyond(last.cell)).then_some(corner)
    }

    /// Whether it is a table of moves, or a list that grows while the program reads its entries.
    fn is_list_of_records(&self, memory: &Memory, object: ObjectId, step: u32) -> bool {
        let rows = memory.items(object, step).filter_map(Value::object);
        let mut values = rows.flat_map(|row| memory.items(row, step));
        let is_narrow = self.rows.min(self.cols) < SHORTEST_SIDE || self.cols == SHORTEST_SIDE;
        let has_grown = |probe: &CellAccess| memory.len(object, probe.step) == 1;
        is_narrow && self.writes.is_empty() && values.contains(&Value::small(-1))
            || self.probes.first().zip(self.probes.last()).is_some_and(|(first, last)| {
                has_grown(first) && last.cell.row > 0 && self.writes.is_empty()
            })
    }
}
