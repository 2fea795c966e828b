//! A terminal for a child, with us at its other end.

use std::{fs::File, io};

#[derive(Clone, Copy)]
pub enum Discipline {
    /// Bytes pass as they are.
    Raw,
    /// The child reads whole lines, which are not echoed.
    Lines,
}

/// Our end, and the child's.
#[cfg(unix)]
pub fn pseudo_terminal(discipline: Discipline) -> io::Result<(File, File)> {
    use rustix::{
        fs::{Mode, OFlags, open},
        pty::{grantpt, ptsname, unlockpt},
        termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr},
    };

    // `openpt` cannot set CLOEXEC everywhere, and another thread's child must not inherit this.
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let ours = open("/dev/ptmx", flags, Mode::empty())?;
    grantpt(&ours)?;
    unlockpt(&ours)?;
    let theirs = open(ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    let mut modes = tcgetattr(&theirs)?;
    match discipline {
        Discipline::Raw => modes.make_raw(),
        Discipline::Lines => modes.local_modes.remove(LocalModes::ECHO),
    }
    tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    Ok((ours.into(), theirs.into()))
}

#[cfg(not(unix))]
pub fn pseudo_terminal(_: Discipline) -> io::Result<(File, File)> {
    Err(io::ErrorKind::Unsupported.into())
}
