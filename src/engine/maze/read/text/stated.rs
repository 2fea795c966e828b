//! Ends that a file states by name, as in `start = (7, 11)`, `"goal": {"x": 1, "y": 3}` and
//! `int startRow = 7, startCol = 11`.

use regex_lite::Captures;

use super::{
    WrittenEnds,
    find::FoundGrid,
    line::{offset_in, pattern},
};

const NAMES: [&str; 2] = ["start|entrance", "goal|end|exit|finish"];
/// These often name something else, so they count only if both ends are stated.
const VAGUE_NAMES: [&str; 2] = ["entry|source|src|begin|from", "target|destination|dest|to"];
/// What may follow an end's name: for the whole place, for its row and for its column.
const PARTS: [&str; 3] =
    ["|s|pos|position|point|cell|node|location|coords", "row|r|y", "col|column|c|x"];
/// Something in brackets, perhaps after a constructor's name, or else all up to the next value.
const VALUE: &str = r"(?:new +)?[\w.]*[(\[{][^)\]}]*[)\]}]|[^\s,;)}=][^\n,;)}]*";
const COMMENT_OR_STRING: &str =
    r#"(?s)""".*?"""|/\*.*?\*/|(?://|#)[^\n]*|(?:"[^"\n]*"|'[^'\n]*'):?"#;
/// Stands for an end that JSON gives in some other form, so that it is refused and not dropped.
const OFF_EVERY_GRID: [usize; 2] = [usize::MAX; 2];

/// The ends that `text` states outside the grid that was `found` in it.
pub fn ends(text: &str, found: &FoundGrid) -> Option<WrittenEnds> {
    let (before, after) = (&text[..found.span.start], &text[found.span.end..]);
    let around = Some([before, after].concat()).filter(|it| (2..1 << 20).contains(&it.len()))?;
    let is_json = text.trim_start().starts_with(['{', '[']);
    let is_code = !is_json && (found.form.is_code() || around.contains("\"\"\""));
    let offset = |at: usize| if at < before.len() { at } else { at + found.span.len() };
    let blank = |found: &Captures<'_>| {
        let is_key = found[0].ends_with(':') && found[0].starts_with(['"', '\'']);
        if is_code && !is_key { " ".repeat(found[0].len()) } else { found[0].to_owned() }
    };
    let text = pattern(COMMENT_OR_STRING).replace_all(&around, blank);
    let assigned = assignments(&text, is_code);
    let [sure, vague] = [NAMES, VAGUE_NAMES].map(|names| names.map(|it| stated_end(&assigned, it)));
    let either = [0, 1].map(|end| sure[end].or(vague[end].filter(|it| it.1.is_some())));
    let ends = if either.iter().all(Option::is_some) { either } else { sure };
    let ends = ends.map(|end| end.filter(|(_, place)| is_json || place.is_some()));
    ends.iter().any(Option::is_some).then(|| WrittenEnds {
        pairs: ends.map(|end| Some(end?.1.map_or(OFF_EVERY_GRID, |(pair, _)| pair))),
        offsets: ends.map(|end| end.map_or(0, |(name, _)| offset(offset_in(&text, name)))),
        may_be_swapped: ends
            .iter()
            .flatten()
            .filter_map(|end| end.1)
            .all(|(_, is_named)| !is_named),
        may_be_unrelated: is_code,
    })
}

/// Each name that may be an end's, with the text of its value.
fn assignments(text: &str, is_code: bool) -> Vec<(&str, &str)> {
    let names = [NAMES, VAGUE_NAMES].concat().join("|");
    let sign = if is_code { r":[\w .\[\],]+=|[=:]" } else { r"[=:]|at|is|" };
    let bare_pair = r#""?(?:[a-z]+ )?\d+[, ]+(?:[a-z]+ )?\d+"#;
    // Python assigns to several names at once, as in `start, end = (0, 0), (4, 5)`.
    let several = r"^ *(\w+(?:, *\w+)+) *=(.*)";
    let one = format!(r#"\b((?:{names})\w*)(?:\[\d*\])?["']? *(?:{sign}) *({bare_pair}|{VALUE})"#);
    let (value, mut assigned) = (pattern(VALUE), Vec::new());
    for found in pattern(&format!("(?im){several}|{one}")).captures_iter(text) {
        let part = |number: usize| found.get(number).map_or("", |it| it.as_str());
        let values = value.find_iter(part(2)).map(|it| it.as_str());
        assigned.extend(part(1).split(',').map(str::trim).zip(values).chain([(part(3), part(4))]));
    }
    assigned
}

/// A row and a column, and whether they were named as such.
type StatedPlace = ([usize; 2], bool);

/// Where one of `names` is first given a value, and the one place that its values agree on.
fn stated_end<'a>(
    assigned: &[(&'a str, &'a str)],
    names: &str,
) -> Option<(&'a str, Option<StatedPlace>)> {
    let [whole, rows, cols] = PARTS.map(|part| {
        let name = pattern(&format!("(?i)^(?:{names})(?:ing)?_?(?:{part})$"));
        assigned.iter().copied().filter(|it| name.is_match(it.0)).collect::<Vec<_>>()
    });
    let number =
        |values: &[(&str, &str)]| agreed(values.iter().map(|it| it.1.trim().parse().ok()))?;
    match number(&rows).zip(number(&cols)) {
        Some(pair) => Some((rows[0].0, Some((pair.into(), true)))),
        None => Some((whole.first()?.0, agreed(whole.iter().filter_map(|it| place(it.1))))),
    }
}

fn agreed<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|other| other == *first))
}

fn place(value: &str) -> Option<StatedPlace> {
    let inside =
        value.split(['(', '[', '{']).nth(1).unwrap_or(value).replace(".0", "").to_lowercase();
    let words: Vec<&str> =
        inside.split(|it| "\"':=,)]} \t\n".contains(it)).filter(|it| !it.is_empty()).collect();
    let is = |part: usize, name: &str| PARTS[part].split('|').any(|it| it == name);
    let (row, col) = match *words {
        [row, col] => (row, col),
        [a, row, b, col] if is(1, a) && is(2, b) => (row, col),
        [a, col, b, row] if is(2, a) && is(1, b) => (row, col),
        _ => return None,
    };
    Some(([row.parse().ok()?, col.parse().ok()?], words.len() > 2))
}
