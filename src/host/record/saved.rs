//! Recordings that were saved. Opening one runs nothing.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use color_eyre::eyre::{Result, bail, eyre};

use super::tape::{Tape, Text};
use crate::{
    app::debug::{MAX_RECORDING_BYTES, Recording, RecordingReader, is_recording},
    host::{
        files::plain,
        unmarked::{Unmarked, is_marked},
    },
};

/// More than any header needs.
const HEAD: u64 = 1024;

/// Leaves a pipe alone, since looking would use up its beginning.
pub fn holds_recording(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path)
            .and_then(|file| Unmarked::new(file).take(HEAD).read_to_end(&mut head))
            .is_ok()
        && is_recording(&head)
}

pub fn open(path: &Path) -> Result<(Recording, Text)> {
    let file = open_unmarked(path).map_err(|error| eyre!(plain(&error)))?;
    let mut tape = Tape::new(file, RecordingReader::saved());
    if tape.size()? > MAX_RECORDING_BYTES {
        bail!("it is larger than {} GiB, the limit for a recording", MAX_RECORDING_BYTES >> 30);
    }
    tape.read_to_end()?;
    tape.finish()
}

fn open_unmarked(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if !is_marked(path) {
        return Ok(file);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut Unmarked::new(file).take(MAX_RECORDING_BYTES + 1), &mut copy)?;
    copy.rewind().map(|()| copy)
}
