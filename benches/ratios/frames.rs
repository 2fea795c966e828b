//! The slowest frame on the largest maze, against a frame on maze 1 in the same terminal.

use std::{io, time::Duration};

use mazestep::{
    Algorithm, BUILTINS, Direction, Maze, Mode, Recipe,
    app::{Activity, App, Document, Input, Key, Overrides},
};
use ratatui::{
    Terminal, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    layout::{Rect, Size},
};

use crate::{
    Result,
    measure::{self, Target},
};

const SIDE: usize = 4096;
const TERMINALS: [Size; 2] = [Size::new(80, 24), Size::new(200, 60)];
/// More than there are from the closest zoom to the farthest.
const ZOOM_LEVELS: usize = 16;

pub fn run() -> Result<()> {
    let mut field = Recipe::new(SIDE, SIDE, 1);
    (field.algorithm, field.density) = (Algorithm::Scatter, 25);
    let mut field = field.generate()?;
    for direction in Direction::ALL {
        field.set_wall(field.goal().step(direction), true)?;
    }
    for (name, maze) in [("field", field), ("perfect", Recipe::new(SIDE, SIDE, 1).generate()?)] {
        for size in TERMINALS {
            let mut small = open(&BUILTINS[0].maze(), Mode::Recursive, size);
            press(&mut small, ":200\n");
            let times = [
                Mode::ALL.iter().try_fold(0.0, |slowest: f64, &mode| {
                    slowest_frame(&maze, mode, size).map(|time| time.max(slowest))
                })?,
                frame(&small, size)?,
            ];
            measure::report(
                name,
                &format!("slowest frame at {size} against maze 1's"),
                times,
                "µs",
                Target::AtMost(10.0),
            );
        }
    }
    Ok(())
}

fn slowest_frame(maze: &Maze, mode: Mode, size: Size) -> Result<f64> {
    let mut app = open(maze, mode, size);
    let mut slowest = 0.0_f64;
    for step in [1000, 1_000_000, 10_000_000, 100_000_000] {
        press(&mut app, &format!(":{step}\n{}", "z".repeat(ZOOM_LEVELS)));
        for _ in 0..ZOOM_LEVELS {
            slowest = slowest.max(frame(&app, size)?);
            press(&mut app, "Z");
        }
    }
    Ok(slowest)
}

fn open(maze: &Maze, mode: Mode, size: Size) -> App {
    let mut app = App::new(Overrides { mode: Some(mode), ..Overrides::default() }, false, 0);
    app.handle(Input::Resize(size));
    app.open(Document::new("maze", maze.clone()));
    app
}

fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.handle(Input::Key(if key == '\n' { Key::Enter } else { Key::Char(key) }));
        while app.activity() == Activity::Computing {
            app.tick(Duration::ZERO);
        }
    }
}

/// The microseconds to draw a whole frame and to encode it for the terminal.
fn frame(app: &App, size: Size) -> io::Result<f64> {
    let mut best = f64::MAX;
    for _ in 0..3 * measure::ROUNDS {
        let viewport = Viewport::Fixed(Rect::from(size));
        let mut terminal = Terminal::with_options(
            CrosstermBackend::new(Vec::new()),
            TerminalOptions { viewport },
        )?;
        best =
            best.min(measure::time(|| terminal.draw(|frame| app.draw(frame.buffer_mut())).is_ok()));
    }
    Ok(best * 1000.0)
}
