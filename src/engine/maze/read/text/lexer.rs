//! The little that arrays have in common across Python, Java, C, JSON and their kin.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeToken<'a> {
    Open,
    Close,
    /// What stands between a pair of quotes.
    Quoted(&'a str),
    /// A number, a name or a bare symbol.
    Word(&'a str),
    /// A quote that its line does not close: an apostrophe, or a slip.
    LoneQuote,
    /// A line's end or a semicolon.
    Break,
}

/// Yields each token with its offset. It skips commas, comments, the names of calls, subscripts and an object's keys.
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, span: Range<usize>) -> Self {
        Self { text: &text[..span.end], at: span.start }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_to(&mut self, end: &str) {
        self.at += self.rest().find(end).unwrap_or(self.rest().len());
    }

    fn next_is(&self, letters: &[char]) -> bool {
        self.rest().trim_start_matches([' ', '\t']).starts_with(letters)
    }

    fn quoted(&mut self, quote: char) -> Option<&'a str> {
        let rest = self.rest();
        let length = rest.find([quote, '\n']).filter(|&end| rest[end..].starts_with(quote))?;
        self.at += length + 1;
        Some(&rest[..length])
    }

    /// Just after a `#`. Java prints an array of characters without quotes, so it may be a cell.
    fn is_comment(&self) -> bool {
        !self.next_is(&[',', ']', '}']) && !self.rest().starts_with(['#', '.', '"'])
    }

    fn word(&mut self, start: usize) -> &'a str {
        let ends = |byte: u8| b" \t\n,;()[]{}\"'".contains(&byte);
        self.at = start
            + 1
            + self.text.as_bytes()[start + 1..].iter().take_while(|&&byte| !ends(byte)).count();
        let word = &self.text[start..self.at];
        // As in `int[][]` and `maze[8][12]`, but not in `vec![`.
        while word.ends_with(char::is_alphanumeric) && self.rest().starts_with('[') {
            let subscript = self.rest().bytes().take(32).position(|byte| byte == b']');
            let Some(length) = subscript else { break };
            self.at += length + 1;
        }
        word
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, CodeToken<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.at;
            let letter = self.rest().chars().next()?;
            self.at += letter.len_utf8();
            let token = match letter {
                ' ' | '\t' | ',' => continue,
                '[' | '{' | '(' => CodeToken::Open,
                ']' | '}' | ')' => CodeToken::Close,
                '\n' | ';' => CodeToken::Break,
                '"' | '\'' => match self.quoted(letter) {
                    Some(_) if self.next_is(&[':']) => continue,
                    Some(inside) => return Some((start + 1, CodeToken::Quoted(inside))),
                    None => CodeToken::LoneQuote,
                },
                '/' if self.rest().starts_with('*') => {
                    self.skip_to("*/");
                    self.at = self.text.len().min(self.at + 2);
                    continue;
                }
                '/' | '#'
                    if self.rest().starts_with('/') || (letter == '#' && self.is_comment()) =>
                {
                    self.skip_to("\n");
                    continue;
                }
                _ => match self.word(start) {
                    // As in `list(` and `b"`.
                    word if word.ends_with(char::is_alphabetic)
                        && self.rest().starts_with(['(', '"']) =>
                    {
                        continue;
                    }
                    word => CodeToken::Word(word),
                },
            };
            return Some((start, token));
        }
    }
}
