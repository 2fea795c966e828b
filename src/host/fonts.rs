//! Whether the terminal's font has rounded corners and arrows.

/// Terminals that choose their own fonts set one of these.
#[cfg(any(windows, test))]
const SIGNATURES: [&str; 5] =
    ["WT_SESSION", "TERM_PROGRAM", "TERM", "TERMINAL_EMULATOR", "ConEmuANSI"];

#[cfg(not(windows))]
pub fn lack_symbols() -> bool {
    false
}

#[cfg(windows)]
pub fn lack_symbols() -> bool {
    let screen = crossterm_winapi::ScreenBuffer::current().and_then(|buffer| buffer.info());
    let hidden_rows = screen.map_or(0, |screen| {
        let window = screen.terminal_window();
        screen.buffer_size().height - (window.bottom - window.top + 1)
    });
    is_old_console(|name| std::env::var_os(name).is_some(), hidden_rows)
}

/// Windows Terminal sets no variable when it is opened from the Start menu, so there is a second
/// test: only the old console has rows in its buffer that have scrolled out of view.
#[cfg(any(windows, test))]
fn is_old_console(is_set: impl Fn(&str) -> bool, hidden_rows: i16) -> bool {
    hidden_rows > 0 && !SIGNATURES.into_iter().any(is_set)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_console_has_no_signature_and_a_buffer_taller_than_its_window() {
        assert!(is_old_console(|_| false, 8971));
        assert!(!is_old_console(|_| false, 0));
        assert!(!is_old_console(|name| name == "ConEmuANSI", 970));
    }
}
