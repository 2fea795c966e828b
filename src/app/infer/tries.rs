//! A search whose maze is given, and whose only list is its stack.

use super::{
    cell_access::{AccessKind, CellAccess, are_neighbours},
    layout::Layout,
    places::pair,
    search::FoundSearch,
    search_kind::SearchKind,
    snapshot::Snapshot,
    streams::{Origin, Stream},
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
        let changes = (1..).zip(&recording.accesses).filter_map(|(turn, recorded)| {
            let (value, kind) = match recorded.act {
                Act::Add(value) => (value, AccessKind::Offer),
                Act::Remove(value) => (value, AccessKind::Take),
                _ => return None,
            };
            Some(CellAccess {
                step: recorded.step,
                turn,
                cell: pair(&recording.memory, value, recorded.step)?,
                kind,
            })
        });
        let origin = Origin::List { object: recording.accesses.first()?.object, is_tested: false };
        let worklist = Stream { origin, accesses: changes.collect() };
        let looks = looks.map(|(step, cell)| CellAccess {
            step,
            turn: u32::MAX,
            cell,
            kind: AccessKind::Probe,
        });
        let start = worklist.accesses.first()?.cell;
        let walk = Walker::new(recording, SearchKind::PathStack, are_neighbours, &|cell| cell)
            .follow(start, &worklist.accesses, looks);
        let mut layout = Layout::new(Snapshot::of_maze(maze), &walk, start);
        (layout.maze, layout.marked_goal) = (maze.clone(), Some(maze.goal()));
        Some(Self {
            first: 1,
            last: recording.last_step(),
            root_call: 0,
            kind: SearchKind::PathStack,
            grid: 0,
            is_transposed: false,
            layout,
            start: maze.start(),
            entered: walk.first_visits().collect(),
            walk,
            worklist: Some(worklist),
            lists: Vec::new(),
            maze_writes: Vec::new(),
            returned: None,
            printed: None,
        })
    }
}
