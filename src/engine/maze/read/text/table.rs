//! Cells as they are split from the text, each of which can be traced back to its place.

use std::ops::Range;

use super::{Fault, grid::SymbolGrid, symbol::SymbolSet};
use crate::engine::maze::{MAX_CELLS, grid::check_size};

/// How the cells were written, which decides what a space among them can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One character per cell, or per space between cells, after any indentation.
    Lines,
    /// The same, but in quotes, so with no indentation.
    Strings,
    /// Delimited cells. An empty one is kept as a space.
    Sheet,
    Array,
    Drawing,
}

impl Form {
    pub fn is_code(self) -> bool {
        matches!(self, Self::Array | Self::Strings)
    }

    /// Whether nothing but their width parts the cells.
    pub fn is_written_out(self) -> bool {
        matches!(self, Self::Lines | Self::Strings)
    }
}

/// Where in the text each cell came from. Cells that are evenly spaced share one entry.
#[derive(Clone, Debug, Default)]
pub struct Origins(Vec<OriginRun>);

#[derive(Clone, Copy, Debug)]
struct OriginRun {
    first_cell: u32,
    offset: u32,
    pitch: u32,
}

impl Origins {
    #[inline]
    fn note(&mut self, cell: usize, offset: usize) {
        let (cell, offset) = (cell as u32, offset as u32);
        match self.0.last_mut() {
            Some(run) if cell == run.first_cell + 1 => {
                run.pitch = offset.saturating_sub(run.offset);
            }
            Some(run) if run.offset_of(cell as usize) == offset as usize => {}
            _ => self.0.push(OriginRun { first_cell: cell, offset, pitch: 1 }),
        }
    }

    pub fn offset_of(&self, cell: usize) -> usize {
        let after = self.0.partition_point(|run| run.first_cell as usize <= cell);
        after.checked_sub(1).map_or(0, |run| self.0[run].offset_of(cell))
    }
}

impl OriginRun {
    #[inline]
    fn offset_of(self, cell: usize) -> usize {
        self.offset as usize + (cell - self.first_cell as usize) * self.pitch as usize
    }
}

/// Rows of symbols, which may yet differ in length.
#[derive(Clone, Debug)]
pub struct Table {
    pub form: Form,
    /// The part of the text that holds the rows.
    pub span: Range<usize>,
    pub cells: Vec<u8>,
    /// For each row, the number of cells up to its end, and the offset of its end in the text.
    row_ends: Vec<(u32, u32)>,
    origins: Origins,
}

impl Table {
    pub fn new(form: Form, span: Range<usize>) -> Self {
        Self { form, span, cells: Vec::new(), row_ends: Vec::new(), origins: Origins::default() }
    }

    #[inline]
    pub fn push(&mut self, symbol: u8, offset: usize) {
        self.origins.note(self.cells.len(), offset);
        self.cells.push(symbol);
    }

    /// Adds one cell for each byte of `text`, which is at `offset`.
    pub fn extend(&mut self, text: &str, offset: usize) {
        if let [symbol] = text.as_bytes() {
            self.push(*symbol, offset);
        } else if !text.is_empty() {
            let (first_cell, offset) = (self.cells.len() as u32, offset as u32);
            self.origins.0.push(OriginRun { first_cell, offset, pitch: 1 });
            self.cells.extend_from_slice(text.as_bytes());
        }
    }

    pub fn end_row(&mut self, offset: usize) -> Result<(), Fault> {
        self.row_ends.push((self.cells.len() as u32, offset as u32));
        // Far past the limit, even allowing for empty cells around the maze, the rest is not worth reading.
        let rows = self.row_ends.len();
        let cells =
            if self.form == Form::Sheet { self.cells.len().saturating_sub(2 * rows) } else { 0 };
        if rows.max(cells) > MAX_CELLS + MAX_CELLS / 100 {
            return Err(Fault::new("the maze is past the limit of 16,777,216 cells (4096 x 4096)"));
        }
        Ok(())
    }

    /// Parts the same cells into rows of `cols`.
    pub fn reshape(&mut self, cols: usize) {
        let ends = (cols..=self.cells.len()).step_by(cols.max(1));
        self.row_ends = ends
            .map(|end| (end as u32, self.origins.offset_of(end.saturating_sub(1)) as u32))
            .collect();
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        (0..self.row_ends.len()).map(|row| &self.cells[self.row_range(row)])
    }

    /// The offset of a cell, or of its row's end if the row is too short to have it.
    pub fn offset(&self, row: usize, col: usize) -> usize {
        let mut cells = self.row_range(row);
        cells.nth(col).map_or(self.row_ends[row].1 as usize, |cell| self.origins.offset_of(cell))
    }

    /// A table with the columns that `pick` chooses from each row, and without the rows for which
    /// it has no answer. A column past a row's end is a space.
    pub fn select<Columns: Iterator<Item = usize>>(
        &self,
        pick: impl Fn(usize) -> Option<Columns>,
    ) -> Result<Self, Fault> {
        let mut table = Self::new(self.form, self.span.clone());
        // The cells come in order, so walking the runs saves a search for each.
        let mut run = 0;
        for (row, &(_, end)) in self.row_ends.iter().enumerate() {
            let Some(columns) = pick(row) else { continue };
            let cells = self.row_range(row);
            for cell in columns.map(|col| cells.start + col) {
                if cell >= cells.end {
                    table.push(b' ', end as usize);
                    continue;
                }
                let runs = &self.origins.0;
                while runs.get(run + 1).is_some_and(|next| next.first_cell as usize <= cell) {
                    run += 1;
                }
                table.push(self.cells[cell], runs[run].offset_of(cell));
            }
            table.end_row(end as usize)?;
        }
        Ok(table)
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[self.row_range(row)]
    }

    /// The same cells, once every row is known to be as long as most of them are.
    pub fn into_grid(self) -> Result<SymbolGrid, Fault> {
        let cols = majority(self.rows().map(<[u8]>::len));
        if let Some((row, cells)) = self.rows().enumerate().find(|(_, cells)| cells.len() != cols) {
            // A character of several bytes makes a row look long, and is the real fault.
            if let Some(col) = cells.iter().position(|byte| !byte.is_ascii()) {
                let cause = "stray character: it is not a wall, floor, start or goal";
                return Err(Fault::at(self.offset(row, col), cause));
            }
            let kind = if cells.len() < cols { "short" } else { "long" };
            let cause =
                format!("{kind} row: its width is {}, where others have {cols} cells", cells.len());
            return Err(Fault::at(self.offset(row, cols), cause));
        }
        check_size(self.row_ends.len(), cols)?;
        Ok(SymbolGrid {
            cols,
            used: SymbolSet::of(&[&self.cells]),
            cells: self.cells,
            origins: self.origins,
        })
    }

    fn row_range(&self, row: usize) -> Range<usize> {
        let start = row.checked_sub(1).map_or(0, |above| self.row_ends[above].0);
        start as usize..self.row_ends[row].0 as usize
    }
}

/// The value that more than half of `values` have, or else the first.
fn majority(mut values: impl ExactSizeIterator<Item = usize> + Clone) -> usize {
    let (leader, _) = values.clone().fold((0, 0), |(leader, lead), value| match lead {
        0 => (value, 1),
        _ if value == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    });
    let wins = 2 * values.clone().filter(|&value| value == leader).count() > values.len();
    if wins { leader } else { values.next().unwrap_or(0) }
}
