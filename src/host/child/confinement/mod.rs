//! Keeps a stranger's program from the user's files and from the network.

#[cfg(target_os = "linux")]
mod linux;

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
};

#[cfg(target_os = "linux")]
use linux::restrict_thread;

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can confine"))]
pub struct Confinement {
    pub writable: Vec<PathBuf>,
    /// What it may read besides, beyond the system's own folders.
    pub readable: Vec<PathBuf>,
    /// Real paths that stay closed even if they lie within something readable.
    pub secrets: Vec<PathBuf>,
}

impl Confinement {
    /// Does `work` in a confined thread. What that starts is confined too, and we stay free.
    pub(super) fn within<T: Send>(
        &self,
        work: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined = || restrict_thread(self).and_then(|()| work());
        thread::scope(|scope| {
            thread::Builder::new()
                .spawn_scoped(scope, confined)?
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Shows that this system enforces it, by trying to break out to a file of our own.
    pub fn trial() -> io::Result<()> {
        let outside = tempfile::NamedTempFile::with_prefix("mazestep-")?;
        let secrets = vec![outside.path().canonicalize()?];
        Self { secrets, ..Self::default() }.within(|| match leak(outside.path()) {
            Some(leak) => Err(io::Error::new(io::ErrorKind::Unsupported, leak)),
            None => Ok(()),
        })
    }
}

fn leak(outside: &Path) -> Option<&'static str> {
    #[cfg(unix)]
    if std::os::unix::net::UnixDatagram::unbound().is_ok() {
        return Some("its kernel does not enforce seccomp");
    }
    (fs::read(outside).is_ok() || fs::write(outside, "").is_ok())
        .then_some("its kernel does not enforce Landlock, which came with Linux 5.13")
}

#[cfg(not(target_os = "linux"))]
fn restrict_thread(_: &Confinement) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "that needs Linux, or WSL on Windows"))
}
