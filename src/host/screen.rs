//! Runs the app in the terminal.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};

use super::{colours, files, keyboard::Keyboard, signals, terminal::Console};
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
    let _signal_guard = signals::SignalGuard::begin()?;
    let mut console = Console::open()?;
    let served = serve(&mut app, &mut console);
    drop(console);
    files::rescue(&app);
    signals::dismiss();
    match served {
        // An error that comes from the terminal having closed is not worth reporting.
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof && !Console::is_gone() => {
            Err(error.into())
        }
        _ => Ok(()),
    }
}

fn serve(app: &mut App, console: &mut Console) -> io::Result<()> {
    let mut keyboard = Keyboard::open()?;
    let opened = Instant::now();
    app.theme.colours = colours::of_terminal();
    if app.theme.colours == Colours::Full {
        colours::ask_for_background()?;
    }
    app.handle(Input::Resize(console.size()?));
    while signals::held_back().is_none() && !Console::is_gone() {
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
            let mut effect = app.handle(input);
            while let Some(asked) = effect {
                effect = match asked {
                    Effect::Open(file) => app.handle(Input::Opened(files::open(&file))),
                    Effect::Save(it) => app.handle(Input::Saved(it.file.clone(), files::save(&it))),
                    Effect::Suspend => Console::suspend().map(|()| None)?,
                    Effect::Quit => return Ok(()),
                    Effect::Pick => None,
                };
            }
        }
        console.stop_if_asked();
    }
    Ok(())
}
