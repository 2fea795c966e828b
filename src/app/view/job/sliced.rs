/// How many solver steps one slice takes, which is about a millisecond's work.
pub const SLICE: usize = 100_000;

pub trait Job {
    fn is_done(&self) -> bool;

    /// Does one slice. Once the job is done, this does nothing.
    fn work(&mut self);

    /// Does one slice, and tells whether it was the last.
    fn finishes(&mut self) -> bool {
        let was_done = self.is_done();
        self.work();
        !was_done && self.is_done()
    }
}

/// A job that nobody has asked for is done.
impl<J: Job> Job for Option<J> {
    fn is_done(&self) -> bool {
        self.as_ref().is_none_or(J::is_done)
    }

    fn work(&mut self) {
        if let Some(job) = self {
            job.work();
        }
    }
}
