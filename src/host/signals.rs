//! Keeps signals from ending the program while it has something to put right.

use std::{
    ffi::c_int,
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use signal_hook::{consts, flag, low_level};

/// Handlers cannot be taken away again, so these act as the defaults do until told otherwise.
struct Handlers {
    act_at_once: Arc<AtomicBool>,
    /// The number of a signal that asked the program to end, or 0.
    caught: Arc<AtomicUsize>,
}

static HANDLERS: LazyLock<io::Result<Handlers>> = LazyLock::new(|| {
    let handlers = Handlers { act_at_once: Arc::new(true.into()), caught: Arc::default() };
    #[cfg(unix)]
    let endings = consts::TERM_SIGNALS.iter().chain(&[consts::SIGHUP]);
    #[cfg(not(unix))]
    let endings = consts::TERM_SIGNALS;
    for &signal in endings {
        flag::register_conditional_default(signal, Arc::clone(&handlers.act_at_once))?;
        flag::register_usize(signal, Arc::clone(&handlers.caught), signal as usize)?;
    }
    Ok(handlers)
});

/// While one lives, a signal to end waits. It takes effect when the outermost is dropped.
pub struct Reprieve {
    handlers: &'static Handlers,
    is_outermost: bool,
}

impl Reprieve {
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

impl Drop for Reprieve {
    fn drop(&mut self) {
        if self.is_outermost {
            self.handlers.act_at_once.store(true, SeqCst);
            if let Some(signal) = self.take_signal() {
                let _ = low_level::emulate_default_handler(signal);
            }
        }
    }
}

/// Makes a write past `ulimit -f` fail with an error, where it would end the program.
pub fn survive_file_size_limit() {
    // Should this fail, the limit only acts as it does on other programs.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}
