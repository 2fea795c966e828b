//! A child and its descendants are one job object, and share our console.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    #[expect(clippy::unused_self, reason = "the console has given Ctrl-C to the child already")]
    pub fn interrupt(&self) {}
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.0.start_kill().and_then(|()| self.0.inner_mut().wait());
    }
}
