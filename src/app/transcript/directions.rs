//! A path that is given as directions: `RRDD`, `E E S`, `right, down`, or arrows.

use itertools::Itertools;

use crate::engine::Direction;

const LABELS: [&str; 6] = ["path", "move", "route", "direction", "solution", "step"];
const ARROWS: &str = "↓↙←↖↑↗→↘";

/// The directions that make up the whole line, after any label.
pub fn read(line: &str) -> Option<Vec<Direction>> {
    let (label, list) = line.rsplit_once([':', '=']).unwrap_or(("", line));
    let label = label.to_lowercase();
    let is_labelled = LABELS.iter().any(|word| label.contains(word));
    if !(label.is_empty() || is_labelled) || label.contains("order") {
        return None;
    }
    let list = list.replace("->", " ");
    let words: Vec<&str> = list
        .split(|letter: char| letter.is_whitespace() || ",;[]'\"".contains(letter))
        .filter(|word| !word.is_empty())
        .collect();
    let moves: Vec<Direction> = match *words {
        [] => return None,
        [verb, word] if ["go", "move"].contains(&&*verb.to_lowercase()) => vec![word.parse().ok()?],
        [word] => letters(word, is_labelled).or_else(|| Some(vec![one(word)?]))?,
        _ => words.iter().map(|word| one(word)).collect::<Option<_>>()?,
    };
    // A list that names each direction once is the program's legend of moves, not a path.
    let is_legend = moves.len() >= 4 && moves.iter().all_unique() && !label.contains("path");
    // A row of `W` is a wall, not a walk to the west.
    let is_wall = !is_labelled && words[0].starts_with('W') && moves.iter().all_equal();
    (!is_legend && !is_wall).then_some(moves)
}

fn one(word: &str) -> Option<Direction> {
    let arrow = ARROWS.chars().position(|arrow| word.chars().eq([arrow]));
    arrow.map(|index| Direction::ALL[index]).or_else(|| word.parse().ok())
}

/// One move to each letter. A word such as `see` needs a label, or capitals, to count.
fn letters(word: &str, is_labelled: bool) -> Option<Vec<Direction>> {
    let is_from = |set: &str| word.chars().all(|letter| set.contains(letter));
    let counts = ["UDLR", "NESW", ARROWS].into_iter().any(is_from)
        || (is_from("udlr") && (is_labelled || word.len() > 4))
        || (is_from("nesw") && is_labelled);
    counts.then(|| word.chars().map(|letter| one(letter.encode_utf8(&mut [0; 4]))).collect())?
}
