//! A search whose maze is given, and whose only list is its stack.

use super::{
    cell_access::{AccessKind, CellAccess},
    layout::Layout,
    places::pair,
    search::FoundSearch,
    search_kind::SearchKind,
    snapshot::Snapshot,
    streams::{Origin, Stream},
};
use crate::{
    app::{
        model::Walk,
        recording::{Act, Recording},
    },
    engine::Maze,
};

impl FoundSearch {
    /// `recording` replays the stack of `walk`, step for step.
    pub fn of_tries(recording: &Recording, maze: &Maze, walk: Walk) -> Option<Self> {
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
        let mut layout = Layout::new(Snapshot::of_maze(maze), &walk, maze.start());
        (layout.maze, layout.marked_goal) = (maze.clone(), Some(maze.goal()));
        Some(Self {
            first: 1,
            last: recording.last_step(),
            root_call: 0,
            kind: SearchKind::PathStack,
            grid: 0,
            is_transposed: false,
            flat_width: None,
            layout,
            start: maze.start(),
            entered: walk.first_visits().collect(),
            walk,
            worklist: Some(worklist),
            maze_writes: Vec::new(),
            returned: None,
            printed: None,
        })
    }
}
