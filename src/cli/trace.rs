//! `mazestep trace`

use std::io::Write;

use clap::ValueEnum;
use color_eyre::eyre::Result;
use serde::Serialize;

use super::{
    Status,
    args::MazeArgs,
    is_closed_pipe,
    searching::{for_each_step, path_status},
    write_json,
};
use crate::engine::{Event, MAX_STEPS, narrate, solve};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The log's sentences, or one JSON object per line
    #[arg(long, default_value = "text")]
    format: TraceFormat,
    /// Stop after this many steps
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS)]
    max_steps: usize,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum TraceFormat {
    Text,
    Jsonl,
}

#[derive(Serialize)]
struct TraceLine {
    step: usize,
    event: &'static str,
    row: i32,
    col: i32,
    depth: usize,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let (document, search) = args.maze.open()?;
    let maze = &document.maze;
    let traced = for_each_step(maze, search, args.max_steps, |step, event| match args.format {
        TraceFormat::Text => writeln!(out, "{}", narrate(event, maze, search)),
        TraceFormat::Jsonl => {
            let Event { kind, position, depth, .. } = event;
            let (row, col) = (position.row, position.col);
            write_json(out, &TraceLine { step, event: kind.name(), row, col, depth })
        }
    });
    let solved = match traced {
        Err(error) if is_closed_pipe(&error) => solve(maze, search).is_solved(),
        traced => traced?,
    };
    path_status(out, maze, search, solved)
}
