use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `a, b and c`
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// As much of the end of `text` as fits in `room` columns. A path's end says the most.
pub fn ending(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.into();
    }
    let mut used = '…'.width().unwrap_or(1);
    let fits = |&(_, letter): &(usize, char)| {
        used += letter.width().unwrap_or(0);
        used <= room
    };
    let first = text.char_indices().rev().take_while(fits).last();
    first.map_or_else(String::new, |(at, _)| format!("…{}", &text[at..]))
}

/// Cuts `text` to `room` characters, the last of which is then `…`.
pub fn beginning(text: &str, room: usize) -> String {
    match text.char_indices().nth(room) {
        Some(_) => text.chars().take(room.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}
