//! Notes and errors.

use std::{
    fmt::Display,
    io::{self, Write},
};

pub fn note(message: impl Display) {
    // In one write, so that it is not interleaved with a note from the other end of a pipe. If
    // standard error is gone too, there is nobody left to tell.
    let _ = io::stderr().write_all(format!("mazestep: {message}\n").as_bytes());
}
