//! The symbols that a worksheet is written in.

use std::str::FromStr;

use super::raster::has_glyph;
use crate::{
    app::{
        model::{Document, Roles},
        view::track::Method,
    },
    engine::{Style, maze::Role},
};

pub const MEANINGS: [&str; 6] = ["wall", "floor", "start", "goal", "path", "dead end"];

/// One for each of the [`MEANINGS`], all different.
#[derive(Clone, Copy, Debug)]
pub struct Symbols(pub [char; 6]);

impl Symbols {
    /// Those of the maze's own file where it has them, and otherwise the exercise's.
    pub fn of(document: &Document, method: Method<'_>) -> Self {
        let [start, goal] = if document.maze.style() == Style::Corner { *b"><" } else { *b"SG" };
        let usual = ['#', '.', start.into(), goal.into(), method.path_mark, method.closed_mark];
        let in_file = Roles::of(document).map_or(Vec::new(), |roles| roles.symbols().to_vec());
        let mut chosen = ['\0'; 6];
        for (index, usual) in usual.into_iter().enumerate() {
            let role = [Role::Wall, Role::Floor, Role::Start, Role::Goal].get(index).copied();
            let own = in_file.iter().filter(|it| Some(it.role) == role).map(|it| it.symbol);
            // Handwriting does not tell x from X, or O from 0.
            let shape = |it: char| if it == '0' { 'O' } else { it.to_ascii_uppercase() };
            let is_free = |it: &char| has_glyph(*it) && !chosen.map(shape).contains(&shape(*it));
            chosen[index] =
                own.chain([usual]).chain("*D+@%=".chars()).find(is_free).unwrap_or(usual);
        }
        Self(chosen)
    }
}

impl FromStr for Symbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let symbols: Vec<char> = text.chars().collect();
        if let Some(symbol) = symbols.iter().find(|&&symbol| !has_glyph(symbol)) {
            return Err(format!("the worksheet's font has no {symbol:?}"));
        }
        let all_differ = symbols.iter().all(|&symbol| text.matches(symbol).count() == 1);
        let six = symbols.try_into().ok().filter(|_| all_differ).map(Self);
        six.ok_or(format!("give six different characters, for {}", MEANINGS.join(", ")))
    }
}
