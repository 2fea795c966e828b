//! The slips that can be made in one line of a solver.

use std::collections::HashSet;

use regex::{Match, Regex};

use crate::{
    Result,
    solver::{CodeLine, Solver},
};

pub const DELETION: &str = "statement deleted";

/// A kind of edit, a token, and what that token may become.
const REPLACEMENTS: &[(&str, &str, &[&str])] = &[
    ("comparison changed", "<", &["<=", ">"]),
    ("comparison changed", "<=", &["<", ">="]),
    ("comparison changed", ">", &[">=", "<"]),
    ("comparison changed", ">=", &[">", "<="]),
    ("comparison changed", "==", &["!="]),
    ("comparison changed", "!=", &["=="]),
    ("sign changed", "+", &["-"]),
    ("sign changed", "-", &["+"]),
    ("sign changed", "+=", &["-="]),
    ("sign changed", "-=", &["+="]),
    ("sign changed", "++", &["--"]),
    ("sign changed", "--", &["++"]),
    ("and/or swapped", "and", &["or"]),
    ("and/or swapped", "or", &["and"]),
    ("and/or swapped", "&&", &["||"]),
    ("and/or swapped", "||", &["&&"]),
    ("true/false swapped", "True", &["False"]),
    ("true/false swapped", "False", &["True"]),
    ("true/false swapped", "true", &["false"]),
    ("true/false swapped", "false", &["true"]),
    ("negation dropped", "not ", &[""]),
    ("negation dropped", "!", &[""]),
    ("break/continue swapped", "break", &["continue"]),
    ("break/continue swapped", "continue", &["break"]),
];

/// Parts of names that tell the two axes apart, as in `newRow`, `dr` and `ny`.
const AXES: &[(&str, &str)] = &[
    ("row", "col"),
    ("Row", "Col"),
    ("ROW", "COL"),
    ("height", "width"),
    ("r", "c"),
    ("R", "C"),
    ("y", "x"),
    ("Y", "X"),
    ("i", "j"),
];

pub struct Edit<'a> {
    pub kind: &'static str,
    pub line: &'a CodeLine,
    pub new_text: String,
}

/// Every edit of the solver, whether or not it compiles.
pub fn all(solver: &Solver) -> Result<Vec<Edit<'_>>> {
    let mut edits = token_edits(solver)?;
    edits.extend(deletions(solver)?);
    edits.extend(dropped_results(solver)?);
    Ok(edits)
}

fn token_edits(solver: &Solver) -> Result<Vec<Edit<'_>>> {
    // Type arguments, `<<` and `->` are tokens of their own, so as not to pass for operators.
    let token =
        Regex::new(r#""_*"|\b\w+<[\w\[\], <:()]*>+|<<|>>|not |\w+|->|[-+<>=!]=|[-+&|]{2}|\S"#)?;
    let words = solver.code.iter().flat_map(|line| token.find_iter(&line.masked));
    let names: HashSet<&str> = words.map(|word| word.as_str()).collect();
    let mut edits = Vec::new();
    for line in &solver.code {
        for found in token.find_iter(&line.masked) {
            let (word, before, after) =
                (found.as_str(), &line.text[..found.start()], &line.text[found.end()..]);
            let mut add = |kind, new: &str| {
                edits.push(Edit { kind, line, new_text: format!("{before}{new}{after}") });
            };
            if word == "+" && (before.ends_with("\" ") || after.starts_with(" \"")) {
                continue; // It joins the parts of a message.
            }
            for (kind, _, others) in REPLACEMENTS.iter().filter(|(_, old, _)| *old == word) {
                for other in *others {
                    add(kind, other);
                }
            }
            if let Ok(small @ 0..=9) = word.parse::<i32>() {
                for near in [small - 1, small + 1] {
                    add("constant off by one", &near.to_string());
                }
            }
            if let Some(other) = other_axis(word, &names) {
                add("row/column swapped", &other);
            }
            for other in other_symbols(solver, line, found) {
                add("symbol changed", &other);
            }
        }
    }
    Ok(edits)
}

fn other_axis(name: &str, names: &HashSet<&str>) -> Option<String> {
    let swaps = AXES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    swaps
        .map(|(from, to)| name.replacen(from, to, 1))
        .find(|other| other != name && names.contains(other.as_str()))
}

/// The maze's other symbols, if the token is one of them or a mark that a cell is given.
fn other_symbols(solver: &Solver, line: &CodeLine, token: Match) -> Vec<String> {
    let characters: Vec<char> = line.text[token.range()].chars().collect();
    let [quote @ ('"' | '\''), symbol, _] = characters[..] else { return Vec::new() };
    let before = line.masked[..token.start()].trim_end();
    let is_mark = before.ends_with('=') && before.trim_end_matches(['=', '!', ' ']).ends_with(']');
    let is_message = line.masked.contains("print")
        || line.masked.contains(".join")
        || line.masked.contains("<<");
    if is_message || !(is_mark || solver.symbols.contains(&symbol)) {
        return Vec::new();
    }
    let others = solver.symbols.iter().filter(|&&other| other != symbol);
    others.map(|other| format!("{quote}{other}{quote}")).collect()
}

fn deletions(solver: &Solver) -> Result<Vec<Edit<'_>>> {
    let message = Regex::new(r#"^\s*[\w.]*(?:print|puts)\w*\(("_*")?\);?$"#)?;
    // Without a declaration Java never compiles, and finding that out is slow.
    let declaration = Regex::new(r"^\s*(static|private|int|char|boolean|[A-Z]\w*)[ <\[]")?;
    let indent = |line: &CodeLine| line.text.len() - line.text.trim_start().len();
    let is_whole = |line: &CodeLine| {
        line.masked.matches(['(', '[', '{']).count() == line.masked.matches([')', ']', '}']).count()
    };
    let mut edits = Vec::new();
    let mut open_brackets = 0;
    for (index, line) in solver.code.iter().enumerate() {
        let continues = open_brackets > 0;
        open_brackets += line.masked.matches(['(', '[']).count();
        open_brackets -= line.masked.matches([')', ']']).count();
        let is_simple = if solver.has_braces() {
            line.masked.ends_with(';') && !declaration.is_match(&line.masked)
        } else {
            !line.masked.ends_with([':', ','])
        };
        if continues || !is_simple || !is_whole(line) || message.is_match(&line.masked) {
            continue;
        }
        // A body of one statement needs a stand-in, or the next statement would take its place.
        let header = solver.code[..index].last().filter(|above| indent(above) < indent(line));
        let is_last = solver.code.get(index + 1).is_none_or(|below| indent(below) < indent(line));
        let new_text = if is_last && header.is_some_and(|above| !above.masked.ends_with('{')) {
            line.text[..indent(line)].to_owned() + if solver.has_braces() { ";" } else { "pass" }
        } else {
            String::new()
        };
        edits.push(Edit { kind: DELETION, line, new_text });
    }
    Ok(edits)
}

/// `return f(x)`, `y = f(x)` and `if (f(x)) return true;` become `f(x)`, for the solver's own `f`.
fn dropped_results(solver: &Solver) -> Result<Vec<Edit<'_>>> {
    let definition = Regex::new(r"(?:def|bool|boolean|int|String|>) (\w+)\(")?;
    let own: Vec<_> = definition.captures_iter(&solver.source).map(|it| it[1].to_owned()).collect();
    let call = format!(r"((?:\w+\.)?(?:{})\(.*\))", own.join("|"));
    let forms = [
        Regex::new(&format!(r"^(\s*)(?:return|\w+ \+?=) {call};?$"))?,
        Regex::new(&format!(r"^(\s*)if \(?{call}[):] return \w+;?$"))?,
    ];
    let bare_call = if solver.has_braces() { "$1$2;" } else { "$1$2" };
    let dropped = solver.code.iter().filter_map(|line| {
        let form = forms.iter().find(|form| form.is_match(&line.text))?;
        let new_text = form.replace(&line.text, bare_call).into_owned();
        Some(Edit { kind: "result dropped", line, new_text })
    });
    Ok(dropped.collect())
}
