//! The message that a dying program leaves, and the place in its source.

use std::{fmt, sync::LazyLock};

use regex::Regex;

use crate::app::words::pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The line of the transcript at which it begins.
    pub line: usize,
    pub message: String,
    /// The name of the program's file, and the line in it.
    place: Option<(String, usize)>,
}

impl Crash {
    /// Whether the program only asked for more input than there was.
    pub fn is_end_of_input(&self) -> bool {
        is_end_of_input(&self.message)
    }
}

/// Whether an exception's message is what Python's `input` or Java's `Scanner` says at the end.
pub fn is_end_of_input(message: &str) -> bool {
    ["EOFError", "NoSuchElementException"].iter().any(|name| message.contains(name))
}

impl fmt::Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        self.place.iter().try_for_each(|(file, line)| write!(out, " (at {file}:{line})"))
    }
}

const TRACEBACK: &str = "Traceback (most recent call last)";

static CRASH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"[a-z](Exception|Error)(:|\s*$)|java\.[a-z.]+[A-Za-z]+(Exception|Error)",
        r"|Exception in thread|Traceback \(most|panicked at|^panic: |Sanitizer:",
        r"|(?i:unhandled exception|segmentation fault|core dumped|stack overflow|terminate called)",
    ))
});
/// A JVM repeats its options as it starts, and some of them are named after errors.
static BANNER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"Picked up \w+:|-XX:|^\s*(WARNING|[Ww]arning|Note):|VM warning"));
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"([\w$-]+\.(?:java|kt|py|rs|c|cc|cpp|cs|go|js))(?::|:line |", line )([0-9]+)"#)
});
static LIBRARY_FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"at (java|jdk|sun)\.|[/\\](lib[/\\]python|Lib[/\\])"));

#[derive(Debug, Default)]
pub struct CrashReader {
    pub crash: Option<Crash>,
    /// Python quotes source lines, which must not be read as output, and names the error last.
    is_in_traceback: bool,
}

impl CrashReader {
    /// Whether this line is part of a crash.
    pub fn take(&mut self, line: usize, text: &str) -> bool {
        let is_indented = text.starts_with([' ', '\t']);
        let is_frame = self.crash.is_some() && is_indented && text.trim_start().starts_with("at ");
        if !(self.is_in_traceback || is_frame || CRASH.is_match(text) && !BANNER.is_match(text)) {
            return false;
        }
        let crash =
            self.crash.get_or_insert_with(|| Crash { line, message: quote(text), place: None });
        // The innermost frame comes last in Python, and first elsewhere.
        if self.is_in_traceback || crash.place.is_none() {
            crash.place = place(text).or(crash.place.take());
        }
        if self.is_in_traceback && !is_indented && !text.is_empty() {
            (crash.message, self.is_in_traceback) = (quote(text), false);
        }
        self.is_in_traceback |= text.contains(TRACEBACK);
        true
    }
}

fn place(text: &str) -> Option<(String, usize)> {
    let found = PLACE.captures(text).filter(|_| !LIBRARY_FRAME.is_match(text))?;
    Some((quote(&found[1]), found[2].parse().ok()?))
}

/// The start of a line, with nothing in it that a terminal would act on.
fn quote(text: &str) -> String {
    text.trim().chars().filter(|letter| !letter.is_control()).take(200).collect()
}
