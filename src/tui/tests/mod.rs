//! Feeds the app keys and a made-up clock, and reads its screens.

mod comparing;
mod debugging;
mod editing;
mod keys;
mod monkey;
mod predicting;
mod stepping;

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use mazestep::ReadOptions;
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Size};

use super::{
    App,
    app::{Activity, Effect},
    respond,
    theme::Theme,
};
use crate::{document::Source, overrides::Overrides};

/// The recursive mode takes billions of steps to get out of this room, and on to the goal.
const TRAP: &str =
    "<.>######\n##.......\n##.......\n##.......\n##.......\n##.......\n##.......\n##.......";

struct User {
    app: App,
    size: Size,
    now: Instant,
    effects: Vec<Effect>,
}

impl User {
    fn new() -> Self {
        let app = App::new(Overrides::default(), false, 42);
        let mut user = Self { app, size: Size::ZERO, now: Instant::now(), effects: Vec::new() };
        user.resize(80, 24);
        user
    }

    fn with_maze(text: &str) -> Self {
        let mut user = Self::new();
        user.app.open(Source::text("test", text).read(ReadOptions::default()).unwrap());
        user
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(&Event::Resize(width, height))
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        self.effects.extend(respond(&mut self.app, event));
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&Event::Paste(text.into())).wait(0)
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
            .wait(0)
    }

    fn click(&mut self, spot: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), spot)
    }

    fn drag_to(&mut self, spot: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Drag(MouseButton::Left), spot)
    }

    /// The column and row where `text` first stands on the screen.
    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        let found = screen.lines().zip(0..).find_map(|(line, row)| Some((column(line)?, row)));
        found.unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"))
    }

    /// Presses keys such as `5 right*33 space ctrl-c`, and gives the app no time to work.
    fn tap(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let (name, times) =
                word.split_once('*').map_or((word, 1), |(name, n)| (name, n.parse().unwrap()));
            for _ in 0..times {
                self.send(&Event::Key(key(name)));
            }
        }
        self
    }

    /// Presses keys, and waits for the work that each starts.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            self.tap(word).wait(0);
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        for pause in (0..milliseconds / 10).map(|_| 10).chain([0]) {
            self.now += Duration::from_millis(pause);
            self.app.tick(self.now);
            while self.app.activity() == Activity::Computing {
                self.app.tick(self.now);
            }
        }
        self
    }

    fn buffer(&self, theme: Theme) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame, theme)).unwrap().buffer.clone()
    }

    fn screen(&self) -> String {
        let buffer = self.buffer(Theme::Colour);
        let rows = buffer.content.chunks(usize::from(self.size.width).max(1));
        let text =
            rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
        text.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in:\n{}", self.screen());
        self
    }
}

fn key(name: &str) -> KeyEvent {
    for (prefix, modifier) in [("ctrl-", KeyModifiers::CONTROL), ("shift-", KeyModifiers::SHIFT)] {
        if let Some(rest) = name.strip_prefix(prefix) {
            return KeyEvent::new(key(rest).code, modifier);
        }
    }
    KeyEvent::from(match name {
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "enter" => KeyCode::Enter,
        "esc" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backspace" => KeyCode::Backspace,
        "space" => KeyCode::Char(' '),
        letter => KeyCode::Char(letter.parse().unwrap()),
    })
}
