//! The names that a program, a JSON object or a line of text gives a value.

/// A larger file is all grid, so only this much at each end of it is searched.
const SEARCHED: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    Pair([usize; 2]),
    /// A pair whose parts are named, as in `{"x": 1, "y": 7}`.
    RowAndColumn([usize; 2]),
    Other,
}

impl Value {
    /// The names of a row, and those of a column.
    pub const AXES: [&[&str]; 2] = [&["row", "r", "y"], &["col", "column", "c", "x"]];

    pub fn pair(self) -> Option<[usize; 2]> {
        if let Self::Pair(pair) | Self::RowAndColumn(pair) = self { Some(pair) } else { None }
    }
}

/// Each name with its value. In code, comments do not count.
pub fn assignments(text: &str, is_code: bool) -> Vec<(&str, Value)> {
    let tokens = tokens(text, is_code);
    let mut assigned = Vec::new();
    let mut rest = &*tokens;
    while let [before, after @ ..] = rest {
        // Python assigns to several names at once, as in `start, end = (0, 0), (4, 5)`.
        let more = after.chunks(2).take_while(|two| *before == "\n" && two.get(1) == Some(&","));
        let (names, tail) = after.split_at(after.len().min(2 * more.count() + 1));
        let count = names.len().div_ceil(2);
        let values = match tail {
            // A type may stand between a name and its value.
            [":", line @ ..] if is_code => {
                let typed =
                    line.iter().take(12).take_while(|it| **it != "\n").position(|it| *it == "=");
                Some(&line[typed.map_or(0, |at| at + 1)..])
            }
            ["=" | ":", values @ ..]
            | ["[", "]", "=", values @ ..]
            | ["[", _, "]", "=", values @ ..] => Some(values),
            ["at" | "is", values @ ..] | values => {
                Some(values).filter(|_| !is_code && value(values, true).0.pair().is_some())
            }
        };
        rest = after;
        if let Some(mut values) = values {
            for name in names.iter().step_by(2) {
                let (found, later) = value(values, count == 1);
                assigned.push((*name, found));
                values = later.get(1..).unwrap_or_default();
            }
            rest = &after[names.len().saturating_sub(1)..];
        }
    }
    assigned
}

/// The value that `tokens` begin with, and what follows it. With `is_alone`, a pair needs no brackets.
fn value<'a, 'b>(tokens: &'a [&'b str], is_alone: bool) -> (Value, &'a [&'b str]) {
    let number = |token: &str| {
        token.trim_matches([' ', '(', ')']).trim_end_matches(".0").parse::<usize>().ok()
    };
    let axis =
        |name: &str| Value::AXES.iter().position(|names| names.contains(&&*name.to_lowercase()));
    // A constructor may come first, as in `new Point(7, 11)`.
    let is_name = |token: &&&str| token.starts_with(char::is_alphabetic);
    let (found, rest) = match &tokens[tokens.iter().take(2).take_while(is_name).count()..] {
        ["(" | "[" | "{", rest @ ..] => {
            let length = rest.iter().take(16).position(|it| ")]}".contains(it)).unwrap_or(0);
            let inside: Vec<&str> =
                rest[..length].iter().copied().filter(|it| !",:=\n".contains(it)).collect();
            let found = match *inside {
                [a, b] => number(a).zip(number(b)).map(|pair| Value::Pair(pair.into())),
                [x, a, y, b] => match (axis(x).zip(number(a)), axis(y).zip(number(b))) {
                    (Some((0, row)), Some((1, col))) | (Some((1, col)), Some((0, row))) => {
                        Some(Value::RowAndColumn([row, col]))
                    }
                    _ => None,
                },
                _ => None,
            };
            (found, rest.get(length + 1..).unwrap_or_default())
        }
        [a, ",", b, rest @ ..] | [a, b, rest @ ..]
            if is_alone && number(a).and(number(b)).is_some() =>
        {
            (number(a).zip(number(b)).map(|pair| Value::Pair(pair.into())), rest)
        }
        // A string may hold a pair, as in `"7,11"`.
        _ => {
            match tokens.first().map(|it| it.split(',').map(number).collect::<Vec<_>>()).as_deref()
            {
                Some(&[Some(a), Some(b)]) => (Some(Value::Pair([a, b])), &tokens[1..]),
                Some(&[one]) => (one.map(Value::Number), &tokens[1..]),
                _ => (None, tokens),
            }
        }
    };
    let is_in_a_sum = rest.first().is_some_and(|next| "+-*/%".contains(next));
    (found.filter(|_| !is_in_a_sum).unwrap_or(Value::Other), rest)
}

/// Words, numbers, signs and line ends. A string is one token, without its quotes.
fn tokens(text: &str, is_code: bool) -> Vec<&str> {
    let mut tokens = vec!["\n"];
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let until = |end: &str, from: usize| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let is_word =
            |it: char| it.is_alphanumeric() || it == '_' || it == '.' && first.is_ascii_digit();
        let line = || rest.find('\n').unwrap_or(rest.len());
        let (length, is_kept) = match first {
            _ if text.len() - rest.len() > SEARCHED && rest.len() > SEARCHED => (
                (rest.len() - SEARCHED..).find(|&at| rest.is_char_boundary(at)).unwrap_or(0),
                false,
            ),
            ' ' | '\t' => (1, false),
            _ if is_code && (first == '#' || rest.starts_with("//")) => (line(), false),
            _ if is_code && rest.starts_with("/*") => (until("*/", 2), false),
            _ if rest.starts_with("\"\"\"") => (until("\"\"\"", 3), false),
            '"' | '\'' => (rest[1..].find([first, '\n']).map_or(1, |at| at + 2), true),
            _ if is_word(first) => (rest.find(|it| !is_word(it)).unwrap_or(rest.len()), true),
            _ if rest.starts_with("==") => (2, true),
            _ => (first.len_utf8(), true),
        };
        let token = rest[..length].trim_matches(['"', '\'']).trim_end_matches('.');
        tokens.extend((is_kept && !token.is_empty()).then_some(token));
        rest = &rest[length..];
    }
    tokens
}
