//! Notices that a program is plainly going round in a circle, so that it need not run to the limit.
//!
//! It is, when the same lines touch the same cells over and over, and nothing that those lines
//! test is getting anywhere.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Index, SourceLine, Value};

/// How many lines are looked at together: a third of a second of Python.
const WINDOW: usize = 1 << 15;
/// A pattern must come this often in a window.
const FEWEST_ROUNDS: usize = 8;
const TESTS: [&str; 6] = ["if", "elif", "while", "for", "case", "assert"];
/// A loop with a word that starts like one of these may wait for time, luck or input.
const WAITING_WORDS: [&str; 12] = [
    "time",
    "perf_counter",
    "monotonic",
    "now",
    "nano",
    "current_time",
    "currentTime",
    "rand",
    "choice",
    "input",
    "readLine",
    "hasNext",
];

#[derive(Debug, Default)]
pub struct CircleWatch {
    /// Each line, with the last cell that it touches.
    lines: Vec<(SourceLine, Option<Index>)>,
    values: HashSet<(Value, Value)>,
    /// For each name, the index in `lines` at which it last got a value that it never had before.
    last_new_value: HashMap<Value, usize>,
    /// How many items all lists together have gained.
    pub growth: isize,
    /// The depth of calls, and the number of objects, when the window began.
    depth: usize,
    objects: usize,
}

impl CircleWatch {
    pub fn is_full(&self) -> bool {
        self.lines.len() >= WINDOW
    }

    pub fn restart(&mut self, depth: usize, objects: usize) {
        *self = Self { depth, objects, ..Self::default() };
    }

    pub fn begin_line(&mut self, line: SourceLine) {
        self.lines.push((line, None));
    }

    pub fn touch(&mut self, cell: Index) {
        if let Some((_, touched)) = self.lines.last_mut() {
            *touched = Some(cell);
        }
    }

    pub fn assign(&mut self, name: Value, value: Value) {
        // An endless loop may make new objects in every round, so those are no sign of progress.
        if value.object().is_none_or(|id| id as usize <= self.objects)
            && self.values.insert((name, value))
        {
            self.last_new_value.insert(name, self.lines.len());
        }
    }

    pub fn is_circle<'a>(
        &self,
        depth: usize,
        text_of: impl Fn(SourceLine) -> &'a str,
        name_of: impl Fn(Value) -> String,
    ) -> bool {
        let period = period(&self.lines);
        let (rounds, round) = (self.lines.len() / period.max(1), &self.lines[..period]);
        // A recursion that only goes deeper is left to overflow, as it would in a plain run. A list
        // that is being emptied, or filled with no maze in sight, is work that will end.
        let is_working = depth > self.depth + rounds / 2
            || self.growth < -(rounds as isize) / 2
            || (self.growth > rounds as isize / 2 && round.iter().all(|(_, cell)| cell.is_none()));
        if rounds < FEWEST_ROUNDS || is_working {
            return false;
        }
        // These names still got new values in the window's second half.
        let changing = self.last_new_value.iter().filter(|&(_, &at)| at > WINDOW / 2);
        let last_part = |name: Value| name_of(name).rsplit('.').next().map(String::from);
        let changing: HashSet<String> = changing.filter_map(|(&name, _)| last_part(name)).collect();
        let tests_a_change = |part: &str| {
            words(part).skip_while(|word| !TESTS.contains(word)).any(|word| changing.contains(word))
        };
        let may_end = |line: SourceLine| {
            let text = text_of(line);
            text.split(['{', '}']).any(tests_a_change)
                || words(text).any(|word| WAITING_WORDS.iter().any(|start| word.starts_with(start)))
        };
        let lines: BTreeSet<SourceLine> = round.iter().map(|&(line, _)| line).collect();
        !lines.into_iter().any(may_end)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The length of the pattern that `items` repeat, by the Knuth-Morris-Pratt prefix function.
fn period<T: PartialEq>(items: &[T]) -> usize {
    let mut borders = vec![0; items.len()];
    for end in 1..items.len() {
        let mut border = borders[end - 1];
        while border > 0 && items[end] != items[border] {
            border = borders[border - 1];
        }
        borders[end] = border + usize::from(items[end] == items[border]);
    }
    items.len() - borders.last().unwrap_or(&0)
}
