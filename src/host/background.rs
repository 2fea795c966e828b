//! Reads on a thread of its own, since a read that is waiting cannot be cancelled.

use std::{
    io::{self, Read},
    thread,
};

/// Hands `deliver` each chunk of `source`, until the source ends or `deliver` returns false.
pub fn read_chunks(
    mut source: impl Read + Send + 'static,
    mut deliver: impl FnMut(io::Result<Vec<u8>>) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    let mut read_once = move || match source.read(&mut buffer) {
        Ok(0) => false,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => true,
        read => deliver(read.map(|count| buffer[..count].to_vec())),
    };
    thread::Builder::new().spawn(move || while read_once() {}).map(drop)
}
