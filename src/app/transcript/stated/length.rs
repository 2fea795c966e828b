//! The number that is the answer, among sizes, times and counts of other things.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{At, Lines, numbers_in};
use crate::app::words::pattern;

/// Words next to a number that make it the answer.
static NAMES_LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\b(short|len|dist|move|step|answer|result|min(imum|imal)?\b|fewest|cost|hop)")
});
/// Words next to a number that make it something else.
static NAMES_OTHER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\b(explor|visit|expand|examin|check|queue|stack|call|iterat|debug|time|elapsed|",
        r"rows?\b|col|size|walls?\b|version|[mµn]?s\b|sec|milli|nano|micro)",
    ))
});
/// A position or a size.
static PAIR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"-?[0-9]+(\s*(,|x|X|×|by|\]\[)\s*|\s+)-?[0-9]+"));

const LIKELIEST: u8 = 3;

pub fn find(lines: &Lines<'_>) -> Option<At<usize>> {
    let wording = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
    let uses = lines.iter().counts_by(|at| wording(at.value));
    let mut found = Vec::new();
    for &At { line, value: text } in lines {
        // A line that comes again and again reports progress.
        let is_once = uses[&wording(text)] == 1 || text.trim().parse::<usize>().is_ok();
        let text = PAIR.replace_all(text, "");
        let numbers = numbers_in(&text).collect_vec();
        for (index, number) in numbers.iter().enumerate() {
            let Ok(value) = number.as_str().parse() else { continue };
            let since = index.checked_sub(1).map_or(0, |before| numbers[before].end());
            let words = (&text[since..number.start()], &text[number.end()..]);
            let merit = if follows_prompt(&text[..number.start()], words.1) {
                LIKELIEST
            } else {
                likelihood(words)
            };
            found.push(((is_once, merit), At { line, value }));
        }
    }
    found.into_iter().max_by_key(|&(merit, _)| merit).map(|(_, length)| length)
}

/// Whether a number stands alone after a prompt, whose words say nothing about it.
fn follows_prompt(before: &str, after: &str) -> bool {
    static PROMPT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)\b(enter|type|input|give)\b[^:?>]*[:?>]\s*$"));
    PROMPT.is_match(before) && !after.contains(char::is_alphanumeric)
}

/// How likely a number is the answer, from the words before and after it.
fn likelihood((before, after): (&str, &str)) -> u8 {
    // A prompt has no line break after it, so only the last label is this number's.
    let label = before.trim_end_matches([':', '=', ' ']).rsplit([':', ',', '?', '>']).next();
    let unit = after.split([',', ';', '(', ':']).next().unwrap_or_default();
    let (label, unit) = (label.unwrap_or_default(), unit.split_whitespace().take(2).join(" "));
    let words = format!("{label} {unit}");
    match (NAMES_LENGTH.is_match(&words), NAMES_OTHER.is_match(&words)) {
        _ if !words.contains(char::is_alphabetic) => LIKELIEST,
        (true, false) => LIKELIEST,
        (true, true) | (false, false) => 2,
        (false, true) => 1,
    }
}
