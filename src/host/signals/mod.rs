//! Keeps signals from ending the program while it has something to put right.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{
    ffi::c_int,
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

#[cfg(unix)]
pub use unix::stop_until_resumed;
#[cfg(unix)]
use unix::{end_by, listen};
#[cfg(windows)]
use windows::{end_by, listen};

/// Handlers cannot be removed again, so while no guard lives they act as the defaults do.
static ACT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The number of a signal that asked the program to end, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static LISTENING: LazyLock<io::Result<()>> = LazyLock::new(listen);

/// While a guard lives, a signal to end is held back. It acts when the outermost one is dropped.
pub struct SignalGuard {
    is_outermost: bool,
}

impl SignalGuard {
    pub fn begin() -> io::Result<Self> {
        LISTENING.as_ref().map_err(io::Error::kind)?;
        Ok(Self { is_outermost: ACT_AT_ONCE.swap(false, SeqCst) })
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        if self.is_outermost {
            ACT_AT_ONCE.store(true, SeqCst);
            if let Some(signal) = held_back() {
                end_by(signal);
            }
        }
    }
}

pub fn held_back() -> Option<c_int> {
    Some(CAUGHT.load(SeqCst) as c_int).filter(|&signal| signal != 0)
}

/// Fails while a signal is held back, so that the error unwinds all that the guard protects.
pub fn check() -> io::Result<()> {
    held_back().map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
}

/// Forgets a signal that is held back, which leaves ending the program to the caller.
pub fn dismiss() {
    CAUGHT.store(0, SeqCst);
}

/// Makes a write past `ulimit -f` fail with an error, where it would end the program.
pub fn survive_file_size_limit() {
    // Should this fail, the limit only acts as it does on other programs.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
