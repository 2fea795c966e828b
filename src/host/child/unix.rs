//! A child leads a session of its own. That makes its descendants one group to kill, and unlike
//! a background group it may still read the terminal that it inherits.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{self, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};
use rustix::{
    process::{getpgrp, getsid},
    termios::{OptionalActions, Termios, tcgetattr, tcsetattr},
};
use signal_hook::{
    SigId,
    consts::{SIGCONT, SIGINT, SIGSTOP, SIGTSTP},
    flag, low_level,
};

pub struct Child {
    leader: Box<dyn ChildWrapper>,
    /// A shell that kills the group if we are killed. It is `None` if there is no `/bin/sh`.
    watchdog: Option<process::Child>,
    asked_to_stop: Arc<AtomicBool>,
    stop_handler: SigId,
    /// The terminal's modes, which a child that is killed cannot put back.
    modes: Option<Termios>,
}

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let modes = tcgetattr(io::stdin()).ok();
        let asked_to_stop = Arc::default();
        let stop_handler = flag::register(SIGTSTP, Arc::clone(&asked_to_stop))?;
        let leader = CommandWrap::from(command).wrap(ProcessSession).spawn()?;
        let watchdog = watchdog(leader.id()).ok();
        Ok(Self { leader, watchdog, asked_to_stop, stop_handler, modes })
    }

    /// How it ended, if it has. Calling this also passes a Ctrl-Z on to the child.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        // With no shell above us, nobody could resume us.
        if self.asked_to_stop.swap(false, Relaxed) && getsid(None) != Ok(getpgrp()) {
            let _ = self.leader.signal(SIGSTOP);
            let _ = low_level::emulate_default_handler(SIGTSTP);
            let _ = self.leader.signal(SIGCONT);
        }
        self.leader.try_wait()
    }

    /// Limits its memory and the size of its files, so that it cannot starve other programs.
    #[cfg(target_os = "linux")]
    pub fn limit_resources(&self) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};

        let Some(pid) = Pid::from_raw(self.leader.id().cast_signed()) else { return };
        for (resource, bytes) in
            [(Resource::Data, 2 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)]
        {
            // This fails only if the child is gone, or is held to less already.
            let _ =
                prlimit(Some(pid), resource, Rlimit { current: Some(bytes), maximum: Some(bytes) });
        }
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
        low_level::unregister(self.stop_handler);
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
