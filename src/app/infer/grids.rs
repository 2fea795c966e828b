//! The grids that a program has, and which of its reads and writes are not just loops over them.

use std::collections::{BTreeMap, HashMap};

use super::{
    cell_access::{AccessKind, CellAccess},
    places::pair,
    scans::scans,
};
use crate::{
    app::recording::{Access, Act, Kind, Memory, ObjectId, Owner, Recording, SourceLine, Value},
    engine::Position,
};

#[derive(Debug, Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub probes: Vec<CellAccess>,
    /// The writes, keyed by the field that is written. The key is `ABSENT` for the cell itself.
    pub writes: BTreeMap<Value, Vec<CellAccess>>,
    /// Whether the program prints or fills it with the second index as the row.
    pub is_transposed: bool,
    /// The far corner of what its loops have filled in.
    pub filled: Option<Position>,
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
        grids.gather(recording);
        if grids.by_object.values().all(|grid| grid.probes.is_empty()) {
            grids.gather_keyed(recording);
        }
        grids.probes =
            grids.by_object.values().flat_map(|grid| grid.probes.iter().copied()).collect();
        grids.probes.sort_unstable_by_key(CellAccess::time);
        grids
    }

    fn gather(&mut self, recording: &Recording) {
        for (turn, &Access { step, object, act }) in (1..).zip(&recording.accesses) {
            let access = |cell, kind| CellAccess { step, turn, cell, kind };
            match (act, self.cell_objects.get(&object).copied()) {
                (Act::Read(index), _) => self
                    .grid(recording, object, step)
                    .probes
                    .push(access(index.position(), AccessKind::Probe)),
                (Act::Write(index, value), _) => {
                    if let Some(id) = value.object().filter(|_| self.is_new_cell(recording, value))
                    {
                        self.cell_objects.insert(id, (object, index.position()));
                    }
                    let writes = &mut self.grid(recording, object, step).writes;
                    writes
                        .entry(Value::ABSENT)
                        .or_default()
                        .push(access(index.position(), AccessKind::Mark(value)));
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
        for (&object, grid) in &mut self.by_object {
            let steps = grid
                .probes
                .last()
                .into_iter()
                .chain(grid.writes.values().filter_map(|writes| writes.last()));
            (grid.rows, grid.cols) =
                size(&recording.memory, object, steps.map(|access| access.step).max().unwrap_or(0));
            grid.drop_scans(recording);
            grid.drop_fixed_probes(recording);
        }
        self.by_object.retain(|_, grid| grid.rows > 1);
    }

    /// An object that is the cell of one grid is only a value in another, such as one of parents.
    fn is_new_cell(&self, recording: &Recording, value: Value) -> bool {
        recording.memory.kind(value) == Some(Kind::Object)
            && value.object().is_some_and(|id| !self.cell_objects.contains_key(&id))
    }

    /// On first sight of a grid, its cells are looked up if they are objects.
    fn grid(&mut self, recording: &Recording, object: ObjectId, step: u32) -> &mut Grid {
        let memory = &recording.memory;
        self.by_object.entry(object).or_insert_with(|| {
            for (row, items) in (0..).zip(memory.items(object, step)) {
                let cells = items.object().into_iter().flat_map(|items| memory.items(items, step));
                let objects = cells.map_while(|cell| {
                    cell.object().filter(|_| memory.kind(cell) == Some(Kind::Object))
                });
                for (col, id) in (0..).zip(objects) {
                    self.cell_objects.entry(id).or_insert((object, Position::new(row, col)));
                }
            }
            Grid::default()
        })
    }

    /// A maze may also be a map from positions to symbols, or a set of positions.
    fn gather_keyed(&mut self, recording: &Recording) {
        let memory = &recording.memory;
        let mut keyed: BTreeMap<ObjectId, Option<Grid>> = BTreeMap::new();
        for (turn, &Access { step, object, act }) in (1..).zip(&recording.accesses) {
            let Act::Test(key) = act else { continue };
            let grid = keyed.entry(object).or_insert_with(|| {
                let cells: Vec<Position> = memory
                    .entries(Owner::object(object), step)
                    .filter_map(|(key, _)| pair(memory, key, step))
                    .collect();
                let (rows, cols) = (
                    cells.iter().map(|cell| cell.row).max()?,
                    cells.iter().map(|cell| cell.col).max()?,
                );
                // A maze is read row by row, so the index that changes from one key to the next is the column.
                let along_first = cells
                    .windows(2)
                    .filter(|pair| pair[0].col == pair[1].col && pair[0].row < pair[1].row)
                    .count();
                (cells.len() > 2).then(|| Grid {
                    is_transposed: 10 * along_first >= 7 * cells.len(),
                    rows: rows.max(0) as usize + 1,
                    cols: cols.max(0) as usize + 1,
                    ..Grid::default()
                })
            });
            if let Some((grid, cell)) = grid.as_mut().zip(pair(memory, key, step)) {
                grid.probes.push(CellAccess { step, turn, cell, kind: AccessKind::Probe });
            }
        }
        for (object, mut grid) in
            keyed.into_iter().filter_map(|(object, grid)| Some((object, grid?)))
        {
            grid.drop_scans(recording);
            self.by_object.insert(object, grid);
        }
    }
}

pub fn size(memory: &Memory, grid: ObjectId, step: u32) -> (usize, usize) {
    let widths = memory.items(grid, step).map(|row| memory.width(row, step).unwrap_or(0));
    (memory.len(grid, step), widths.max().unwrap_or(0))
}

impl Grid {
    /// A line that always reads one cell, such as the goal, is not looking round from where the search is.
    fn drop_fixed_probes(&mut self, recording: &Recording) {
        let mut lines: HashMap<SourceLine, (Option<Position>, usize)> = HashMap::new();
        for probe in &self.probes {
            let (cell, count) =
                lines.entry(recording.line_at(probe.step)).or_insert((Some(probe.cell), 0));
            (*cell, *count) = (cell.filter(|&cell| cell == probe.cell), *count + 1);
        }
        if lines.values().any(|(cell, _)| cell.is_none()) {
            self.probes
                .retain(|probe| !matches!(lines[&recording.line_at(probe.step)], (Some(_), 4..)));
        }
    }

    fn drop_scans(&mut self, recording: &Recording) {
        // The loops vote on which index is the row. One that prints outweighs one that fills.
        let mut votes = [0; 2];
        let size = (self.rows, self.cols);
        let mut tested = Vec::new();
        for accesses in [&mut self.probes].into_iter().chain(self.writes.values_mut()) {
            let mut is_scanned = vec![false; accesses.len()];
            for (by_columns, vote) in [false, true].into_iter().zip(&mut votes) {
                for scan in scans(recording, accesses, size, by_columns) {
                    let (first, last) = (accesses[scan[0]], accesses[scan[scan.len() - 1]]);
                    let prints = recording.output_until(last.step).len()
                        - recording.output_until(first.step).len();
                    *vote +=
                        if prints > 0 { 100 } else { usize::from(first.kind != AccessKind::Probe) };
                    if first.kind != AccessKind::Probe {
                        self.filled = self.filled.max(Some(last.cell));
                    }
                    for index in scan {
                        is_scanned[index] = true;
                    }
                }
            }
            let mut is_scanned = is_scanned.into_iter();
            accesses.retain(|access| {
                let is_scanned = is_scanned.next().unwrap_or(false);
                if access.kind == AccessKind::Probe {
                    tested.push((access.time(), is_scanned.then_some(access.cell)));
                    return !is_scanned;
                }
                // A loop may write only to those cells that it finds to need it.
                let latest =
                    tested[..tested.partition_point(|&(time, _)| time < access.time())].last();
                let follows_scan = latest.is_some_and(|&((step, _), cell)| {
                    cell == Some(access.cell)
                        && recording.call_at(step) == recording.call_at(access.step)
                        && access.step - step <= 2
                });
                !is_scanned && !follows_scan
            });
        }
        if votes[0] != votes[1] {
            self.is_transposed = votes[1] > votes[0];
        }
    }
}
