//! Feeds the judge the output of a program that may never end, or may fall silent without ending.

use std::{
    io::{self, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use super::background::read_chunks;
use crate::app::rules::output::{Demand, TranscriptReader};

/// Returns when the input ends or the reader has had enough. `timeout` is how long the input may
/// go with nothing to judge; `None` waits for ever.
pub fn feed(
    reader: &mut TranscriptReader<'_>,
    input: impl Read + Send + 'static,
    timeout: Option<Duration>,
) -> io::Result<()> {
    let (sender, chunks) = mpsc::sync_channel(4);
    read_chunks(input, move |chunk| sender.send(chunk).is_ok())?;
    let deadline_within = |most: Duration| Instant::now().checked_add(timeout?.min(most));
    let mut deadline = deadline_within(Duration::MAX);
    loop {
        let demand = match receive(&chunks, deadline) {
            Ok(chunk) => reader.feed(&chunk?),
            Err(RecvTimeoutError::Timeout) => reader.time_out(),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        match demand {
            Demand::More => {}
            Demand::MoreWithin(most) => deadline = deadline_within(most),
            Demand::Enough => return Ok(()),
        }
    }
}

/// A deadline that has passed wins over a waiting chunk, or endless chatter would never time out.
fn receive<T>(chunks: &Receiver<T>, deadline: Option<Instant>) -> Result<T, RecvTimeoutError> {
    let Some(deadline) = deadline else { return Ok(chunks.recv()?) };
    let left = deadline.checked_duration_since(Instant::now());
    chunks.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)
}
