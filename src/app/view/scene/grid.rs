//! A maze, and the search tree that lies on it.

use super::{
    look::{Flag, Look},
    palette::Role,
};
use crate::{
    app::view::track::{Attention, Glance, Method, Trace, Track},
    engine::{CellSet, Direction, Mark, Maze, Position},
};

#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub(super) run: Option<(&'a dyn Track, Method<'a>)>,
    pub attention: Attention,
    /// If a cell has several flags, the first one shows.
    pub flags: Vec<(Position, Flag)>,
    /// The shortest path, if it is to be shown.
    pub overlay: Option<&'a CellSet>,
}

/// An edge of the search tree: the move by which a cell was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Position,
    pub direction: Direction,
    /// `Path`, `Trail` or `Visited`.
    pub role: Role,
}

impl<'a> Scene<'a> {
    pub fn of_maze(maze: &'a Maze) -> Self {
        Self { maze, run: None, attention: Attention::default(), flags: Vec::new(), overlay: None }
    }

    pub fn of_track(track: &'a dyn Track) -> Self {
        let run = Some((track, track.method()));
        Self { run, attention: track.attention(), ..Self::of_maze(track.maze()) }
    }

    pub fn is_board(&self) -> bool {
        self.run.is_some_and(|(track, _)| track.is_board())
    }

    pub fn has_diagonals(&self) -> bool {
        self.run.is_some_and(|(_, method)| method.order.has_diagonals())
    }

    /// The cell that a view should keep in sight.
    pub fn focus(&self) -> Position {
        self.attention.walker.or(self.ends()[0]).unwrap_or(self.maze.start())
    }

    /// The start and the goal, as far as they are known.
    fn ends(&self) -> [Option<Position>; 2] {
        self.run.map_or([self.maze.start(), self.maze.goal()].map(Some), |(_, method)| method.ends)
    }

    /// The cells that stand out, the least important first. Some may be off the grid.
    pub fn singled_out(&self) -> impl Iterator<Item = Position> {
        let flagged = self.flags.iter().rev().map(|&(position, _)| position);
        let glanced = self.attention.glance.map(|(position, _)| position);
        self.ends().into_iter().flatten().chain(flagged).chain(glanced).chain(self.attention.walker)
    }

    pub fn look(&self, position: Position) -> Look {
        let marked = self.marked(position);
        let is_walker = self.attention.walker == Some(position);
        let look = match self.attention.glance.filter(|&(glanced, _)| glanced == position) {
            _ if is_walker && self.run.is_some() && !self.maze.is_open(position) => {
                Look { role: Role::Alarm, ..Look::IN_WALL.flagged(Flag::WALKER) }
            }
            // A board's cell keeps its value while it is read.
            Some((_, Glance::Asked)) if self.is_board() => Look { role: Role::Asked, ..marked },
            _ if is_walker => marked.flagged(Flag::WALKER),
            Some((_, Glance::Asked)) => Look::ASKED,
            // The path goes on through a cell that is refused for being on it.
            Some((_, Glance::Refused)) if marked.role == Role::Path => {
                Look { sides: [Look::REFUSED.glyph, ' '], role: Role::Alarm, ..marked }
            }
            Some((_, Glance::Refused)) => Look::REFUSED,
            Some((_, Glance::Left)) => Look { role: Role::Left, ..marked },
            None => marked,
        };
        match self.flags.iter().find(|&&(flagged, _)| flagged == position) {
            // The walker keeps its brackets, and shows a flag by its colour.
            Some((_, flag)) if look.role == Role::Walker => Look { role: flag.role, ..look },
            Some(&(_, flag)) => look.flagged(flag),
            None => look,
        }
    }

    /// The edge that leads to a cell.
    pub fn link(&self, position: Position) -> Option<Link> {
        let (track, method) = self.run?;
        let Trace { mark, arrival, .. } = track.trace(position);
        let role = match mark {
            Some(Mark::Path) => Role::Path,
            _ if !method.holder.is_stack() => Role::Visited,
            // A recursion has found the goal long before its last step.
            None if Some(position) == method.ends[1] => Role::Path,
            _ => Role::Trail,
        };
        arrival.map(|direction| Link { from: position.step(direction.opposite()), direction, role })
    }

    /// What a cell with no room for lines shows instead: the way on along the stack, or with a
    /// frontier the way back to where it was reached from.
    pub fn arrow(&self, position: Position) -> Option<Direction> {
        let (track, method) = self.run?;
        if !method.holder.is_stack() {
            return Some(track.trace(position).arrival?.opposite());
        }
        let leads_on = |&direction: &Direction| {
            self.link(position.step(direction))
                == Some(Link { from: position, direction, role: Role::Path })
        };
        track.path_cells().contains(position).then(|| Direction::ALL.into_iter().find(leads_on))?
    }

    /// A cell's look without any flag, and without showing where the search stands or looks.
    pub(super) fn marked(&self, position: Position) -> Look {
        match position {
            _ if !self.maze.contains(position) => Look::new(Role::Floor, ' '),
            _ if self.maze.is_wall(position) => {
                let is_entered = self.run.is_some_and(|(track, _)| {
                    track.search().is_none() && track.trace(position).times_entered > 0
                });
                if is_entered { Look::IN_WALL } else { Look::WALL }
            }
            _ if Some(position) == self.ends()[0] => Look::START,
            _ if Some(position) == self.ends()[1] => Look::GOAL,
            _ if self.overlay.is_some_and(|path| path.contains(position)) => {
                self.traced(position).flagged(Flag::SHORTEST)
            }
            _ => self.traced(position),
        }
    }

    /// What the run has left on a cell of the floor.
    pub(super) fn traced(&self, position: Position) -> Look {
        let Some((track, method)) = self.run else { return Look::FLOOR };
        let Trace { mark, times_entered, distance, glyph, given, square, .. } =
            track.trace(position);
        if let Some(square) = square {
            return Look::of_square(square);
        }
        let look = match mark {
            Some(mark) => Look { distance, ..mark_look(mark, method) },
            None if times_entered > 0 => Look::FORGOTTEN,
            None => Look::FLOOR,
        };
        let look = match glyph {
            Some(glyph) if look.role == Role::Floor => Look::new(Role::Visited, glyph),
            Some(glyph) => Look { glyph, ..look },
            None => Look { glyph: given.unwrap_or(look.glyph), ..look },
        };
        if times_entered > 1 { look.repeated(times_entered) } else { look }
    }
}

pub(super) fn mark_look(mark: Mark, method: Method<'_>) -> Look {
    match mark {
        Mark::Path => Look::new(Role::Path, method.path_mark),
        Mark::Frontier => Look::FRONTIER,
        Mark::Closed if method.holder.is_stack() => Look::new(Role::Trail, method.closed_mark),
        Mark::Closed => Look::new(Role::Visited, method.closed_mark),
    }
}
