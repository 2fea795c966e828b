//! `mazestep export`

use std::{
    ffi::OsStr,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    slice,
};

use clap::value_parser;
use color_eyre::eyre::{Result, WrapErr, bail};

use super::{Status, args::MazeArgs, note};
use crate::{
    app::{
        export::{self, Paper, Sheet, Symbols},
        model::Source,
        rules::{Analysis, Guidance},
        view::{replay::Replay, track::Track},
        words::{counted, grouped},
    },
    engine::{MAX_STEPS, Outcome, Timeline},
    host::{files, record, save::OutputFile},
};

const MOST_PIXELS: u16 = 7680;
const MOST_FRAMES: usize = 500;
/// Unless `--frames` is given, a GIF of a longer run goes move by move.
const SHORT_RUN: usize = 200;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub struct Args {
    /// A .gif of the run, or an .svg or .png of one step
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Let -o replace a file that is not a picture
    #[arg(long, requires = "output")]
    force: bool,
    /// The step that an .svg or .png shows [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The most frames in a .gif; a longer run is thinned [default: 500, and a run of over 200
    /// steps goes move by move]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(2..=10_000))]
    frames: Option<u16>,
    /// A .gif's frames per second, from 0.1 to 50 [default: 3 to 25, by its length]
    #[arg(long, value_name = "N", value_parser = parse_fps)]
    fps: Option<f32>,
    /// A page to trace the search on by hand; its answer key is written beside it, as FILE-key
    #[arg(long, conflicts_with_all = ["step", "bare", "frames", "fps"])]
    worksheet: bool,
    /// A worksheet's wall, floor, start, goal, path and dead end, as six characters [default: the maze's own]
    #[arg(long, value_name = "CHARS", requires = "worksheet", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["step", "bare", "frames", "fps"])]
    symbols: Option<Symbols>,
    /// The ruled grid alone
    #[arg(long)]
    bare: bool,
    /// The picture's width, from 160 to 7680 [default: 960; a grid or worksheet has its own]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u16).range(160..=i64::from(MOST_PIXELS)))]
    width: Option<u16>,
    /// A white background, for printing
    #[arg(long)]
    light: bool,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let kind = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match (kind.as_str(), args.step) {
        ("svg" | "png", _) if args.fps.is_some() => {
            bail!("--fps sets the pace of a .gif, and a .{kind} shows one step")
        }
        ("gif", _) if args.worksheet => bail!("a worksheet is an .svg or a .png"),
        ("gif", None) | ("svg" | "png", _) => {}
        ("gif", Some(_)) => {
            bail!("a .gif shows the whole run; for one step, write an .svg or a .png")
        }
        _ => bail!("{}: the name must end in .gif, .svg or .png", args.output.display()),
    }
    // A recording may be far larger than any maze.
    let is_recording = record::holds_recording(&args.maze.maze);
    let source = (!is_recording).then(|| files::load(&args.maze.maze)).transpose()?;
    let bytes = source.as_ref().map(|it| &it.bytes[..]);
    let stem = args.output.file_stem().unwrap_or_default();
    let key_name = [stem, args.output.extension().unwrap_or_default()].join(OsStr::new("-key."));
    let key = args.worksheet.then(|| args.output.with_file_name(key_name));
    // The key goes first, so that a link between the two names hands out no answers.
    let outputs = key.iter().chain([&args.output]).map(|it| checked_output(it, args, bytes));
    let outputs = outputs.collect::<Result<Vec<_>>>()?;
    let paper = if args.light { Paper::LIGHT } else { Paper::DARK };
    let compose = if args.bare { export::bare } else { export::slide };
    let Subject { mut track, name, worksheets } = match source {
        Some(source) => Subject::of_maze(source, args)?,
        None => Subject::of_recording(args)?,
    };
    let sheets = worksheets.unwrap_or_else(|| vec![compose(&*track, &name, paper)]);

    // Print needs about 300 pixels to the inch.
    let scale = if args.worksheet && kind == "png" { 3 } else { 1 };
    let width = args.width.map_or(sheets[0].width.round() as usize * scale, usize::from);
    let height = sheets[0].height_at(width);
    if height > MOST_PIXELS.into() {
        bail!("at --width {width} this is {height} pixels high, and the most is {MOST_PIXELS}");
    }
    for (output, sheet) in outputs.iter().zip(&sheets) {
        // The whole file is made in memory first, so that not even Ctrl-C leaves half of one.
        let bytes = match kind.as_str() {
            "svg" => export::svg(sheet, width).into_bytes(),
            "png" => export::png(sheet, width)?,
            _ => {
                let steps = steps_to_show(&*track, args.frames);
                let is_thinned = steps.len() <= track.step();
                let frames = steps.iter().enumerate().map(|(frame, &step)| {
                    track.seek(step);
                    if is_thinned {
                        show_progress(frame + 1, steps.len());
                    }
                    compose(&*track, &name, paper)
                });
                export::gif(frames, width, args.fps)?
            }
        };
        output.write(&bytes)?;
    }
    if let Some(key) = &key {
        note(format_args!("the answer key is {}", key.display()));
    }
    Ok(Status::Done)
}

/// A run at the step that is to be shown, or at its last.
struct Subject {
    track: Box<dyn Track>,
    name: String,
    worksheets: Option<Vec<Sheet>>,
}

impl Subject {
    fn of_maze(source: Source, args: &Args) -> Result<Self> {
        let (document, search) = args.maze.options.read(source)?;
        let mut timeline = Timeline::new(&document.maze, search);
        let name = document.file.as_ref().map_or(&*document.name, |file| file.base());
        let worksheets = if args.worksheet {
            let symbols = args.symbols.unwrap_or_else(|| Symbols::of(&document, search.into()));
            Some(export::worksheet(&mut timeline, name, symbols)?.into())
        } else {
            seek(&mut timeline, args.step)?;
            None
        };
        Ok(Self { track: Box::new(timeline), name: name.into(), worksheets })
    }

    fn of_recording(args: &Args) -> Result<Self> {
        let path = args.maze.maze.display();
        let (recording, _) = record::open(&args.maze.maze).wrap_err_with(|| path.to_string())?;
        let guidance = Guidance { reading: args.maze.options.reading()?, ..Guidance::default() };
        let (last, analysis) =
            (recording.last_step() as usize, Analysis::new(recording, &guidance)?);
        match args.step.unwrap_or(last) {
            _ if args.worksheet => bail!("{path} is a recording, and a worksheet needs a maze"),
            _ if !analysis.has_grid() => bail!("{path}: {}", analysis.guesses()),
            step if step > last => {
                bail!("there is no step {}: the last is {}", grouped(step), grouped(last))
            }
            step => {
                let (name, mut replay) = (analysis.name().into(), Replay::new(analysis));
                replay.seek(step);
                Ok(Self { track: Box::new(replay), name, worksheets: None })
            }
        }
    }
}

fn checked_output<'a>(
    path: &'a Path,
    args: &'a Args,
    maze: Option<&[u8]>,
) -> Result<OutputFile<'a>> {
    // A piped maze has no file name, so its bytes are compared with the output file's.
    let is_the_maze = maze.is_some_and(|maze| files::head_of(path, maze.len() + 1) == maze);
    let output = OutputFile {
        path,
        kind: if is_the_maze { "a picture other than the maze" } else { "a picture" },
        is_of_kind: if is_the_maze { &|_| false } else { &holds_picture },
        inputs: slice::from_ref(&args.maze.maze),
        force: args.force,
    };
    output.check()?;
    Ok(output)
}

fn holds_picture(path: &Path) -> bool {
    let head = files::head_of(path, 256);
    let svg = String::from_utf8_lossy(&head);
    let is_svg = svg.starts_with("<svg") || (svg.starts_with("<?xml") && svg.contains("<svg"));
    is_svg || head.starts_with(b"\x89PNG") || head.starts_with(b"GIF8")
}

fn parse_fps(text: &str) -> Result<f32, &'static str> {
    // Browsers slow down a GIF that is any faster.
    text.parse().ok().filter(|fps| (0.1..=50.0).contains(fps)).ok_or("give a number from 0.1 to 50")
}

/// The steps that a GIF shows. `track` is at its last step. A note says if any are left out.
fn steps_to_show(track: &dyn Track, most_frames: Option<u16>) -> Vec<usize> {
    let last = track.step();
    let run = counted(last, "step");
    if most_frames.is_none() && last > SHORT_RUN {
        let moves = track.replay().filter(|step| step.is_move() || step.number == last);
        let steps: Vec<usize> =
            [0].into_iter().chain(moves.map(|step| step.number)).take(MOST_FRAMES + 1).collect();
        if steps.len() <= MOST_FRAMES {
            let frames = steps.len();
            note(format_args!("the run's {run} go move by move, in {frames} frames (--frames)"));
            return steps;
        }
    }
    let frames = (last + 1).min(most_frames.map_or(MOST_FRAMES, usize::from));
    if frames <= last {
        note(format_args!("the run's {run} are thinned to {frames} frames (--frames)"));
    }
    (0..frames as u64).map(|frame| (frame * last as u64 / (frames as u64 - 1)) as usize).collect()
}

/// Goes to `step`, or to the last.
fn seek(timeline: &mut Timeline, step: Option<usize>) -> Result<()> {
    timeline.seek(step.unwrap_or(usize::MAX));
    // Looking ahead lets the picture give the number of steps, unless the run is very long.
    timeline.record(1_000_000);
    match (step, timeline.outcome()) {
        (Some(step), _) if step == timeline.step() => Ok(()),
        (_, Some(Outcome::LimitReached)) => {
            let hint = if timeline.counters().repeats > 0 { "--keep-dead-ends, or " } else { "" };
            let limit = counted(MAX_STEPS, "step");
            bail!("the run is past the limit of {limit}: try {hint}one --step")
        }
        (Some(step), _) => {
            bail!("there is no step {}: the last is {}", grouped(step), grouped(timeline.step()))
        }
        (None, _) => Ok(()),
    }
}

/// On a terminal one line is rewritten; a log gets a line for each fifth.
fn show_progress(done: usize, all: usize) {
    if io::stderr().is_terminal() {
        let end = if done == all { "\n" } else { "" };
        let _ = write!(io::stderr(), "\rmazestep: frame {done} of {all}{end}");
    } else if done * 5 / all > (done - 1) * 5 / all {
        note(format_args!("frame {done} of {all}"));
    }
}
