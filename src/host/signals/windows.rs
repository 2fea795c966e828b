//! Ctrl-C, Ctrl-Break and the closing of the console.
//!
//! Windows ends a program as soon as its handler for a closing console returns, so a handler that
//! only sets a flag leaves no time to tidy up. Tokio's never returns, which leaves five seconds.

use std::{ffi::c_int, future, io, process, sync::atomic::Ordering::SeqCst, task::Poll, thread};

use signal_hook::consts::{SIGBREAK, SIGINT};
use tokio::{runtime, signal::windows};

use super::{ACT_AT_ONCE, CAUGHT};

/// How any program ends that does not handle these events.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

pub fn listen() -> io::Result<()> {
    let runtime = runtime::Builder::new_current_thread().build()?;
    let (mut interrupts, mut breaks, mut closings) =
        (windows::ctrl_c()?, windows::ctrl_break()?, windows::ctrl_close()?);
    let listening = future::poll_fn(move |context| {
        while interrupts.poll_recv(context).is_ready() {
            receive(SIGINT);
        }
        while breaks.poll_recv(context).is_ready() || closings.poll_recv(context).is_ready() {
            receive(SIGBREAK);
        }
        Poll::<()>::Pending
    });
    thread::Builder::new().spawn(move || runtime.block_on(listening)).map(drop)
}

fn receive(signal: c_int) {
    // The signal is stored first, so that a guard that ends meanwhile cannot lose it.
    CAUGHT.store(signal as usize, SeqCst);
    if ACT_AT_ONCE.load(SeqCst) {
        end_by(signal);
    }
}

pub fn end_by(_signal: c_int) {
    process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
}
