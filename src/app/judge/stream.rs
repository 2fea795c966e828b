//! The lines of a program that may never end, or may fall silent without ending.

use std::{
    collections::VecDeque,
    io::{self, Read},
    mem,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

/// A longer line is cut into pieces. No row of a maze that anyone prints is as long.
const LONGEST_LINE: usize = 1 << 20;

/// How long to wait for the next line worth judging. `None` waits for ever.
pub type Patience = Option<Duration>;

#[derive(Debug)]
pub enum Next {
    Line(String),
    End,
    TimedOut,
}

#[derive(Debug)]
pub struct Stream {
    chunks: Receiver<io::Result<Vec<u8>>>,
    ready: VecDeque<String>,
    partial: Vec<u8>,
    follows_return: bool,
    pub patience: Patience,
}

impl Stream {
    /// A read cannot be given up, so it happens on a thread that is simply left behind.
    pub fn new(mut input: impl Read + Send + 'static, patience: Patience) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self {
            chunks,
            ready: VecDeque::new(),
            partial: Vec::new(),
            follows_return: false,
            patience,
        }
    }

    pub fn next(&mut self, deadline: Option<Instant>) -> io::Result<Next> {
        loop {
            if let Some(line) = self.ready.pop_front() {
                return Ok(Next::Line(line));
            }
            let wait = deadline.map_or(Some(Duration::MAX), |deadline| {
                deadline.checked_duration_since(Instant::now())
            });
            match wait.map_or(Err(RecvTimeoutError::Timeout), |wait| self.chunks.recv_timeout(wait))
            {
                Ok(chunk) => self.take(&chunk?),
                Err(_) if !self.partial.is_empty() => self.end_line(),
                Err(RecvTimeoutError::Disconnected) => return Ok(Next::End),
                Err(RecvTimeoutError::Timeout) => return Ok(Next::TimedOut),
            }
        }
    }

    fn take(&mut self, chunk: &[u8]) {
        // Without its zeros and its byte-order mark, the UTF-16 that PowerShell writes is ASCII.
        for &byte in chunk.iter().filter(|byte| ![0, 0xFE, 0xFF].contains(byte)) {
            match (byte, mem::replace(&mut self.follows_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => self.end_line(),
                _ => self.partial.push(byte),
            }
        }
        if self.partial.len() > LONGEST_LINE {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        self.ready.push_back(String::from_utf8_lossy(&self.partial).replace('\u{feff}', ""));
        self.partial.clear();
    }
}
