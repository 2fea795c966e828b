use std::fmt::Debug;

use super::{
    choices::Choices,
    parts::{Attention, Frame, Method, Sentence, Step, Steps, Trace},
    program::Program,
};
use crate::app::rules::Analysis;
use crate::engine::{
    CellSet, Counters, Event, Maze, Outcome, Position, Search, text::narration::Naming,
};

/// A run, and its state at one step. That state is the same however the step was reached.
pub trait Track: Debug {
    fn maze(&self) -> &Maze;

    /// This is false for a program with neither maze nor board. Its `maze` is then one cell.
    fn has_grid(&self) -> bool {
        true
    }

    /// A board's `maze` has its size, and no walls.
    fn is_board(&self) -> bool {
        false
    }

    fn method(&self) -> Method<'_>;

    /// The engine's search that this is a run of, if it is one. Only such a run can be changed.
    fn search(&self) -> Option<Search>;

    /// The current step's number. Step 0 is the untouched maze.
    fn step(&self) -> usize;

    /// The last step's number, if it is known without a [`replay`](Self::replay).
    fn total(&self) -> Option<usize>;

    /// Moves to `step`, or to the last one. The time taken grows with the distance moved.
    fn seek(&mut self, step: usize);

    /// The current step, which is `None` at step 0.
    fn current(&self) -> Option<Step>;

    /// The steps so far, the current one first.
    fn past(&self) -> Steps<'_>;

    /// Every step from the first, without moving. A step with several events comes once for each.
    fn replay(&self) -> Steps<'static>;

    /// The size of the stack, or of the frontier.
    fn depth(&self) -> usize;

    fn counters(&self) -> Counters;

    /// How the run ends, if this is its last step.
    fn outcome(&self) -> Option<Outcome>;

    /// What the run has left on a cell.
    fn trace(&self, cell: Position) -> Trace;

    fn attention(&self) -> Attention;

    /// How many cells it has discovered, and how many of them it has given up. Two depth-first
    /// searches of one maze hold the same stack whenever they reach the same number.
    fn new_moves(&self) -> usize;

    fn path_cells(&self) -> &CellSet;

    fn path_len(&self) -> usize;

    /// The stack from the top down, or the frontier from the next cell out, without the first `skip`.
    fn frames(&self, skip: usize) -> Box<dyn Iterator<Item = Frame> + '_>;

    /// Someone's own run has one, where a search has its mode's pseudocode.
    fn program(&self) -> Option<Program<'_>> {
        None
    }

    /// The value of a program's variable, in the running call or the nearest caller that has it.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }

    /// Whether the current step changes that value.
    fn changes(&self, _name: &str) -> bool {
        false
    }

    /// What was made of someone's own run.
    fn analysis(&self) -> Option<&Analysis> {
        None
    }

    fn tell(&self, step: Step, naming: Naming) -> Sentence;

    /// The neighbours that explain the current step.
    fn choices(&self) -> Option<Choices> {
        None
    }

    /// The decision that comes next, if the run is just about to make one.
    fn decision(&self) -> Option<Choices> {
        None
    }

    /// What the current step does in the maze.
    fn event(&self) -> Option<Event> {
        self.current()?.event
    }
}
