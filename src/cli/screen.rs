//! `mazestep [MAZE]`

use std::path::PathBuf;

use clap::ValueHint;
use color_eyre::Result;

use super::{Status, args::Options, generate::fresh_seed};
use crate::{
    app::ui::App,
    host::{files, screen},
};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Args {
    /// 1, 2, 3, 4 or corner; a file; or - for standard input. Without it, the selector opens
    #[arg(value_hint = ValueHint::FilePath)]
    maze: Option<PathBuf>,
    /// Start playing at once
    #[arg(long)]
    play: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<Status> {
    let overrides = args.options.overrides()?;
    let mut app = App::new(overrides, args.play, fresh_seed());
    if let Some(source) = &args.maze {
        app.open(files::load(source)?.read(args.options.reading())?);
    } else {
        app.read_with(args.options.reading());
    }
    screen::run(app)?;
    Ok(Status::Done)
}
