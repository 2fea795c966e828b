//! Points to `debug` when a program or a recording is given in place of a maze.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use color_eyre::eyre::{Result, bail};

use crate::{
    app::App,
    engine::ReadOptions,
    host::{files, language::Language, record},
};

pub fn open_maze(app: &mut App, path: &Path, options: ReadOptions) -> Result<()> {
    let name = path.display().to_string();
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    if record::holds_recording(path) {
        bail!("{name} is a recording, not a maze; to replay it: mazestep debug {word}");
    }
    let source = files::load(path)?;
    match source.read(options) {
        Ok(document) => app.open(document),
        Err(error) if Language::of(path).is_some_and(|it| it.recorder.is_some()) => {
            bail!("{error}\nTo run this program and step through it: mazestep debug {word}")
        }
        Err(error) if io::stdout().is_terminal() => app.ask_instead(&source, options, error)?,
        Err(error) => return Err(error.into()),
    }
    Ok(())
}
