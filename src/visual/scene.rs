//! What each cell of a grid shows.

use mazestep::{Mark, Maze, Position, Timeline};

use super::{ModeLook, Role};

/// A cell's colours and letters. The letters alone tell every kind of cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub role: Role,
    pub glyph: char,
    /// What stands on the glyph's left and right.
    pub sides: [char; 2],
}

impl Look {
    pub const WALL: Self = Self::new(Role::Wall, '#');
    pub const FLOOR: Self = Self::new(Role::Floor, '.');
    pub const START: Self = Self::new(Role::End, '>');
    pub const GOAL: Self = Self::new(Role::End, '<');

    pub const fn new(role: Role, glyph: char) -> Self {
        Self { role, glyph, sides: [' ', ' '] }
    }
}

/// A maze, and whatever lies on top of it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    timeline: Option<&'a Timeline>,
    /// The cell in brackets. It may be just off the grid.
    pub current: Option<Position>,
}

impl<'a> Scene<'a> {
    pub fn of_maze(maze: &'a Maze) -> Self {
        Self { maze, timeline: None, current: None }
    }

    pub fn of_timeline(timeline: &'a Timeline) -> Self {
        let current = timeline.event().map(|event| event.position);
        Self { timeline: Some(timeline), current, ..Self::of_maze(timeline.maze()) }
    }

    pub fn look(&self, position: Position) -> Look {
        let look = self.marked(position);
        if self.current == Some(position) {
            Look { role: Role::Current, sides: ['[', ']'], ..look }
        } else {
            look
        }
    }

    /// What the marks in play mean, most needed first.
    pub fn legend(&self) -> Vec<(Look, &'static str)> {
        let mut legend = Vec::new();
        if let Some(timeline) = self.timeline {
            let mode = ModeLook::of(timeline.search());
            legend.push((mode.path, "path"));
            legend.extend((!timeline.search().forgets_dead_ends()).then_some(mode.closed));
        }
        legend.push((Look::WALL, "wall"));
        if self.timeline.is_some() {
            legend.push((Look { sides: ['>', '<'], ..Look::new(Role::End, ' ') }, "ends"));
        } else {
            legend.extend([(Look::START, "start"), (Look::GOAL, "goal")]);
        }
        legend
    }

    fn marked(&self, position: Position) -> Look {
        if !self.maze.contains(position) {
            return Look::new(Role::Floor, ' ');
        }
        if self.maze.is_wall(position) {
            return Look::WALL;
        }
        let end = [(self.maze.start(), Look::START), (self.maze.goal(), Look::GOAL)]
            .into_iter()
            .find_map(|(end, look)| (end == position).then_some(look));
        let Some(timeline) = self.timeline else { return end.unwrap_or(Look::FLOOR) };
        let mode = ModeLook::of(timeline.search());
        match (end, timeline.mark(position)) {
            (Some(end), Some(Mark::Path))
                if !mode.ends_keep_marks && self.current != Some(position) =>
            {
                Look { glyph: mode.path.glyph, sides: [' ', end.glyph], ..end }
            }
            (Some(end), _) => end,
            (None, Some(Mark::Path)) => mode.path,
            (None, Some(_)) => mode.closed.0,
            (None, None) => Look::FLOOR,
        }
    }
}
