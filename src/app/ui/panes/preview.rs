//! A maze before any search, with a caption.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
};

use super::{Canvas, grid, inside, wrapped};
use crate::{
    app::{
        ui::{host::Host, viewport::View},
        view::scene::Scene,
    },
    engine::Maze,
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, title: &str, maze: &Maze, caption: Vec<Line<'_>>) {
    let inner = canvas.frame(area, &format!("{title} · {} x {}", maze.rows(), maze.cols()));
    let [picture, below] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(caption.len() as u16 + 1)])
            .areas(inner);
    let scene = Scene::of_maze(maze);
    grid::draw(canvas, area, &scene, &View::WHOLE.geometry(maze, picture, maze.start()));
    canvas.lines(below, caption.into_iter().map(Line::centered));
}

/// With the command line that gives the same maze. A page has no use for one.
pub fn draw_made(canvas: &mut Canvas<'_>, area: Rect, title: &str, maze: &Maze, command: &str) {
    let caption = wrapped(command, area.width.saturating_sub(4));
    draw(
        canvas,
        area,
        title,
        maze,
        if canvas.host == Host::Terminal { caption } else { Vec::new() },
    );
}

/// Why there is no maze to show.
pub fn draw_words(canvas: &mut Canvas<'_>, area: Rect, title: &str, text: &str) {
    let inner = inside(canvas.frame(area, title));
    canvas.lines(inner, wrapped(text, area.width.saturating_sub(4)));
}
