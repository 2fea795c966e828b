//! From a browser's names for keys to the app's.

use mazestep::{Direction, app::Key};

/// The key that a `KeyboardEvent` names, unless it is the browser's own.
pub fn named(name: &str, with_shift: bool, with_control: bool) -> Option<Key> {
    let arrow = if with_shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match (name, with_control) {
        // The browser keeps the rest, such as reloading and pasting.
        ("s" | "y", true) => Key::Ctrl(name.parse().ok()?),
        (_, true) => return None,
        ("ArrowUp", _) => arrow(Direction::Up),
        ("ArrowDown", _) => arrow(Direction::Down),
        ("ArrowLeft", _) => arrow(Direction::Left),
        ("ArrowRight", _) => arrow(Direction::Right),
        ("Enter", _) => Key::Enter,
        ("Escape", _) => Key::Esc,
        // Shift-Tab is always a way out of a frame.
        ("Tab", _) if !with_shift => Key::Tab,
        ("Backspace", _) => Key::Backspace,
        ("Delete", _) => Key::Delete,
        ("Home", _) => Key::Home,
        ("End", _) => Key::End,
        ("PageUp", _) => Key::PageUp,
        ("PageDown", _) => Key::PageDown,
        _ => Key::Char(name.parse().ok()?),
    })
}
