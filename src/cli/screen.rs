//! `mazestep [MAZE]`

use std::path::PathBuf;

use clap::ValueHint;
use color_eyre::eyre::{Result, bail};
use mazestep::ReadOptions;

use super::{Status, args::Options, generate::fresh_seed};
use crate::{
    document::Document,
    tui::{self, App},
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
    let mut app = App::new(args.options.overrides()?, args.play, fresh_seed());
    let reading = args.options.reading();
    match &args.maze {
        Some(source) => app.open(Document::open(source, reading)?),
        None if reading != ReadOptions::default() => {
            bail!("--start, --goal and --wall need a maze to apply to")
        }
        None => {}
    }
    tui::run(app)?;
    Ok(Status::Done)
}
