//! Reads the Windows console, which sends events and not bytes.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position as Spot, Size};

use crate::{
    app::{Gesture, Input, Key},
    engine::Direction,
};

pub struct Device;

impl Device {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on other systems")]
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// What arrives within `patience`, unless nothing at all does.
    #[expect(clippy::unused_self, reason = "it has state on other systems")]
    pub fn read(&mut self, patience: Duration) -> io::Result<Option<Vec<Input>>> {
        if !event::poll(patience)? {
            return Ok(None);
        }
        Ok(Some(input(event::read()?).into_iter().collect()))
    }
}

fn input(event: Event) -> Option<Input> {
    Some(match event {
        Event::Resize(width, height) => Input::Resize(Size::new(width, height)),
        Event::Paste(text) => Input::Paste(text),
        Event::Mouse(mouse) => {
            Input::Pointer(gesture(mouse.kind)?, Spot::new(mouse.column, mouse.row))
        }
        event => Input::Key(key(event.as_key_press_event()?)),
    })
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Gesture::Press),
        MouseEventKind::Drag(MouseButton::Left) => Some(Gesture::Drag),
        MouseEventKind::ScrollUp => Some(Gesture::Scroll(Direction::Up)),
        MouseEventKind::ScrollDown => Some(Gesture::Scroll(Direction::Down)),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Key {
    // Windows reports AltGr, which many layouts need for plain symbols, as Ctrl and Alt.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let arrow =
        if event.modifiers.contains(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    match event.code {
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Key::Ctrl(letter),
        KeyCode::Char(_) if held == KeyModifiers::ALT => Key::Other,
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    }
}
