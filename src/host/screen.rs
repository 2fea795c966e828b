//! Runs the app in the terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};

use super::{colours, files, keyboard::Keyboard, signals::SignalGuard, terminal::Console};
use crate::app::{Activity, App, Colours, Effect, ui::input::Input};

/// How long the app may compute before keys get a turn.
const WORK_SLICE: Duration = Duration::from_millis(8);
const FRAME: Duration = Duration::from_millis(16);
/// How long a signal or a closed terminal may go unnoticed.
const IDLE_WAIT: Duration = Duration::from_millis(50);

/// Shows `app` until the user or a signal ends it.
pub fn run(mut app: App) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!("the screen needs a terminal; to print a result instead, try: mazestep solve MAZE");
    }
    let signal_guard = SignalGuard::begin()?;
    let mut console = Console::open()?;
    let served = serve(&mut app, &mut console, &signal_guard);
    drop(console);
    files::rescue(&app);
    signal_guard.dismiss();
    match served {
        // An error that comes from the terminal having closed is not worth reporting.
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof && !Console::is_gone() => {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

fn serve(app: &mut App, console: &mut Console, signal_guard: &SignalGuard) -> io::Result<()> {
    let mut keyboard = Keyboard::open()?;
    let opened = Instant::now();
    app.theme.colours = colours::of_terminal();
    if app.theme.colours == Colours::Full {
        colours::ask_for_background()?;
    }
    app.handle(Input::Resize(console.size()?));
    while signal_guard.take_signal().is_none() && !Console::is_gone() {
        if console.reclaim()? {
            app.handle(Input::Resize(console.size()?));
        }
        let began = Instant::now();
        app.tick(began - opened);
        while app.activity() == Activity::Computing && began.elapsed() < WORK_SLICE {
            app.tick(opened.elapsed());
        }
        if app.take_changed() {
            console.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        let patience = match app.activity() {
            Activity::Computing => Duration::ZERO,
            Activity::Playing => FRAME,
            Activity::Idle => IDLE_WAIT,
        };
        for input in keyboard.read(patience)? {
            match respond(app, input) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Suspend) => Console::suspend()?,
                _ => {}
            }
        }
        console.stop_if_asked();
    }
    Ok(())
}

/// Hands `input` to the app, does any work with files, and returns what is left for the terminal.
fn respond(app: &mut App, input: Input) -> Option<Effect> {
    let result = match app.handle(input)? {
        Effect::Open(file) => Input::Opened(files::open(&file)),
        Effect::Save(save) => Input::Saved(save.file.clone(), files::save(&save)),
        effect @ (Effect::Quit | Effect::Suspend | Effect::Pick) => return Some(effect),
    };
    respond(app, result)
}
