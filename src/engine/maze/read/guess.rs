//! What the reader had to guess. Each displays with the option that overrides it.

use std::fmt;

use crate::engine::maze::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Wall(char, Evidence),
    Floor(char),
    /// Marks other than a usual pair. An end that is not guessed is `None`.
    Marks([Option<char>; 2]),
    /// Ends that have no marks. One that is not guessed is `None`.
    Ends([Option<Position>; 2], Source),
    GoalAtOtherGap(Position),
    WidthFirst,
    BlankLineSkipped,
    EmptyLineIsFloor,
    CellsApart(usize),
    DoubleWidth,
    CellSize(Pixels),
    StretchedCells {
        width: Pixels,
        height: Pixels,
    },
    ThinWalls {
        wall: Pixels,
        room: Pixels,
    },
    Margin(Pixels),
    ColouredEnd {
        name: &'static str,
        cell: Position,
        colour: &'static str,
    },
}

/// Why a symbol is taken for the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Custom,
    Frame,
    /// This other symbol is in the top left and the bottom right corner.
    Corners(char),
    OtherIsFloor,
    EndsConnect,
}

/// Where unmarked ends come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Gaps,
    Corners,
    OpenCells,
    Numbers { counted_from: i32 },
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall(wall, evidence) => write!(f, "{wall} is the wall{evidence} (--wall)"),
            Self::Floor(floor) => write!(f, "{floor} is floor (--floor)"),
            Self::Marks(marks) => {
                let (said, flags) = each_end(marks, |name, mark| format!("{mark} is the {name}"));
                write!(f, "{said} ({flags})")
            }
            Self::Ends(ends, source) => {
                let (said, flags) = each_end(ends, |name, end| format!("{name} {end}"));
                write!(f, "{said} from {source} ({flags})")
            }
            Self::GoalAtOtherGap(gap) => {
                write!(f, "the goal {gap} is the border's only other gap (--goal)")
            }
            Self::WidthFirst => f.write_str("the size gives the width first"),
            Self::BlankLineSkipped => f.write_str("a blank line inside the grid is skipped"),
            Self::EmptyLineIsFloor => {
                f.write_str("an empty line inside the grid is read as a row of floor")
            }
            Self::CellsApart(pitch) => write!(f, "the cells are read as {pitch} characters apart"),
            Self::DoubleWidth => f.write_str("each cell is read as two characters wide (--cell)"),
            Self::CellSize(width) => write!(f, "a cell is {width} (--cell)"),
            Self::StretchedCells { width, height } => {
                write!(f, "a cell is {width} wide and {height} high")
            }
            Self::ThinWalls { wall, room } => write!(f, "a wall is {wall} and a room {room}"),
            Self::Margin(margin) => write!(f, "a margin of {margin} is left out"),
            Self::ColouredEnd { name, cell, colour } => {
                write!(f, "the {name} {cell} is the {colour} mark (--{name})")
            }
        }
    }
}

/// A length in a picture, in tenths of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels(usize);

impl From<f64> for Pixels {
    fn from(length: f64) -> Self {
        Self((length * 10.0).round() as usize)
    }
}

impl fmt::Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            10 => f.write_str("1 pixel"),
            tenths => write!(f, "{} pixels", tenths as f64 / 10.0),
        }
    }
}

/// What `say` says of each end that is there, and their options.
fn each_end<T>(ends: &[Option<T>; 2], say: impl Fn(&str, &T) -> String) -> (String, String) {
    let (said, flags): (Vec<_>, Vec<_>) = (ends.iter().zip(["start", "goal"]))
        .filter_map(|(end, name)| Some((say(name, end.as_ref()?), format!("--{name}"))))
        .unzip();
    (said.join(" and "), flags.join(", "))
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Custom => Ok(()),
            Self::Frame => f.write_str(", as it frames the grid"),
            Self::Corners(floor) => write!(f, ", as both corners are {floor}"),
            Self::OtherIsFloor => f.write_str(", as the rest is floor"),
            Self::EndsConnect => f.write_str(", as only that connects the ends"),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gaps => f.write_str("the border's gaps"),
            Self::Corners => f.write_str("the corners"),
            Self::OpenCells => f.write_str("the first and last open cells"),
            Self::Numbers { counted_from } => {
                write!(f, "the numbers around the grid, counted from {counted_from}")
            }
        }
    }
}
