//! A search whose maze is given, and whose only list is its stack.

use super::{
    layout::Layout,
    places::{Decoding, pair},
    search::FoundSearch,
    signal::{Signal, What, are_neighbours},
    snapshot::Snapshot,
    streams::{Origin, Stream},
    style::SearchKind,
    walker::Walker,
};
use crate::{
    app::recording::{Act, Recording},
    engine::{Maze, Position},
};

impl FoundSearch {
    /// `looks` are the cells that it tries, each with its step.
    pub fn of_tries(
        recording: &Recording,
        maze: &Maze,
        looks: impl Iterator<Item = (u32, Position)>,
    ) -> Option<Self> {
        let changes = (1..).zip(&recording.accesses).filter_map(|(turn, access)| {
            let (value, what) = match access.act {
                Act::Add(value) => (value, What::Offer),
                Act::Remove(value) => (value, What::Take),
                _ => return None,
            };
            Some(Signal {
                step: access.step,
                turn,
                cell: pair(&recording.memory, value, access.step)?,
                what,
            })
        });
        let source = Origin::List {
            object: recording.accesses.first()?.object,
            decoding: Decoding::Pair(0, 1),
            is_tested: false,
        };
        let holder = Stream { source, signals: changes.collect() };
        let mut signals: Vec<Signal> = looks
            .map(|(step, cell)| Signal { step, turn: u32::MAX, cell, what: What::Probe })
            .chain(holder.signals.iter().copied())
            .collect();
        signals.sort_by_key(Signal::time);
        let start = holder.signals.first()?.cell;
        let walk = Walker::new(recording, SearchKind::Trail, are_neighbours, &|cell| cell)
            .follow(start, &signals);
        let mut layout = Layout::new(Snapshot::of_maze(maze), &walk, start);
        (layout.maze, layout.marked_goal) = (maze.clone(), Some(maze.goal()));
        Some(Self {
            first: 1,
            last: recording.last_step(),
            driver: 0,
            style: SearchKind::Trail,
            grid: 0,
            is_transposed: false,
            layout,
            start: maze.start(),
            entered: walk
                .visits
                .iter()
                .filter(|visit| !visit.is_repeat)
                .map(|visit| visit.cell)
                .collect(),
            walk,
            holder: Some(holder),
            lists: Vec::new(),
            other_writes: Vec::new(),
            returned: None,
            printed: None,
        })
    }
}
