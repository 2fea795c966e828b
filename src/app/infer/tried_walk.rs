//! The walk that printed tries imply. A try names a cell, but not the cell that it comes from.

use std::collections::HashMap;

use crate::{
    app::model::{Task, Visit, Walk, WalkEvent},
    engine::{EventKind, Position},
};

/// What a try stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryMeaning {
    /// The cell that the search stands on.
    Top,
    /// A call, which returns at once unless its cell is open and not yet on the path.
    Call,
    /// Either, so a try on a wall may be only a look.
    Any,
}

impl Walk {
    /// Each try comes with its step, such as its line in the output.
    pub fn of_tries(
        task: Task<'_>,
        meaning: TryMeaning,
        tries: impl IntoIterator<Item = (u32, Position)>,
    ) -> Self {
        let (walk, way, latest, refused) = Default::default();
        let mut tracker = Tracker { task, meaning, walk, way, latest, refused, step: 0 };
        for (step, cell) in tries {
            tracker.follow(step, cell);
        }
        tracker.walk
    }
}

#[derive(Clone, Copy)]
struct Try {
    step: u32,
    cell: Position,
    parent: Option<u32>,
}

struct Tracker<'a> {
    task: Task<'a>,
    meaning: TryMeaning,
    walk: Walk,
    /// The visits from the start to where it stands, with the directions tried from each as bits.
    way: Vec<(u32, u8)>,
    latest: HashMap<Position, u32>,
    /// The tries that seemed to be turned away. A later try may show that one was not.
    refused: HashMap<Position, Try>,
    step: u32,
}

impl Tracker<'_> {
    fn follow(&mut self, step: u32, cell: Position) {
        let last_step = std::mem::replace(&mut self.step, step);
        let start = self.task.maze.start();
        if self.way.is_empty() {
            self.enter(Try { step, cell: start, parent: None });
            if cell == start {
                return;
            }
        }
        if self.meaning != TryMeaning::Call && self.goes_back_to(cell) {
            return self.note(EventKind::Try, cell, None);
        }
        let source = self.source_of(cell, last_step);
        let parent = source.or(self.way.last().map(|&(visit, _)| visit));
        self.look(parent, cell);
        let is_turned_away = match self.meaning {
            TryMeaning::Top => false,
            TryMeaning::Call => !self.task.maze.is_open(cell) || self.level_of(cell).is_some(),
            TryMeaning::Any => !self.task.maze.is_open(cell),
        };
        let tried = Try { step, cell, parent };
        if is_turned_away && source.is_some() {
            self.refused.insert(cell, tried);
        } else {
            self.enter(tried);
        }
    }

    /// Backtracks to `cell`, if that is what a try of it means.
    fn goes_back_to(&mut self, cell: Position) -> bool {
        let (Some(level), Some(top)) = (self.level_of(cell), self.top()) else { return false };
        // Back and forth between two cells is a way that grows, and not a dead end twice over.
        let is_return = level + 2 == self.way.len() && !top.is_repeat;
        let goes_back = is_return || !self.beside(cell).any(|next| next == top.cell);
        if goes_back {
            self.back_to(level);
        }
        goes_back
    }

    /// The visit from which `cell` is tried, or `None` if no move leads there.
    fn source_of(&mut self, cell: Position, last_step: u32) -> Option<u32> {
        let refused = self.beside(cell).filter_map(|it| self.refused.get(&it).copied());
        let refused = refused.max_by_key(|it| it.step);
        if self.meaning == TryMeaning::Call {
            let is_untried =
                |&level: &usize| self.way[level].1 & self.bit(self.way[level].0, cell) == 0;
            let caller =
                self.beside(cell).filter_map(|it| self.level_of(it)).filter(is_untried).max();
            // A call returns once it has tried every direction that the program has.
            let ways = self.walk.looks.iter().filter(|&&(count, _)| count > 0).count() as u32;
            let has_returned = |&(_, tried): &(u32, u8)| tried.count_ones() >= ways;
            let is_due = caller.is_some_and(|it| self.way[it + 1..].iter().rev().all(has_returned));
            match (caller, refused) {
                (_, Some(last)) if !is_due && last.step == last_step => {
                    return Some(self.enter(last));
                }
                (Some(level), _) => return Some(self.way[level].0),
                (None, _) => {}
            }
        }
        let visits = self.beside(cell).filter_map(|it| self.latest.get(&it).copied());
        let visit = visits.max_by_key(|&visit| (self.level_of_visit(visit), visit));
        visit.or_else(|| Some(self.enter(refused?)))
    }

    fn look(&mut self, parent: Option<u32>, cell: Position) {
        let Some(parent) = parent else { return };
        if let Some(level) = self.level_of_visit(parent) {
            self.back_to(level);
            self.way[level].1 |= self.bit(parent, cell);
        }
        let source = &mut self.walk.visits[parent as usize];
        source.is_expanded = true;
        let from = source.cell;
        if let Some(way) = from.direction_to(cell) {
            let (count, first) = &mut self.walk.looks[way as usize];
            (*count, *first) = (*count + 1, if *count == 0 { self.step } else { *first });
        }
        self.note(EventKind::Try, cell, Some(from));
    }

    fn enter(&mut self, Try { step, cell, parent }: Try) -> u32 {
        let index = self.walk.visits.len() as u32;
        let from = parent.map(|parent| self.walk.visits[parent as usize].cell);
        let is_repeat = self.latest.insert(cell, index).is_some();
        // A top is announced so that its neighbours can be looked at.
        let is_expanded = self.meaning == TryMeaning::Top && cell != self.task.maze.goal();
        let (chosen, call) = (step, None);
        self.walk.visits.push(Visit {
            cell,
            from,
            parent,
            chosen,
            step,
            call,
            is_expanded,
            is_repeat,
        });
        self.way.push((index, 0));
        self.note(if is_repeat { EventKind::PushAgain } else { EventKind::Push }, cell, from);
        index
    }

    fn back_to(&mut self, level: usize) {
        while let Some(left) = self.top().filter(|_| self.way.len() > level + 1) {
            self.way.pop();
            self.note(EventKind::Pop, left.cell, self.top().map(|top| top.cell));
        }
    }

    fn note(&mut self, kind: EventKind, cell: Position, from: Option<Position>) {
        let standing = self.way.last().map(|top| top.0.into());
        self.walk.events.push(WalkEvent {
            step: self.step,
            kind,
            cell,
            from,
            standing,
            is_mark: false,
        });
    }

    fn top(&self) -> Option<Visit> {
        Some(self.walk.visits[self.way.last()?.0 as usize])
    }

    fn level_of(&self, cell: Position) -> Option<usize> {
        self.level_of_visit(*self.latest.get(&cell)?)
    }

    fn level_of_visit(&self, visit: u32) -> Option<usize> {
        self.way.binary_search_by_key(&visit, |&(it, _)| it).ok()
    }

    /// The cells from which one move leads to `cell`.
    fn beside(&self, cell: Position) -> impl Iterator<Item = Position> {
        self.task.search.order.directions().iter().map(move |way| cell.step(way.opposite()))
    }

    fn bit(&self, visit: u32, to: Position) -> u8 {
        self.walk.visits[visit as usize].cell.direction_to(to).map_or(0, |way| 1 << way as u8)
    }
}
