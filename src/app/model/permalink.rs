//! One moment of a search, written as the end of an address: `maze=corner&step=65`.

use std::{error::Error, fmt::Display};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Document, Overrides, Source};
use crate::{
    app::words::beginning,
    engine::{BUILTINS, Builtin, Corners, Maze, Order, ReadOptions, Search},
};

/// A larger maze would make an address too long to send.
const MOST_CELLS: usize = 128 * 128;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'/').remove(b',').remove(b'-');
/// What stands for a wall and for a line's end, neither of which an address can hold.
const STAND_INS: [(&str, &str); 2] = [("#", "X"), ("\n", "/")];
const UNNAMED: &str = "the linked maze";
/// How much of a wrong key or value a message repeats.
const QUOTED: usize = 24;

#[derive(Debug)]
pub struct Permalink {
    pub document: Document,
    pub search: Search,
    pub step: usize,
    pub is_editing: bool,
    pub is_comparing: bool,
    pub is_playing: bool,
}

/// What an address says, before the maze's own defaults fill in the rest.
#[derive(Default)]
struct LinkFields {
    maze: Option<Document>,
    before_edits: Option<Maze>,
    name: Option<String>,
    moves: Option<Order>,
    overrides: Overrides,
    step: usize,
    is_editing: bool,
    is_comparing: bool,
    is_playing: bool,
}

impl Permalink {
    /// An empty address is no link, and no mistake either.
    pub fn parse(address: &str) -> Result<Option<Self>, String> {
        if address.is_empty() {
            return Ok(None);
        }
        let mut said = LinkFields::default();
        for pair in address.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let [key, value] = [key, value].map(|it| percent_decode_str(it).decode_utf8_lossy());
            said.take(&key, &value)
                .map_err(|cause| format!("{:?}: {cause}", beginning(&key, QUOTED)))?;
        }
        let mut document = said.maze.ok_or("it names no maze, as #maze=corner does")?;
        document.original = said.before_edits.unwrap_or(document.original);
        document.name = said.name.unwrap_or(document.name);
        let overrides = Overrides { order: said.overrides.order.or(said.moves), ..said.overrides };
        let LinkFields { step, is_editing, is_comparing, is_playing, .. } = said;
        let search = overrides.search_for(&document.maze);
        Ok(Some(Self { document, search, step, is_editing, is_comparing, is_playing }))
    }

    /// With only what differs from the maze's own defaults.
    pub fn address(&self) -> Option<String> {
        (self.document.maze.area() <= MOST_CELLS).then(|| self.written())
    }

    /// The same for a maze of any size, with what it was before it was edited.
    pub fn draft(&self) -> String {
        format!("{}&was={}", self.written(), escaped(&write_maze(&self.document.original)))
    }

    fn written(&self) -> String {
        let Search { mode, order, keep_dead_ends, corners } = self.search;
        let (maze, name) = (write_maze(&self.document.maze), &self.document.name);
        // It may differ from ours: a map, for one, loses its defaults when it is written as text.
        let arrival = read_maze(&maze);
        let arrival = arrival.as_ref().unwrap_or(&self.document);
        let usual = Search::for_maze(&arrival.maze);
        let moves = match order {
            Order::FOUR => "moves=4".into(),
            Order::EIGHT => "moves=8".into(),
            _ => format!("order={order}"),
        };
        let pairs = [
            (true, format!("maze={}", escaped(&maze))),
            (*name != arrival.name, format!("name={}", escaped(name))),
            (mode != usual.mode, format!("mode={mode}")),
            (order != usual.order, moves),
            (corners == Corners::Avoid, "corners=avoid".into()),
            (keep_dead_ends, "keep-dead-ends".into()),
            (self.is_editing, "edit".into()),
            (!self.is_editing, format!("step={}", self.step)),
            (self.is_comparing, "compare".into()),
        ];
        let needed = pairs.into_iter().filter_map(|(is_needed, pair)| is_needed.then_some(pair));
        needed.collect::<Vec<_>>().join("&")
    }
}

impl LinkFields {
    fn take(&mut self, key: &str, value: &str) -> Result<(), Box<dyn Error>> {
        let quoted = beginning(value, QUOTED);
        let is_not = |what: &str| format!("{quoted:?} is not {what}");
        let is_on = || match value {
            "" | "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(is_not("true or false")),
        };
        match (key, value) {
            ("maze", _) => self.maze = Some(read_maze(value)?),
            ("was", _) => self.before_edits = Some(read_maze(value)?.maze),
            ("name", _) => self.name = Some(value.into()),
            ("step", _) => self.step = value.parse().map_err(|_| is_not("a step's number"))?,
            ("mode", _) => {
                let mode = value.parse().map_err(|_| is_not("stack, recursive, bfs or astar"))?;
                self.overrides.mode = Some(mode);
            }
            ("order", _) => self.overrides.order = Some(value.parse()?),
            ("moves", "4") => self.moves = Some(Order::FOUR),
            ("moves", "8") => self.moves = Some(Order::EIGHT),
            ("moves", _) => return Err(is_not("4 or 8").into()),
            ("corners", "cut") => self.overrides.corners = Some(Corners::Cut),
            ("corners", "avoid") => self.overrides.corners = Some(Corners::Avoid),
            ("corners", _) => return Err(is_not("cut or avoid").into()),
            ("keep-dead-ends", _) => self.overrides.keep_dead_ends = is_on()?,
            ("edit", _) => self.is_editing = is_on()?,
            ("compare", _) => self.is_comparing = is_on()?,
            ("play", _) => self.is_playing = is_on()?,
            _ => {
                return Err("it is none of maze, step, mode, moves, order, corners, \
                            keep-dead-ends, name, edit, compare and play"
                    .into());
            }
        }
        Ok(())
    }
}

fn write_maze(maze: &Maze) -> String {
    if let Some(builtin) = BUILTINS.iter().find(|builtin| builtin.maze() == *maze) {
        return builtin.name().into();
    }
    let text = maze.to_text();
    STAND_INS.iter().fold(text, |text, (real, stand_in)| text.replace(real, stand_in))
}

fn escaped(value: &str) -> impl Display {
    utf8_percent_encode(value, ESCAPED)
}

/// A built-in's name, rows as `write_maze` gives them, or the text of any maze file.
fn read_maze(value: &str) -> Result<Document, String> {
    // A number opens what its key opens in the selector.
    let numbered = || BUILTINS.get(value.parse::<usize>().ok()?.checked_sub(1)?).copied();
    if let Some(builtin) = Builtin::named(value).or_else(numbered) {
        return Ok(Document::builtin(builtin));
    }
    let text = match value {
        _ if value.contains('\n') => value.into(),
        _ if value.chars().all(|letter| letter.is_alphanumeric() || letter == '-') => {
            return Err(format!(
                "{:?} is not 1 to 5, corner or a maze's rows",
                beginning(value, QUOTED)
            ));
        }
        _ => STAND_INS
            .iter()
            .fold(value.to_owned(), |text, (real, stand_in)| text.replace(stand_in, real)),
    };
    let source = Source::new(UNNAMED, text);
    let mut document = source.read(ReadOptions::default()).map_err(|error| error.cause())?;
    // What mazestep writes reads back as written, so nothing in it is a guess.
    if document.maze.to_text().as_bytes() == source.bytes {
        document.guesses.clear();
    }
    Ok(document)
}
