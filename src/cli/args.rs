//! Arguments that several commands share.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr};

use clap::{
    Args, ValueEnum, ValueHint,
    builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser},
};
use color_eyre::eyre::{Result, bail};

use super::note;
use crate::{
    app::model::{Document, Overrides, Source},
    engine::{Corners, Mode, Order, Position, ReadOptions, Search, ValueError, maze::Role},
    host::files,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// A maze and the search to make in it.
#[derive(Debug, Args)]
pub struct MazeArgs {
    /// 1, 2, 3, 4 or corner; a file; or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub maze: PathBuf,
    #[command(flatten)]
    pub options: Options,
}

impl MazeArgs {
    pub fn open(&self) -> Result<(Document, Search)> {
        self.options.read(files::load(&self.maze)?)
    }
}

/// The options that apply wherever a search runs.
#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Search (the maze's text sets the defaults)")]
pub struct Options {
    /// The machinery of the search
    #[arg(long, ignore_case = true, value_parser = one_of(Mode::ALL.iter().map(|&mode| (mode.name(), mode))))]
    pub mode: Option<Mode>,
    /// Straight moves only, or diagonals too
    #[arg(long, value_parser = one_of([("4", Order::FOUR), ("8", Order::EIGHT)]))]
    moves: Option<Order>,
    /// The moves in the order to try them, such as down,right,up,left or n,ne,e
    #[arg(long, value_name = "LIST")]
    pub order: Option<Order>,
    /// In recursive mode, never enter a dead end twice
    #[arg(long)]
    keep_dead_ends: bool,
    /// Whether a diagonal may pass a wall, or needs both cells beside it open
    #[arg(long, value_parser = one_of([("cut", Corners::Cut), ("avoid", Corners::Avoid)]))]
    corners: Option<Corners>,
    /// Start at this place, or at this character
    #[arg(long, value_name = "R,C|CHAR", allow_hyphen_values = true)]
    start: Option<End>,
    /// Look for this place, or for this character
    #[arg(long, value_name = "R,C|CHAR", allow_hyphen_values = true)]
    goal: Option<End>,
    /// The characters that are walls
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// The characters that are floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    floor: Option<String>,
    /// Which of a file's mazes to read, from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
    /// How wide a cell is drawn in the file, in pixels or characters
    #[arg(long, value_name = "N")]
    cell: Option<NonZeroUsize>,
}

/// A start or a goal, as the user names it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct End {
    place: Option<Position>,
    symbol: Option<char>,
}

impl FromStr for End {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let symbol = text.trim_end_matches('\u{fe0f}').parse().ok();
        let place = if symbol.is_some() { None } else { Some(text.parse()?) };
        Ok(Self { place, symbol })
    }
}

/// Takes the name of one of the `choices`, and gives its value.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name)).try_map(move |given| {
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        chosen.map(|&(_, value)| value).ok_or("not listed")
    })
}

impl Options {
    pub fn reading(&self) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        let (start, goal) = (self.start.unwrap_or_default(), self.goal.unwrap_or_default());
        (options.start, options.goal) = (start.place, goal.place);
        (options.pick, options.cell) = (self.pick, self.cell);
        let lists = [(&self.wall, Role::Wall), (&self.floor, Role::Floor)];
        let listed = lists.into_iter().flat_map(|(symbols, role)| {
            // An emoji may be typed with a selector after it.
            let symbols = symbols.iter().flat_map(|it| it.chars()).filter(|&it| it != '\u{fe0f}');
            symbols.map(move |symbol| (symbol, role))
        });
        let ends = [start.symbol.zip(Some(Role::Start)), goal.symbol.zip(Some(Role::Goal))];
        Ok(options.with_roles(listed.chain(ends.into_iter().flatten()))?)
    }

    pub fn overrides(&self) -> Result<Overrides> {
        if let (Some(moves), Some(order)) = (self.moves, self.order) {
            let (asked, listed) = (moves.directions().len(), order.directions().len());
            if asked != listed {
                bail!("--moves says {asked} but --order lists {listed}; the list alone is enough");
            }
        }
        Ok(Overrides {
            mode: self.mode,
            order: self.order.or(self.moves),
            keep_dead_ends: self.keep_dead_ends,
            corners: self.corners,
        })
    }

    /// As [`Self::read_for_any_mode`], for a command that runs one mode, where an option may be idle.
    pub fn read(&self, source: Source) -> Result<(Document, Search)> {
        let (document, search) = self.read_for_any_mode(source)?;
        if search.keep_dead_ends && search.mode != Mode::Recursive {
            note("--keep-dead-ends changes only the recursive mode; the others always keep them");
        }
        Ok((document, search))
    }

    /// Reads a maze for a command, and says on standard error what was guessed.
    pub fn read_for_any_mode(&self, source: Source) -> Result<(Document, Search)> {
        let overrides = self.overrides()?;
        let document = source.read(self.reading()?)?;
        // The bytes may be larger than all that a search needs.
        drop(source);

        if let Some(guesses) = document.note() {
            note(format_args!("{}: {guesses}", document.name));
        }
        let search = overrides.search_for(&document.maze);
        Ok((document, search))
    }
}
