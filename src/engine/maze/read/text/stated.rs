//! Ends that a file states by name, as in `start = (7, 11)`, `"goal": {"x": 1, "y": 3}` and
//! `int startRow = 7, startCol = 11`.

use super::{WrittenEnds, line::offset_in};

/// A larger file is all grid, so only this much at each end of it is searched.
const SEARCHED: usize = 1 << 16;
const NAMES: [&[&str]; 2] = [
    &["start", "entrance", "entry", "source", "src", "begin"],
    &["goal", "end", "exit", "finish", "target", "destination", "dest"],
];
/// What may follow an end's name, as in `start_pos`.
const PLACES: &[&str] = &["", "pos", "position", "point", "cell", "node", "location", "coords"];
/// The names of a row, and those of a column.
const AXES: [&[&str]; 2] = [&["row", "r", "y", "i"], &["col", "column", "c", "x", "j"]];
/// Stands for an end that is stated, but not as one row and one column. It is on no grid.
const UNREADABLE: [usize; 2] = [usize::MAX; 2];

/// A word or a number, and the punctuation before it.
#[derive(Clone, Copy)]
struct Word<'a> {
    before: &'a str,
    text: &'a str,
}

pub fn ends(text: &str) -> Option<WrittenEnds> {
    let words = words(text);
    let [start, goal] = NAMES.map(|names| stated_end(&words, names));
    let offsets = [start, goal].map(|end| end.map_or(0, |(name, _)| offset_in(text, name)));
    let pairs = [start, goal].map(|end| Some(end?.1));
    (pairs != [None, None]).then_some(WrittenEnds { pairs, offsets, may_be_swapped: true })
}

/// Where one of `names` is first given a value, and the row and the column.
fn stated_end<'a>(words: &[Word<'a>], names: &[&str]) -> Option<(&'a str, [usize; 2])> {
    let (mut first, mut axes) = (None, [Vec::new(), Vec::new()]);
    for (at, word) in words.iter().enumerate() {
        let (name, rest) = (word.text.to_ascii_lowercase().replace('_', ""), &words[at + 1..]);
        let Some(value) = rest.first().filter(|value| is_assigned(value)) else { continue };
        for suffix in names.iter().filter_map(|it| name.strip_prefix(it)) {
            if let Some((axis, number)) = axis_of(suffix).zip(value.text.parse().ok()) {
                axes[axis].push(number);
            } else if let Some(pair) = pair(rest).filter(|_| PLACES.contains(&suffix)) {
                axes.iter_mut().zip(pair).for_each(|(axis, number)| axis.push(number));
            } else {
                continue;
            }
            first.get_or_insert(word.text);
        }
    }
    let is_agreed = axes.iter().all(|axis| axis.iter().all(|&number| number == axis[0]));
    let pair = [*axes[0].first()?, *axes[1].first()?];
    Some((first?, if is_agreed { pair } else { UNREADABLE }))
}

/// Whether only an assignment or a space leads to `value`. It may be on a new line only in brackets.
fn is_assigned(value: &Word<'_>) -> bool {
    let outside = value.before.split(['(', '[', '{']).next().unwrap_or_default();
    !outside.is_empty() && outside.chars().all(|letter| "\"' \t:=,".contains(letter))
}

/// The row and the column that `words` begin with.
fn pair(words: &[Word<'_>]) -> Option<[usize; 2]> {
    let number = |word: &Word<'_>| word.text.parse().ok().filter(|_| !word.before.ends_with('-'));
    let named =
        |name: &Word<'_>, value| axis_of(&name.text.to_ascii_lowercase()).zip(number(value));
    // A constructor may come first, as in `new Point(7, 11)`.
    let is_call = |word: &Word<'_>| word.before.contains(['(', '{']);
    let skipped = match words {
        [new, _, inside, ..] if new.text == "new" && is_call(inside) => 2,
        [name, inside, ..] if name.text.starts_with(char::is_uppercase) && is_call(inside) => 1,
        _ => 0,
    };
    let pair = match &words[skipped..] {
        [row, col, ..] if number(row).is_some() => {
            let is_joined = col.before.trim() == "," || col.before.chars().all(|it| it == ' ');
            number(row).zip(number(col)).filter(|_| is_joined)
        }
        [name, one, other_name, other, ..] => match (named(name, one), named(other_name, other)) {
            (Some((0, row)), Some((1, col))) | (Some((1, col)), Some((0, row))) => Some((row, col)),
            _ => None,
        },
        _ => None,
    };
    // A JSON object that says where an end is must never be passed over.
    let is_json = words[0].before.starts_with("\":") && words[0].before.contains(['{', '[']);
    pair.map(<[usize; 2]>::from).or(is_json.then_some(UNREADABLE))
}

fn axis_of(name: &str) -> Option<usize> {
    AXES.iter().position(|names| names.contains(&name))
}

fn words(text: &str) -> Vec<Word<'_>> {
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let mut words = Vec::new();
    let tail = text.len().saturating_sub(SEARCHED).max(SEARCHED).min(text.len());
    for part in [0..text.len().min(SEARCHED), tail..text.len()] {
        let (mut start, mut last_end) = (part.start, None);
        for run in text.as_bytes()[part].chunk_by(|&a, &b| is_letter(a) == is_letter(b)) {
            let end = start + run.len();
            if is_letter(run[0]) {
                let before = &text[last_end.replace(end).unwrap_or(start)..start];
                // A whole number may be written `1.0`.
                let is_zero_part = before == "." && run.iter().all(|&digit| digit == b'0');
                words.extend((!is_zero_part).then(|| Word { before, text: &text[start..end] }));
            }
            start = end;
        }
    }
    words
}
