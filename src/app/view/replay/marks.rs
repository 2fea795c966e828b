//! The marks on the grid, and the counters, at every step of a recorded search.

use std::collections::HashMap;

use crate::{
    app::{
        infer::{AccessKind, FoundSearch, SearchKind},
        model::WalkEvent,
        recording::Recording,
        view::track::Trace,
    },
    engine::{Counters, Direction, EventKind, Mark, Position},
};

/// The values that something has had, each with the step at which it got that value.
#[derive(Debug, Default)]
pub struct MarkHistory<T>(Vec<(u32, T)>);

impl<T: Copy + Default> MarkHistory<T> {
    pub fn at(&self, step: u32) -> T {
        let so_far = &self.0[..self.0.partition_point(|&(from, _)| from <= step)];
        so_far.last().map_or_else(T::default, |&(_, value)| value)
    }

    fn change(&mut self, step: u32, change: impl FnOnce(&mut T)) {
        let mut value = self.0.last().map_or_else(T::default, |&(_, value)| value);
        change(&mut value);
        self.0.push((step, value));
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct CellState {
    mark: Option<Mark>,
    arrival: Option<Direction>,
    times_entered: u32,
    /// A wall follower, or a faulty search, can have one cell on its stack several times.
    times_on_path: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    /// Its `visited` is not kept here.
    counters: Counters,
    pub dead_ends: usize,
    pub path_len: usize,
}

#[derive(Debug, Default)]
pub struct CellMarks {
    cells: HashMap<Position, MarkHistory<CellState>>,
    glyphs: HashMap<Position, MarkHistory<Option<char>>>,
    pub totals: MarkHistory<Totals>,
    /// Each cell that it discovers, with the step.
    pub discoveries: Vec<(u32, Position)>,
}

impl CellMarks {
    pub fn new(recording: &Recording, search: &FoundSearch) -> Self {
        let mut marks = Self::default();
        for &event in &search.walk.events {
            if search.kind == SearchKind::Frontier {
                marks.spread(event, search);
            } else {
                marks.descend(event);
            }
        }
        for write in &search.maze_writes {
            let AccessKind::Mark(value) = write.kind else { continue };
            let (cell, text) =
                (search.layout.snapshot.wrap(write.cell), recording.memory.plain(value));
            let is_short =
                text.chars().count() == 1 && search.layout.snapshot.text_at(cell) != Some(&text);
            let glyph = text.chars().next().filter(|glyph| is_short && glyph.is_ascii_graphic());
            marks.glyphs.entry(cell).or_default().change(write.step, |shown| *shown = glyph);
        }
        marks
    }

    pub fn trace(&self, cell: Position, step: u32) -> Trace {
        let CellState { mark, arrival, times_entered, .. } =
            self.cells.get(&cell).map(|history| history.at(step)).unwrap_or_default();
        let glyph = self.glyphs.get(&cell).and_then(|history| history.at(step));
        Trace { mark, times_entered: times_entered as usize, arrival, glyph, ..Trace::default() }
    }

    pub fn counters(&self, step: u32) -> Counters {
        let visited = self.discoveries.partition_point(|&(at, _)| at <= step);
        Counters { visited, ..self.totals.at(step).counters }
    }

    fn descend(&mut self, event: WalkEvent) {
        let WalkEvent { step, kind, cell, .. } = event;
        match kind {
            EventKind::Push | EventKind::PushAgain => {
                self.discoveries.extend((kind == EventKind::Push).then_some((step, cell)));
                self.cells.entry(cell).or_default().change(step, |state| {
                    if state.times_on_path == 0 {
                        state.arrival = arrival(event);
                    }
                    state.mark = Some(Mark::Path);
                    state.times_entered += 1;
                    state.times_on_path += 1;
                });
                self.totals.change(step, |totals| {
                    totals.counters.repeats += usize::from(kind == EventKind::PushAgain);
                    totals.path_len += 1;
                    totals.counters.deepest = totals.counters.deepest.max(totals.path_len);
                });
            }
            EventKind::Pop => {
                let mut is_first = false;
                self.cells.entry(cell).or_default().change(step, |state| {
                    state.times_on_path = state.times_on_path.saturating_sub(1);
                    (state.mark, is_first) =
                        (state.mark.filter(|_| state.times_on_path > 0), state.times_entered == 1);
                });
                self.totals.change(step, |totals| {
                    totals.counters.backtracks += 1;
                    totals.dead_ends += usize::from(is_first);
                    totals.path_len = totals.path_len.saturating_sub(1);
                });
            }
            // A goal is often found without being entered.
            EventKind::Return if !self.cells.contains_key(&cell) => {
                self.cells.entry(cell).or_default().change(step, |state| {
                    state.arrival = arrival(event);
                });
            }
            _ => {}
        }
    }

    fn spread(&mut self, event: WalkEvent, search: &FoundSearch) {
        let WalkEvent { step, kind, cell, .. } = event;
        let is_visit = matches!(kind, EventKind::Push | EventKind::PushAgain);
        let is_new = !self.cells.contains_key(&cell);
        if is_visit || (kind == EventKind::Enqueue && is_new && search.layout.maze.is_open(cell)) {
            self.discoveries.extend(is_new.then_some((step, cell)));
            self.cells.entry(cell).or_default().change(step, |state| {
                state.mark = Some(if is_visit { Mark::Closed } else { Mark::Frontier });
                state.times_entered += u32::from(is_visit);
                if is_new {
                    state.arrival = arrival(event);
                }
            });
        }
    }
}

fn arrival(event: WalkEvent) -> Option<Direction> {
    event.from?.direction_to(event.cell)
}
