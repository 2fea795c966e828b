//! Judges what someone's own program printed.
//!
//! ```text
//! stream -> line -> transcript -> difference -> diagnosis -> Report
//! ```

mod any_path;
mod calls;
mod cause;
mod diagnosis;
mod difference;
mod explain;
mod follow;
mod habits;
mod line;
mod menu_input;
mod moves;
mod report;
mod stream;
#[cfg(test)]
mod tests;
mod transcript;

use color_eyre::eyre::{Result, bail};

use crate::engine::{Maze, Mode, Search};

pub use menu_input::pick_run;
pub use report::Report;
pub use stream::Stream;

/// What the program was asked to do.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub search: Search,
    /// Whether the moves may be tried in any order, as the recursive exercise allows.
    pub any_order: bool,
}

/// Judges the run with this number, or else the only one.
pub fn check(task: Task<'_>, stream: Stream, run: Option<usize>) -> Result<Report> {
    if !task.search.mode.is_depth_first() {
        bail!("check judges the two exercises: give --mode stack or --mode recursive");
    }
    let (transcript, mut follower) = transcript::read(task, stream, run)?;
    if task.search.mode == Mode::Recursive && follower.has_strayed() {
        follower.allow_entries_alone(&transcript.tried());
    }
    let report = match difference::first(task, &transcript, &follower)? {
        None => Report::right(&transcript),
        Some(difference) => {
            let diagnosis = diagnosis::diagnose(task, &transcript, &follower, &difference);
            Report::wrong(task, &transcript, &difference, &diagnosis)
        }
    };
    Ok(report)
}
