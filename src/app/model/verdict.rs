//! What a program says, in its own words, about whether it solved the maze.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::RegexSet;

/// Each pattern and what it means. The first that matches a line decides.
const PHRASES: [(&str, Option<bool>); 14] = [
    // A note left in unfinished code, a question, and a time.
    (r"todo|fixme|implement|goes here|\?\s*$", None),
    (r"solved\W*(in\W*)?[0-9.]+\s*(ms|s|secs?|[a-z]*seconds)\b", None),
    // Something other than the way out was found, or went well.
    (
        r"\b(file|class|module|command)\b.*\bfound|found (a |the )?(wall|start|entrance)|(start|entrance) (not )?found",
        None,
    ),
    (
        r"\b(load|read|pars|compil|buil|creat|generat)\w*\b.*success|success\w* (load|read|pars|compil|buil|creat|generat)",
        None,
    ),
    (
        r"(solved|solvable|found|reachable|exists|success|result|path|solution)\W*(false|no|none|null)\W*$|(solved|found)[:=?\s]+0\s*$|(path|solution)\W*\[\]",
        Some(false),
    ),
    (r"^[*= ]*(false|no|none|-1)[*=.! ]*$|(^|\s)0 (paths|solutions|ways|routes)", Some(false)),
    // These are clear enough to count even on a line that also speaks of a dead end.
    (
        r"not\s*(be\s*)?solv|no\s*solution|(solution|path)\s*(was|is)?\s*not\s*found|unsolv",
        Some(false),
    ),
    (
        r"^\W*((the\s*)?maze\s*(is|was)?\s*solved|solved|(solution|path)\s*(was|is)?\s*found)",
        Some(true),
    ),
    // A remark about one dead end.
    (r"dead.?end|backtrack|back(ing)? (up|out)", None),
    // The value after a label outweighs the label's words, which may be about something else.
    (
        r"\b(solved?|found|reach\w*)\b.*\b(exit|goal|end|finish|target|destination|path|maze)\W*(false|no)\W*$",
        Some(false),
    ),
    (r"\b(solved|found|reached|escaped) [\w\s']+[:=?]\s*(false|no)\W*$", None),
    (
        r"(\b(no|not|cannot|unable|never|failed)\b|n't)[\w\s']{0,30}\b(paths?|solutions?|solved?|solvable|way|route|exit|found|find|reach\w*|escape\w*|possible|exists?|get (out|to|there|through))\b",
        Some(false),
    ),
    (
        r"unreach|impossible|\bstuck\b|\btrapped\b|(found|solved|solvable|exists)\W*false",
        Some(false),
    ),
    (
        r"\b(solved|solvable|found|reached|escaped|success\w*)\b|^[*= ]*(true|yes)[*=.! ]*$|(path|solution|route) exists|there (is|exists) a (valid )?(path|way|route|solution)",
        Some(true),
    ),
];

/// Only this many characters of a line are looked at, since no verdict is longer.
const LONGEST: usize = 200;

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    RegexSet::new(PHRASES.map(|(pattern, _)| pattern))
        .expect("the patterns are fixed, and the tests use them")
});

/// Whether the output says that the maze was solved. The last verdict in it counts.
pub fn verdict_in(output: &str) -> Option<bool> {
    output.lines().rev().take(1000).find_map(verdict_of)
}

pub fn verdict_of(line: &str) -> Option<bool> {
    PHRASES[PATTERNS.matches(&plain(line)).iter().next()?].1
}

/// The start of a line in lower-case ASCII, on which patterns are far quicker, with single spaces.
pub fn plain(line: &str) -> String {
    let plain = |letter: char| match letter {
        '’' => '\'',
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        _ => '~',
    };
    let text: String = line.chars().take(LONGEST).map(plain).collect();
    text.split_whitespace().join(" ")
}

/// Whether the line is one that an exercise prints once for each maze.
pub fn is_exercise_verdict(line: &str) -> bool {
    let letters = line.chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    ["solved", "notsolved", "solutionfound", "solutionnotfound"]
        .iter()
        .any(|verdict| letters.eq_ignore_ascii_case(verdict))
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
            ("Solved by backtracking", Some(true)),
            ("Solved: 0", Some(false)),
            ("No.", Some(false)),
            ("Reached the exit: False", Some(false)),
            ("Reached the queen: False", None),
            ("Solved\nFound treasure: False", Some(true)),
            ("Found a dead end: false", None),
            ("You can't get to the fountain", Some(false)),
            ("\u{1}ÿ%no&\u{7f}", None),
            ("*** NOT SOLVED ***\nBUILD SUCCESSFUL (total time: 0 seconds)", Some(false)),
            ("Maze loaded successfully", None),
            ("Is the maze solvable?", None),
        ] {
            assert_eq!(verdict_in(output), verdict, "{output}");
        }
    }
}
