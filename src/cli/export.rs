//! `mazestep export`

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use clap::value_parser;
use color_eyre::eyre::{Result, bail};

use super::{Status, args::MazeArgs, note, save_output};
use crate::{
    app::{
        export::{self, Paper, compose},
        words::{counted, grouped},
    },
    engine::{MAX_STEPS, Outcome, Timeline},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .gif of the run, or an .svg or .png of one step
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The step that an .svg or .png shows [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The most frames in a .gif; a longer run is thinned
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u16).range(2..=10_000))]
    frames: u16,
    /// A white background, for printing
    #[arg(long)]
    light: bool,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let kind = args
        .output
        .extension()
        .map(|kind| kind.to_string_lossy().to_lowercase())
        .unwrap_or_default();
    match (kind.as_str(), args.step) {
        ("gif", None) | ("svg" | "png", _) => {}
        ("gif", Some(_)) => {
            bail!("a .gif shows the whole run; for one step, write an .svg or a .png")
        }
        _ => bail!("{}: the name must end in .gif, .svg or .png", args.output.display()),
    }
    let (document, search) = args.maze.open()?;
    if let Some(source) = &document.file
        && fs::canonicalize(&args.output)
            .is_ok_and(|output| fs::canonicalize(&source.0).is_ok_and(|source| source == output))
    {
        bail!("{}: the picture would replace the maze itself", args.output.display());
    }
    let mut timeline = Timeline::new(&document.maze, search);
    seek(&mut timeline, args.step)?;

    let paper = if args.light { Paper::LIGHT } else { Paper::DARK };
    let name = document.file.as_ref().map_or(&*document.name, |file| file.base());
    // The whole file is made in memory first, so that not even Ctrl-C leaves half of one.
    let bytes = match kind.as_str() {
        "svg" => export::svg(&compose(&timeline, name, paper))?.into_bytes(),
        "png" => export::png(&compose(&timeline, name, paper))?,
        _ => {
            let steps = timeline.step();
            let frames = (steps + 1).min(args.frames.into());
            let is_thinned = frames <= steps;
            if is_thinned {
                note(format_args!(
                    "the run's {} are thinned to {frames} frames (--frames)",
                    counted(steps, "step")
                ));
            }
            export::gif((0..frames).map(|frame| {
                timeline.seek((frame as u64 * steps as u64 / (frames as u64 - 1)) as usize);
                if is_thinned {
                    show_progress(frame + 1, frames);
                }
                compose(&timeline, name, paper)
            }))?
        }
    };
    save_output(&args.output, &bytes)?;
    Ok(Status::Done)
}

/// Goes to `step`, or to the last.
fn seek(timeline: &mut Timeline, step: Option<usize>) -> Result<()> {
    timeline.seek(step.unwrap_or(usize::MAX));
    // So that the picture can say how many steps there are, where that is cheap to know.
    timeline.record(1_000_000);
    match (step, timeline.outcome()) {
        (Some(step), _) if step == timeline.step() => Ok(()),
        (_, Some(Outcome::LimitReached)) => {
            let hint = if timeline.counters().repeats > 0 { "--keep-dead-ends, or " } else { "" };
            bail!(
                "the run is past the limit of {}: try {hint}one --step",
                counted(MAX_STEPS, "step")
            )
        }
        (Some(step), _) => {
            bail!("there is no step {}: the last is {}", grouped(step), grouped(timeline.step()))
        }
        (None, _) => Ok(()),
    }
}

/// On a terminal one line is rewritten; a log gets a line for each fifth.
fn show_progress(done: usize, all: usize) {
    let mut stderr = io::stderr();
    if stderr.is_terminal() {
        let _ = write!(
            stderr,
            "\rmazestep: frame {done} of {all}{}",
            if done == all { "\n" } else { "" }
        );
    } else if done * 5 / all > (done - 1) * 5 / all {
        note(format_args!("frame {done} of {all}"));
    }
}
