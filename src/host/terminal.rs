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
use signal_hook::{consts, flag};

pub struct Console {
    /// Never dropped: its `drop` prints to the terminal, and aborts if that has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    signalled: Arc<AtomicBool>,
    /// The job was stopped and has been resumed, so a shell may have changed the terminal.
    resumed: Arc<AtomicBool>,
}

/// Whether the terminal is ours. The panic hook needs to know, and has no `Console` to ask.
static ENTERED: AtomicBool = AtomicBool::new(false);

impl Console {
    pub fn open() -> io::Result<Self> {
        let signalled = Arc::new(AtomicBool::new(false));
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&signalled))?;
        }
        let resumed = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        for (signal, raised) in [(consts::SIGHUP, &signalled), (consts::SIGCONT, &resumed)] {
            flag::register(signal, Arc::clone(raised))?;
        }

        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let console =
            Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), signalled, resumed };
        enter()?;
        Ok(console)
    }

    pub fn is_gone() -> bool {
        !io::stdout().is_terminal()
    }

    pub fn must_close(&self) -> bool {
        self.signalled.load(Ordering::Relaxed) || Self::is_gone()
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(render).map(drop)
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        // With no shell to resume it, the job never stops, and no signal says that it goes on.
        self.resumed.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Takes the terminal again if the job has been resumed, and tells whether it had.
    pub fn reclaim(&mut self) -> io::Result<bool> {
        if !self.resumed.swap(false, Ordering::Relaxed) {
            return Ok(false);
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
    // An old Windows console has no such mode, and everything else still works there.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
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
