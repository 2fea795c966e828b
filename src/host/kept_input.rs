//! A program's standard input, kept so that its next run gets the same.

use std::{
    fs::File,
    io::{self, Read, Write},
    process::Stdio,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
};

use super::pseudo_terminal::{Discipline, pseudo_terminal};

/// A source that never ends is cut off here.
const MOST_KEPT: usize = 64 << 20;
const END_OF_INPUT: u8 = 4;

type Source = Box<dyn Read + Send>;

#[derive(Clone)]
pub struct KeptInput {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// What has not been read yet. With none, the user types the rest.
    rest: Option<Arc<Mutex<Source>>>,
}

/// Passes on what the user types, until it is dropped.
pub struct Typist {
    stop: Option<Sender<()>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl KeptInput {
    pub fn of(source: Option<Source>) -> Self {
        Self { bytes: Arc::default(), rest: source.map(|it| Arc::new(Mutex::new(it))) }
    }

    /// One run's input: all that earlier runs were given, and then whatever comes.
    pub fn serve(&self) -> io::Result<(Stdio, Option<Typist>)> {
        let (input, thread) = (self.clone(), thread::Builder::new());
        if let Some(rest) = self.rest.clone() {
            let (theirs, ours) = io::pipe()?;
            thread.spawn(move || input.pour(&rest, ours))?;
            return Ok((theirs.into(), None));
        }
        // Without pseudo-terminals, as on Windows, the user types it all again.
        let Ok((ours, theirs)) = pseudo_terminal(Discipline::Lines) else {
            return Ok((Stdio::inherit(), None));
        };
        let (stop, stopped) = mpsc::channel();
        let thread = Some(thread.spawn(move || input.pass_typing(ours, &stopped))?);
        Ok((theirs.into(), Some(Typist { stop: Some(stop), thread })))
    }

    fn kept_from(&self, start: usize) -> Vec<u8> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)[start..].to_vec()
    }

    fn keep(&self, chunk: &[u8]) {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).extend(chunk);
    }

    /// An earlier run's thread may still be waiting for the source, and keeps what it gets.
    fn pour(&self, rest: &Mutex<Source>, mut program: impl Write) -> io::Result<()> {
        let (mut given, mut chunk) = (0, vec![0; 1 << 16]);
        while given < MOST_KEPT {
            let due = self.kept_from(given);
            program.write_all(&due)?;
            given += due.len();
            let mut source = rest.lock().unwrap_or_else(PoisonError::into_inner);
            if self.kept_from(given).is_empty() {
                match source.read(&mut chunk)? {
                    0 => break,
                    count => self.keep(&chunk[..count]),
                }
            }
        }
        Ok(())
    }

    fn pass_typing(&self, mut program: File, stopped: &Receiver<()>) -> io::Result<()> {
        program.write_all(&self.kept_from(0))?;
        let mut line = [0; 4096];
        while stopped.try_recv() == Err(TryRecvError::Empty) {
            let typed = match read_typed(&mut line)? {
                Some(0) => &[END_OF_INPUT],
                count => &line[..count.unwrap_or(0)],
            };
            self.keep(typed);
            program.write_all(typed)?;
        }
        Ok(())
    }
}

impl Drop for Typist {
    fn drop(&mut self) {
        drop(self.stop.take());
        // An error means that the program or the terminal is gone, which is noticed elsewhere.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Waits only for a moment, since a read that is waiting would take a key from the screen.
#[cfg(unix)]
fn read_typed(line: &mut [u8]) -> io::Result<Option<usize>> {
    use filedescriptor::{POLLIN, poll, pollfd};

    let mut watched = [pollfd { fd: 0, events: POLLIN, revents: 0 }];
    let is_ready = poll(&mut watched, Some(super::child::POLL * 5)).is_ok_and(|count| count > 0);
    Ok(is_ready.then(|| rustix::io::read(io::stdin(), line)).transpose()?)
}

#[cfg(not(unix))]
fn read_typed(_: &mut [u8]) -> io::Result<Option<usize>> {
    Err(io::ErrorKind::Unsupported.into())
}
