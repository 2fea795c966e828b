//! From the terminal to the app's input. It reads only while asked, and never waits past its time.

mod burst;
#[cfg(unix)]
mod decode;
#[cfg(any(windows, test))]
mod events;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::{
    io,
    time::{Duration, Instant},
};

use burst::Burst;
#[cfg(unix)]
use unix::Device;
#[cfg(not(unix))]
use windows::Device;

use crate::app::ui::input::Input;

/// Inputs that are at most this far apart, as from a held key, are drawn in one frame.
const SHORT_GAP: Duration = Duration::from_millis(1);
/// How long unbroken input may keep the screen waiting.
const LONGEST_READ: Duration = Duration::from_millis(16);

pub struct Keyboard {
    device: Device,
    burst: Burst,
    opened: Instant,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        Ok(Self { device: Device::open()?, burst: Burst::default(), opened: Instant::now() })
    }

    /// Waits up to `patience` for input. A terminal that has closed is an `UnexpectedEof`.
    pub fn read(&mut self, patience: Duration) -> io::Result<Vec<Input>> {
        let until_due = self.burst.due().map(|due| due.saturating_sub(self.opened.elapsed()));
        let mut wait = until_due.map_or(patience, |until_due| until_due.min(patience));
        let (mut inputs, mut first_at) = (Vec::new(), None);
        while let Some(arrived) = self.device.read(wait)? {
            let now = self.opened.elapsed();
            for input in arrived {
                inputs.extend(self.burst.push(input, now));
            }
            if now >= *first_at.get_or_insert(now) + LONGEST_READ {
                return Ok(inputs);
            }
            wait = SHORT_GAP;
        }
        inputs.extend(self.burst.silence(self.opened.elapsed()));
        Ok(inputs)
    }
}
