//! `mazestep check`

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::ValueHint;
use color_eyre::eyre::{Result, WrapErr, bail};

use super::{
    Status,
    args::{Format, MazeArgs},
    ignore_closed_pipe, note,
    screen::Display,
    write_json,
};
use crate::{
    app::{
        model::{Exercise, Task},
        report::check::CheckReport,
        rules::output::TranscriptReader,
        transcript::{JudgeError, pick_run},
    },
    engine::Style,
    host::{files, screen, transcript_feed::feed},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// What the program printed [default: standard input]
    #[arg(value_hint = ValueHint::FilePath, help_heading = None)]
    transcript: Option<PathBuf>,
    /// Which run to judge, if the maze's file or the transcript holds several
    #[arg(long, value_name = "N", help_heading = None)]
    run: Option<NonZeroUsize>,
    /// Also fail output that lacks a part which the exercise prints
    #[arg(long, help_heading = None)]
    strict: bool,
    /// The form of the output
    #[arg(long, default_value = "text", help_heading = None)]
    format: Format,
    /// Replay the program's tries beside the right search, where it goes wrong
    #[arg(long, help_heading = None)]
    view: bool,
    #[command(flatten)]
    display: Display,
    /// How long a piped program may go without printing anything to judge
    #[arg(long, value_name = "SECONDS", default_value_t = 10, help_heading = None)]
    timeout: u32,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let file = args.transcript.as_deref().filter(|&path| path != Path::new("-"));
    if file.is_none() && args.maze.maze == Path::new("-") {
        bail!("the maze and the transcript cannot both come from standard input");
    }
    let mut source = files::load(&args.maze.maze)?;
    let picked = match pick_run(&source.bytes, args.run) {
        Ok(picked) => picked,
        Err(error) => return refuse(error, args.format, out).wrap_err(source.name),
    };
    source.bytes = picked.map_or(source.bytes, String::into_bytes);
    let (document, search) = args.maze.options.read(source)?;

    let options = &args.maze.options;
    let has_exercise_form = matches!(document.maze.style(), Style::Corner | Style::Gaps);
    let exercise = Exercise::for_mode(options.mode.or(has_exercise_form.then_some(search.mode)));
    let mut task = Task { strict: args.strict, ..Task::new(&document.maze, search, exercise) };
    task.any_order &= !(options.order.is_some() && search.mode.is_depth_first());
    let mut reader = TranscriptReader::new(task, args.run);
    match file {
        Some(path) => File::open(path)
            .and_then(|file| feed(&mut reader, file, None))
            .wrap_err_with(|| path.display().to_string())?,
        None if io::stdin().is_terminal() => {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("paste the program's output, and end it with {end}"));
            feed(&mut reader, io::stdin(), None)?;
        }
        None => feed(&mut reader, io::stdin(), Some(Duration::from_secs(args.timeout.into())))?,
    }
    let report = match reader.finish() {
        Ok(judged) => CheckReport::new(task, &judged),
        Err(error) => return refuse(error, args.format, out),
    };

    if let Some(moment) = report.moment.as_ref().filter(|_| args.view) {
        let name =
            file.and_then(Path::file_name).map_or("output".into(), |it| it.to_string_lossy());
        let mut app = args.display.app(options.overrides()?, false);
        app.open_judged(document, &name, moment);
        screen::run(app)?;
    }
    ignore_closed_pipe(match args.format {
        Format::Text => write!(out, "{report}"),
        Format::Json => write_json(out, &report),
    })?;
    Ok(Status::done_if(report.ok))
}

/// With `--format json`, output that cannot be judged still gets an object.
fn refuse(error: JudgeError, format: Format, out: &mut impl Write) -> Result<Status> {
    if format == Format::Json {
        ignore_closed_pipe(write_json(out, &CheckReport::from(error)))?;
    }
    Err(error.into())
}
