//! Watches one run, stops it at a limit, and leaves nothing of it running.

use std::{io, mem, time::Duration};

use super::{capture::Capture, ending::ending_of};
use crate::{
    app::exam::{Limits, ProgramRun, RunEnd},
    host::{
        child::{Child, POLL, ProcessorClock, Start, Stopwatch},
        signals,
    },
};

/// What a process that stays after its run writes to both its outputs.
const READY: &[u8] = b"\0mazestep is ready\0";
/// How long to wait for output after the end. Only a process that escaped us uses it up.
const LAST_OUTPUT: Duration = Duration::from_secs(2);
/// The processor time is read this often, since that means reading every process of the system.
const CLOCK_INTERVAL: Duration = Duration::from_millis(50);
/// A program that waits still uses a little processor time, but not as much as this.
const SIGN_OF_WORK: Duration = Duration::from_millis(50);

pub struct Running {
    child: Child,
    capture: Capture,
    clock: ProcessorClock,
    /// The processor time of its earlier runs.
    spent: Duration,
}

impl Running {
    pub fn spawn(mut start: Start) -> io::Result<Self> {
        let capture = Capture::attach(&mut start.command)?;
        let child = Child::spawn(start)?;
        Ok(Self { clock: ProcessorClock::of(child.id()), child, capture, spent: Duration::ZERO })
    }

    /// Waits for the run to end. A process that `may_stay` is given back if it is ready for another.
    pub fn finish(
        mut self,
        limits: Limits,
        may_stay: bool,
    ) -> io::Result<(ProgramRun, Option<Self>)> {
        let mut watch = Stopwatch::start();
        let (ending, mut processor_time) = self.watch(&mut watch, limits, may_stay)?;
        let wall_time = watch.read();
        let Some(ending) = ending else {
            processor_time = self.clock.read().saturating_sub(self.spent);
            self.spent += processor_time;
            let [output, errors] =
                [&mut self.capture.output, &mut self.capture.errors].map(|bytes| {
                    bytes.truncate(bytes.len() - READY.len());
                    mem::take(bytes)
                });
            let ending = RunEnd::Exited { is_success: true };
            return Ok((
                ProgramRun { output, errors, ending, processor_time, wall_time },
                Some(self),
            ));
        };
        let Self { child, mut capture, .. } = self;
        drop(child);
        while capture.size() <= limits.bytes && capture.receive(LAST_OUTPUT) {}
        let ending = if capture.size() > limits.bytes { RunEnd::Flooded } else { ending };
        let Capture { output, errors, .. } = capture;
        Ok((ProgramRun { output, errors, ending, processor_time, wall_time }, None))
    }

    /// How the run ends, unless the process stays, and the processor time that it was seen to use.
    fn watch(
        &mut self,
        watch: &mut Stopwatch,
        limits: Limits,
        may_stay: bool,
    ) -> io::Result<(Option<RunEnd>, Duration)> {
        let [mut used, mut used_when_active, mut active_at, mut clocked_at] = [Duration::ZERO; 4];
        loop {
            let has_printed = self.capture.receive(POLL);
            signals::check()?;
            let now = watch.read();
            if now >= clocked_at + CLOCK_INTERVAL {
                (used, clocked_at) = (self.clock.read().saturating_sub(self.spent), now);
            }
            if has_printed || used >= used_when_active + SIGN_OF_WORK {
                (used_when_active, active_at) = (used, now);
            }
            let Capture { output, errors, .. } = &self.capture;
            let ending = if may_stay && output.ends_with(READY) && errors.ends_with(READY) {
                None
            } else if let Some(status) = self.child.status()? {
                Some(ending_of(status))
            } else if self.capture.size() > limits.bytes {
                Some(RunEnd::Flooded)
            } else if used > limits.processor_time
                || now > active_at + limits.rest
                || now > limits.wall_time
            {
                Some(RunEnd::OutOfTime)
            } else {
                continue;
            };
            return Ok((ending, used));
        }
    }
}
