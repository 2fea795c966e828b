//! The forms of line that are understood, as data.
//!
//! A pattern sees a line's *shape*: its text in lower case and without spaces, with `N` for each
//! whole number. `Exploring (4, -1)` has the shape `exploring(N,N)`.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use crate::{app::words::pattern, engine::Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineForm {
    /// A try, in the exercises' words.
    Try,
    /// A line of the stack exercise's path, up to its direction.
    Leg,
    /// A list of cells that is said to be something other than the path.
    OtherCells,
    Cells,
    Count,
    /// What an exercise prints as it begins on a maze.
    Opening,
    /// What an exercise prints between mazes.
    Menu,
    GridHeading,
    PathHeading,
    /// One position among any words. The lines around it tell what it is.
    Place,
    PlaceColumnFirst,
}

/// The first pattern that matches a line decides its form. `CELL` stands for [`CELL`].
const FORMATS: [(LineForm, &str); 18] = [
    (
        LineForm::Try,
        r"(?:trying|^visiting)[a-z:=(\[]*N[:=,]*(?:and)?(?:the|at|in)?(?:co[a-z]*|[cjxy])?[:=]*N",
    ),
    (LineForm::Leg, r"from[a-z:=(]*N[a-z:=,]*N[),]*go(?:to)?"),
    (
        LineForm::OtherCells,
        r"(?:visited|explored|tried|seen|queue|frontier|neighbo|dead|walls).*CELL{2}",
    ),
    (LineForm::Cells, r"^(?:[a-z]*(?:path|route|solution)[a-z]*[:=]?)?\[?CELL{2,}\]?$"),
    (LineForm::Cells, r"^(?:solution|final|shortest|the)?path[:=]?\[?CELL\]?$"),
    (LineForm::Cells, r"(?:path|route|solution)[a-z(),]*[:=]\[?CELL{2,}\]?$"),
    (LineForm::Cells, r"(?:[a-z.]*CELL){3,}"),
    (LineForm::Cells, r"(?:N,N[-=>;|→]*){2,}$"),
    (LineForm::Cells, r"(?:\[N\]\[N\][-=>,→]+)+\[N\]\[N\]"),
    (LineForm::Count, r"stepsin(?:the)?path(?:is)?[:=]*.+"),
    (LineForm::Opening, r"beforetraversal|enterthemaze"),
    (LineForm::Menu, r"(?:select|choose|pick)amaze|whatactionwouldyou"),
    (LineForm::GridHeading, r"aftertraversal|mazecontent"),
    (
        LineForm::PathHeading,
        r"^(?:[a-z]*(?:path|route)(?:is|taken|from[a-z]*|\([a-z,]*\))?:|(?:the)?solution(?:is)?:|(?:solution|the)?path)$",
    ),
    (LineForm::PlaceColumnFirst, r"col(?:umn)?[:=]?N(?:,|and)*row[:=]?N"),
    (LineForm::Place, r"[(\[]N(?:,|\]\[)?N[)\]]"),
    (LineForm::Place, r"(?:row|\bx)[:=]?N(?:,|and)*(?:col|column|y)[:=]?N"),
    (LineForm::Place, r"^[a-z_:=(\[<{>|-]*N[a-z,;:=]*N[a-z_:=)\]>},.!-]*$"),
];

/// A position in brackets, perhaps with names for its numbers, and what leads to the next.
const CELL: &str = r"(?:[(\[{][a-z=:]*N[,;]?[a-z=:]*N[)\]}][-=>,;→]*)";

static PATTERNS: LazyLock<[(LineForm, Regex); FORMATS.len()]> =
    LazyLock::new(|| FORMATS.map(|(form, source)| (form, pattern(&source.replace("CELL", CELL)))));

/// Words that make a line with a position a try.
pub static TRY_WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(?:now)?(?:exploring|visit|try)"));

/// Words that make a line with a position a remark about the search, and not a try.
pub static REMARK_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "push|pop|mark|return|back|dead|wall|block|undo|leav|remov|stuck|invalid|already|size|start|goal|exit|queued",
    )
});

/// A direction that leads to the position after it.
pub static MOVE_WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?:up|down|left|right|north|south|east|west)+(?:to|into|->|→)"));

/// Words that make a number an amount, as in `Visited 40 cells in 57 steps`.
static AMOUNT_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"N(?:cells|nodes|squares|tiles|steps|moves|paths)|(?:length|steps|moves)[:=]?N")
});

/// Words that ask for input.
pub static PROMPT_WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(?:enter|input|paste|type)\b|\?"));

#[derive(Debug, Default)]
pub struct LineShape {
    pub text: String,
    pub numbers: Vec<i32>,
}

impl LineShape {
    pub fn of(line: &str) -> Self {
        /// A number that no maze reaches is cut down to one that is still off the grid.
        const FAR: i32 = 1 << 25;
        let mut shape = Self { text: String::with_capacity(line.len()), numbers: Vec::new() };
        let (mut letters, mut last) = (line.chars().peekable(), ' ');
        while let Some(letter) = letters.next() {
            let is_minus = letter == '-'
                && !last.is_ascii_digit()
                && letters.peek().is_some_and(char::is_ascii_digit);
            last = letter;
            if is_minus || letter.is_ascii_digit() {
                let mut size = letter.to_digit(10).unwrap_or(0) as i32;
                while let Some(digit) = letters.next_if(char::is_ascii_digit) {
                    (size, last) = (FAR.min(10 * size + (digit as i32 - '0' as i32)), digit);
                }
                shape.numbers.push(if is_minus { -size } else { size });
                shape.text.push('N');
            } else if !letter.is_whitespace() {
                shape.text.push(letter.to_ascii_lowercase());
            }
        }
        shape
    }

    /// The form, and where in the text it was found.
    pub fn form(&self) -> Option<(LineForm, Range<usize>)> {
        if self.numbers.len() == 2 && AMOUNT_WORDS.is_match(&self.text) {
            return None;
        }
        PATTERNS.iter().find_map(|(form, pattern)| Some((*form, pattern.find(&self.text)?.range())))
    }

    pub fn numbers_in(&self, span: Range<usize>) -> &[i32] {
        let count = |text: &str| text.bytes().filter(|&byte| byte == b'N').count();
        &self.numbers[count(&self.text[..span.start])..count(&self.text[..span.end])]
    }

    pub fn cells_in(&self, span: Range<usize>) -> impl Iterator<Item = Position> {
        self.numbers_in(span).chunks_exact(2).map(|pair| Position::new(pair[0], pair[1]))
    }
}
