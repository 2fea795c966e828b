//! Runs the app in the terminal.

use std::{
    env,
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};
use crossterm::event;

use super::{events, files, terminal::Console};
use crate::app::{Activity, App, Effect, Input, Theme};

/// How long the app may compute before keys get a turn.
const WORK_SLICE: Duration = Duration::from_millis(8);
const FRAME: Duration = Duration::from_millis(16);
/// A poll with no timeout never sees a key when the keys come from `/dev/tty`.
const GLANCE: Duration = Duration::from_millis(1);
/// How long a signal or a closed terminal may go unnoticed.
const DOZE: Duration = Duration::from_millis(50);

/// Shows `app` until the user or a signal ends it.
pub fn run(mut app: App) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!("the screen needs a terminal; to print a result instead, try: mazestep solve MAZE");
    }
    let mut console = Console::open()?;
    let served = serve(&mut app, &mut console);
    drop(console);
    files::rescue(&app);
    match served {
        // Errors from a terminal that has closed are that closing, and no news.
        Err(error) if !Console::is_gone() => Err(error.into()),
        _ => Ok(()),
    }
}

fn serve(app: &mut App, console: &mut Console) -> io::Result<()> {
    let (theme, opened) = (theme(), Instant::now());
    app.handle(Input::Resize(console.size()?));
    while !console.must_close() {
        if console.reclaim()? {
            app.handle(Input::Resize(console.size()?));
        }
        let began = Instant::now();
        app.tick(began - opened);
        while app.activity() == Activity::Computing && began.elapsed() < WORK_SLICE {
            app.tick(opened.elapsed());
        }
        if app.take_changed() {
            console.draw(|frame| app.draw(frame.buffer_mut(), theme))?;
        }
        let mut patience = match app.activity() {
            Activity::Computing => GLANCE,
            Activity::Playing => FRAME,
            Activity::Idle => DOZE,
        };
        // A burst of input, such as a held key, gets one frame and not one each.
        let mut burst_began = None;
        while burst_began.is_none_or(|at: Instant| at.elapsed() < FRAME) && event::poll(patience)? {
            burst_began.get_or_insert_with(Instant::now);
            patience = GLANCE;
            match events::input(event::read()?).and_then(|input| respond(app, input)) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Suspend) => {
                    console.suspend()?;
                    break;
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Hands `input` to the app, does any work with files, and returns what is left for the terminal.
fn respond(app: &mut App, input: Input) -> Option<Effect> {
    let result = match app.handle(input)? {
        Effect::Open(file) => Input::Opened(files::open(&file)),
        Effect::Save(save) => Input::Saved(save.file.clone(), files::save(&save)),
        effect @ (Effect::Quit | Effect::Suspend) => return Some(effect),
    };
    respond(app, result)
}

fn theme() -> Theme {
    match env::var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => Theme::Plain,
        _ => Theme::Colour,
    }
}
