//! What each cell of a grid shows.

use super::palette::Role;
use crate::{
    app::track::{Method, Trace, Track},
    engine::{CellSet, Direction, Mark, Maze, Position},
};

/// A cell's colours and letters. The letters alone tell every kind of cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub role: Role,
    pub glyph: char,
    /// What stands on the glyph's left and right.
    pub sides: [char; 2],
}

impl Look {
    const WALL: Self = Self::new(Role::Wall, '#');
    const FLOOR: Self = Self::new(Role::Floor, '.');
    const START: Self = Self::new(Role::End, '>');
    const FRONTIER: Self = Self::new(Role::Frontier, '+');
    const GOAL: Self = Self::new(Role::End, '<');

    pub const fn new(role: Role, glyph: char) -> Self {
        Self { role, glyph, sides: [' ', ' '] }
    }

    pub const fn letters(self) -> [char; 3] {
        [self.sides[0], self.glyph, self.sides[1]]
    }

    const fn flagged(self, flag: Flag) -> Self {
        Self { role: flag.role, sides: flag.sides, ..self }
    }
}

/// Something that singles a cell out, and leaves its own glyph in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    role: Role,
    sides: [char; 2],
    meaning: &'static str,
}

impl Flag {
    const CURRENT: Self = Self { role: Role::Current, sides: ['[', ']'], meaning: "now" };
    pub const PICKED: Self = Self { role: Role::Picked, sides: ['(', ')'], meaning: "picked" };
    pub const BREAKPOINT: Self = Self { role: Role::Alarm, sides: [' ', '!'], meaning: "break" };
    pub const PICKED_BREAKPOINT: Self =
        Self { sides: ['(', '!'], meaning: "picked", ..Self::BREAKPOINT };
    const SHORTEST: Self = Self { role: Role::Shortest, sides: [' ', '*'], meaning: "shortest" };
    pub const YOURS: Self = Self { role: Role::Alarm, sides: ['!', '!'], meaning: "yours" };
    pub const RIGHT: Self = Self { role: Role::Right, sides: ['{', '}'], meaning: "right" };
}

/// A maze, and whatever lies on top of it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    track: Option<&'a dyn Track>,
    /// The cell in brackets. It may be just off the grid.
    pub current: Option<Position>,
    /// Where a cell has several, the first one shows.
    pub flags: Vec<(Position, Flag)>,
    /// The shortest path, if it is to be shown.
    pub overlay: Option<&'a CellSet>,
}

impl<'a> Scene<'a> {
    pub fn of_maze(maze: &'a Maze) -> Self {
        Self { maze, track: None, current: None, flags: Vec::new(), overlay: None }
    }

    pub fn of_track(track: &'a dyn Track) -> Self {
        let current = track.event().map(|event| event.position);
        Self { track: Some(track), current, ..Self::of_maze(track.maze()) }
    }

    /// The cell that a view should keep in sight.
    pub fn focus(&self) -> Position {
        self.current.unwrap_or(self.maze.start())
    }

    /// The cells that stand out, the least important first.
    pub fn singled_out(&self) -> impl Iterator<Item = Position> {
        let flagged = self.flags.iter().rev().map(|&(position, _)| position);
        [self.maze.start(), self.maze.goal()].into_iter().chain(flagged).chain(self.current)
    }

    pub fn look(&self, position: Position) -> Look {
        let flag =
            self.flags.iter().find(|&&(flagged, _)| flagged == position).map(|&(_, flag)| flag);
        match (self.marked(position), flag) {
            // The current cell keeps its brackets, and shows a flag by its colour.
            (look, _) if self.current == Some(position) => {
                let current = look.flagged(Flag::CURRENT);
                Look { role: flag.map_or(current.role, |flag| flag.role), ..current }
            }
            (look, Some(flag)) => look.flagged(flag),
            (look, None) => look,
        }
    }

    /// What a square of cells shows as one dot. The path is never missed; the rest is sampled.
    pub fn dot(&self, corner: Position, side: usize) -> Role {
        if side == 1 {
            return self.marked(corner).role;
        }
        if self.overlay.is_some_and(|path| path.touches(corner, side)) {
            return Role::Shortest;
        }
        if self.track.is_some_and(|track| track.path_cells().touches(corner, side)) {
            return Role::Path;
        }
        // Four cells together, since in a maze of corridors every second one is a wall.
        let inset = |from: i32, all: usize| (from + side as i32 / 2 - 1).min(all as i32 - 2).max(0);
        let first =
            Position::new(inset(corner.row, self.maze.rows()), inset(corner.col, self.maze.cols()));
        let mut walls = 0;
        for cell in [Direction::Right, Direction::Down, Direction::DownRight]
            .map(|way| first.step(way))
            .into_iter()
            .chain([first])
        {
            if self.maze.is_wall(cell) {
                walls += 1;
            } else if let Some(look) = self.trace(cell).filter(|look| look.role != Role::Path) {
                return look.role;
            }
        }
        match walls {
            0 => Role::Floor,
            1 | 2 => Role::Rubble,
            _ => Role::Wall,
        }
    }

    /// What the marks in play mean, most needed first.
    pub fn legend(&self) -> Vec<(Look, &'static str)> {
        let Some(track) = self.track else {
            return vec![(Look::WALL, "wall"), (Look::START, "start"), (Look::GOAL, "goal")];
        };
        let method = track.method();
        let mut legend = Vec::new();
        // A search with a frontier has no path to show until its last step.
        if method.holder.is_stack() || track.path_len() > 0 {
            legend.push((path_look(method), "path"));
        }
        legend.extend(
            self.overlay.map(|_| (Look::FLOOR.flagged(Flag::SHORTEST), Flag::SHORTEST.meaning)),
        );
        legend.extend((!method.holder.is_stack()).then_some((Look::FRONTIER, "frontier")));
        if !method.forgets_dead_ends {
            legend.push(closed_look(method));
        } else if track.counters().repeats > 0 {
            legend.push((repeated(Look::FLOOR, 2), "times entered"));
        }
        for &(_, flag) in &self.flags {
            let item = (Look::FLOOR.flagged(flag), flag.meaning);
            if !legend.contains(&item) {
                legend.push(item);
            }
        }
        legend.extend([
            (Look::WALL, "wall"),
            (Look { sides: ['>', '<'], ..Look::new(Role::End, ' ') }, "ends"),
        ]);
        legend
    }

    fn marked(&self, position: Position) -> Look {
        if !self.maze.contains(position) {
            return Look::new(Role::Floor, ' ');
        }
        if self.maze.is_wall(position) {
            return Look::WALL;
        }
        let ends = [(self.maze.start(), Look::START), (self.maze.goal(), Look::GOAL)];
        let end = ends.into_iter().find_map(|(end, look)| (end == position).then_some(look));
        let ends_keep_marks = self.track.is_none_or(|track| track.method().ends_keep_marks);
        match (end, self.trace(position)) {
            (Some(end), Some(path @ Look { role: Role::Path, .. }))
                if !ends_keep_marks && self.current != Some(position) =>
            {
                Look { glyph: path.glyph, sides: [' ', end.glyph], ..end }
            }
            (None, trace) if self.overlay.is_some_and(|path| path.contains(position)) => {
                trace.unwrap_or(Look::FLOOR).flagged(Flag::SHORTEST)
            }
            (end, trace) => end.or(trace).unwrap_or(Look::FLOOR),
        }
    }

    /// What the search has left on a cell.
    fn trace(&self, position: Position) -> Option<Look> {
        let track = self.track?;
        let Trace { mark, times_entered: times } = track.trace(position);
        let look = mark.map(|mark| match mark {
            Mark::Path => path_look(track.method()),
            Mark::Frontier => Look::FRONTIER,
            Mark::Closed => closed_look(track.method()).0,
        });
        if times > 1 { Some(repeated(look.unwrap_or(Look::FLOOR), times)) } else { look }
    }
}

fn path_look(method: Method<'_>) -> Look {
    Look::new(Role::Path, method.path_mark)
}

/// A cell that the search has finished with, and the legend's word for it.
fn closed_look(method: Method<'_>) -> (Look, &'static str) {
    let (role, meaning) = if method.holder.is_stack() {
        (Role::DeadEnd, "dead end")
    } else {
        (Role::Visited, "visited")
    };
    (Look::new(role, method.closed_mark), meaning)
}

/// A cell that has been entered `times` times, which is at least twice.
fn repeated(look: Look, times: usize) -> Look {
    let count = char::from_digit(times.min(10) as u32, 10).unwrap_or('+');
    let role = if look.role == Role::Floor { Role::Repeated } else { look.role };
    Look { role, sides: [' ', count], ..look }
}
