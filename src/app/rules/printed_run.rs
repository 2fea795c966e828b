//! The tries that a program has printed, as a recording whose source is its output.

use serde_json::{Value as Json, json};

use super::{Analysis, program::Finding};
use crate::{
    app::{
        infer::FoundSearch,
        model::{Cause, Overrides},
        recording::{Recording, RecordingReader, SourceLine},
    },
    engine,
    engine::{Maze, Mode, Order, Position},
};

#[derive(Clone, Debug)]
pub struct PrintedRun {
    pub text: String,
    pub maze: Maze,
    pub search: engine::Search,
    /// Each with its line in `text`, from 1.
    pub tries: Vec<(usize, Position)>,
    /// The line, the cause, what to say, and the cell.
    pub finding: (usize, Cause, String, Option<Position>),
    pub crash: Option<String>,
}

impl Analysis {
    /// Makes printed tries replayable, with `name` as their file. It is `None` if there are none.
    pub fn of_printed(name: &str, run: &PrintedRun) -> Option<Self> {
        let recording = record(name, run)?;
        // Step 1 makes the stack, and each try has one step after that.
        let looks = (2..).zip(&run.tries).map(|(step, &(_, cell))| (step, cell));
        let search = FoundSearch::of_tries(&recording, &run.maze, looks)?;
        let (line, cause, what, cell) = run.finding.clone();
        let step = run.tries.partition_point(|&(at, _)| at <= line) as u32 + 1;
        let line = SourceLine { file: 0, number: line as u32 };
        let findings = vec![Finding { cause, line, step, cell, what }];
        let engine::Search { mode, order, keep_dead_ends, corners } = run.search;
        let overrides = Overrides {
            mode: Some(mode),
            order: Some(order),
            keep_dead_ends,
            corners: Some(corners),
        };
        Some(Self { recording, search: Some(search), run: (1, 1), findings, overrides })
    }
}

fn record(name: &str, run: &PrintedRun) -> Option<Recording> {
    let mut reader = RecordingReader::saved();
    let mut add = |event: Json| reader.feed(format!("{event}\n").as_bytes()).ok();
    add(json!({"mazestep": "recording", "version": 1}))?;
    add(json!(["source", name, run.text]))?;
    add(json!(["line", 0, 1]))?;
    add(json!(["new", 1, "list", "stack", []]))?;
    let mut stack = ImpliedStack::default();
    for &(line, cell) in &run.tries {
        add(json!(["line", 0, line]))?;
        let before = stack.0.len();
        let is_pushed = if run.search.mode == Mode::Stack {
            stack.announce(cell)
        } else {
            stack.call(&run.maze, run.search.order, cell)
        };
        let kept = stack.0.len() - usize::from(is_pushed);
        for level in (kept..before).rev() {
            add(json!(["splice", 1, level, 1, []]))?;
        }
        if is_pushed {
            add(json!(["splice", 1, kept, 0, [[cell.row, cell.col]]]))?;
        }
    }
    let (last_line, _) = run.tries.last()?;
    let crash = run.crash.as_ref().map(|text| json!(["crash", "other", text, 0, last_line]));
    add(crash.unwrap_or(json!(["end", 0])))?;
    reader.finish().ok()
}

/// The stack that the tries imply: each cell, with the directions tried from it as bits.
#[derive(Default)]
struct ImpliedStack(Vec<(Position, u8)>);

/// How far down the stack a try is looked for. A search pops one cell between two tries, or
/// returns from a few.
const REACH: usize = 1000;

impl ImpliedStack {
    /// Follows a stack search's try, which names its top. Tells whether that is a new entry.
    fn announce(&mut self, cell: Position) -> bool {
        let depth = self.0.iter().rev().take(2).position(|&(held, _)| held == cell);
        self.0.truncate(self.0.len() - depth.unwrap_or(0));
        self.0.extend(depth.is_none().then_some((cell, 0)));
        depth.is_none()
    }

    /// Follows a recursion's try. Its caller is the deepest frame that has not yet tried that way.
    fn call(&mut self, maze: &Maze, order: Order, cell: Position) -> bool {
        let untried = |&(held, tried): &(Position, u8)| {
            held.direction_to(cell)
                .filter(|&way| tried & 1 << way as u8 == 0 && order.rank(way).is_some())
        };
        let mut frames = self.0.iter().enumerate().rev().take(REACH);
        let caller = frames.find_map(|(level, frame)| Some((level, untried(frame)?)));
        if let Some((level, way)) = caller {
            self.0.truncate(level + 1);
            self.0[level].1 |= 1 << way as u8;
        }
        let is_entered =
            maze.is_open(cell) && self.0.iter().rev().take(REACH).all(|&(held, _)| held != cell);
        self.0.extend(is_entered.then_some((cell, 0)));
        is_entered
    }
}
