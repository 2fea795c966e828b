use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

use super::pattern;

/// A colour or a cursor move, a title or a link, and a choice of character set.
static ESCAPE_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\x1b(?:\[[0-?]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\([0-~])"));

/// Removes colours and other terminal escape codes from what a program printed.
pub fn without_escape_codes(text: &str) -> Cow<'_, str> {
    ESCAPE_CODE.replace_all(text, "")
}
