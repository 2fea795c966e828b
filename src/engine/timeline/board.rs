//! The marks, the stack and the counters at one step.

use super::{arrivals::Arrivals, cell_set::CellSet, frontier::Frontier, stack::Stack};
use crate::engine::{
    maze::Maze,
    solver::{Event, EventKind, Search},
};

/// Running totals of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Distinct cells pushed or enqueued.
    pub visited: usize,
    /// Dead ends left.
    pub backtracks: usize,
    /// Times that a forgotten dead end was entered again.
    pub repeats: usize,
    /// The largest that the stack or the frontier has been.
    pub deepest: usize,
}

/// `revert` undoes `apply` exactly, which is all that stepping back needs.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub maze: Maze,
    pub stack: Stack,
    /// What the search keeps instead of the stack, unless it is depth first.
    pub frontier: Option<Box<Frontier>>,
    pub path: CellSet,
    pub path_len: usize,
    /// Cells that the search has finished with, and remembers.
    pub closed: CellSet,
    /// How often each cell has been entered, if the search forgets dead ends.
    pub entered: Option<Vec<u32>>,
    pub arrivals: Arrivals,
    /// How many distinct cells have been popped.
    pub dead_ends: usize,
    pub counters: Counters,
    /// One bit for each step, set if it is the first to reach its depth.
    records: Vec<u64>,
}

impl Board {
    pub fn new(maze: &Maze, search: Search) -> Self {
        Self {
            maze: maze.clone(),
            stack: Stack::default(),
            frontier: (!search.mode.is_depth_first()).then(|| Frontier::new(maze, search).into()),
            path: CellSet::of(maze, []),
            path_len: 0,
            closed: CellSet::of(maze, []),
            entered: search.forgets_dead_ends().then(|| vec![0; maze.area()]),
            arrivals: Arrivals::new(if search.mode.is_depth_first() { maze.area() } else { 0 }),
            dead_ends: 0,
            counters: Counters::default(),
            records: Vec::new(),
        }
    }

    /// Plays `event`, which is step number `step`.
    #[inline]
    pub fn apply(&mut self, event: Event, step: usize) {
        if event.depth > self.counters.deepest {
            self.counters.deepest += 1;
            if self.records.len() <= step / 64 {
                self.records.resize(step / 64 + 1, 0);
            }
            self.records[step / 64] |= 1 << (step % 64);
        }
        self.play::<true>(event, event.depth);
    }

    /// Takes back `event`, which is step number `step` and found the stack `depth_before` deep.
    #[inline]
    pub fn revert(&mut self, event: Event, step: usize, depth_before: usize) {
        let records = self.records.get(step / 64).unwrap_or(&0);
        self.counters.deepest -= (records >> (step % 64) & 1) as usize;
        self.play::<false>(event, depth_before);
    }

    /// One description of each event's effect serves both ways, so the two cannot drift apart.
    #[inline]
    fn play<const FORWARD: bool>(&mut self, event: Event, depth: usize) {
        if self.frontier.is_some() {
            return self.change_frontier::<FORWARD>(event);
        }
        if depth > self.stack.len() {
            self.stack.push(event.position, event.direction);
        } else {
            self.stack.truncate(depth);
        }
        self.change_marks::<FORWARD>(event);
    }

    fn change_frontier<const FORWARD: bool>(&mut self, event: Event) {
        let (Some(frontier), cell) = (&mut self.frontier, event.position) else { return };
        match event.kind {
            EventKind::Enqueue if FORWARD => {
                frontier.enqueue(cell, event.direction);
                self.counters.visited += 1;
            }
            EventKind::Enqueue => {
                frontier.put(cell, false);
                self.counters.visited -= 1;
            }
            EventKind::EnqueueAgain if FORWARD => frontier.improve(cell, event.direction),
            EventKind::EnqueueAgain => frontier.undo_improvement(cell),
            EventKind::Try => {
                if FORWARD {
                    frontier.dequeue(cell);
                } else {
                    frontier.undo_dequeue(cell);
                }
                self.closed.put(cell, FORWARD);
            }
            EventKind::Solved => {
                let cells = frontier.path().inspect(|&cell| self.path.put(cell, FORWARD)).count();
                self.path_len = if FORWARD { cells } else { 0 };
            }
            _ => {}
        }
    }

    #[inline]
    fn change_arrivals<const FORWARD: bool>(&mut self, event: Event) {
        let Self { maze, stack, arrivals, .. } = self;
        let index = || maze.index(event.position);
        match event.kind {
            EventKind::Push if FORWARD => arrivals.note_first(index(), stack.last_move()),
            EventKind::PushAgain if FORWARD => arrivals.note_latest(index(), stack.last_move()),
            EventKind::Pop if !FORWARD => arrivals.note_latest(index(), event.direction),
            // The goal is never pushed, and has its move only while it is found.
            EventKind::Return | EventKind::Solved
                if event.position == maze.goal() && event.direction.is_some() =>
            {
                arrivals.note_first(index(), event.direction.filter(|_| FORWARD));
            }
            _ => {}
        }
    }

    #[inline]
    fn change_marks<const FORWARD: bool>(&mut self, event: Event) {
        let one: isize = if FORWARD { 1 } else { -1 };
        let add =
            |counter: &mut usize, amount: isize| *counter = counter.wrapping_add_signed(amount);
        let cell = event.position;
        self.change_arrivals::<FORWARD>(event);
        match event.kind {
            EventKind::Push | EventKind::PushAgain => {
                self.path.put(cell, FORWARD);
                add(&mut self.path_len, one);
                let Counters { visited, repeats, .. } = &mut self.counters;
                add(if event.kind == EventKind::Push { visited } else { repeats }, one);
                if let Some(entered) = &mut self.entered {
                    let times = &mut entered[self.maze.index(cell)];
                    *times = times.wrapping_add_signed(one as i32);
                }
            }
            EventKind::Pop => {
                self.path.put(cell, !FORWARD);
                add(&mut self.path_len, -one);
                add(&mut self.counters.backtracks, one);
                match &self.entered {
                    Some(entered) if entered[self.maze.index(cell)] > 1 => return,
                    Some(_) => {}
                    None => self.closed.put(cell, FORWARD),
                }
                add(&mut self.dead_ends, one);
            }
            EventKind::Solved => {
                self.path.put(cell, FORWARD);
                add(&mut self.path_len, one);
            }
            _ => {}
        }
    }
}
