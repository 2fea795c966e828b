//! The ways in which a row of cells is laid out on a line.

use crate::engine::{Maze, Position};

#[derive(Clone, Copy, Debug)]
pub enum RowLayout {
    /// A character to a cell, with any spaces between them, or in a list.
    Packed,
    /// Words or numbers between spaces or commas. The first `labels` of them number the row.
    Fields { labels: usize },
    /// `width` characters to a cell, where spaces are a cell too.
    Columns { width: usize },
    /// A character to a cell, inside a border.
    Framed,
}

impl RowLayout {
    pub const ALL: [Self; 8] = [
        Self::Packed,
        Self::Fields { labels: 0 },
        Self::Columns { width: 1 },
        Self::Columns { width: 2 },
        Self::Columns { width: 3 },
        // A printed list of characters: `['#', ' ', '#']`.
        Self::Columns { width: 5 },
        Self::Fields { labels: 1 },
        Self::Framed,
    ];

    /// A symbol for each cell of the maze's `row`, if the line has the right number of them.
    pub fn cut(self, line: &str, maze: &Maze, row: usize) -> Option<Vec<char>> {
        let symbols = match self {
            Self::Packed => packed(line),
            Self::Fields { labels } => {
                let fields = line.split(|letter| is_punctuation(letter) || letter == '|');
                fields.filter(|field| !field.is_empty()).skip(labels).map(symbol).collect()
            }
            Self::Columns { width } => {
                let letters: Vec<char> = line.trim_end().chars().filter(is_visible).collect();
                let shown = |cell: &[char]| cell.iter().copied().find(|&it| !is_punctuation(it));
                let mut symbols: Vec<char> =
                    letters.chunks(width).map(|cell| shown(cell).unwrap_or(' ')).collect();
                // Spaces at the end of a line get lost, but only floor is drawn as a space.
                while maze.is_open(Position::new(row as i32, symbols.len() as i32)) {
                    symbols.push(' ');
                }
                symbols
            }
            Self::Framed => {
                let letters: Vec<char> = line.trim().chars().collect();
                letters.get(1..letters.len().checked_sub(1)?)?.to_vec()
            }
        };
        (symbols.len() == maze.cols()).then_some(symbols)
    }
}

pub fn packed(line: &str) -> Vec<char> {
    line.chars().filter(|&letter| !is_punctuation(letter)).filter(is_visible).collect()
}

fn is_punctuation(letter: char) -> bool {
    letter.is_whitespace() || "[],'\"".contains(letter)
}

/// Whether it is visible. An emoji may be followed by an invisible variation selector.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "it is what `filter` passes")]
fn is_visible(letter: &char) -> bool {
    !('\u{fe00}'..='\u{fe0f}').contains(letter)
}

/// A field of several characters, such as `-1` or `12`, gets a private character of its own.
fn symbol(field: &str) -> char {
    const PRIVATE: u32 = 0xF_0000;
    let mut letters = field.chars().filter(is_visible);
    if let (Some(only), None) = (letters.next(), letters.next()) {
        return only;
    }
    let hash = field.bytes().fold(0, |hash, byte| (31 * hash + u32::from(byte)) % 0xFFFD);
    char::from_u32(PRIVATE + hash).unwrap_or(char::REPLACEMENT_CHARACTER)
}
