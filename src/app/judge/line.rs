//! What one line of a transcript says.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::{
    app::words::without_escape_codes,
    engine::{Direction, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    Try(Position),
    /// Nothing but `(r, c)`, once or several times. Where it stands tells what it is.
    Cells(Vec<Position>),
    /// A line of the path.
    Leg(Position, Way),
    PathHeading,
    Verdict(bool),
    /// It has no value if what was printed is not a count.
    Count(Option<usize>),
    /// Without spaces, and in upper case but for `x`.
    GridRow(Vec<u8>),
    GridHeading,
    /// What an exercise prints as it begins on a maze.
    Opening,
    Crash,
    /// A menu, a prompt or a blank line.
    Nothing,
}

/// The direction that a line of the path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Unsaid,
    Named(Direction),
    /// A word such as `null`.
    Nonsense,
}

type Pattern = LazyLock<Regex>;

macro_rules! pattern {
    ($source:literal) => {
        LazyLock::new(|| Regex::new($source).expect("the pattern is fixed, and the tests use it"))
    };
}

static CRASH: Pattern = pattern!(
    r"[a-z](Exception|Error)\b|^Exception in|^Traceback \(|panicked at|(?i:segmentation fault|core dumped|stack overflow|terminate called)"
);
// The rest see the line in lower case, and without its spaces.
static TRY: Pattern = pattern!(r"(?:trying|^visiting)[a-z:=(\[]*(-?[0-9]+)[a-z:=,]+(-?[0-9]+)");
static LEG: Pattern =
    pattern!(r"from[a-z:=(]*(-?[0-9]+)[a-z:=,]+(-?[0-9]+)[),]*go(?:to)?([a-z_-]*)");
static CELLS: Pattern = pattern!(r"^([a-z]*path:?)?\[?(?:\(-?[0-9]+,-?[0-9]+\)[-=>,;→]*)+\]?$");
static CELL: Pattern = pattern!(r"\((-?[0-9]+),(-?[0-9]+)\)");
static COUNT: Pattern = pattern!(r"stepsin(?:the)?path(?:is)?[:=]*(.+)");
static NO: Pattern = pattern!(
    r"(?:solution|path)(?:was|is)?notfound|no(?:solution|path)|not(?:be)?solv|unsolv|(?:solved|found)[:=?]+(?:false|no|0)"
);
static YES: Pattern =
    pattern!(r"(?:solution|path)(?:was|is)?found|^(?:[a-z]*maze(?:is|was)?|[^a-z]*)solved");
static OPENING: Pattern = pattern!(r"beforetraversal|enterthemaze");
static GRID_HEADING: Pattern = pattern!(r"aftertraversal|mazecontent");
static PATH_HEADING: Pattern = pattern!(r"^[a-z]*path(?:is)?:?$");

/// `cols` is the maze's width, which tells a row of the grid from a row of stars.
pub fn read(line: &str, cols: usize) -> Said {
    let line = without_escape_codes(line);
    let packed: String = line
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(|letter| letter.to_ascii_lowercase())
        .collect();
    if let Some(found) = TRY.captures(&packed) {
        Said::Try(position(&found))
    } else if let Some(found) = LEG.captures(&packed) {
        let way = match &found[3] {
            "" | "row" => Way::Unsaid,
            word => word.parse().map_or(Way::Nonsense, Way::Named),
        };
        Said::Leg(position(&found), way)
    } else if let Some(row) = grid_row(&packed, cols) {
        Said::GridRow(row)
    } else if CELLS.is_match(&packed) {
        Said::Cells(CELL.captures_iter(&packed).map(|found| position(&found)).collect())
    } else if CRASH.is_match(&line) {
        Said::Crash
    } else if let Some(found) = COUNT.captures(&packed) {
        Said::Count(found[1].trim_end_matches(|letter: char| !letter.is_ascii_digit()).parse().ok())
    } else {
        let phrases = [
            (&NO, Said::Verdict(false)),
            (&YES, Said::Verdict(true)),
            (&OPENING, Said::Opening),
            (&GRID_HEADING, Said::GridHeading),
            (&PATH_HEADING, Said::PathHeading),
        ];
        phrases
            .into_iter()
            .find_map(|(phrase, said)| phrase.is_match(&packed).then_some(said))
            .unwrap_or(Said::Nothing)
    }
}

/// The start of a line, with nothing in it that a terminal would act on.
pub fn quote(line: &str) -> String {
    let line = without_escape_codes(line);
    line.trim().chars().filter(|letter| !letter.is_control()).take(200).collect()
}

/// The first two groups of a match. A number that no maze reaches is cut down to one that is
/// still off the grid.
fn position(found: &Captures<'_>) -> Position {
    const FAR: i32 = 1 << 25;
    let number =
        |group: usize| found[group].parse().map_or(FAR, |number: i32| number.clamp(-FAR, FAR));
    Position::new(number(1), number(2))
}

/// A row with a stray character or the wrong length is still a row, or it could not be judged wrong.
fn grid_row(packed: &str, cols: usize) -> Option<Vec<u8>> {
    // A row may be printed as a list.
    let packed = &packed.replace(['[', ']', ',', '\'', '"'], "");
    let known = packed.bytes().filter(|byte| b"#.xo><".contains(byte)).count();
    let is_row = match packed.len() {
        0 => false,
        length if length == cols => {
            let others = packed.bytes().filter(|byte| b"sge0*".contains(byte)).count();
            (known + others == length && packed != "e" && !packed.trim_matches('*').is_empty())
                || (known > 0 && 2 * known >= length)
        }
        length => known == length && length > 3 && 2 * length > cols && length < 2 * cols,
    };
    is_row.then(|| {
        packed
            .bytes()
            .map(|byte| if byte == b'x' { byte } else { byte.to_ascii_uppercase() })
            .collect()
    })
}
