//! A child and its descendants are one job object, and share our console.

use std::{io, process::ExitStatus, sync::LazyLock};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job, JobError};

use super::Start;

/// A job object that holds this process. However we end, Windows ends all that is in it.
static WATCHDOG: LazyLock<Result<Job, JobError>> = LazyLock::new(|| {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process().map(|()| job)
});

pub struct Child(Box<dyn ChildWrapper>);

impl Child {
    pub fn spawn(start: impl Into<Start>) -> io::Result<Self> {
        // A job cannot be left, so it has no strays.
        let Start { command, confinement, is_rationed: _is_rationed, ends_strays: _ends_strays } =
            start.into();
        // If this fails, the only loss is that a child outlives us when we are killed.
        LazyLock::force(&WATCHDOG);
        let spawn = || CommandWrap::from(command).wrap(JobObject).spawn().map(Self);
        match confinement {
            Some(confinement) => confinement.within(spawn),
            None => spawn(),
        }
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    #[expect(clippy::unused_self, reason = "the console has given Ctrl-C to the child already")]
    pub fn interrupt(&self) {}
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.0.start_kill().and_then(|()| self.0.inner_mut().wait());
    }
}
