//! Recordings that were saved. Opening one runs nothing.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use color_eyre::eyre::{Result, bail};

use super::recording_file::{RecordingFile, RecordingText};
use crate::{
    app::recording::{MAX_RECORDING_BYTES, Recording, RecordingReader, is_recording},
    host::files::{as_utf8, head_of, is_marked},
};

/// More than any header needs.
const HEAD: usize = 1024;

pub fn holds_recording(path: &Path) -> bool {
    is_recording(encoding_rs::UTF_8.decode(&head_of(path, HEAD)).0.as_bytes())
}

pub fn open(path: &Path) -> Result<(Recording, RecordingText)> {
    let mut recording = RecordingFile::new(open_as_utf8(path)?, RecordingReader::saved());
    if recording.size()? > MAX_RECORDING_BYTES {
        bail!("it is larger than {} GiB, the limit for a recording", MAX_RECORDING_BYTES >> 30);
    }
    while recording.advance()? {}
    recording.finish()
}

fn open_as_utf8(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if !is_marked(path) {
        return Ok(file);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut as_utf8(file).take(MAX_RECORDING_BYTES + 1), &mut copy)?;
    copy.rewind().map(|()| copy)
}
