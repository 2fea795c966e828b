//! Walks the right search beside a program's tries.

use super::any_path;
use crate::{
    app::{model::Task, transcript::At},
    engine::{Event, EventKind, Order, Position, Search, Solver},
};

/// What a program prints a line for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announces {
    /// Each top of the stack, or each call.
    Tries,
    /// Each cell that a recursive program enters, with or without the exit.
    Entries,
}

#[derive(Debug)]
pub struct Follower<'a> {
    task: Task<'a>,
    pub announces: Announces,
    /// The task's search, in the order that the program has shown so far if it may choose.
    pub search: Search,
    /// How many of the order's first directions its tries have settled.
    settled: usize,
    /// The orders that have not yet been compared with the program's entries.
    other_orders: Vec<Task<'a>>,
    solver: Solver,
    steps: usize,
    /// How many tries were right, and the step of the last of them.
    pub matched: usize,
    pub step: usize,
    /// The try that comes next, if the search has one.
    pub expected: Option<Event>,
    pub has_strayed: bool,
}

impl<'a> Follower<'a> {
    pub fn new(task: Task<'a>, announces: Announces) -> Self {
        let is_free = task.any_order && announces == Announces::Entries;
        let other_orders = is_free.then(|| any_path::in_each_order(task));
        let mut follower = Self {
            task,
            announces,
            search: task.search,
            settled: 0,
            other_orders: other_orders.into_iter().flatten().collect(),
            solver: Solver::new(task.maze, task.search),
            steps: 0,
            matched: 0,
            step: 0,
            expected: None,
            has_strayed: false,
        };
        follower.look_ahead();
        follower
    }

    /// A follower that has been through `tries`.
    pub fn after(task: Task<'a>, announces: Announces, tries: &[At<Position>]) -> Self {
        let mut follower = Self::new(task, announces);
        follower.follow(tries);
        follower
    }

    /// Whether the tries were the whole search.
    pub fn is_done(&self) -> bool {
        !self.has_strayed && self.expected.is_none_or(|event| event.kind == EventKind::Return)
    }

    /// Catches up with `tries`, which are all the tries so far.
    pub fn follow(&mut self, tries: &[At<Position>]) {
        while let Some(tried) = tries.get(self.matched).filter(|_| !self.has_strayed) {
            let is_expected =
                |it: &Self| it.expected.is_some_and(|due| due.position == tried.value);
            if self.task.any_order && !is_expected(self) {
                if self.announces == Announces::Tries {
                    self.reorder(tried.value);
                } else if self.switch_order(&tries[..=self.matched]) {
                    continue;
                }
            }
            if is_expected(self) {
                self.advance();
            } else {
                self.has_strayed = true;
            }
        }
    }

    fn advance(&mut self) {
        let rank = self.expected.and_then(|event| self.search.order.rank(event.direction?));
        self.settled = self.settled.max(rank.map_or(0, |rank| rank + 1));
        (self.matched, self.step) = (self.matched + 1, self.steps);
        if self.expected.take().is_some_and(|event| event.kind != EventKind::Return) {
            self.look_ahead();
        }
    }

    fn look_ahead(&mut self) {
        let is_announced = |event: &Event| match self.announces {
            Announces::Tries => event.kind == EventKind::Try,
            Announces::Entries => {
                matches!(event.kind, EventKind::Push | EventKind::PushAgain | EventKind::Return)
            }
        };
        self.expected = self.solver.by_ref().inspect(|_| self.steps += 1).find(is_announced);
    }

    /// A call's nth recursive call shows the nth direction of the order. The first time that one
    /// shows, the program's choice is adopted, which changes none of the steps so far.
    fn reorder(&mut self, tried: Position) -> Option<()> {
        let event = self.expected?;
        let (order, expected) = (self.search.order, event.direction?);
        let chosen = event.position.step(expected.opposite()).direction_to(tried)?;
        let (slot, from) = (order.rank(expected)?, order.rank(chosen)?);
        if slot < self.settled || from < slot {
            return None;
        }
        let mut directions = order.directions().to_vec();
        directions[slot..=from].rotate_right(1);
        self.search.order = Order::new(&directions).ok()?;
        self.solver = Solver::new(self.task.maze, self.search);
        self.expected = self.solver.nth(self.steps - 1);
        Some(())
    }

    /// Entries do not show the calls on walls, so each other order is tried, and dropped if it
    /// fails.
    fn switch_order(&mut self, tries: &[At<Position>]) -> bool {
        // No order begins anywhere but at the start.
        while let Some(reordered) = self.other_orders.pop().filter(|_| tries.len() > 1) {
            let fixed = Task { any_order: false, ..reordered };
            let other = Self::after(fixed, Announces::Entries, tries);
            if !other.has_strayed {
                let other_orders = std::mem::take(&mut self.other_orders);
                *self = Self { task: self.task, other_orders, ..other };
                return true;
            }
        }
        false
    }
}
