//! The figures that a line of prose gives as its answer: a length, or a number of paths.
//!
//! A pattern sees one number as `N`, among the words of its own clause, with `:` for `:` and `=`.
//! `Tiles checked: 40, path length = 9` has the clauses `tiles checked : N` and `path length : N`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Regex, RegexSet};

use crate::app::words::pattern;

/// What the words around a length say of it. A later kind says more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LengthKind {
    /// A number alone on its line.
    #[default]
    Bare,
    /// Steps, which may be those of the whole search.
    Vague,
    OfPath,
    Shortest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FigureKind {
    Length(LengthKind),
    Routes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub kind: FigureKind,
    /// Infinity, a negative number and one that is too large to hold are all `usize::MAX`.
    pub value: usize,
    pub counts_moves: bool,
}

pub const SHORTEST: &str = r"\b(shortest|minim(um|al)|min|fewest|least|optimal)\b";
/// A number that is a value, and not a name as in `maze 2`. It may have a unit.
const VALUE: &str =
    r"(:|\b(is|was|of|in|has|takes|needs|length|distance|steps|moves)) N( UNIT\b.*| long)?$";
const UNIT: &str = "(steps?|moves?|cells?|squares?|tiles?|actions?)";

/// The first pattern that matches a clause decides.
const WORDINGS: [(&str, Option<FigureKind>); 10] = {
    use {
        FigureKind::{Length, Routes},
        LengthKind::{OfPath, Shortest, Vague},
    };
    [
        (
            r"\b(visit|explor|expan|check|examin|tried|call|cost|weigh|time|size|dead|back|wrong|wast|longest|max|average|manhattan|euclid|straight|heuristic|estimat|limit|allow|so far|current|remain|left|right|up\b|down|diagonal|turn|wall|corridor|passage|segment|loop|queue|stack|first N|show|enter|key|per\b|move in|of (the )?(maze|grid|board) )",
            None,
        ),
        (r"\bN (\w+ ){0,2}(paths|routes|ways|solutions)\b", Some(Routes)),
        (r"\b(paths|routes|ways|solutions|(path|route|solution) count)\b.*(:|is) N$", Some(Routes)),
        (r"\b(travel|walk|wander)\w*\b.*\bN\b", Some(Length(Vague))),
        (
            r"^(the )?SHORTEST (: |is )?N$|^shortest : N\b|SHORTEST.*\b(path|route|way|plan|solution|length|dist\w*|UNIT)\b.*(VALUE|N UNIT)",
            Some(Length(Shortest)),
        ),
        (
            r"SHORTEST (path|route|length|distance|UNIT) N$|SHORTEST( is| of| :)? N UNIT|^shortest [a-z]+ : N (steps|moves)$",
            Some(Length(Shortest)),
        ),
        (
            r"^(the |total )?(length|distance)( (of|to|from) .*)? (: |is )?N( UNIT)?$|\bN UNIT away",
            Some(Length(OfPath)),
        ),
        (
            r"\b(path|route|solution)\b.*\blength (: |is |of )?N( UNIT)?$|\b(path|route|solution)( found)? (:|is|of|has|takes) N UNIT|\b(path|route)( found)? with N (cells|squares)|UNIT (in|on) (the )?(path|route) (:|is) N$",
            Some(Length(OfPath)),
        ),
        (
            r"\b(in|after|took|takes|with) N (steps?|moves?)\b|^N (steps|moves)( :)?$",
            Some(Length(Vague)),
        ),
        (
            r"^(total |number of )*(steps|moves)( taken| made| needed)? (:|is) N$",
            Some(Length(Vague)),
        ),
    ]
};

static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
    let whole = |source: &str| {
        source.replace("VALUE", VALUE).replace("UNIT", UNIT).replace("SHORTEST", SHORTEST)
    };
    RegexSet::new(WORDINGS.map(|(source, _)| whole(source)))
        .expect("the patterns are fixed, and the tests use them")
});

/// Positions, lists, fractions and times: numbers that stand together are no figures.
static GROUPS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[(\[]\d+\W+\d+[)\]]|\d+([^\w(]+\d+)+|\d+ ?x ?\d+"));
/// What changes no figure, as in `Length (moves): 4.0`.
static ASIDES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\([a-z ]+\)|\.0\b"));
static TOKENS: LazyLock<Regex> = LazyLock::new(|| pattern(r"-?\d+|[a-z]+|[:=,;()|.!]"));

/// `text` is a line as [`plain`](crate::app::model::verdict::plain) gives it.
pub fn read(text: &str) -> Vec<Figure> {
    if let Some(value) = number(text) {
        let kind = FigureKind::Length(LengthKind::Bare);
        return vec![Figure { kind, value, counts_moves: false }];
    }
    let text = ASIDES.replace_all(text, " ");
    let text = GROUPS.replace_all(&text, " cell ");
    let tokens = TOKENS.find_iter(&text).map(|it| it.as_str()).collect_vec();
    let clauses = tokens.split(|token| ",;()|.!".contains(token) || *token == "and");
    clauses.flat_map(in_clause).collect()
}

fn in_clause(tokens: &[&str]) -> Vec<Figure> {
    let words = tokens.split(|token| number(token).is_some()).collect_vec();
    let values = tokens.iter().filter_map(|token| number(token));
    let figure = |(index, value): (usize, usize)| {
        let (before, after) = (words[index], words[index + 1]);
        // Words that lead up to another number are that number's label, but for a unit.
        let is_label = index + 2 < words.len() && after.len() > 1;
        let own = if is_label { usize::from(after[0].ends_with('s')) } else { after.len() };
        let clause = [before, &["N"], &after[..own]].concat().join(" ").replace('=', ":");
        let kind = WORDINGS[PATTERNS.matches(&clause).iter().next()?].1?;
        // A colon makes the number a name, as in `Shortest path 2:`.
        let is_name = after.first() == Some(&":");
        (!is_name).then(|| Figure { kind, value, counts_moves: clause.contains("move") })
    };
    values.enumerate().filter_map(figure).collect()
}

fn number(token: &str) -> Option<usize> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number || ["inf", "infinity"].contains(&token)).then(|| token.parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_paths_length_is_read_as_the_shortest() {
        for text in
            ["shortest escape: 16 moves", "shortest plan has 16 actions", "shortest = 16 rrdd"]
        {
            let read = read(text).into_iter().map(|it| (it.kind, it.value)).collect_vec();
            assert_eq!(read, [(FigureKind::Length(LengthKind::Shortest), 16)], "{text}");
        }
        assert_eq!(read("shortest corridor: 2 steps"), []);
    }
}
