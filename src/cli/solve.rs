//! `mazestep solve`

use std::io::Write;

use color_eyre::eyre::{Result, bail};
use serde::{Serialize, Serializer};

use super::{
    Status,
    args::{Format, MazeArgs},
    ignore_closed_pipe,
    searching::{path_status, write_tries},
    write_json,
};
use crate::engine::{Maze, Position, Search, Solution, result_rows, solve, write_result};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the "Trying" lines first: an answer key
    #[arg(long)]
    steps: bool,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    if args.steps && args.format == Format::Json {
        bail!("--steps prints text; for every step as JSON, use trace --format jsonl");
    }
    let (document, search) = args.maze.open()?;
    let maze = &document.maze;
    let solution = solve(maze, search);
    if args.steps {
        ignore_closed_pipe(write_tries(out, maze, search))?;
    }
    ignore_closed_pipe(match args.format {
        Format::Text => write_result(out, &solution),
        Format::Json => write_json(out, &SolveReport::new(maze, search, &solution)),
    })?;
    let solved = solution.is_solved();
    drop(solution);
    path_status(out, maze, search, solved)
}

#[derive(Serialize)]
struct SolveReport<'a> {
    solved: bool,
    mode: &'static str,
    moves: usize,
    rows: usize,
    cols: usize,
    start: [i32; 2],
    goal: [i32; 2],
    #[serde(serialize_with = "stream_path")]
    path: &'a Solution,
    steps_in_path: usize,
    distance: Option<f64>,
    visited: usize,
    #[serde(serialize_with = "stream_grid")]
    grid: &'a Solution,
}

impl<'a> SolveReport<'a> {
    fn new(maze: &Maze, search: Search, solution: &'a Solution) -> Self {
        Self {
            solved: solution.is_solved(),
            mode: search.mode.name(),
            moves: search.order.directions().len(),
            rows: maze.rows(),
            cols: maze.cols(),
            start: pair(maze.start()),
            goal: pair(maze.goal()),
            path: solution,
            steps_in_path: solution.path().len(),
            distance: solution.distance(),
            visited: solution.visited(),
            grid: solution,
        }
    }
}

fn pair(position: Position) -> [i32; 2] {
    [position.row, position.col]
}

fn stream_path<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(solution.path().map(pair))
}

fn stream_grid<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(result_rows(solution))
}
