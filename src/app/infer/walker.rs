//! Follows a search through its accesses to cells, and so builds its walk.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    cell_access::{AccessKind, CellAccess, are_neighbours, merged, neighbours},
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
    visit: Option<u32>,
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
    /// For each visit, the directions looked in from it, one bit each.
    looked: Vec<u8>,
    /// Whether its stack holds only the way to the cell before, so that a mark shows a move.
    stack_trails: bool,
    /// Whether it has looked at any cell since it set out. A search through a graph may never do so.
    has_probed: bool,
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
            looked: Vec::new(),
            stack_trails: false,
            has_probed: false,
            step: 0,
            is_marking: None,
            walk: Walk::default(),
        }
    }

    /// `driving` are the offers and takes, and `others` the looks, marks and calls. Both are in order.
    pub fn follow(
        mut self,
        start: Position,
        driving: &[CellAccess],
        others: impl Iterator<Item = CellAccess>,
    ) -> Walk {
        let taking = driving.iter().find(|access| access.kind == AccessKind::Take);
        let taking = taking.map(|take| self.recording.line_at(take.step));
        let has_offers = driving.iter().any(CellAccess::adds);
        let accesses = merged(driving.iter().copied(), others);
        let (mut accesses, mut later) = (accesses.peekable(), driving.iter().peekable());
        if self.kind == SearchKind::PathStack || self.kind != SearchKind::Calls && taking.is_none()
        {
            self.go_to(start, None, accesses.peek().map_or(0, |access| access.step), None);
        }
        for CellAccess { step, cell, kind, .. } in accesses {
            self.step = step;
            self.is_marking = matches!(kind, AccessKind::Mark(_)).then(|| (self.wrap)(cell));
            if matches!(kind, AccessKind::Offer | AccessKind::Take) {
                later.next();
            }
            let is_put_back = later.peek().is_some_and(|next| next.adds() && next.cell == cell);
            let is_new = || !self.entered.contains_key(&cell);
            match (kind, self.kind) {
                // With only marks to go by, a cell at a corner may be the next that it has taken.
                (AccessKind::Probe, SearchKind::Marks | SearchKind::Frontier)
                    if driving.is_empty() && self.is_at_a_closed_corner(cell) =>
                {
                    self.note(EventKind::Try, cell);
                }
                (AccessKind::Probe, _) => self.look(cell),
                (AccessKind::Call(id), _) => self.call(id, cell),
                (AccessKind::Exit(id), _) => self.exit(id),
                (AccessKind::Mark(_), _) if self.here().map(self.wrap) == self.is_marking => {
                    self.settle();
                }
                (AccessKind::Mark(_), SearchKind::PathStack) if self.stack_trails && is_new() => {
                    self.push(cell);
                }
                (AccessKind::Mark(_), SearchKind::Marks | SearchKind::Frontier)
                    if driving.is_empty() =>
                {
                    self.take(cell);
                    self.settle();
                }
                // With no queue to be seen, to mark a new cell is to queue it.
                (AccessKind::Mark(_), SearchKind::Frontier)
                    if !has_offers && is_new() && !self.offers.contains_key(&cell) =>
                {
                    self.offer(cell);
                }
                (AccessKind::Mark(_), _) => self.note(EventKind::Try, cell),
                (AccessKind::Offer, SearchKind::PathStack) => self.push(cell),
                (AccessKind::Offer, _) => self.offer(cell),
                (AccessKind::Take, SearchKind::PathStack) => self.pop(cell, is_put_back),
                // A heap's entry is taken out and put back to change its cost.
                (AccessKind::Take, _)
                    if is_put_back && taking != Some(self.recording.line_at(step)) =>
                {
                    self.offers.remove(&cell);
                }
                (AccessKind::Take, _) => self.take(cell),
            }
        }
        self.walk
    }

    fn here(&self) -> Option<Position> {
        Some(self.stops.last()?.cell)
    }

    /// Whether a cell lies diagonally from here, in a search whose marks never go that way.
    fn is_at_a_closed_corner(&self, cell: Position) -> bool {
        self.here().is_some_and(|here| are_neighbours(here, cell) && !(self.joins)(here, cell))
    }

    fn this_visit(&self) -> Option<u32> {
        self.stops.last()?.visit
    }

    fn note(&mut self, kind: EventKind, cell: Position) {
        self.note_from(kind, cell, self.here().filter(|&here| here != cell));
    }

    fn note_from(&mut self, kind: EventKind, cell: Position, from: Option<Position>) {
        let standing = self.stops.iter().rev().find_map(|stop| stop.visit).map(Into::into);
        self.walk.events.push(WalkEvent {
            step: self.step,
            kind,
            cell,
            from,
            standing,
            is_mark: self.is_marking == Some((self.wrap)(cell)),
        });
    }

    fn go_to(&mut self, cell: Position, parent: Option<u32>, chosen: u32, id: Option<CallId>) {
        self.stops.push(Waypoint { cell, parent, chosen, call: id, visit: None });
    }

    /// Records the latest stop as a real visit, since the search has marked it or looked on from
    /// it.
    fn settle(&mut self) {
        let Some(stop) = self.stops.last_mut() else { return };
        let Waypoint { cell, parent, chosen, call, .. } = *stop;
        if stop.visit.is_some() {
            return self.note(EventKind::Try, cell);
        }
        stop.visit = Some(self.walk.visits.len() as u32);
        self.looked.push(0);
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
        if matches!(self.kind, SearchKind::WorkStack | SearchKind::Marks) {
            let stop = self.stops.pop();
            self.back_to(parent);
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
        let Some((here, visit)) = self.here().zip(self.this_visit()) else { return };
        self.walk.visits[visit as usize].is_expanded |= here != cell;
        let looked = &mut self.looked[visit as usize];
        let Some(way) = here.direction_to(cell).filter(|&way| *looked & bit(way) == 0) else {
            return;
        };
        for earlier in Direction::ALL.into_iter().filter(|&earlier| *looked & bit(earlier) != 0) {
            self.walk.precedence[earlier as usize][way as usize] += 1;
        }
        *looked |= bit(way);
        let (count, first) = &mut self.walk.looks[way as usize];
        (*count, *first) = (*count + 1, if *count == 0 { self.step } else { *first });
    }

    fn look(&mut self, mut cell: Position) {
        let here = self.here();
        self.has_probed |= here.is_some();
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
        // A call that repeats its caller and never returns is a move on the spot.
        let recording = self.recording;
        let repeats = |caller| {
            recording.arguments(caller) == recording.arguments(id)
                && recording.call(caller).function == recording.call(id).function
        };
        let is_endless = !matches!(recording.call(id).exit, Exit::Returned(_))
            && repeats(recording.call(id).parent);
        if self.here() == Some(cell) && !is_endless {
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

    /// The place of a visit on its way. Visits rise along the way, and only the last stop has none.
    fn place_of(&self, visit: u32) -> Option<usize> {
        self.stops.binary_search_by_key(&visit, |stop| stop.visit.unwrap_or(u32::MAX)).ok()
    }

    /// Leaves cells until it stands at `visit`, if that is on its way.
    fn back_to(&mut self, visit: Option<u32>) {
        let Some(kept) = visit.and_then(|visit| self.place_of(visit)) else { return };
        while self.stops.len() > kept + 1 {
            self.leave();
        }
    }

    fn leave(&mut self) {
        if let Some(stop) = self.stops.pop() {
            self.note(EventKind::Pop, stop.cell);
        }
    }

    /// Moves on along a stack that is the path.
    fn push(&mut self, cell: Position) {
        if self.here() == Some(cell) {
            self.stack_trails |= self.this_visit().is_some_and(|it| self.looked[it as usize] != 0);
        } else {
            self.face(cell);
            self.go_to(cell, self.this_visit(), self.step, None);
        }
        self.settle();
    }

    fn pop(&mut self, cell: Position, is_put_back: bool) {
        if self.here() != Some(cell) {
            self.back_to(self.entered.get(&cell).copied());
        } else if !is_put_back {
            self.leave();
        }
    }

    fn offer(&mut self, cell: Position) {
        self.face(cell);
        let offer = (self.this_visit(), self.step);
        self.offers.entry(cell).or_default().push_back(offer);
        self.note(EventKind::Enqueue, cell);
    }

    /// Goes to a cell that was offered, or else back or on to one from the likeliest neighbour.
    fn take(&mut self, cell: Position) {
        self.stops.pop_if(|stop| stop.visit.is_none() || self.kind == SearchKind::Frontier);
        let is_stack = self.kind == SearchKind::WorkStack;
        let offers = self.offers.get_mut(&cell);
        let offer = offers.and_then(|it| if is_stack { it.pop_back() } else { it.pop_front() });
        // To step onto an earlier cell of its way, but not the last, is to go round a loop.
        let goes_round = |place: usize| {
            place + 2 < self.stops.len() && self.here().is_some_and(|here| (self.joins)(here, cell))
        };
        let behind = self.entered.get(&cell).copied();
        let behind = behind.filter(|&visit| self.place_of(visit).is_some_and(|it| !goes_round(it)));
        if offer.is_none() && behind.is_some() {
            return self.back_to(behind);
        }
        let (parent, chosen) = offer.unwrap_or_else(|| (self.likeliest_parent(cell), self.step));
        self.note(EventKind::Try, cell);
        self.go_to(cell, parent, chosen, None);
        // It means to enter a cell that it has looked at beforehand, or that a graph has given it.
        let is_vetted =
            self.kind == SearchKind::Marks && parent.is_some_and(|it| self.has_looked(it, cell));
        if is_vetted || !self.has_probed && parent.is_some() && !self.entered.contains_key(&cell) {
            self.settle();
        }
    }

    fn has_looked(&self, visit: u32, cell: Position) -> bool {
        let way = self.walk.visits[visit as usize].cell.direction_to(cell);
        way.is_some_and(|way| self.looked[visit as usize] & bit(way) != 0)
    }

    /// Depth first it is the latest neighbour on its way, and else the earliest. With no neighbour,
    /// it has jumped from where it stood.
    fn likeliest_parent(&self, cell: Position) -> Option<u32> {
        let sign = if self.kind.is_depth_first() { 1 } else { -1 };
        let visits = neighbours(cell).filter_map(|it| Some((it, *self.entered.get(&it)?)));
        let visits =
            visits.filter(|&(it, visit)| (self.joins)(it, cell) || self.has_looked(visit, cell));
        let merit = |&visit: &u32| {
            (self.place_of(visit).is_some(), self.has_looked(visit, cell), sign * i64::from(visit))
        };
        visits.map(|(_, visit)| visit).max_by_key(merit).or(self.this_visit())
    }
}

fn bit(way: Direction) -> u8 {
    1 << way as u8
}
