//! A child leads a session of its own. That makes its descendants one group to kill, and unlike
//! a background group it may still read the terminal that it inherits.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{self, Command, ExitStatus, Stdio},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};
use rustix::{
    process::{Pid, Signal, kill_process_group},
    termios::{OptionalActions, Termios, tcgetattr, tcsetattr},
};
use signal_hook::{
    consts::{SIGINT, SIGTSTP},
    flag,
};

use super::{Start, signals};

/// The sessions of all our children. It is locked while one is begun, so none is taken for a stray.
static SESSIONS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
static ASKED_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let asked = Arc::default();
    // Should this fail, Ctrl-Z only stops us and not our children.
    let _ = flag::register(SIGTSTP, Arc::clone(&asked));
    asked
});

fn sessions() -> MutexGuard<'static, Vec<Pid>> {
    SESSIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Child {
    leader: Box<dyn ChildWrapper>,
    /// A shell that kills the group if we are killed. It is `None` if there is no `/bin/sh`.
    watchdog: Option<process::Child>,
    /// The terminal's modes, which a child that is killed cannot put back.
    modes: Option<Termios>,
    ends_strays: bool,
}

impl Child {
    pub fn spawn(start: impl Into<Start>) -> io::Result<Self> {
        let Start { command, confinement, is_rationed, ends_strays } = start.into();
        let (modes, mut sessions) = (tcgetattr(io::stdin()).ok(), sessions());
        // A Ctrl-Z from before the first child is not meant for it.
        ASKED_TO_STOP.fetch_and(!sessions.is_empty(), Relaxed);
        if ends_strays {
            system::adopt_orphans()?;
        }
        let spawn = || CommandWrap::from(command).wrap(ProcessSession).spawn();
        let leader = match confinement {
            Some(confinement) => confinement.within(spawn),
            None => spawn(),
        }?;
        let id = Pid::from_raw(leader.id().cast_signed());
        sessions.extend(id);
        id.filter(|_| is_rationed).into_iter().for_each(system::ration);
        Ok(Self { watchdog: watchdog(leader.id()).ok(), leader, modes, ends_strays })
    }

    pub fn id(&self) -> u32 {
        self.leader.id()
    }

    /// How it ended, if it has. Calling this also passes a Ctrl-Z on to all our children.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        if ASKED_TO_STOP.swap(false, Relaxed) {
            let sessions = sessions();
            let send = |signal: Signal| {
                for &group in sessions.iter() {
                    let _ = kill_process_group(group, signal);
                }
            };
            send(Signal::STOP);
            signals::stop_until_resumed();
            send(Signal::CONT);
        }
        // The wrapper would wait for the orphans in its group too, and lose the leader's status.
        self.leader.inner_mut().try_wait()
    }

    /// Does what Ctrl-C would, which lets the child tidy up.
    pub fn interrupt(&self) {
        // This fails only if nobody is left to interrupt.
        let _ = self.leader.signal(SIGINT);
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.leader.start_kill();
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.kill().and_then(|()| watchdog.wait());
        }
        let _ = self.leader.wait();
        let mut sessions = sessions();
        sessions.retain(|it| it.as_raw_pid().cast_unsigned() != self.leader.id());
        if self.ends_strays {
            system::end_strays(&sessions);
        }
        // The modes are set only if they changed, since setting them stops a background job.
        if let (Some(before), Ok(now)) = (&self.modes, tcgetattr(io::stdin()))
            && before.local_modes != now.local_modes
        {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, before);
        }
    }
}

/// Starts a shell that kills `group` once its input closes, which happens however we end.
fn watchdog(group: u32) -> io::Result<process::Child> {
    Command::new("/bin/sh")
        .args(["-c", &format!("read -r _; kill -s KILL -- -{group}")])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

#[cfg(target_os = "linux")]
mod system {
    use rustix::process::{Pid, Resource, Rlimit, getpid, prlimit, set_child_subreaper};

    pub use super::super::family::end_strays;

    pub fn adopt_orphans() -> std::io::Result<()> {
        Ok(set_child_subreaper(Some(getpid()))?)
    }

    pub fn ration(child: Pid) {
        for (resource, bytes) in
            [(Resource::Data, 2 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)]
        {
            // This fails only if the child is gone, or is held to less already.
            let _ = prlimit(
                Some(child),
                resource,
                Rlimit { current: Some(bytes), maximum: Some(bytes) },
            );
        }
    }
}

/// Only Linux lets one process adopt or limit another.
#[cfg(not(target_os = "linux"))]
mod system {
    use rustix::process::Pid;

    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Linux")]
    pub fn adopt_orphans() -> std::io::Result<()> {
        Ok(())
    }

    pub fn end_strays(_: &[Pid]) {}

    pub fn ration(_: Pid) {}
}
