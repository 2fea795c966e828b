//! Collects what a program prints, as it prints it.

use std::{
    io::{self, Read},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::host::{
    background::read_chunks,
    child::POLL,
    pseudo_terminal::{Discipline, pseudo_terminal},
};

#[derive(Clone, Copy)]
enum OutputStream {
    Output,
    Errors,
}

pub struct Capture {
    chunks: Receiver<(OutputStream, Vec<u8>)>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Capture {
    /// Takes over both of `command`'s outputs.
    pub fn attach(command: &mut Command) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(64);
        // On a terminal, C and others flush each line, so a crash or a hang loses none.
        let (output, program_output) = terminal().or_else(|_| pipe())?;
        let (errors, program_errors) = pipe()?;
        command.stdout(program_output).stderr(program_errors);
        for (stream, source) in [(OutputStream::Output, output), (OutputStream::Errors, errors)] {
            let sender = sender.clone();
            // A pseudo-terminal ends with an error, so an error is no news.
            read_chunks(source, move |read| {
                read.is_ok_and(|it| sender.send((stream, it)).is_ok())
            })?;
        }
        Ok(Self { chunks, output: Vec::new(), errors: Vec::new() })
    }

    /// Waits for more, and says whether any came. It hardly waits once both outputs are closed.
    pub fn receive(&mut self, patience: Duration) -> bool {
        match self.chunks.recv_timeout(patience) {
            Ok((OutputStream::Output, chunk)) => self.output.extend(chunk),
            Ok((OutputStream::Errors, chunk)) => self.errors.extend(chunk),
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(patience.min(POLL / 4));
                return false;
            }
        }
        true
    }

    pub fn size(&self) -> usize {
        self.output.len() + self.errors.len()
    }
}

/// The two ends of a pipe or a pseudo-terminal: ours, and the program's.
type Channel = (Box<dyn Read + Send>, Stdio);

fn pipe() -> io::Result<Channel> {
    io::pipe().map(|(ours, theirs)| (Box::new(ours) as _, theirs.into()))
}

fn terminal() -> io::Result<Channel> {
    pseudo_terminal(Discipline::Raw).map(|(ours, theirs)| (Box::new(ours) as _, theirs.into()))
}
