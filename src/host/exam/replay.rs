//! Runs a failure again under the recorder, as `debug` would, to find its line.

use std::{path::Path, process::Stdio, time::Duration};

use color_eyre::eyre::Result;

use super::Site;
use crate::{
    app::{
        exam::{Context, Failure},
        model::Exercise,
        recording::MAX_LINES,
        rules::{Analysis, Guidance},
    },
    host::{
        child::Start,
        language::{Recorder, RecorderJob},
        record::{Take, record},
    },
};

/// How long the program may run, beyond a multiple of what it took without the recorder.
const PATIENCE: Duration = Duration::from_secs(3);
const RECORDER_SLOWDOWN: u32 = 5;
/// In a small maze, a loop that never ends has shown itself well within this many lines.
const LINES_OF_A_HANG: usize = 200_000;

/// Records the program in `source` on the input that it failed on.
pub fn replay(
    recorder: Recorder,
    source: &Path,
    site: &mut Site,
    exercise: &'static Exercise,
    failure: &Failure,
) -> Result<Analysis> {
    let (lines, time) = if failure.run.was_stopped() {
        (LINES_OF_A_HANG, PATIENCE)
    } else {
        (MAX_LINES, PATIENCE + RECORDER_SLOWDOWN * failure.run.wall_time)
    };
    let (take, arguments) = (Take::new()?, site.give(&failure.input)?);
    let job = RecorderJob {
        program: source,
        recording: take.path(),
        workplace: Some(&site.workplace),
        is_output_shown: false,
    };
    let mut built = recorder(&job)?;
    built.command.args(arguments).current_dir(&site.folder);
    built.command.stdin(site.stdin()?).stdout(Stdio::null()).stderr(Stdio::null());
    // A recording may be larger than any file that the program itself may write.
    let start = Start { is_rationed: false, ..site.workplace.start(built.command, &built.tools) };
    let (recording, _) = record(take, start, source, lines, Some(time))?;
    // With several mazes in one run, each search has its own.
    let maze = (failure.context == Context::Alone).then(|| failure.maze.clone());
    Ok(Analysis::new(
        recording,
        &Guidance { maze, exercise: Some(exercise), ..Guidance::default() },
    )?)
}
