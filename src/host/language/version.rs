//! Picks the first installation of a tool that works and is new enough.

use std::{io, path::PathBuf, process::Command, time::Duration};

use crate::host::{child, signals, workplace::JAVA_OPTIONS};

/// Enough for a cold start from a network drive.
const PATIENCE: Duration = Duration::from_secs(20);

/// Major and minor.
pub type Version = [u32; 2];

/// Asks each of `tools` for its version with `option`, until one has `least`. If none has, the
/// newest is returned.
pub fn search(
    tools: impl IntoIterator<Item = PathBuf>,
    option: &str,
    least: Version,
) -> io::Result<Option<(Version, PathBuf)>> {
    let mut newest = None;
    for tool in tools {
        let mut command = Command::new(&tool);
        command.arg(option);
        for name in JAVA_OPTIONS {
            command.env_remove(name);
        }
        // Windows and macOS have stand-ins for a missing tool. They fail, and so have no version.
        let answer = child::run_tool(command, PATIENCE).ok().filter(|it| it.status.success());
        signals::check()?;
        let version = answer.and_then(|answer| parse(&answer.text));
        newest = newest.max(version.zip(Some(tool)));
        if version >= Some(least) {
            break;
        }
    }
    Ok(newest)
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
