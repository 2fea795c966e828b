//! Feeds the app keys and a made-up clock, and reads its screens.

mod browsing;
mod bursts;
mod clicking;
mod debugging;
mod editing;
mod importing;
mod keys;
mod moments;
mod monkey;
mod predicting;
mod programs;
mod side_by_side;
mod stepping;
mod tour;
mod visibility;

use std::{collections::HashMap, time::Duration};

use ratatui::{buffer::Buffer, layout::Size};

use super::{
    effect::{Replace, Save, SaveError},
    input::Input,
};
use crate::{
    app::{Activity, App, Effect, Gesture, Key, Overrides, Theme, model::Source},
    engine::ReadOptions,
};

/// The recursive mode takes billions of steps to get out of this room, and on to the goal.
const TRAP: &str =
    "<.>######\n##.......\n##.......\n##.......\n##.......\n##.......\n##.......\n##.......";

struct User {
    app: App,
    size: Size,
    now: Duration,
    effects: Vec<Effect>,
    /// A made-up disk, with no folders.
    files: HashMap<String, String>,
}

impl User {
    fn new() -> Self {
        let app = App::new(Overrides::default(), false, 42);
        let mut user = Self {
            app,
            size: Size::ZERO,
            now: Duration::ZERO,
            effects: Vec::new(),
            files: HashMap::new(),
        };
        user.resize(80, 24);
        user
    }

    fn with_maze(text: &str) -> Self {
        let mut user = Self::new();
        user.app.open(Source::new("test", text).read(ReadOptions::default()).unwrap());
        user
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Input::Resize(self.size))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        match self.app.handle(input) {
            Some(Effect::Open(file)) => {
                let text = self.files.get(&file.0).ok_or("no such file".to_owned());
                self.send(Input::Opened(text.map(|text| Source::new(&file.0, text.clone()))))
            }
            Some(Effect::Save(save)) => {
                let result = self.save(&save);
                self.send(Input::Saved(save.file, result))
            }
            effect => {
                self.effects.extend(effect);
                self
            }
        }
    }

    fn save(&mut self, Save { file, text, replace }: &Save) -> Result<(), SaveError> {
        match (self.files.get(&file.0), replace) {
            _ if file.0.contains('/') => return Err(SaveError::Failed("no such folder".into())),
            (Some(held), Replace::IfItHolds(own)) if held == own => {}
            (None, _) | (_, Replace::Always) => {}
            _ => return Err(SaveError::Exists),
        }
        self.files.insert(file.0.clone(), text.clone());
        Ok(())
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into())).wait(0)
    }

    fn mouse(&mut self, gesture: Gesture, (column, row): (u16, u16)) -> &mut Self {
        self.send(Input::Pointer(gesture, (column, row).into())).wait(0)
    }

    fn click(&mut self, spot: (u16, u16)) -> &mut Self {
        self.mouse(Gesture::Press, spot)
    }

    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        self.click(self.find(text))
    }

    fn drag_to(&mut self, spot: (u16, u16)) -> &mut Self {
        self.mouse(Gesture::Drag, spot)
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
                self.send(Input::Key(key(name)));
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

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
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

fn key(name: &str) -> Key {
    let letter = |name: &str| name.parse().unwrap();
    match (name, name.split_once('-')) {
        (_, Some(("ctrl", rest))) => Key::Ctrl(letter(rest)),
        (_, Some(("shift", rest))) => Key::ShiftArrow(rest.parse().unwrap()),
        ("left" | "right" | "up" | "down", _) => Key::Arrow(name.parse().unwrap()),
        ("home", _) => Key::Home,
        ("end", _) => Key::End,
        ("pgup", _) => Key::PageUp,
        ("pgdn", _) => Key::PageDown,
        ("enter", _) => Key::Enter,
        ("esc", _) => Key::Esc,
        ("tab", _) => Key::Tab,
        ("backspace", _) => Key::Backspace,
        ("space", _) => Key::Char(' '),
        _ => Key::Char(letter(name)),
    }
}
