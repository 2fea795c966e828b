//! Runs the app in the terminal.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};
use signal_hook::consts::SIGINT;

use super::{colours, editor, files, keyboard::Keyboard, signals, terminal::Console};
use crate::app::{
    Activity, App, Colours, Effect,
    rules::Analysis,
    ui::{effect::Place, input::Input},
};

/// How long the app may compute before keys get a turn.
const WORK_SLICE: Duration = Duration::from_millis(8);
const FRAME: Duration = Duration::from_millis(16);
/// How long a signal or a closed terminal may go unnoticed.
const IDLE_WAIT: Duration = Duration::from_millis(50);

/// The program whose run is on the screen, which the user can mend and run again.
pub trait Rerunnable {
    /// Where one of its sources lies, given its name in the recording.
    fn path_of(&self, source: &str) -> PathBuf;

    /// Whether it is being watched, and has been saved since its last run.
    fn is_due(&mut self) -> bool;

    /// Runs it in the plain terminal, with the input that it had before.
    fn run_again(&mut self) -> Result<Analysis, String>;
}

/// Shows `app` until the user or a signal ends it.
pub fn run(app: App) -> Result<()> {
    run_with(app, None)
}

pub fn run_with(mut app: App, program: Option<&mut dyn Rerunnable>) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!("the screen needs a terminal; to print a result instead, try: mazestep solve MAZE");
    }
    let _signal_guard = signals::SignalGuard::begin()?;
    let mut console = Console::open()?;
    let served = serve(&mut app, &mut console, program);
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

fn serve(
    app: &mut App,
    console: &mut Console,
    mut program: Option<&mut dyn Rerunnable>,
) -> io::Result<()> {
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
                    Effect::Mend(place) => {
                        if let Some(program) = &mut program {
                            mend(app, console, *program, place);
                        }
                        None
                    }
                };
            }
        }
        if let Some(program) = &mut program
            && app.can_rerun()
            && program.is_due()
        {
            mend(app, console, *program, None);
        }
        console.stop_if_asked();
    }
    Ok(())
}

/// Opens the editor if there is a `place` to edit, and then runs the program again.
fn mend(app: &mut App, console: &Console, program: &mut dyn Rerunnable, place: Option<Place>) {
    let outcome = console.lend(|| {
        if let Some(Place { source, line }) = place {
            edit(&program.path_of(&source), line, console)?;
        }
        signals::check().map_err(|error| files::plain(&error))?;
        program.run_again()
    });
    app.show_rerun(outcome);
}

fn edit(file: &Path, line: u32, console: &Console) -> Result<(), String> {
    let advice = format!("Change {}:{line} in your own editor, and press F5.", file.display());
    let mut command = editor::command(file, line)
        .ok_or(format!("No editor is set in VISUAL or EDITOR. {advice}"))?;
    let name = command.get_program().display().to_string();
    let failed = |error| format!("Cannot run {name}: {}. {advice}", files::plain(&error));
    let mut editor = command.spawn().map_err(failed)?;
    // Whatever signal comes, the editor is left to end by itself: it may hold unsaved work.
    while editor.try_wait().map_err(failed)?.is_none() {
        thread::sleep(FRAME);
        console.stop_if_asked();
    }
    if signals::held_back() == Some(SIGINT) {
        signals::dismiss();
    }
    Ok(())
}
