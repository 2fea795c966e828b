//! The signals that ask a program to end.

use std::{ffi::c_int, io, sync::Arc};

use nix::unistd::{getpgrp, getsid};
use signal_hook::{consts, flag, low_level};

use super::{ACT_AT_ONCE, CAUGHT};

pub fn listen() -> io::Result<()> {
    for &signal in consts::TERM_SIGNALS.iter().chain(&[consts::SIGHUP]) {
        flag::register_conditional_default(signal, Arc::clone(&ACT_AT_ONCE))?;
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    Ok(())
}

pub fn end_by(signal: c_int) {
    let _ = low_level::emulate_default_handler(signal);
}

/// Does what Ctrl-Z would, and returns when the job is resumed.
pub fn stop_until_resumed() {
    // With no shell above us, nobody could resume us.
    if getsid(None) != Ok(getpgrp()) {
        let _ = low_level::emulate_default_handler(consts::SIGTSTP);
    }
}
