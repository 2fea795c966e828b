//! The signals that ask a program to end.

use std::{ffi::c_int, io, sync::Arc};

use signal_hook::{consts, flag, low_level};

use super::Handlers;

pub fn listen(handlers: &Handlers) -> io::Result<()> {
    for &signal in consts::TERM_SIGNALS.iter().chain(&[consts::SIGHUP]) {
        flag::register_conditional_default(signal, Arc::clone(&handlers.act_at_once))?;
        flag::register_usize(signal, Arc::clone(&handlers.caught), signal as usize)?;
    }
    Ok(())
}

pub fn end_by(signal: c_int) {
    let _ = low_level::emulate_default_handler(signal);
}
