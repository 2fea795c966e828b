//! A search among rooms, as it is drawn.

use std::collections::HashMap;

use super::{Partitions, drawn};
use crate::{
    app::{
        infer::{FoundSearch, Layout, Snapshot},
        model::WalkEvent,
    },
    engine::{EventKind, Position},
};

impl Partitions {
    /// The same search in the drawn maze, where each move passes through a door.
    pub fn draw(&self, rooms: &FoundSearch) -> FoundSearch {
        let mut search = rooms.clone();
        search.layout = Layout {
            snapshot: Snapshot::of_maze(&self.maze),
            maze: self.maze.clone(),
            marked_goal: rooms.layout.marked_goal.map(drawn),
            is_plain: true,
            ..search.layout
        };
        search.maze_writes.clear();
        let accesses =
            search.worklist.iter_mut().flat_map(|it| &mut it.accesses).map(|it| &mut it.cell);
        let visits =
            search.walk.visits.iter_mut().flat_map(|it| it.from.iter_mut().chain([&mut it.cell]));
        for cell in accesses.chain(visits).chain(&mut search.entered).chain([&mut search.start]) {
            *cell = drawn(*cell);
        }
        let mut doors = HashMap::<Position, Vec<Option<Position>>>::new();
        search.walk.events.clear();
        for &event in &rooms.walk.events {
            let door = event.from.and_then(|from| Self::door(from, event.cell));
            let room = WalkEvent {
                cell: drawn(event.cell),
                from: door.or(event.from.map(drawn)),
                ..event
            };
            let passage =
                |cell| WalkEvent { cell, from: event.from.map(drawn), is_mark: false, ..event };
            let events = match event.kind {
                EventKind::Push | EventKind::PushAgain => {
                    doors.entry(event.cell).or_default().push(door);
                    [door.map(passage), Some(room)]
                }
                EventKind::Enqueue => [door.map(passage), Some(room)],
                // The last of a step's events is the one that is told.
                EventKind::Pop => [
                    doors.get_mut(&event.cell).and_then(Vec::pop).flatten().map(passage),
                    Some(room),
                ],
                _ => [None, Some(room)],
            };
            search.walk.events.extend(events.into_iter().flatten());
        }
        search
    }
}
