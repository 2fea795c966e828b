//! All that is worked out once from an analysis, so that any step can be shown quickly.

use std::{collections::HashMap, rc::Rc};

use super::{homemade::Homemade, listing::listings, marks::CellMarks};
use crate::{
    app::{
        infer::{AccessKind, FoundSearch, SearchKind},
        model::WalkEvent,
        recording::{Act, CallId, ObjectId, Recording, Value},
        rules::Analysis,
        view::track::{Listing, Step},
    },
    engine::{CellSet, Event, EventKind, Maze, Obstacle, Order, Position, Style},
};

/// A recorded run at one step. Clones are cheap, since they share all but the step.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(super) data: Rc<ReplayData>,
    pub(super) step: u32,
    pub(super) path: CellSet,
    /// On a board, the cells that the running test has read.
    pub(super) reading: Vec<Position>,
}

#[derive(Debug)]
pub(super) struct ReplayData {
    pub analysis: Analysis,
    pub maze: Maze,
    pub ends: [Option<Position>; 2],
    pub order: Order,
    pub marks: CellMarks,
    pub listings: Vec<Listing>,
    pub own_list: Option<OwnList>,
    pub homemade: Option<Homemade>,
    /// The cell that each call of a recursion has entered.
    pub call_cells: HashMap<CallId, Position>,
}

/// The program's own stack or queue.
#[derive(Debug)]
pub(super) struct OwnList {
    pub object: ObjectId,
    /// Whether the next entry to leave is its last.
    pub leaves_at_end: bool,
    pub cells: HashMap<Value, Position>,
}

impl Replay {
    pub fn new(analysis: Analysis) -> Self {
        let (recording, search) = (&analysis.recording, analysis.search.as_ref());
        let [rows, cols] = analysis.board.as_ref().map_or([1, 1], |it| [it.rows, it.cols]);
        let open = || {
            Maze::from_parts(
                cols,
                vec![false; rows * cols],
                [Position::new(0, 0); 2],
                Style::Letters,
            )
        };
        let maze = search.map_or_else(open, |search| search.layout.maze.clone());
        let unlisted = search.filter(|it| it.worklist.is_none() && it.kind != SearchKind::Calls);
        let visits = search.iter().flat_map(|search| &search.walk.visits);
        let data = ReplayData {
            ends: [search.map(|search| search.start), analysis.goal()],
            order: search.map_or(Order::FOUR, |search| {
                search.walk.order(search.kind == SearchKind::WorkStack)
            }),
            marks: search.map(|search| CellMarks::new(recording, search)).unwrap_or_default(),
            listings: listings(recording),
            own_list: search.and_then(|search| OwnList::new(recording, search)),
            homemade: unlisted.and_then(|search| Homemade::find(recording, search)),
            call_cells: visits.filter_map(|visit| Some((visit.call?, visit.cell))).collect(),
            maze,
            analysis,
        };
        Self { path: CellSet::of(&data.maze, []), data: data.into(), step: 0, reading: Vec::new() }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.data.analysis
    }
}

impl OwnList {
    fn new(recording: &Recording, search: &FoundSearch) -> Option<Self> {
        let worklist = search.worklist.as_ref()?;
        let (object, memory) = (worklist.list()?, &recording.memory);
        let offers =
            worklist.accesses.iter().filter(|access| access.kind == AccessKind::Offer).filter_map(
                |access| match recording.accesses.get(access.turn as usize - 1)?.act {
                    Act::Add(value) => Some((access.step, value, access.cell)),
                    _ => None,
                },
            );
        let mut longer = offers.clone().filter(|&(step, ..)| memory.len(object, step) > 1);
        let joins_at_end = longer
            .next()
            .is_none_or(|(step, value, _)| memory.items(object, step).next() != Some(value));
        Some(Self {
            object,
            leaves_at_end: joins_at_end == search.kind.is_depth_first(),
            cells: offers.map(|(_, value, cell)| (value, cell)).collect(),
        })
    }
}

impl ReplayData {
    pub fn recording(&self) -> &Recording {
        &self.analysis.recording
    }

    pub fn events(&self) -> &[WalkEvent] {
        match (&self.analysis.search, &self.analysis.board) {
            (Some(search), _) => &search.walk.events,
            (None, board) => board.as_ref().map_or(&[], |board| &board.events),
        }
    }

    /// The walk's events after step `from`, up to and including step `to`.
    pub fn between(&self, from: u32, to: u32) -> &[WalkEvent] {
        let end = |step: u32| self.events().partition_point(|event| event.step <= step);
        &self.events()[end(from)..end(to)]
    }

    /// Where the search stands after `step`.
    pub fn walker_at(&self, step: u32) -> Option<Position> {
        if let Some(board) = self.analysis.shown_board() {
            return Some(board.branch(step).next()?.cell);
        }
        self.analysis.search.as_ref()?.walk.walker_after(self.between(0, step).last()?)
    }

    pub fn depth(&self, step: u32) -> usize {
        let recording = self.recording();
        match (&self.own_list, &self.homemade) {
            _ if step == 0 => 0,
            (Some(list), _) => recording.memory.len(list.object, step),
            (_, Some(homemade)) => homemade.len(&recording.memory, step),
            _ => recording.depth_at(step) as usize,
        }
    }

    /// The most important of a step's events: a move before a mark, and a mark before a look.
    pub fn main_event(&self, step: u32) -> Option<WalkEvent> {
        let events = self.between(step.saturating_sub(1), step);
        events.iter().copied().max_by_key(|event| (event.kind != EventKind::Try, event.is_mark))
    }

    pub fn step(&self, number: u32, event: Option<WalkEvent>) -> Step {
        let depth = self.depth(number);
        let event = event.map(|WalkEvent { kind, cell, .. }| {
            let kind = match kind {
                EventKind::Try if !self.maze.contains(cell) => {
                    EventKind::Blocked(Obstacle::OffGrid)
                }
                EventKind::Try if self.maze.is_wall(cell) => EventKind::Blocked(Obstacle::Wall),
                kind => kind,
            };
            Event::new(kind, cell, None, depth)
        });
        Step { number: number as usize, depth, event, line: Some(self.recording().line_at(number)) }
    }
}
