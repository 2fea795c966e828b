//! One line of the text, and where it lies.

use std::ops::Range;

use regex_lite::Regex;

use super::symbol::SymbolSet;

/// How many lines are enough to tell how a file is written.
pub const SAMPLE: usize = 1000;
/// What may lie around and between cells, and so cannot make a row on its own.
pub const PADDING: &[u8] = b" \t;,\"'";

#[derive(Clone, Copy, Debug)]
pub struct TextLine<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl TextLine<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_blank(self) -> bool {
        self.text.bytes().all(|byte| PADDING.contains(&byte))
    }
}

/// The lines of `text` within `span`.
pub fn lines(
    text: &str,
    span: Range<usize>,
) -> impl DoubleEndedIterator<Item = TextLine<'_>> + Clone {
    text[span].split('\n').map(move |line| TextLine { text: line, offset: offset_in(text, line) })
}

/// Whether any of `bytes` is there. On a whole file it is many times quicker than `contains`.
pub fn holds(text: impl AsRef<[u8]>, bytes: &[u8]) -> bool {
    bytes.iter().any(|&byte| memchr::memchr(byte, text.as_ref()).is_some())
}

/// Compiles one of the reader's own patterns.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the reader's patterns are fixed, and the tests use each")
}

/// Where `part`, which is a slice of `text`, begins in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The part of `text` in `span`, with line ends in place of all before it, so that it keeps its
/// offsets.
pub fn alone(text: &str, span: Range<usize>) -> String {
    "\n".repeat(span.start) + &text[span]
}

/// The lines within `span` that could be rows.
pub fn clean_lines<'a>(
    text: &'a str,
    span: Range<usize>,
    symbols: &SymbolSet,
) -> impl DoubleEndedIterator<Item = TextLine<'a>> + Clone + use<'a> {
    let allowed = symbols.clone().with(PADDING);
    lines(text, span).filter(move |line| !line.is_blank() && allowed.has_all(line.text.as_bytes()))
}
