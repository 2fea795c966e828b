//! The preprocessor's output, parted into the system's headers and the program's own text.

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use indexmap::IndexSet;
use regex::{Captures, Regex};

use crate::{app::words::pattern, host::language::source::NOT_CODE};

/// Says where the next line comes from. The flag 3 means a system's header.
static MARKER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^# (\d+) "(.*)"((?: \d)*)\s*$"#));
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\([0-7]{3}|.)"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub file: usize,
    pub line: usize,
}

#[derive(Default)]
pub struct Preprocessed {
    pub system: String,
    pub own: String,
    /// One for each line of `own`.
    pub origins: Vec<Origin>,
}

impl Preprocessed {
    /// Adds the paths of the program's own files to `files`, whose places number them.
    pub fn of(output: &[u8], files: &mut IndexSet<String>) -> Self {
        let (mut parted, mut is_own) = (Self::default(), HashMap::new());
        let mut origin: Option<Origin> = None;
        for line in as_text(output).lines() {
            if let Some(marker) = line.starts_with("# ").then(|| MARKER.captures(line)).flatten() {
                let path = unescaped(&marker[2]);
                // A system's macro has the flag too, in the middle of the program's own line.
                let is_own = *is_own
                    .entry(path.clone())
                    .or_insert(!marker[3].contains('3') && !path.starts_with('<'));
                let line = marker[1].parse().unwrap_or(1);
                let path = path.trim_start_matches("./").to_owned();
                origin = is_own.then(|| Origin { file: files.insert_full(path).0, line });
            } else if let Some(origin) = &mut origin {
                parted.own.extend([line, "\n"]);
                parted.origins.push(*origin);
                origin.line += 1;
            } else if !line.trim().is_empty() {
                parted.system.extend([line, "\n"]);
            }
        }
        parted.own = with_result_types(&parted.own);
        parted
    }
}

/// Old C lets a function leave out that it returns an `int`, but the grammar does not.
fn with_result_types(text: &str) -> String {
    static UNTYPED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?m)(\A|[;}]\s*\n)(\s*(?:static\s+)?)(\w+\s*\([^;{}()]*\)\s*(?:\w[^{}();=]*;\s*)*\{)",
        )
    });
    let typed = UNTYPED.replace_all(text, |found: &Captures<'_>| {
        let before = NOT_CODE.replace_all(&text[..found.get_match().start() + found[1].len()], "");
        let is_outermost = before.matches('{').count() == before.matches('}').count();
        [&found[1], &found[2], if is_outermost { "int " } else { "" }, &found[3]].concat()
    });
    typed.into()
}

/// With the comments gone, a byte that is not UTF-8 lies in a literal, where an escape is the same.
fn as_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let _ = chunk.invalid().iter().try_for_each(|byte| write!(text, "\\{byte:o}"));
    }
    text
}

/// The text that stands between a C literal's quotes.
pub fn unescaped(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut end = 0;
    for escape in ESCAPE.captures_iter(text) {
        bytes.extend(text[end..escape.get_match().start()].bytes());
        end = escape.get_match().end();
        match (&escape[1], u8::from_str_radix(&escape[1], 8)) {
            (_, Ok(byte)) => bytes.push(byte),
            ("n", _) => bytes.push(b'\n'),
            ("r", _) => bytes.push(b'\r'),
            ("t", _) => bytes.push(b'\t'),
            (other, _) => bytes.extend(other.bytes()),
        }
    }
    bytes.extend(text[end..].bytes());
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_own_line_keeps_its_place_through_headers_and_macros() {
        let output = b"# 0 \"<built-in>\"\n# 1 \"./l\\303\\244b.c\"\n# 1 \"/usr/stdio.h\" 1 3 4\n\
            int puts();\n\
            # 1 \"./maze.h\" 1\nint rows;\n# 7 \"./l\\303\\244b.c\" 2\nchar *a =\n\
            # 7 \"./l\\303\\244b.c\" 3 4\n0;\nchar b = '\xdb';\n";
        let mut files = IndexSet::new();
        let parted = Preprocessed::of(output, &mut files);
        assert_eq!(Vec::from_iter(files), ["l\u{e4}b.c", "maze.h"]);
        assert_eq!(parted.system, "int puts();\n");
        assert_eq!(parted.own, "int rows;\nchar *a =\n0;\nchar b = '\\333';\n");
        let places: Vec<_> = parted.origins.iter().map(|it| (it.file, it.line)).collect();
        assert_eq!(places, [(1, 1), (0, 7), (0, 7), (0, 8)]);
    }
}
