//! Reads the terminal's bytes. Crossterm's reader would wait forever on half an escape sequence.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    os::fd::{AsFd, AsRawFd},
    time::{Duration, Instant},
};

use filedescriptor::{Error, POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::decode::KeyDecoder;
use crate::app::ui::input::Input;

/// This is less than any terminal's buffer, so a full read means that more is waiting.
const CHUNK: usize = 1000;

pub struct Device {
    terminal: File,
    decoder: KeyDecoder,
    last_read: Instant,
}

impl Device {
    pub fn open() -> io::Result<Self> {
        // Standard input may be the pipe that the maze came from.
        let terminal = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self { terminal, decoder: KeyDecoder::default(), last_read: Instant::now() })
    }

    /// The input that arrives within `patience`, or `None` if the terminal stays silent.
    pub fn read(&mut self, patience: Duration) -> io::Result<Option<Vec<Input>>> {
        if !self.is_ready_within(patience)? {
            return Ok(self.decoder.silence(self.last_read.elapsed()).map(|input| vec![input]));
        }
        let mut bytes = [0; CHUNK];
        let count = match self.terminal.read(&mut bytes) {
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => 0,
            read => read?,
        };
        if count == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.last_read = Instant::now();
        let mut inputs = self.decoder.feed(&bytes[..count]);
        if count < CHUNK && !self.is_ready_within(Duration::ZERO)? {
            inputs.extend(self.decoder.silence(Duration::ZERO));
        }
        Ok(Some(inputs))
    }

    fn is_ready_within(&self, patience: Duration) -> io::Result<bool> {
        // Unlike the system's `poll`, this one works on macOS terminals. It rounds times down.
        let patience = Duration::from_millis(patience.as_micros().div_ceil(1000) as u64);
        let mut watched = [pollfd { fd: self.terminal.as_raw_fd(), events: POLLIN, revents: 0 }];
        match poll(&mut watched, Some(patience)) {
            Ok(ready) => Ok(ready > 0),
            Err(Error::Poll(error) | Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                Ok(false)
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
