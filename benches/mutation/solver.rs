//! A right solver's source, divided into the code that may be edited and the rest.
//!
//! The maze's data, its ends included, runs from a comment that begins "The maze" to the next blank
//! line. An edit there would only give a right solver another maze.

use std::{fs, path::Path};

use regex::{Captures, Regex};

use crate::Result;

pub struct Solver {
    pub file: String,
    pub source: String,
    pub code: Vec<CodeLine>,
    /// The characters that the maze is drawn with; none if it is made of numbers.
    pub symbols: Vec<char>,
}

pub struct CodeLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// The text with no comment, and `_` for each byte between quotes, so that offsets agree.
    pub masked: String,
}

impl Solver {
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.file_name().ok_or("a solver needs a name")?.to_string_lossy().into_owned();
        let source = fs::read_to_string(path)?;
        let mut solver = Self { file, source, code: Vec::new(), symbols: Vec::new() };
        let comment = if solver.has_braces() { "//" } else { "#" };
        let literal = Regex::new(r#""((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'"#)?;
        let mask = |found: &Captures| format!("\"{}\"", "_".repeat(found[0].len() - 2));
        let mut in_maze = false;
        for (number, text) in (1..).zip(solver.source.lines()) {
            let masked = literal.replace_all(text, mask);
            let (code, remark) = masked.split_once(comment).unwrap_or((&masked, ""));
            in_maze = remark.starts_with(" The maze") || in_maze && !text.trim().is_empty();
            if in_maze {
                let quoted = literal.captures_iter(text).map(|found| found.extract::<1>().1[0]);
                solver.symbols.extend(quoted.flat_map(str::chars));
            } else if !code.trim().is_empty()
                && !code.contains("import ")
                && !code.starts_with(['#', '/'])
            {
                let masked = code.trim_end().to_owned();
                solver.code.push(CodeLine { number, text: text.to_owned(), masked });
            }
        }
        solver.symbols.sort_unstable();
        solver.symbols.dedup();
        Ok(solver)
    }

    pub fn name(&self) -> &str {
        self.file.split_once('.').map_or(&self.file, |(name, _)| name)
    }

    pub fn extension(&self) -> &str {
        self.file.rsplit_once('.').map_or("", |(_, extension)| extension)
    }

    /// Java, C and C++ are edited alike.
    pub fn has_braces(&self) -> bool {
        self.extension() != "py"
    }
}
