//! Ends that a file states by name, such as `start = (7, 11)` and `"goal": [1, 1]`.

use super::surroundings::Numbers;

/// A larger file is all grid, and is not worth another pass.
const MOST_BYTES: usize = 1 << 20;
const NAMES: [&[&str]; 2] = [&["start", "entrance"], &["goal", "end", "exit", "finish"]];

/// Both ends, if the text states each exactly once.
pub fn ends(text: &str) -> Option<Numbers> {
    let text = (text.len() <= MOST_BYTES).then(|| text.to_ascii_lowercase())?;
    let [start, goal] = NAMES.map(|names| {
        let mut pairs = names.iter().flat_map(|name| pairs_after(&text, name));
        pairs.next().filter(|_| pairs.next().is_none())
    });
    let ((start_at, start), (goal_at, goal)) = (start?, goal?);
    Some(Numbers { ends: [start, goal], offsets: [start_at, goal_at] })
}

/// Each place where `name` is a word with two numbers after it, and those numbers.
fn pairs_after(text: &str, name: &str) -> impl Iterator<Item = (usize, [usize; 2])> {
    text.match_indices(name).filter_map(|(at, name)| {
        if text[..at].ends_with(char::is_alphanumeric) {
            return None;
        }
        let rest = text[at + name.len()..].trim_start_matches(['"', '\'', ' ', '\t', ':', '=']);
        // Within brackets a pair may run over several lines.
        let rest = rest.strip_prefix(['(', '[', '{']).map_or(rest, str::trim_start);
        let (row, rest) = number(rest)?;
        let rest = rest.trim_start_matches([' ', '\t']);
        let (col, _) = number(rest.strip_prefix(',').map_or(rest, str::trim_start))?;
        Some((at, [row, col]))
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
