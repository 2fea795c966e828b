//! Ends that a file states by name, as in `start = (7, 11)`, `"goal": {"x": 1, "y": 3}` and
//! `int startRow = 7, startCol = 11`.

use super::{
    WrittenEnds,
    assignments::{Value, assignments},
    line::offset_in,
};

const NAMES: [&[&str]; 2] = [&["start", "entrance"], &["goal", "end", "exit", "finish"]];
/// These often name something else, so they count only if both ends are stated.
const VAGUE_NAMES: [&[&str]; 2] =
    [&["entry", "source", "src", "begin", "from"], &["target", "destination", "dest", "to"]];
/// What may follow an end's name, as in `start_pos`.
const PLACES: &[&str] =
    &["", "s", "pos", "position", "point", "cell", "node", "location", "coords"];

/// The ends that `text` gives a place, in a program if `is_code` and otherwise in plain data.
pub fn ends(text: &str, is_code: bool) -> Option<WrittenEnds> {
    let assigned = assignments(text, is_code);
    let find = |names: &[&str]| stated_end(&assigned, names);
    let [sure, vague] = [NAMES, VAGUE_NAMES].map(|names| names.map(find));
    let either = [0, 1].map(|end| sure[end].or(vague[end].filter(|it| it.1.pair().is_some())));
    let ends = if either.iter().all(Option::is_some) { either } else { sure };
    // A program's variable may hold anything, but data that names an end must give its place.
    let ends = ends.map(|end| end.filter(|(_, value)| !is_code || value.pair().is_some()));
    ends.iter().any(Option::is_some).then(|| WrittenEnds {
        pairs: ends.map(|end| end.map(|(_, value)| value.pair().unwrap_or(OFF_EVERY_GRID))),
        offsets: ends.map(|end| end.map_or(0, |(name, _)| offset_in(text, name))),
        may_be_swapped: ends.iter().flatten().all(|(_, value)| matches!(value, Value::Pair(_))),
        may_be_unrelated: is_code,
    })
}

const OFF_EVERY_GRID: [usize; 2] = [usize::MAX; 2];

/// Where one of `names` is first given a value, and that value unless another disagrees with it.
fn stated_end<'a>(assigned: &[(&'a str, Value)], names: &[&str]) -> Option<(&'a str, Value)> {
    let agreed = |suffixes: &[&str]| {
        let is_named = |name: &str| {
            let name = name.to_ascii_lowercase().replace('_', "");
            let mut rests = names.iter().filter_map(|it| name.strip_prefix(it));
            rests.any(|rest| suffixes.contains(&rest.trim_start_matches("ing")))
        };
        let mut values = assigned.iter().copied().filter(|(name, _)| is_named(name));
        let (name, first) = values.next()?;
        Some((name, if values.all(|(_, value)| value == first) { first } else { Value::Other }))
    };
    match Value::AXES.map(agreed) {
        [Some((name, Value::Number(row))), Some((_, Value::Number(col)))] => {
            Some((name, Value::RowAndColumn([row, col])))
        }
        _ => agreed(PLACES),
    }
}
