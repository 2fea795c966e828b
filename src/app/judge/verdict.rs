//! What a program says, in its own words, about whether it solved the maze.

use std::sync::LazyLock;

use regex::RegexSet;

/// Each pattern and what it means. The first that matches a line decides.
const PHRASES: [(&str, Option<bool>); 6] = [
    // A note left in unfinished code, and a remark about one dead end.
    (r"todo|implement|dead.?end|backtrack|back(ing)? (up|out)", None),
    (
        r"(solved|solvable|found|reachable|exists|success|result)\W*(false|no|none|null)\b|^\W*(false|no|none|-1)\W*$|(^|\s)0 (paths|solutions|ways|routes)",
        Some(false),
    ),
    (
        r"(\b(no|not|cannot|unable|never|failed)\b|n't)[\w\s']{0,30}\b(paths?|solutions?|solved?|solvable|way|route|exit|found|find|reach\w*|escape\w*|possible|exists?|get out)\b",
        Some(false),
    ),
    (r"unsolv|unreach|impossible|\bstuck\b|\btrapped\b", Some(false)),
    // A time is no verdict.
    (r"solved\W*(in\W*)?[\d.]+\s*(ms|s|secs?|\w*seconds)\b", None),
    (
        r"\b(solved|solvable|found|reached|escaped|success\w*)\b|^\W*(true|yes)\W*$|(path|solution) exists",
        Some(true),
    ),
];

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(PHRASES.map(|(pattern, _)| pattern))
        .expect("the patterns are fixed, and the tests use them")
});

/// The last word counts.
pub fn verdict_in(output: &str) -> Option<bool> {
    let verdict = |line: &str| PHRASES[PATTERNS.matches(&line.to_lowercase()).iter().next()?].1;
    output.lines().rev().take(1000).find_map(verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_is_read_in_any_usual_words() {
        for (output, verdict) in [
            ("No valid path found", Some(false)),
            ("The maze can't be solved.", Some(false)),
            ("Solvable: false", Some(false)),
            ("Found the exit!\n*** NOT SOLVED ***\n#.#", Some(false)),
            ("Path found, with 12 steps", Some(true)),
            ("TODO: no solution implemented yet", None),
            ("Solved: 0.002 seconds", None),
        ] {
            assert_eq!(verdict_in(output), verdict, "{output}");
        }
    }
}
