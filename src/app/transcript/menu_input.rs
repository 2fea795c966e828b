//! The input that a program was given, which may hold several mazes.

use std::num::NonZeroUsize;

use super::{JudgeError, LineSplitter};

/// The part of a `menu` input that holds maze number `wanted`, with the lines before it blanked so
/// that errors keep their line numbers. It is `None` if the input has only one maze.
pub fn pick_run(input: &[u8], wanted: Option<NonZeroUsize>) -> Result<Option<String>, JudgeError> {
    let mut splitter = LineSplitter::default();
    let mut lines = splitter.feed(input);
    lines.extend(splitter.take_unfinished());
    let is_entry = |&number: &usize| lines[number].trim().eq_ignore_ascii_case("e");
    let entries: Vec<usize> = (0..lines.len()).filter(is_entry).collect();
    let mazes = entries.len();
    if mazes < 2 {
        return Ok(None);
    }
    let wanted = wanted.ok_or(JudgeError::SeveralMazes { mazes })?.get();
    let entry = entries.get(wanted - 1).ok_or(JudgeError::NoSuchMaze { wanted, mazes })?;
    // A menu's commands are a letter or two, and the exercise's rows are wider.
    let rows =
        lines.into_iter().skip(entry + 1).take_while(|line| !(1..=2).contains(&line.trim().len()));
    Ok(Some("\n".repeat(entry + 1) + &rows.collect::<Vec<_>>().join("\n")))
}
