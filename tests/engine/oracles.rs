//! The two exercises as a student would write them: a plain loop, and real recursion.

use std::collections::HashSet;

use mazestep::{Corners, Maze, Position, Search};

/// An event's name, position and depth.
pub type Step = (&'static str, Position, usize);

pub fn can_move(maze: &Maze, search: Search, from: Position, to: Position) -> bool {
    let sides = [Position::new(from.row, to.col), Position::new(to.row, from.col)];
    maze.is_open(to)
        && (search.corners == Corners::Cut || sides.iter().all(|&side| maze.is_open(side)))
}

pub fn stack(maze: &Maze, search: Search) -> Vec<Step> {
    if maze.start() == maze.goal() {
        return vec![("solved", maze.goal(), 0)];
    }
    let mut stack = vec![maze.start()];
    let mut seen = HashSet::from([maze.start()]);
    let mut steps = vec![("push", maze.start(), 1)];
    while let Some(&top) = stack.last() {
        steps.push(("try", top, stack.len()));
        let mut neighbours = search.order.directions().iter().map(|&way| top.step(way));
        match neighbours.find(|next| can_move(maze, search, top, *next) && !seen.contains(next)) {
            Some(next) if next == maze.goal() => {
                steps.push(("solved", next, stack.len()));
                return steps;
            }
            Some(next) => {
                seen.insert(next);
                stack.push(next);
                steps.push(("push", next, stack.len()));
            }
            None => {
                stack.pop();
                steps.push(("pop", top, stack.len()));
            }
        }
    }
    steps.push(("unsolvable", maze.start(), 0));
    steps
}

/// The first `limit` steps.
pub fn recursive(maze: &Maze, search: Search, limit: usize) -> Vec<Step> {
    let mut run = Recursion { maze, search, limit, marked: HashSet::new(), steps: Vec::new() };
    let found = run.find_path(maze.start(), maze.start(), 1);
    run.steps.push(if found {
        ("solved", maze.goal(), 0)
    } else {
        ("unsolvable", maze.start(), 0)
    });
    run.steps.truncate(limit);
    run.steps
}

struct Recursion<'a> {
    maze: &'a Maze,
    search: Search,
    limit: usize,
    marked: HashSet<Position>,
    steps: Vec<Step>,
}

impl Recursion<'_> {
    fn find_path(&mut self, from: Position, at: Position, depth: usize) -> bool {
        self.steps.push(("try", at, depth));
        if self.steps.len() > self.limit
            || !can_move(self.maze, self.search, from, at)
            || self.marked.contains(&at)
        {
            self.steps.push(("blocked", at, depth - 1));
            return false;
        }
        if at != self.maze.goal() {
            self.marked.insert(at);
            self.steps.push(("push", at, depth));
            let order = self.search.order;
            if !order.directions().iter().any(|&way| self.find_path(at, at.step(way), depth + 1)) {
                if !self.search.keep_dead_ends {
                    self.marked.remove(&at);
                }
                self.steps.push(("pop", at, depth - 1));
                return false;
            }
        }
        self.steps.push(("return", at, depth - 1));
        true
    }
}
