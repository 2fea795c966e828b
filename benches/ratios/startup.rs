//! How soon the real program shows its first frame and answers a key, in a pseudo-terminal.

use std::{
    io::{Read, Write},
    time::Instant,
};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{
    Result,
    measure::{self, Target},
};

pub fn run() -> Result<()> {
    let mut best = [f64::MAX; 3];
    for _ in 0..3 * measure::ROUNDS {
        let [bare, _] = times("--version", "mazestep", None)?;
        let [first, key] = times("1", "q quit", Some("step 1 "))?;
        best = [best[0].min(bare), best[1].min(first), best[2].min(key)];
    }
    let [bare, first, key] = best;
    measure::report(
        "1",
        "first frame against `mazestep --version`",
        [first, bare],
        "ms",
        Target::None,
    );
    measure::report(
        "1",
        "a key's frame against `mazestep --version`",
        [key, bare],
        "ms",
        Target::None,
    );
    Ok(())
}

/// The milliseconds until `first` is on the screen, and from a step's key until `then` is.
fn times(argument: &str, first: &str, then: Option<&str>) -> Result<[f64; 2]> {
    let terminal = native_pty_system().openpty(PtySize::default())?;
    let (mut output, mut keyboard) =
        (terminal.master.try_clone_reader()?, terminal.master.take_writer()?);
    let mut screen = vt100::Parser::new(24, 80, 0);
    let mut time_until = |text: &str, began: Instant| -> Result<f64> {
        let mut bytes = [0; 4096];
        while !screen.screen().contents().contains(text) {
            let count = output.read(&mut bytes)?;
            screen.process(&bytes[..count]);
        }
        Ok(began.elapsed().as_secs_f64() * 1000.0)
    };
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mazestep"));
    command.arg(argument);
    let began = Instant::now();
    let mut child = terminal.slave.spawn_command(command)?;
    let mut times = [time_until(first, began)?, 0.0];
    if let Some(then) = then {
        let began = Instant::now();
        keyboard.write_all(b"\x1b[C")?;
        times[1] = time_until(then, began)?;
        keyboard.write_all(b"q")?;
    }
    child.wait()?;
    Ok(times)
}
