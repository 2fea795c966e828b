//! The tries that a program has printed, as a recording whose source is its output.

use serde_json::{Value as Json, json};

use super::{
    Analysis,
    program::{Answer, Examination, Finding},
};
use crate::{
    app::{
        infer::{FoundSearch, TryMeaning},
        model::{Cause, Exercise, Overrides, Task, Walk},
        recording::{Recording, RecordingReader, SourceLine},
    },
    engine,
    engine::{EventKind, Maze, Mode, Position},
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
        let task = Task::new(&run.maze, run.search, Exercise::for_mode(None));
        let meaning =
            if run.search.mode == Mode::Stack { TryMeaning::Top } else { TryMeaning::Call };
        // Step 1 makes the stack, and each try has one step after that.
        let walk =
            Walk::of_tries(task, meaning, (2..).zip(run.tries.iter().map(|&(_, cell)| cell)));
        let recording = record(name, run, &walk)?;
        let search = FoundSearch::of_tries(&recording, &run.maze, walk)?;
        let (line, cause, what, cell) = run.finding.clone();
        let step = run.tries.partition_point(|&(at, _)| at <= line) as u32 + 1;
        let line = SourceLine { file: 0, number: line as u32 };
        let findings = vec![Finding {
            is_decided_there: false,
            cause,
            line,
            step,
            cell,
            what,
            because: String::new(),
            is_proved: true,
        }];
        let examination = Examination { findings, answer: Answer::Wrong, ..Examination::default() };
        let engine::Search { mode, order, keep_dead_ends, corners } = run.search;
        let overrides = Overrides {
            mode: Some(mode),
            order: Some(order),
            keep_dead_ends,
            corners: Some(corners),
        };
        Some(Self {
            recording,
            search: Some(search),
            among_rooms: None,
            board: None,
            run: (1, 1),
            examination,
            overrides,
        })
    }
}

fn record(name: &str, run: &PrintedRun, walk: &Walk) -> Option<Recording> {
    let mut reader = RecordingReader::saved();
    let mut add = |event: Json| reader.feed(format!("{event}\n").as_bytes()).ok();
    add(json!({"mazestep": "recording", "version": 1}))?;
    add(json!(["source", name, run.text]))?;
    add(json!(["line", 0, 1]))?;
    add(json!(["new", 1, "list", "stack", []]))?;
    let (mut events, mut depth) = (walk.events.iter().peekable(), 0);
    for (step, &(line, _)) in (2..).zip(&run.tries) {
        add(json!(["line", 0, line]))?;
        while let Some(event) = events.next_if(|event| event.step == step) {
            match event.kind {
                EventKind::Push | EventKind::PushAgain => {
                    add(json!(["splice", 1, depth, 0, [[event.cell.row, event.cell.col]]]))?;
                    depth += 1;
                }
                EventKind::Pop => {
                    depth -= 1;
                    add(json!(["splice", 1, depth, 1, []]))?;
                }
                _ => {}
            }
        }
    }
    let (last_line, _) = run.tries.last()?;
    let crash = run.crash.as_ref().map(|text| json!(["crash", "other", text, 0, last_line]));
    add(crash.unwrap_or(json!(["end", 0])))?;
    reader.finish().ok()
}
