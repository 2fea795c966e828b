//! Runs a failure again under the recorder, as `debug` would, to find its line.

use std::{
    fs::{self, File},
    path::Path,
    process::Stdio,
    time::Duration,
};

use color_eyre::eyre::{OptionExt, Result};
use tempfile::TempDir;

use crate::{
    app::{
        exam::{Failure, Input},
        model::Exercise,
        recording::MAX_LINES,
        rules::{Analysis, Guidance},
    },
    host::{language::recorder_of, record::record_within},
};

/// How long the program may run, beyond a multiple of what it took without the recorder.
const PATIENCE: Duration = Duration::from_secs(3);
const RECORDER_SLOWDOWN: u32 = 5;
/// In a small maze, a loop that never ends has shown itself well within this many lines.
const LINES_OF_A_HANG: usize = 200_000;

pub struct Replay {
    pub analysis: Analysis,
    /// This is false if the program holds the maze in another shape, such as with a wall round it.
    pub was_given_maze: bool,
}

/// Records the program in `source` on the input that it failed on.
pub fn replay(source: &Path, exercise: &'static Exercise, failure: &Failure) -> Result<Replay> {
    let recorder = recorder_of(source).ok_or_eyre("its language has no recorder")?;
    let scratch = TempDir::with_prefix("mazestep-")?;
    let (file, input) = (scratch.path().join("maze.txt"), Input::of(exercise, &failure.maze));
    fs::write(&file, input.text)?;
    let arguments = Vec::from_iter(input.is_argument.then(|| file.clone().into()));
    let (lines, time) = if failure.run.was_stopped() {
        (LINES_OF_A_HANG, PATIENCE)
    } else {
        (MAX_LINES, PATIENCE + RECORDER_SLOWDOWN * failure.run.took)
    };
    let record = || -> Result<_> {
        let (mut command, _files) = recorder(false)?;
        command.stdin(File::open(&file)?).stdout(Stdio::null()).stderr(Stdio::null());
        command.env("NO_COLOR", "1");
        Ok(record_within(command, source, &arguments, lines, Some(time))?.0)
    };
    let guidance = |maze| Guidance { maze, exercise: Some(exercise), ..Guidance::default() };
    if let Ok(analysis) = Analysis::new(record()?, &guidance(Some(failure.maze.clone()))) {
        return Ok(Replay { analysis, was_given_maze: true });
    }
    Ok(Replay { analysis: Analysis::new(record()?, &guidance(None))?, was_given_maze: false })
}
