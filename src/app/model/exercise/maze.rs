//! The `[maze]` table: which mazes there are, and how one is written for the program.

use itertools::Itertools;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    app::{
        model::reach::{is_on_edge, open_cells},
        words::parse_size,
    },
    engine::{Corners, Direction, Maze, Order, Position, ReadOptions, Style, maze::Role},
};

/// The sides that a generated maze may have.
const SIDES: std::ops::RangeInclusive<usize> = 2..=500;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MazeRules {
    pub wall: String,
    pub floor: String,
    /// This and `goal` are empty if the cell is written as floor.
    pub start: String,
    pub goal: String,
    pub separator: String,
    #[serde(deserialize_with = "moves")]
    pub moves: Order,
    #[serde(deserialize_with = "corners")]
    pub corners: Corners,
    pub count_from: i32,
    pub ends: Ends,
    /// The rows and columns of the smallest maze, and of the largest.
    #[serde(deserialize_with = "sizes")]
    pub sizes: [[usize; 2]; 2],
    pub walled: bool,
    pub square: bool,
    pub solvable: bool,
    pub generated: usize,
}

/// Where the start and the goal are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ends {
    Anywhere,
    Edges,
    /// From top left to bottom right.
    Corners,
    /// From top right to bottom left.
    OtherCorners,
}

impl Default for MazeRules {
    fn default() -> Self {
        Self {
            wall: "#".into(),
            floor: ".".into(),
            start: "S".into(),
            goal: "G".into(),
            separator: String::new(),
            moves: Order::FOUR,
            corners: Corners::Cut,
            count_from: 0,
            ends: Ends::Anywhere,
            sizes: [[5, 5], [20, 30]],
            walled: false,
            square: false,
            solvable: false,
            generated: 20,
        }
    }
}

impl MazeRules {
    pub fn symbol_at(&self, maze: &Maze, cell: Position) -> &str {
        match cell {
            _ if maze.is_wall(cell) => &self.wall,
            _ if cell == maze.start() && !self.start.is_empty() => &self.start,
            _ if cell == maze.goal() && !self.goal.is_empty() => &self.goal,
            _ => &self.floor,
        }
    }

    /// The rows of `maze`, each with a line break.
    pub fn text_of(&self, maze: &Maze) -> String {
        self.text_with(maze, |cell| self.symbol_at(maze, cell))
    }

    pub fn text_with<'a>(&self, maze: &Maze, symbol: impl Fn(Position) -> &'a str) -> String {
        let row = |row: i32| {
            let cells = (0..maze.cols() as i32).map(|col| Position::new(row, col));
            cells.map(&symbol).join(&self.separator) + "\n"
        };
        (0..maze.rows() as i32).map(row).collect()
    }

    /// How to read a maze that is written in these symbols.
    pub fn reading(&self) -> ReadOptions {
        let symbols = [&self.wall, &self.floor, &self.start, &self.goal].map(|it| it.parse().ok());
        let roles = symbols.into_iter().zip([Role::Wall, Role::Floor, Role::Start, Role::Goal]);
        let roles = roles.filter_map(|(symbol, role)| Some((symbol?, role)));
        ReadOptions::default().with_roles(roles).unwrap_or_default()
    }

    /// A cell as the program counts it.
    pub fn counted(&self, cell: Position) -> Position {
        Position::new(cell.row + self.count_from, cell.col + self.count_from)
    }

    /// The style in which such a maze is saved, so that other commands give it the same moves.
    pub fn style(&self) -> Style {
        if self.moves.has_diagonals() { Style::Corner } else { Style::Letters }
    }

    /// The start and the goal of every maze of this size, if they are fixed.
    pub fn fixed_ends(&self, size: [usize; 2]) -> Option<[Position; 2]> {
        let [first, last] = self.inner_corners(size);
        match self.ends {
            Ends::Corners => Some([first, last]),
            Ends::OtherCorners => {
                Some([Position::new(first.row, last.col), Position::new(last.row, first.col)])
            }
            Ends::Anywhere | Ends::Edges => None,
        }
    }

    /// The top left and the bottom right cell within any outer wall.
    pub fn inner_corners(&self, [rows, cols]: [usize; 2]) -> [Position; 2] {
        let wall = i32::from(self.walled);
        [Position::new(wall, wall), Position::new(rows as i32 - 1 - wall, cols as i32 - 1 - wall)]
    }

    /// Whether a maze has the shape and the ends that the exercise promises. It may be larger.
    pub fn allows(&self, maze: &Maze) -> bool {
        let (size, ends) = ([maze.rows(), maze.cols()], [maze.start(), maze.goal()]);
        let is_gap = |cell: Position| self.ends == Ends::Edges && ends.contains(&cell);
        let mut open = open_cells(maze);
        size.iter().zip(self.sizes[0]).all(|(&side, least)| side >= least)
            && (!self.square || size[0] == size[1])
            && (!self.walled || open.all(|cell| !is_on_edge(maze, cell) || is_gap(cell)))
            && (self.ends != Ends::Edges || ends.iter().all(|&end| is_on_edge(maze, end)))
            && self.fixed_ends(size).is_none_or(|fixed| fixed == ends)
    }
}

fn moves<'de, D: Deserializer<'de>>(source: D) -> Result<Order, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = r#"moves are 4, 8 or a list such as ["down", "right"]"#)]
    enum Moves {
        Count(u8),
        List(Vec<String>),
    }
    match Moves::deserialize(source)? {
        Moves::Count(4) => Ok(Order::FOUR),
        Moves::Count(8) => Ok(Order::EIGHT),
        Moves::Count(_) => Err(Error::custom("the number of moves is 4 or 8")),
        Moves::List(names) => (names.iter().map(|name| name.parse()).collect::<Result<_, _>>())
            .and_then(|directions: Vec<Direction>| Order::new(&directions))
            .map_err(Error::custom),
    }
}

fn corners<'de, D: Deserializer<'de>>(source: D) -> Result<Corners, D::Error> {
    match &*String::deserialize(source)? {
        "cut" => Ok(Corners::Cut),
        "avoid" => Ok(Corners::Avoid),
        other => Err(Error::unknown_variant(other, &["cut", "avoid"])),
    }
}

fn sizes<'de, D: Deserializer<'de>>(source: D) -> Result<[[usize; 2]; 2], D::Error> {
    let texts = Vec::<String>::deserialize(source)?;
    let sizes = texts.iter().map(|text| parse_size(text).map(<[usize; 2]>::from));
    let sizes: Vec<[usize; 2]> = sizes.collect::<Result<_, _>>().map_err(Error::custom)?;
    let (&[least @ most] | &[least, most]) = &sizes[..] else {
        return Err(Error::custom(r#"give the smallest and the largest size: ["5x5", "20x30"]"#));
    };
    if !sizes.as_flattened().iter().all(|side| SIDES.contains(side)) {
        let (shortest, longest) = SIDES.into_inner();
        Err(Error::custom(format!("a side has {shortest} to {longest} cells")))
    } else if least[0] > most[0] || least[1] > most[1] {
        Err(Error::custom("the first size has more rows or columns than the second"))
    } else {
        Ok([least, most])
    }
}
