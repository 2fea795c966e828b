//! What an exit status says.

use std::process::ExitStatus;

use crate::app::exam::RunEnd;

const SEGMENTATION_FAULT: &str =
    "a segmentation fault, as from an index off the grid, a bad pointer or endless recursion";

pub fn ending_of(status: ExitStatus) -> RunEnd {
    crash_of(status).map_or(RunEnd::Exited { is_success: status.success() }, RunEnd::Killed)
}

#[cfg(unix)]
fn crash_of(status: ExitStatus) -> Option<String> {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::{consts, low_level::signal_name};

    let signal = status.signal()?;
    let what = match signal {
        consts::SIGSEGV | consts::SIGBUS => SEGMENTATION_FAULT,
        consts::SIGABRT => "an abort",
        consts::SIGFPE => "an arithmetic error, such as a division by zero",
        consts::SIGXFSZ => "a file that grew too large",
        _ => "a signal",
    };
    Some(format!("{what} ({})", signal_name(signal).map_or_else(|| signal.to_string(), Into::into)))
}

#[cfg(not(unix))]
fn crash_of(status: ExitStatus) -> Option<String> {
    match status.code()?.cast_unsigned() {
        0xC000_0005 => Some(SEGMENTATION_FAULT.into()),
        0xC000_00FD => Some("a stack overflow".into()),
        code @ 0xC000_0000..0xD000_0000 => Some(format!("exception {code:#X}")),
        _ => None,
    }
}
