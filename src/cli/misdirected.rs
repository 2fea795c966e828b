//! Points to `debug` when a program or a recording is given in place of a maze.

use std::path::Path;

use color_eyre::eyre::{Result, bail};

use crate::{
    app::Document,
    engine::ReadOptions,
    host::{files, record, toolchain::Language},
};

pub fn read_maze(path: &Path, options: ReadOptions) -> Result<Document> {
    let name = path.display().to_string();
    let word = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
    if record::holds_recording(path) {
        bail!("{name} is a recording, not a maze; to replay it: mazestep debug {word}");
    }
    match files::load(path)?.read(options) {
        Err(error) if Language::of(path).is_some() => {
            bail!("{error}\nTo run this program and step through it: mazestep debug {word}")
        }
        read => Ok(read?),
    }
}
