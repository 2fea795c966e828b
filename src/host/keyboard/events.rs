//! Turns a Windows console's events into input. A paste arrives as ordinary key events.

use std::mem;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position as Spot;

use crate::{
    app::{Gesture, Key, ui::input::Input},
    engine::Direction,
};

/// Dead keys, which put an accent on the next letter. Windows reports only their release.
const ACCENTS: &str = "¨´¸¯°˘˙˚˛˝ˇ΄";

#[derive(Debug, Default)]
pub struct Translator {
    /// The keys that are down, oldest first.
    held: Vec<KeyCode>,
    follows_return: bool,
}

impl Translator {
    /// Resize events are ignored, since they give the buffer's size and not the window's.
    pub fn input(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::Mouse(mouse) => {
                Some(Input::Pointer(gesture(mouse.kind)?, Spot::new(mouse.column, mouse.row)))
            }
            Event::Key(event) if event.is_release() => self.release(event.code).map(Input::Key),
            Event::Key(event) => self.press(event).map(Input::Key),
            _ => None,
        }
    }

    fn press(&mut self, event: KeyEvent) -> Option<Key> {
        if !self.held.contains(&event.code) {
            self.held.push(event.code);
        }
        // A pasted line feed arrives as Ctrl-Enter or Ctrl-J. After a return, it is dropped.
        let key = key(event);
        let is_line_feed = key == Key::Enter && event.modifiers.contains(KeyModifiers::CONTROL);
        let follows_return =
            mem::replace(&mut self.follows_return, key == Key::Enter && !is_line_feed);
        (!(is_line_feed && follows_return)).then_some(key)
    }

    /// A character that the keyboard lacks, such as a pasted `█`, comes as a release with no press.
    fn release(&mut self, code: KeyCode) -> Option<Key> {
        // No key types a block or an arrow, so these count as pasted even while a key seems held.
        let is_on_no_key = code.as_char().is_some_and(|it| it >= '←' && !it.is_alphanumeric());
        if self.held.contains(&code) || !self.held.is_empty() && !is_on_no_key {
            // If Shift was let go first, the release names another character than the press did.
            self.held.remove(self.held.iter().position(|&held| held == code).unwrap_or(0));
            return None;
        }
        let letter = code.as_char().filter(|&it| !it.is_ascii() && !ACCENTS.contains(it))?;
        self.follows_return = false;
        Some(Key::Char(letter))
    }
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
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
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
        KeyCode::F(5) => Key::F5,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{self, Press, Release};

    use super::*;

    const NONE: KeyModifiers = KeyModifiers::NONE;
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;

    fn event(letter: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Event {
        let code = if letter == '\r' { KeyCode::Enter } else { KeyCode::Char(letter) };
        Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
    }

    fn stroke(letter: char, modifiers: KeyModifiers) -> Vec<Event> {
        [Press, Release].map(|kind| event(letter, modifiers, kind)).into()
    }

    #[track_caller]
    fn assert_means(events: &[Vec<Event>], keys: &[Key]) {
        let mut translator = Translator::default();
        let inputs: Vec<_> = events.concat().iter().filter_map(|it| translator.input(it)).collect();
        assert_eq!(inputs, keys.iter().copied().map(Input::Key).collect::<Vec<_>>());
    }

    #[test]
    fn a_pasted_line_ends_once_whatever_ends_it() {
        let (cr, lf, other_lf) = (stroke('\r', NONE), stroke('\r', CONTROL), stroke('j', CONTROL));
        let events = [cr.clone(), lf.clone(), lf, cr.clone(), cr, other_lf];
        assert_means(&events, &[Key::Enter; 4]);
    }

    #[test]
    fn a_character_that_the_keyboard_lacks_is_not_lost_and_no_other_is_doubled() {
        let [down, up] = [Press, Release].map(|kind| move |it| vec![event(it, NONE, kind)]);
        assert_means(&[up('\r'), up('█'), up('█'), up('´')], &[Key::Char('█'); 2]);
        let keys = ['é', 'à', 'à', '2'].map(Key::Char);
        assert_means(&[down('n'), up('█')], &[Key::Char('n'), Key::Char('█')]);
        let events = [down('é'), down('à'), down('à'), up('é'), up('à'), down('2'), up('é')];
        assert_means(&events, &keys);
    }

    #[test]
    fn altgr_types_and_caps_lock_does_not_hide_ctrl_c() {
        let events = [stroke('#', CONTROL | KeyModifiers::ALT), stroke('C', CONTROL)];
        assert_means(&events, &[Key::Char('#'), Key::Ctrl('c')]);
    }

    #[test]
    fn the_size_in_a_resize_is_not_believed() {
        assert_means(&[vec![Event::Resize(121, 9002)]], &[]);
    }
}
