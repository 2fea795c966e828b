//! Draws and changes a maze.

mod undo;

use std::mem;

use ratatui::{
    layout::Position as Spot,
    text::{Line, Span},
};
use undo::Versions;

use crate::{
    app::{
        ui::{
            action::Action,
            input::Gesture,
            panes::{Canvas, grid, inside, status},
            regions::Regions,
            viewport::{Geometry, View, nearest},
        },
        view::{
            job::{Job, Reach, Solvability},
            scene::Scene,
            track::Tone,
        },
    },
    engine::{Maze, Position, Search, ValueError, maze::Role},
};

#[derive(Debug)]
pub struct Editor {
    cursor: Position,
    /// What the view is kept on. The mouse leaves it alone, or the grid would slide under a drag.
    anchor: Position,
    /// What the drag under way puts down, and whether it has changed anything. It is one undo.
    stroke: Option<(Role, bool)>,
    versions: Versions,
    solvability: Option<Solvability>,
}

impl Editor {
    pub fn new(maze: &Maze) -> Self {
        let (cursor, versions) = (maze.start(), Versions::default());
        Self { cursor, anchor: cursor, stroke: None, versions, solvability: None }
    }

    pub fn update(&mut self, action: Action, maze: &mut Maze) -> Result<(), ValueError> {
        let (mut edited, is_on_wall) = (maze.clone(), maze.is_wall(self.cursor));
        match action {
            Action::Move(direction) => {
                self.cursor = nearest(maze, self.cursor.step(direction));
                self.anchor = self.cursor;
            }
            Action::Undo | Action::Redo => {
                let travel = if action == Action::Undo { Versions::undo } else { Versions::redo };
                travel(&mut self.versions, maze);
                self.settle(maze);
                return Ok(());
            }
            Action::ToggleWall if is_on_wall => put(&mut edited, Role::Floor, self.cursor)?,
            Action::ToggleWall => put(&mut edited, Role::Wall, self.cursor)?,
            Action::PlaceStart => put(&mut edited, Role::Start, self.cursor)?,
            Action::PlaceGoal => put(&mut edited, Role::Goal, self.cursor)?,
            Action::Stretch(direction) => {
                let size = Position::new(maze.rows() as i32, maze.cols() as i32).step(direction);
                edited = maze.resized(size.row as usize, size.col as usize)?;
            }
            Action::ClearWalls => {
                edited = maze.resized(1, 1)?.resized(maze.rows(), maze.cols())?;
                edited.set_ends(maze.start(), maze.goal())?;
            }
            _ => {}
        }
        self.replace(maze, edited);
        Ok(())
    }

    /// Makes `edited` the maze, as one step to undo.
    pub fn replace(&mut self, maze: &mut Maze, edited: Maze) {
        if edited != *maze {
            self.versions.remember(mem::replace(maze, edited));
            self.settle(maze);
        }
    }

    pub fn point(&mut self, gesture: Gesture, spot: Spot, regions: Regions, maze: &mut Maze) {
        if let Gesture::Scroll(direction) = gesture {
            self.anchor = nearest(maze, (0..3).fold(self.anchor, |cell, _| cell.step(direction)));
            return;
        }
        let cell = self.geometry(regions, maze).cell_at(spot);
        if gesture == Gesture::Press {
            self.cursor = cell.unwrap_or(self.cursor);
            self.stroke = cell.map(|cell| (tool_at(maze, cell), false));
        }
        let (Some(cell), Some((tool, has_changed))) = (cell, self.stroke) else { return };
        let mut edited = maze.clone();
        // A quick drag skips cells, and an end is carried over walls without breaking them.
        let is_reached = |&cell: &Position| tool == Role::Floor || maze.is_open(cell);
        for cell in line(self.cursor, cell).filter(is_reached) {
            // The only refusal is a wall on an end, which a stroke simply passes over.
            put(&mut edited, tool, cell).ok();
        }
        self.cursor = cell;
        if edited != *maze {
            self.stroke = Some((tool, true));
            let before = mem::replace(maze, edited);
            if !has_changed {
                self.versions.remember(before);
            }
            self.forget_solvability();
        }
    }

    pub fn forget_solvability(&mut self) {
        self.solvability = None;
    }

    pub fn has_work(&self) -> bool {
        self.solvability.as_ref().is_none_or(|job| !job.is_done())
    }

    /// Does a slice of finding whether there is a path, and tells whether there was any to do.
    pub fn work(&mut self, maze: &Maze, search: Search) -> bool {
        let has_work = self.has_work();
        if has_work {
            self.solvability.get_or_insert_with(|| Solvability::new(maze, search)).work();
        }
        has_work
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions, maze: &Maze, name: &str) {
        let theme = canvas.theme;
        let standing = format!("{} x {} · cursor {}", maze.rows(), maze.cols(), self.cursor);
        let about = Span::styled("editor", theme.strong());
        status::draw(canvas, regions.status, name, about.into(), &standing);
        let mut scene = Scene::of_maze(maze);
        scene.attention.walker = Some(self.cursor);
        let geometry = self.geometry(regions, maze);
        let title = if geometry.shows_all(maze) { "Editor" } else { "Editor · part of the maze" };
        canvas.frame(regions.body, title);
        grid::draw(canvas, regions.body, &scene, &geometry);

        let badge = match self.solvability.as_ref().and_then(describe) {
            Some((headline, tone, rest)) => Line::from_iter([
                Span::styled(format!(" {headline} "), theme.badge(tone)),
                Span::styled(format!(" {rest} "), theme.normal()),
            ]),
            None => " searching… ".into(),
        };
        canvas.corner(regions.body, badge);
    }

    fn geometry(&self, regions: Regions, maze: &Maze) -> Geometry {
        View::LETTERED.geometry(maze, inside(regions.body), self.anchor)
    }

    /// Catches up with a maze that has changed, perhaps in size.
    fn settle(&mut self, maze: &Maze) {
        (self.cursor, self.anchor) = (nearest(maze, self.cursor), nearest(maze, self.anchor));
        self.forget_solvability();
    }
}

/// A headline, its colour and the rest, once they are known.
fn describe(solvability: &Solvability) -> Option<(&'static str, Tone, &'static str)> {
    let moves = if solvability.has_diagonals() { "with diagonals" } else { "without diagonals" };
    Some(match solvability.reach()? {
        Reach::Solvable => ("Has a path", Tone::Success, moves),
        Reach::OnlyWithAllMoves => {
            ("No path", Tone::Setback, "unless all 8 directions are allowed")
        }
        Reach::NoPath => ("No path", Tone::Setback, "from start to goal"),
    })
}

fn tool_at(maze: &Maze, cell: Position) -> Role {
    match cell {
        _ if cell == maze.start() => Role::Start,
        _ if cell == maze.goal() => Role::Goal,
        _ if maze.is_wall(cell) => Role::Floor,
        _ => Role::Wall,
    }
}

fn put(maze: &mut Maze, tool: Role, cell: Position) -> Result<(), ValueError> {
    maze.set_wall(cell, tool == Role::Wall)?;
    match tool {
        Role::Start => maze.set_ends(cell, maze.goal()),
        Role::Goal => maze.set_ends(maze.start(), cell),
        Role::Wall | Role::Floor => Ok(()),
    }
}

/// The cells of a straight line, both ends included.
fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let (down, right) = (to.row - from.row, to.col - from.col);
    let length = down.abs().max(right.abs());
    let part = move |way: i32, step: i32| {
        (f64::from(way) * f64::from(step) / f64::from(length.max(1))).round() as i32
    };
    (0..=length)
        .map(move |step| Position::new(from.row + part(down, step), from.col + part(right, step)))
}
