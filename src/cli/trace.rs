//! `mazestep trace`

use std::io::{self, Write};

use clap::ValueEnum;
use color_eyre::eyre::{Result, bail};
use serde::Serialize;

use super::{Status, args::MazeArgs, solve::path_status, write_json};
use crate::{
    app::words::counted,
    engine::{Event, EventKind, MAX_STEPS, Maze, Search, Solver, narrate},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The log's sentences, or one JSON object per line
    #[arg(long, default_value = "text")]
    format: Format,
    /// Stop after this many steps
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS)]
    max_steps: usize,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Jsonl,
}

#[derive(Serialize)]
struct Line {
    step: usize,
    event: &'static str,
    row: i32,
    col: i32,
    depth: usize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let (document, search) = args.maze.open()?;
    let maze = &document.maze;
    let solved = for_each_step(maze, search, args.max_steps, |step, event| match args.format {
        Format::Text => writeln!(out, "{}", narrate(event, maze, search)),
        Format::Jsonl => {
            let Event { kind, position, depth, .. } = event;
            let (row, col) = (position.row, position.col);
            write_json(out, &Line { step, event: kind.name(), row, col, depth })
        }
    })?;
    Ok(path_status(out, maze, search, solved)?)
}

/// Hands `write` each step's number and event, and tells whether the maze was solved. A search
/// with more than `limit` steps is an error.
pub fn for_each_step(
    maze: &Maze,
    search: Search,
    limit: usize,
    mut write: impl FnMut(usize, Event) -> io::Result<()>,
) -> Result<bool> {
    let mut repeats_work = false;
    for (step, event) in (1..=limit).zip(Solver::new(maze, search)) {
        write(step, event)?;
        if event.kind.is_last() {
            return Ok(event.kind == EventKind::Solved);
        }
        repeats_work |= event.kind == EventKind::PushAgain;
    }
    bail!(limit_message(limit, repeats_work))
}

pub fn limit_message(limit: usize, repeats_work: bool) -> String {
    let hint = "; the recursive mode is entering dead ends again, which --keep-dead-ends prevents";
    format!(
        "stopped at the limit of {}{}",
        counted(limit, "step"),
        if repeats_work { hint } else { "" }
    )
}
