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
use unix::{end_by, listen};
#[cfg(windows)]
use windows::{end_by, listen};

/// Handlers cannot be removed again, so while no guard lives these act as the defaults do.
#[derive(Clone)]
struct Handlers {
    act_at_once: Arc<AtomicBool>,
    /// The number of a signal that asked the program to end, or 0.
    caught: Arc<AtomicUsize>,
}

impl Handlers {
    fn receive(&self, signal: c_int) {
        // The signal is stored first, so that a guard that ends meanwhile cannot lose it.
        self.caught.store(signal as usize, SeqCst);
        if self.act_at_once.load(SeqCst) {
            end_by(signal);
        }
    }
}

static HANDLERS: LazyLock<io::Result<Handlers>> = LazyLock::new(|| {
    let handlers = Handlers { act_at_once: Arc::new(true.into()), caught: Arc::default() };
    listen(&handlers).map(|()| handlers)
});

/// While a guard lives, a signal to end is held back. It acts when the outermost one is dropped.
pub struct SignalGuard {
    handlers: &'static Handlers,
    is_outermost: bool,
}

impl SignalGuard {
    pub fn begin() -> io::Result<Self> {
        let handlers = HANDLERS.as_ref().map_err(io::Error::kind)?;
        Ok(Self { handlers, is_outermost: handlers.act_at_once.swap(false, SeqCst) })
    }

    /// Takes a signal that is waiting, which leaves ending the program to the caller.
    pub fn take_signal(&self) -> Option<c_int> {
        Some(self.handlers.caught.swap(0, SeqCst) as c_int).filter(|&signal| signal != 0)
    }

    /// Ends without acting on any signal, for a program that is about to end anyway.
    pub fn dismiss(self) {
        self.take_signal();
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        if self.is_outermost {
            self.handlers.act_at_once.store(true, SeqCst);
            if let Some(signal) = self.take_signal() {
                end_by(signal);
            }
        }
    }
}

/// Puts back a signal taken from a [`SignalGuard`]. It ends the program once this error has unwound
/// all that the guard protects.
pub fn give_way_to(signal: c_int) -> io::Error {
    if let Ok(handlers) = &*HANDLERS {
        handlers.receive(signal);
    }
    io::ErrorKind::Interrupted.into()
}

/// Makes a write past `ulimit -f` fail with an error, where it would end the program.
pub fn survive_file_size_limit() {
    // Should this fail, the limit only acts as it does on other programs.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
