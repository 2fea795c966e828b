//! `mazestep check`

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::ValueHint;
use color_eyre::eyre::{Result, bail, eyre};

use super::{
    Status,
    args::{Format, MazeArgs},
    even_if_unread, note,
    screen::Display,
    write_json,
};
use crate::{
    app::{
        judge::{Exercise, Task, TranscriptReader, pick_run},
        ui::Pin,
    },
    engine::Mode,
    host::{
        files::{self, plain},
        screen,
        transcript_feed::feed,
    },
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
    /// The form of the output
    #[arg(long, default_value = "text", help_heading = None)]
    format: Format,
    /// Open the screen at the step where the program goes wrong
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
    let picked =
        pick_run(&source.bytes, args.run).map_err(|error| eyre!("{}: {error}", source.name))?;
    source.bytes = picked.map_or(source.bytes, String::into_bytes);
    let (document, search) = args.maze.options.read(source)?;

    let any_order = search.mode == Mode::Recursive && !args.maze.options.has_order();
    let task = Task {
        maze: &document.maze,
        search,
        exercise: Exercise::of(search.mode),
        any_order,
        strict: false,
    };
    let mut reader = TranscriptReader::new(task, args.run)?;
    match file {
        Some(path) => File::open(path)
            .and_then(|file| feed(&mut reader, file, None))
            .map_err(|error| eyre!("{}: {}", path.display(), plain(&error)))?,
        None if io::stdin().is_terminal() => {
            note("paste the program's output, and end it with Ctrl-D");
            feed(&mut reader, io::stdin(), None)?;
        }
        None => feed(&mut reader, io::stdin(), Some(Duration::from_secs(args.timeout.into())))?,
    }
    let report = reader.finish()?;

    if let Some(moment) = report.moment.as_ref().filter(|_| args.view) {
        let mut app = args.display.app(args.maze.options.overrides()?, false);
        app.open_at(
            document,
            moment.search,
            Pin::difference(moment.step, &moment.caption, moment.flags.clone()),
        );
        screen::run(app)?;
    }
    even_if_unread(match args.format {
        Format::Text => write!(out, "{report}"),
        Format::Json => write_json(out, &report),
    })?;
    Ok(Status::done_if(report.ok))
}
