//! Gives each of a file's symbols one byte, so that the later stages need not know of Unicode.

use super::{ReadOptions, Role, symbol::is_box_drawing};

/// Control characters that no maze is written in. The first always stands for `█`.
pub const STAND_INS: &[u8] =
    b"\x7f\x01\x03\x04\x05\x06\x07\x08\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1b\x1c\x1d\x1e\x1f";
/// What is punctuation around cells, unless an option says that it is a cell.
const SYNTAX: &str = ",;\"'`[]{}()|";
/// A foreign letter that stands this often is no part of a title.
const OFTEN: usize = 4;
/// More distinct characters than this are prose.
const MOST_COUNTED: usize = 64;

/// The characters that have a stand-in, in the order of [`STAND_INS`].
#[derive(Clone, Debug)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// The symbols in `options` that cannot stand for themselves.
    pub fn named(options: &ReadOptions) -> Self {
        let named = options.roles().map(|(symbol, _)| symbol);
        let mut alphabet = Self(vec!['█']);
        named.filter(|&it| !it.is_ascii() || SYNTAX.contains(it)).for_each(|it| alphabet.add(it));
        alphabet
    }

    /// Adds the foreign characters of `text` that could be cells, the commonest first.
    pub fn learn(&mut self, text: &str) {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for letter in text.chars().filter(|&letter| !letter.is_ascii()) {
            match counts.iter().position(|counted| counted.0 == letter) {
                Some(at) => counts[at].1 += 1,
                None if counts.len() < MOST_COUNTED => counts.push((letter, 1)),
                None => {}
            }
        }
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for (letter, count) in counts {
            let is_prose = "—–×\u{fffd}".contains(letter)
                || letter.is_control()
                || (letter.is_alphabetic() && count < OFTEN);
            if !is_prose && !is_box_drawing(letter) {
                self.add(letter);
            }
        }
    }

    fn add(&mut self, letter: char) {
        if !self.0.contains(&letter) && self.0.len() < STAND_INS.len() {
            self.0.push(letter);
        }
    }

    /// Whether the options name a symbol that needs a stand-in.
    pub fn has_named(&self) -> bool {
        self.0.len() > 1
    }

    /// The byte that the decoded text has for `letter`.
    pub fn byte(&self, letter: char) -> Option<u8> {
        match self.0.iter().position(|&known| known == letter) {
            Some(at) => Some(STAND_INS[at]),
            None => u8::try_from(letter).ok().filter(u8::is_ascii),
        }
    }

    /// What the file had where the decoded text has `letter`.
    pub fn shown(&self, letter: impl Into<char>) -> char {
        let letter = letter.into();
        let standing_in = STAND_INS.iter().zip(&self.0).find(|(it, _)| char::from(**it) == letter);
        standing_in.map_or(letter, |(_, &shown)| shown)
    }

    /// The bytes that `options` name, with their roles.
    pub fn roles(&self, options: &ReadOptions) -> Vec<(u8, Role)> {
        options.roles().filter_map(|(symbol, role)| Some((self.byte(symbol)?, role))).collect()
    }
}
