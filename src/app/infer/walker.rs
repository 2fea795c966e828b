//! Follows a search through its accesses to cells, and so builds its walk.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    cell_access::{AccessKind, CellAccess},
    search_kind::SearchKind,
};
use crate::{
    app::{
        model::{Visit, Walk, WalkEvent},
        recording::{CallId, Exit, Index, Recording},
    },
    engine::{Direction, EventKind, Position},
};

/// A cell that the search has gone to, and may yet turn down.
#[derive(Clone, Copy, Debug)]
struct Waypoint {
    cell: Position,
    parent: Option<u32>,
    chosen: u32,
    call: Option<CallId>,
    /// Its place among the visits, once the search marks it or looks on from it.
    visit: Option<usize>,
    /// The directions looked in from it, one bit each.
    looked: u8,
}

pub struct Walker<'a> {
    recording: &'a Recording,
    kind: SearchKind,
    joins: fn(Position, Position) -> bool,
    /// The cell of the grid that a position stands for.
    wrap: &'a dyn Fn(Position) -> Position,
    /// The way from the start to where it is. With a frontier, only where it is.
    stops: Vec<Waypoint>,
    /// Calls that are at the cell of their caller, and only pass it on.
    relays: HashSet<CallId>,
    /// For each cell in the stack or the queue, the visits that offered it, and when.
    offers: HashMap<Position, VecDeque<(Option<u32>, u32)>>,
    /// The latest visit to each cell.
    entered: HashMap<Position, u32>,
    step: u32,
    is_marking: Option<Position>,
    walk: Walk,
}

impl<'a> Walker<'a> {
    pub fn new(
        recording: &'a Recording,
        kind: SearchKind,
        joins: fn(Position, Position) -> bool,
        wrap: &'a dyn Fn(Position) -> Position,
    ) -> Self {
        Self {
            recording,
            kind,
            joins,
            wrap,
            stops: Vec::new(),
            relays: HashSet::new(),
            offers: HashMap::new(),
            entered: HashMap::new(),
            step: 0,
            is_marking: None,
            walk: Walk::default(),
        }
    }

    pub fn follow(mut self, start: Position, accesses: &[CellAccess]) -> Walk {
        let has_list = accesses.iter().any(|access| access.kind == AccessKind::Take);
        self.step = accesses.first().map_or(0, |access| access.step);
        if matches!(self.kind, SearchKind::PathStack | SearchKind::Marks)
            || self.kind == SearchKind::Frontier && !has_list
        {
            self.go_to(start, None, self.step, None);
        }
        for (index, access) in accesses.iter().enumerate() {
            let cell = access.cell;
            self.step = access.step;
            self.is_marking = matches!(access.kind, AccessKind::Mark(_)).then(|| (self.wrap)(cell));
            match (access.kind, self.kind) {
                (AccessKind::Probe, _) => self.look(cell),
                (AccessKind::Call(id), _) => self.call(id, cell),
                (AccessKind::Exit(id), _) => self.exit(id),
                (AccessKind::Mark(_), _)
                    if self.here().map(self.wrap) == Some((self.wrap)(cell)) =>
                {
                    self.settle();
                }
                (AccessKind::Mark(_), SearchKind::Marks)
                | (AccessKind::Offer, SearchKind::PathStack) => {
                    self.step_to(cell);
                }
                // A stack may hold only the way to the cell before.
                (AccessKind::Mark(_), SearchKind::PathStack)
                    if !self.entered.contains_key(&cell) =>
                {
                    self.step_to(cell);
                }
                (AccessKind::Mark(_), SearchKind::Frontier) if !has_list => self.spread_to(cell),
                (AccessKind::Mark(_), _) => self.note(EventKind::Try, cell),
                (AccessKind::Offer, _) => self.offer(cell),
                (AccessKind::Take, SearchKind::PathStack) => {
                    self.take_from_path(cell, &accesses[index + 1..]);
                }
                (AccessKind::Take, _) => self.take(cell),
            }
        }
        self.walk
    }

    fn here(&self) -> Option<Position> {
        Some(self.stops.last()?.cell)
    }

    fn this_visit(&self) -> Option<u32> {
        Some(self.stops.last()?.visit? as u32)
    }

    fn note(&mut self, kind: EventKind, cell: Position) {
        self.note_from(kind, cell, self.here().filter(|&here| here != cell));
    }

    fn note_from(&mut self, kind: EventKind, cell: Position, from: Option<Position>) {
        let walker =
            self.stops.iter().rev().take(2).find(|stop| stop.visit.is_some()).map(|stop| stop.cell);
        self.walk.events.push(WalkEvent {
            step: self.step,
            kind,
            cell,
            from,
            walker,
            is_mark: self.is_marking == Some((self.wrap)(cell)),
        });
    }

    fn go_to(&mut self, cell: Position, parent: Option<u32>, chosen: u32, id: Option<CallId>) {
        self.stops.push(Waypoint { cell, parent, chosen, call: id, visit: None, looked: 0 });
    }

    /// Records the latest stop as a real visit, since the search has marked it or looked on from
    /// it.
    fn settle(&mut self) {
        let Some(stop) = self.stops.last_mut() else { return };
        let Waypoint { cell, parent, chosen, call, .. } = *stop;
        if stop.visit.is_some() {
            return self.note(EventKind::Try, cell);
        }
        stop.visit = Some(self.walk.visits.len());
        let is_repeat = self.entered.insert(cell, self.walk.visits.len() as u32).is_some();
        let from = parent.map(|parent| self.walk.visits[parent as usize].cell);
        self.walk.visits.push(Visit {
            cell,
            from,
            parent,
            chosen,
            step: self.step,
            call,
            is_expanded: false,
            is_repeat,
        });
        if self.kind == SearchKind::WorkStack {
            let stop = self.stops.pop();
            self.back_to(from);
            self.stops.extend(stop);
        }
        self.note_from(if is_repeat { EventKind::PushAgain } else { EventKind::Push }, cell, from);
    }

    /// Notes that the search looks from its own cell towards `cell`, which shows its order of
    /// moves.
    fn face(&mut self, cell: Position) {
        if self.stops.last().is_some_and(|stop| stop.visit.is_none()) {
            self.settle();
        }
        let Some(stop) = self.stops.last_mut() else { return };
        let Some(way) = stop.cell.direction_to(cell) else { return };
        if let Some(visit) = stop.visit {
            self.walk.visits[visit].is_expanded = true;
        }
        if stop.looked & 1 << way as u8 == 0 {
            for earlier in
                Direction::ALL.into_iter().filter(|&earlier| stop.looked & 1 << earlier as u8 != 0)
            {
                self.walk.precedence[earlier as usize][way as usize] += 1;
            }
            stop.looked |= 1 << way as u8;
            let (count, first) = &mut self.walk.looks[way as usize];
            (*count, *first) = (*count + 1, if *count == 0 { self.step } else { *first });
        }
    }

    fn look(&mut self, mut cell: Position) {
        let here = self.here();
        if cell.col == Index::UNKNOWN {
            cell.col = here.map_or(0, |here| here.col);
        } else if cell.row == Index::UNKNOWN {
            cell.row = here.map_or(0, |here| here.row);
        }
        if here.is_some_and(|here| here.direction_to(cell).is_some()) {
            self.face(cell);
        }
        self.note(EventKind::Try, cell);
    }

    fn call(&mut self, id: CallId, cell: Position) {
        if self.here() == Some(cell) {
            self.relays.insert(id);
            return;
        }
        self.face(cell);
        self.note(EventKind::Try, cell);
        self.go_to(cell, self.this_visit(), self.step.saturating_sub(1), Some(id));
    }

    fn exit(&mut self, id: CallId) {
        if self.relays.remove(&id) {
            return;
        }
        let Some(stop) = self.stops.pop() else { return };
        let kind = match (self.recording.call(id).exit, stop.visit) {
            _ if self.recording.succeeds(id) => EventKind::Return,
            (Exit::Thrown, _) => return,
            (_, Some(_)) => EventKind::Pop,
            (_, None) => EventKind::Try,
        };
        self.note(kind, stop.cell);
    }

    /// Leaves cells until it stands on `cell`, if that is on its way.
    fn back_to(&mut self, cell: Option<Position>) {
        let kept = self.stops.iter().rposition(|stop| Some(stop.cell) == cell);
        while self.stops.len() > kept.map_or(usize::MAX, |kept| kept + 1) {
            self.leave();
        }
    }

    fn leave(&mut self) {
        if let Some(stop) = self.stops.pop() {
            self.note(EventKind::Pop, stop.cell);
        }
    }

    /// Moves on or back along a path, first adding any backtracks that the recording did not show.
    fn step_to(&mut self, cell: Position) {
        let is_behind = self.entered.contains_key(&cell)
            && self.stops.iter().rev().take(2).any(|stop| stop.cell == cell);
        if self.here() == Some(cell) || is_behind && self.kind == SearchKind::Marks {
            self.back_to(Some(cell));
            return self.settle();
        }
        if self.kind == SearchKind::Marks {
            self.back_to(
                self.stops
                    .iter()
                    .rev()
                    .map(|stop| stop.cell)
                    .find(|&earlier| (self.joins)(earlier, cell)),
            );
        }
        self.face(cell);
        self.go_to(cell, self.this_visit(), self.step, None);
        self.settle();
    }

    fn take_from_path(&mut self, cell: Position, later: &[CellAccess]) {
        let next = later
            .iter()
            .take(100)
            .find(|access| matches!(access.kind, AccessKind::Offer | AccessKind::Take));
        match self.here() {
            // It only looks at the top by popping it, and puts it back.
            Some(here)
                if here == cell
                    && next.is_some_and(|next| {
                        (next.kind, next.cell) == (AccessKind::Offer, cell)
                    }) => {}
            Some(here) if here == cell => self.leave(),
            _ => self.back_to(Some(cell)),
        }
    }

    fn offer(&mut self, cell: Position) {
        self.face(cell);
        let offer = (self.this_visit(), self.step);
        self.offers.entry(cell).or_default().push_back(offer);
        self.note(EventKind::Enqueue, cell);
    }

    fn take(&mut self, cell: Position) {
        self.stops.pop_if(|stop| stop.visit.is_none() || self.kind == SearchKind::Frontier);
        let offers = self.offers.entry(cell).or_default();
        let is_stack = self.kind == SearchKind::WorkStack;
        let offer = if is_stack { offers.pop_back() } else { offers.pop_front() };
        let (parent, chosen) = offer.unwrap_or((None, self.step));
        self.note(EventKind::Try, cell);
        self.go_to(cell, parent, chosen, None);
    }

    /// With no queue to be seen, a cell comes from a neighbour that was marked before it.
    fn spread_to(&mut self, cell: Position) {
        let neighbours = Direction::ALL.into_iter().map(|way| cell.step(way));
        let parent = neighbours
            .filter(|&earlier| (self.joins)(earlier, cell))
            .find_map(|earlier| self.entered.get(&earlier).copied());
        self.stops.clear();
        self.go_to(cell, parent, self.step, None);
        self.settle();
        self.stops.clear();
    }
}
