//! Our glyphs, for fonts that have only ASCII.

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

/// Any other letter came from the user, as in a file's name, and stays as it is.
pub fn in_ascii(glyph: char) -> char {
    let found = STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(glyph));
    found.map_or(glyph, |&(stand_in, _)| stand_in)
}
