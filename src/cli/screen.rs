//! `mazestep [MAZE]`

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::ValueHint;
use color_eyre::eyre::{Result, bail};

use super::{Status, args::Options, generate::fresh_seed};
use crate::{
    app::{Overrides, ui::App},
    engine::ReadOptions,
    host::{files, fonts, language::recorder_of, record, screen},
};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Args {
    /// 1, 2, 3, 4 or corner; a file; or - for standard input. Without it, the selector opens
    #[arg(value_hint = ValueHint::FilePath)]
    maze: Option<PathBuf>,
    /// Start playing at once
    #[arg(long)]
    play: bool,
    /// Open at this step
    #[arg(long, value_name = "N", requires = "maze")]
    step: Option<usize>,
    #[command(flatten)]
    display: Display,
    #[command(flatten)]
    options: Options,
}

/// The options of every command that can open the screen.
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Display {
    /// Draw with ASCII alone, for a font that lacks lines and arrows
    #[arg(long, help_heading = None)]
    ascii: bool,
}

impl Display {
    pub fn app(&self, overrides: Overrides, play: bool) -> App {
        let mut app = App::new(overrides, play, fresh_seed());
        app.theme.is_ascii = self.ascii || fonts::lack_symbols();
        app
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let overrides = args.options.overrides()?;
    let mut app = args.display.app(overrides, args.play);
    if let Some(source) = &args.maze {
        open_maze(&mut app, source, args.options.reading()?)?;
        if let Some(step) = args.step {
            app.go_to(step);
        }
    } else {
        app.read_with(args.options.reading()?);
        if io::stdout().is_terminal() && files::is_first_run() {
            app.welcome_newcomer();
        }
    }
    screen::run(app)?;
    Ok(Status::Done)
}

/// Points to `debug` when a program or a recording is given in place of a maze.
fn open_maze(app: &mut App, path: &Path, options: ReadOptions) -> Result<()> {
    let name = path.display().to_string();
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    if record::holds_recording(path) {
        bail!("{name} is a recording, not a maze; to replay it: mazestep debug {word}");
    }
    let source = files::load(path)?;
    match source.read(options) {
        Ok(document) => app.open(document),
        Err(error) if recorder_of(path).is_some() => {
            bail!("{error}\nTo run this program and step through it: mazestep debug {word}")
        }
        Err(error) if io::stdout().is_terminal() => app.ask_instead(&source, options, error)?,
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
