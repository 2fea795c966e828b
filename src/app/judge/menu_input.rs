//! The input that a program was given, which may hold several mazes.

use color_eyre::eyre::{Result, bail};

use crate::app::numbers::counted;

/// The part of a `menu` input that holds maze number `wanted`, with the lines before it blanked so
/// that errors keep their line numbers. It is `None` if the input has only one maze.
pub fn pick_run(input: &[u8], wanted: Option<usize>) -> Result<Option<String>> {
    let text = String::from_utf8_lossy(input).replace(['\0', '\u{feff}', '\u{fffd}'], "");
    let is_entry = |line: &str| line.trim().eq_ignore_ascii_case("e");
    let entries: Vec<usize> = text
        .lines()
        .enumerate()
        .filter_map(|(number, line)| is_entry(line).then_some(number))
        .collect();
    let entry = match wanted {
        _ if entries.len() < 2 => return Ok(None),
        None => bail!("the input holds {}: pick one with --run N", counted(entries.len(), "maze")),
        Some(wanted) => match entries.get(wanted - 1) {
            Some(&entry) => entry,
            None => {
                bail!("--run {wanted}: the input holds only {}", counted(entries.len(), "maze"))
            }
        },
    };
    // A menu's commands are a letter or two, and the exercise's rows are wider.
    let rows =
        text.lines().skip(entry + 1).take_while(|line| !(1..=2).contains(&line.trim().len()));
    Ok(Some("\n".repeat(entry + 1) + &rows.collect::<Vec<_>>().join("\n")))
}
