//! `mazestep compare`

use std::io::{self, Write};

use color_eyre::eyre::{Result, bail};
use serde::Serialize;

use super::{
    Status,
    args::{Format, MazeArgs},
    ignore_closed_pipe, note,
    searching::limit_message,
    write_json,
};
use crate::{
    app::words::grouped,
    engine::{EventKind, MAX_STEPS, Maze, Mode, Search, Solver, solve},
    host::files,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
    /// Stop each search after this many steps
    #[arg(long, value_name = "N", default_value_t = MAX_STEPS)]
    max_steps: usize,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Serialize)]
struct ModeFigures {
    mode: &'static str,
    moves: usize,
    solved: bool,
    steps_in_path: usize,
    distance: Option<f64>,
    visited: usize,
    /// If the limit was reached, this and `max_depth` count only as far as that.
    steps: usize,
    max_depth: usize,
    limit_reached: bool,
    #[serde(skip)]
    repeats_work: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let (document, mut search) =
        args.maze.options.read_for_any_mode(files::load(&args.maze.maze)?)?;
    if args.maze.options.mode.is_some() {
        note("compare runs every mode, so --mode changes nothing");
    }
    let measure = |&mode: &Mode| {
        search.mode = mode;
        ModeFigures::new(&document.maze, search, args.max_steps)
    };
    let rows: Vec<ModeFigures> = Mode::ALL.iter().map(measure).collect();
    ignore_closed_pipe(match args.format {
        Format::Text => write_table(out, &rows),
        Format::Json => write_json(out, &rows),
    })?;
    let cut_off: Vec<&ModeFigures> = rows.iter().filter(|row| row.limit_reached).collect();
    if !cut_off.is_empty() {
        let modes: Vec<&str> = cut_off.iter().map(|row| row.mode).collect();
        let limit = limit_message(args.max_steps, cut_off.iter().any(|row| row.repeats_work));
        bail!("{}: {limit}", modes.join(", "));
    }
    Ok(Status::Done)
}

impl ModeFigures {
    fn new(maze: &Maze, search: Search, limit: usize) -> Self {
        let (mut steps, mut max_depth, mut has_ended) = (0, 0, false);
        let mut repeats_work = false;
        for event in Solver::new(maze, search).take(limit) {
            (steps, max_depth, has_ended) =
                (steps + 1, max_depth.max(event.depth), event.kind.is_last());
            repeats_work |= event.kind == EventKind::PushAgain;
        }
        let solution = solve(maze, search);
        Self {
            mode: search.mode.name(),
            moves: search.order.directions().len(),
            solved: solution.is_solved(),
            steps_in_path: solution.path().len(),
            distance: solution.distance(),
            visited: solution.visited(),
            steps,
            max_depth,
            limit_reached: !has_ended,
            repeats_work,
        }
    }

    fn cells(&self) -> [String; 6] {
        let so_far =
            |figure: usize| grouped(figure) + if self.limit_reached { " (limit)" } else { "" };
        [
            self.mode.into(),
            if self.solved { grouped(self.steps_in_path) } else { "none".into() },
            self.distance.map_or("-".into(), |distance| format!("{distance:.2}")),
            grouped(self.visited),
            so_far(self.steps),
            so_far(self.max_depth),
        ]
    }
}

fn write_table(out: &mut impl Write, rows: &[ModeFigures]) -> io::Result<()> {
    let heading = ["Mode", "Path", "Distance", "Visited", "Steps", "Largest stack or frontier"]
        .map(String::from);
    let table: Vec<[String; 6]> =
        [heading].into_iter().chain(rows.iter().map(ModeFigures::cells)).collect();
    let width = |column: usize| table.iter().map(|row| row[column].len()).max().unwrap_or(0);
    for row in &table {
        write!(out, "{:1$}", row[0], width(0))?;
        for (column, cell) in row.iter().enumerate().skip(1) {
            write!(out, "  {cell:>0$}", width(column))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
