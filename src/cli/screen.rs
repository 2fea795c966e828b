//! `mazestep [MAZE]`

use std::path::PathBuf;

use clap::ValueHint;
use color_eyre::Result;

use super::{Status, args::Options, generate::fresh_seed, misdirected::open_maze};
use crate::{
    app::{Overrides, ui::App},
    host::{fonts, screen},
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
    }
    screen::run(app)?;
    Ok(Status::Done)
}
