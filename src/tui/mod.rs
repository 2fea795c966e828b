//! The screen.
//!
//! ```text
//! key --> Action --> App --> draw(&App)
//! ```
//!
//! Only this file, `terminal` and `files` touch the outside world, so tests drive the rest with no
//! terminal and no clock.

mod action;
mod app;
mod dialog;
mod files;
mod keymap;
mod lane;
mod notice;
mod panes;
mod playback;

mod screens;
mod seek;
mod stage;
mod story;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;
mod yardstick;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};
use crossterm::event::{self, Event};

use app::Effect;
pub use app::{Activity, App};
pub use screens::run::Pin;
use terminal::Console;
pub use theme::Theme;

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
    let theme = Theme::from_env();
    app.resize(console.size()?);
    while !console.must_close() {
        if console.reclaim()? {
            app.resize(console.size()?);
        }
        let began = Instant::now();
        app.tick(began);
        while app.activity() == Activity::Computing && began.elapsed() < WORK_SLICE {
            app.tick(Instant::now());
        }
        if app.take_changed() {
            console.draw(|frame| app.draw(frame, theme))?;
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
            match respond(app, &event::read()?) {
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

/// Hands `event` to the app, does any work with files, and returns what is left for the terminal.
fn respond(app: &mut App, event: &Event) -> Option<Effect> {
    match app.handle(event)? {
        Effect::File(job) => files::perform(app, job),
        effect => Some(effect),
    }
}
