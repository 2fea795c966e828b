//! A path that is given as directions: `RRDD`, `E E S`, `right, down`, or arrows.

use itertools::Itertools;

use crate::engine::Direction;

const LABELS: [&str; 8] =
    ["path", "move", "route", "direction", "solution", "step", "answer", "result"];
const ARROWS: &str = "↓↙←↖↑↗→↘";

/// The directions that make up the whole line, after any label. Each word such as `RRDD` is a list
/// of its own, since it may be one of several paths.
pub fn read(line: &str) -> Option<Vec<Vec<Direction>>> {
    // A remark may follow, as in `RRDD (4 moves)`.
    let remark = line.rsplit_once(" (").filter(|(_, it)| it.ends_with(')') && !it.contains(','));
    let line = remark.map_or(line, |(line, _)| line);
    // Moves may be numbered, as in `3. Right`.
    let numbered = line.split_once(['.', ')']).filter(|(it, _)| it.trim().parse::<u32>().is_ok());
    let line = numbered.map_or(line, |(_, rest)| rest);
    let (label, list) = line.rsplit_once([':', '=']).unwrap_or(("", line));
    let label = label.to_lowercase();
    let is_labelled = LABELS.iter().any(|word| label.contains(word));
    if !(label.is_empty() || is_labelled) || label.contains("order") {
        return None;
    }
    let words = words(list);
    if words.len() > 1 && words.iter().all(|word| word.len() > 1 && one(word).is_none()) {
        return words.iter().map(|word| letters(word, is_labelled)).collect();
    }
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
    (!is_legend && !is_wall).then_some(vec![moves])
}

/// Whether the line is mostly directions, though [`read`] may make nothing of it.
pub fn resembles(line: &str) -> bool {
    const FEWEST: usize = 4;
    let words = words(line.rsplit([':', '=']).next().unwrap_or(line));
    let (moves, all): (Vec<_>, _) = match *words {
        [word] => (word.matches(['U', 'D', 'L', 'R']).filter_map(one).collect(), word.len()),
        // Single letters may be the cells of a grid.
        _ => {
            (words.iter().filter(|it| it.len() > 1).filter_map(|it| one(it)).collect(), words.len())
        }
    };
    moves.len() >= FEWEST && 3 * moves.len() >= 2 * all && !moves.iter().all_unique()
}

fn words(list: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;[]'\"".contains(letter);
    list.split("->").flat_map(|part| part.split(is_gap)).filter(|word| !word.is_empty()).collect()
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
