//! The screen.
//!
//! ```text
//! key --> Action --> App --> draw(&App)
//! ```
//!
//! Only this file and `terminal` touch the outside world, so tests drive the rest with no terminal
//! and no clock.

mod action;
mod app;
mod keymap;
mod lane;
mod panes;
mod playback;
mod screens;
mod seek;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};
use crossterm::event;

pub use app::App;
use app::{Activity, Effect};
use terminal::Console;
use theme::Theme;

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
    match serve(&mut app, &mut console) {
        // Errors from a terminal that has closed are that closing, and no news.
        Err(error) if !Console::is_gone() => Err(error.into()),
        _ => Ok(()),
    }
}

fn serve(app: &mut App, console: &mut Console) -> io::Result<()> {
    let theme = Theme::from_env();
    app.resize(console.size()?);
    while !console.must_close() {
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
            match app.handle(&event::read()?) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Suspend) => {
                    console.suspend()?;
                    app.resize(console.size()?);
                }
                None => {}
            }
        }
    }
    Ok(())
}
