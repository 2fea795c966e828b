//! Walks the right search beside a program's "Trying" lines.

use super::{any_path, task::Task};
use crate::engine::{Event, EventKind, Order, Position, Search, Solver};

#[derive(Debug)]
pub struct Follower<'a> {
    task: Task<'a>,
    /// The task's search, in the order that the program has shown so far if it may choose.
    pub search: Search,
    /// How many of the order's first directions are settled.
    settled: usize,
    solver: Solver,
    steps: usize,
    /// How many tries were right, and the step of the last of them.
    pub matched: usize,
    pub step: usize,
    /// The try that comes next, if the search has one.
    pub expected: Option<Event>,
    has_strayed: bool,
}

impl<'a> Follower<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let (search, solver) = (task.search, Solver::new(task.maze, task.search));
        let mut follower = Self {
            task,
            search,
            settled: 0,
            solver,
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
    pub fn after(task: Task<'a>, tries: impl IntoIterator<Item = Position>) -> Self {
        let mut follower = Self::new(task);
        for tried in tries {
            follower.follow(tried);
        }
        follower
    }

    pub fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    pub fn follow(&mut self, tried: Position) {
        if self.has_strayed {
            return;
        }
        if self.task.any_order && self.expected.is_some_and(|event| event.position != tried) {
            self.reorder(tried);
        }
        match self.expected {
            Some(event) if event.position == tried => {
                let rank = event.direction.and_then(|direction| self.search.order.rank(direction));
                self.settled = self.settled.max(rank.map_or(0, |rank| rank + 1));
                (self.matched, self.step) = (self.matched + 1, self.steps);
                self.look_ahead();
            }
            _ => self.has_strayed = true,
        }
    }

    /// A recursive program may announce only the cells that it enters, with or without the exit.
    /// If `tries` are just those, they are right after all.
    pub fn allow_entries_alone(&mut self, tries: &[Position]) {
        let task = self.task;
        let entered = tries.strip_suffix(&[task.maze.goal()]).unwrap_or(tries);
        let fits = |search: &Search| {
            let entries = Solver::new(task.maze, *search)
                .filter(|event| matches!(event.kind, EventKind::Push | EventKind::PushAgain));
            entries.map(|event| event.position).eq(entered.iter().copied())
        };
        let mut searches =
            any_path::searches(task).filter(|search| task.any_order || *search == task.search);
        if let Some(search) = searches.find(fits) {
            (self.search, self.matched, self.expected, self.has_strayed) =
                (search, tries.len(), None, false);
        }
    }

    fn look_ahead(&mut self) {
        self.expected = self
            .solver
            .by_ref()
            .inspect(|_| self.steps += 1)
            .find(|event| event.kind == EventKind::Try);
    }

    /// A call's nth call shows the order's nth direction. If this is the first sight of it, the
    /// program's choice is taken, which changes none of the steps so far.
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
}
