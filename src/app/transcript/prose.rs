//! What a run's prose says of its answer: its figures, and what it calls its path.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::LazyLock,
};

use regex::Regex;

use super::{
    At, PrintedGrid, Transcript,
    figures::{self, Figure, FigureKind, LengthKind, SHORTEST},
};
use crate::{
    app::{
        model::{Part, verdict::plain},
        words::pattern,
    },
    engine::Maze,
};

/// A heading may have one line, such as a blank one, between it and its path.
const HEADING_REACH: usize = 2;
/// Output that speaks of a path more often than this is a report of progress.
const MOST_LABELS: usize = 10_000;
/// The smallest number that programs use in place of infinity.
const LEAST_HUGE: usize = 999;

/// Most lines have none of these words, and need no closer look.
static OF_INTEREST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)path|route|way|solution|length|dist|step|move|short|min|fewest|optimal|cost|weigh|energy|^\s*-?(\d+|inf\w*)\s*$",
    )
});
static PATH_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(path|route|solution)s?\b"));
static SHORTEST_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(SHORTEST));
/// A menu's entry, a denial, or news of work that has only begun.
static NO_LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\W*\d[.)]|\b(not?|(search|find|look|solv|explor|try)ing)\b|n't"));
/// What tells an answer from a title, such as `Shortest Path Finder`.
static PRESENTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[:=\d]|\b(found|marked|shown)\b"));
static COST_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(cost|weight|energy)"));

#[derive(Debug, Default)]
pub struct Prose {
    /// A kind of figure whose value keeps changing reports progress, and then it is `None`.
    figures: BTreeMap<FigureKind, Option<At<Figure>>>,
    /// The lines that speak of a path, and whether they call it the shortest.
    labels: BTreeMap<usize, bool>,
    /// Where moves have costs, the shortest path need not have the fewest of them.
    has_costs: bool,
}

impl Prose {
    /// Reads a line, and tells whether it has a new kind of figure.
    pub fn read(&mut self, line: usize, text: &str) -> bool {
        if !OF_INTEREST.is_match(text) {
            return false;
        }
        let (text, kinds) = (plain(text), self.figures.len());
        self.has_costs |= COST_WORDS.is_match(&text);
        if PATH_WORDS.is_match(&text)
            && !NO_LABEL.is_match(&text)
            && self.labels.len() < MOST_LABELS
        {
            self.labels.insert(line, SHORTEST_WORDS.is_match(&text) && PRESENTS.is_match(&text));
        }
        for value in figures::read(&text) {
            match self.figures.entry(value.kind) {
                Entry::Vacant(free) => _ = free.insert(Some(At { line, value })),
                Entry::Occupied(mut held) => {
                    held.get_mut().take_if(|first| first.value.value != value.value);
                }
            }
        }
        self.figures.len() > kinds
    }

    /// Adds what was said to a transcript that is otherwise whole.
    pub fn finish(self, maze: &Maze, transcript: &mut Transcript) {
        let listed = transcript.path.iter().map(|at| at.line).min();
        let label =
            |line: usize| self.labels.range(line.saturating_sub(HEADING_REACH)..=line).next_back();
        transcript.is_path_named = listed.and_then(label).is_some();
        let shown = listed.or(transcript.grid.as_ref().and_then(PrintedGrid::first_line));
        let is_called_shortest = shown.and_then(label).is_some_and(|(_, &is)| is);
        transcript.shortest_path_line = shown.filter(|_| is_called_shortest && !self.has_costs);

        let is_bare_answer = !transcript.has_evidence() && self.figures.len() == 1;
        for At { line, value: figure } in self.figures.into_values().flatten() {
            let Figure { kind, value, counts_moves } = figure;
            let kind = match kind {
                FigureKind::Routes => {
                    transcript.routes = (value < usize::MAX).then_some(At { line, value });
                    continue;
                }
                FigureKind::Length(LengthKind::Bare) if !is_bare_answer => continue,
                FigureKind::Length(LengthKind::Shortest) if self.has_costs => LengthKind::Vague,
                FigureKind::Length(kind) => kind,
            };
            let is_huge = value >= LEAST_HUGE && value > maze.area() && kind != LengthKind::Vague;
            if (is_huge || value == usize::MAX) && !transcript.has(Part::Path) {
                transcript.verdict.get_or_insert(At { line, value: false });
            }
            if value < usize::MAX && (!is_huge || transcript.said_solved() != Some(false)) {
                transcript.length = Some(At { line, value });
                (transcript.length_kind, transcript.length_counts_moves) = (kind, counts_moves);
            }
        }
    }
}
