//! A maze before any search, with a caption.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
};

use super::{Canvas, grid};
use crate::{
    app::{ui::viewport::View, view::scene::Scene},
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
