//! Picks the first installation of a tool that works and is new enough.

use std::{
    io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use crate::host::child;

/// Enough for a cold start from a network drive.
const PATIENCE: Duration = Duration::from_secs(20);

/// Major and minor.
pub type Version = [u32; 2];

pub enum Installation {
    Found(PathBuf, Version),
    /// Every installation is too old, and this is the newest.
    TooOld(PathBuf, Version),
    Nothing,
}

/// Asks each of `tools` for its version with `option`, until one has `least`.
pub fn search(
    tools: impl IntoIterator<Item = PathBuf>,
    option: &str,
    least: Version,
) -> io::Result<Installation> {
    let mut too_old = Vec::new();
    for tool in tools {
        match version_of(&tool, option)? {
            Some(version) if version >= least => return Ok(Installation::Found(tool, version)),
            version => too_old.extend(version.zip(Some(tool))),
        }
    }
    let newest = too_old.into_iter().max();
    Ok(newest.map_or(Installation::Nothing, |(version, tool)| Installation::TooOld(tool, version)))
}

/// Windows and macOS have stand-ins for a missing tool. They fail, and so give `None`.
fn version_of(tool: &Path, option: &str) -> io::Result<Option<Version>> {
    let mut command = Command::new(tool);
    command.arg(option);
    match child::run_tool(command, PATIENCE) {
        Ok(answer) => Ok(parse(&answer.text).filter(|_| answer.status.success())),
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(error),
        Err(_) => Ok(None),
    }
}

/// Reads the last line that names a version: notices and warnings come before it.
fn parse(answer: &str) -> Option<Version> {
    answer.lines().rev().find_map(|line| {
        let (_, version) = line.split_once("version \"").or_else(|| line.split_once("Python "))?;
        let mut numbers = version.split(|letter: char| !letter.is_ascii_digit());
        let major = numbers.next()?.parse().ok()?;
        Some([major, numbers.next().and_then(|minor| minor.parse().ok()).unwrap_or(0)])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tool_has_its_own_way_to_say_a_version() {
        for (answer, version) in [
            ("openjdk full version \"17.0.15+6-Debian\"", Some([17, 0])),
            ("java full version \"1.8.0_292-b10\"", Some([1, 8])),
            ("NOTE: Picked up -Xmx2g\nopenjdk full version \"25-ea\"", Some([25, 0])),
            ("Python 3.14.0rc1", Some([3, 14])),
            ("Python 3.9.2\n[PyPy 7.3.5 with GCC 10.2.1]", Some([3, 9])),
            ("Python was not found", None),
        ] {
            assert_eq!(parse(answer), version, "{answer}");
        }
    }
}
