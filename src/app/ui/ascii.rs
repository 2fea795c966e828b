//! The screen for fonts that have only ASCII.

use ratatui::buffer::Buffer;

/// Each stand-in, with the glyphs that it stands for.
const STAND_INS: &[(char, &str)] = &[
    ('-', "─╌"),
    ('=', "━"),
    ('|', "│┃"),
    (':', "╎▄▅░"),
    ('+', "╭╮╰╯┌┐└┘├┤┬┴┼"),
    ('#', "█▇▆"),
    ('"', "▀"),
    ('_', "▁▂"),
    ('.', "·▃"),
    ('*', "•◆●"),
    ('X', "✕×"),
    ('^', "↑▲"),
    ('v', "↓▼"),
    ('<', "←◄"),
    ('>', "→►▶"),
    ('/', "↗↙╱"),
    ('\\', "↖↘╲"),
    ('~', "…"),
];

/// Letters that came from the user, as in a file's name, stay as they are.
pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(&(stand_in, _)) =
            STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(cell.symbol()))
        {
            cell.set_char(stand_in);
        }
    }
}
