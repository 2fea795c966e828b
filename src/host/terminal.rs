//! Takes over the terminal, and gives it back on every way out.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend, layout::Size};
#[cfg(unix)]
use signal_hook::{consts, flag};

pub struct Console {
    /// Never dropped: its `drop` prints to the terminal, and aborts if that has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    signals: Signals,
    /// The terminal's size when it was last asked for.
    size: Size,
}

/// The signals that have arrived and have not been acted on yet.
#[derive(Default)]
struct Signals {
    resized: Arc<AtomicBool>,
    asked_to_stop: Arc<AtomicBool>,
    /// The job was stopped and has been resumed, so a shell may have changed the terminal.
    resumed: Arc<AtomicBool>,
}

/// Whether the terminal is ours. The panic hook needs to know, and has no `Console` to ask.
static ENTERED: AtomicBool = AtomicBool::new(false);

impl Console {
    pub fn open() -> io::Result<Self> {
        let signals = Signals::default();
        #[cfg(unix)]
        for (signal, raised) in [
            (consts::SIGWINCH, &signals.resized),
            (consts::SIGTSTP, &signals.asked_to_stop),
            (consts::SIGCONT, &signals.resumed),
        ] {
            flag::register(signal, Arc::clone(raised))?;
        }

        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        let console = Self { terminal, signals, size: Size::ZERO };
        enter()?;
        Ok(console)
    }

    pub fn is_gone() -> bool {
        !io::stdout().is_terminal()
    }

    pub fn size(&mut self) -> io::Result<Size> {
        self.size = self.terminal.size()?;
        Ok(self.size)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Does what Ctrl-Z does outside raw mode: asks the whole job to stop.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only Unix has jobs"))]
    pub fn suspend() -> io::Result<()> {
        #[cfg(unix)]
        {
            // Restore the terminal first: the shell may take it as soon as any part of the job
            // stops.
            leave();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Lends the terminal out while `borrower` runs. The next [`Self::reclaim`] takes it back.
    pub fn lend<T>(&self, borrower: impl FnOnce() -> T) -> T {
        leave();
        let result = borrower();
        // A Ctrl-Z meanwhile was the borrower's to act on.
        self.signals.asked_to_stop.store(false, Ordering::Relaxed);
        self.signals.resumed.store(true, Ordering::Relaxed);
        result
    }

    /// Gives the terminal back and stops, if a signal has asked for that.
    pub fn stop_if_asked(&self) {
        if self.signals.asked_to_stop.swap(false, Ordering::Relaxed) {
            leave();
            #[cfg(unix)]
            super::signals::stop_until_resumed();
            // A job that never stopped gets no signal to say that it goes on.
            self.signals.resumed.store(true, Ordering::Relaxed);
        }
    }

    /// Takes the terminal again if the job has been resumed, and tells whether its size may
    /// have changed.
    pub fn reclaim(&mut self) -> io::Result<bool> {
        let take = |raised: &AtomicBool| raised.swap(false, Ordering::Relaxed);
        if !take(&self.signals.resumed) {
            // A Windows console has no signal, and no event for a window that keeps its buffer.
            return Ok(
                take(&self.signals.resized) || cfg!(windows) && self.terminal.size()? != self.size
            );
        }
        leave();
        enter()?;
        // Resizing forgets the last frame, so the next one is drawn in full.
        let size = self.size()?;
        self.terminal.resize(size.into())?;
        Ok(true)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::Relaxed);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // A Windows console would drop the brackets, or hand them over as key presses.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Errors are ignored: they mean that the terminal has closed, and needs no restoring.
fn leave() {
    if ENTERED.swap(false, Ordering::Relaxed) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the program panic, so this test runs itself in a terminal and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        const INSIDE: &str = "MAZESTEP_TEST_INSIDE_TERMINAL";
        if env::var_os(INSIDE).is_some() {
            color_eyre::install().unwrap();
            let _console = Console::open().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(INSIDE, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let at = |text| output.find(text).unwrap_or_else(|| panic!("no {text:?} in {output:?}"));
        assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("on purpose"));
        assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
