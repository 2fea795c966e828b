//! Asks what each symbol of a file stands for, with the maze redrawn live.

use ratatui::{
    layout::{Constraint, Layout, Rect, Size},
    text::{Line, Span},
};

use super::cycled;
use crate::{
    app::{
        model::{Document, Roles},
        ui::{
            action::Action,
            panes::{Canvas, indented, list_row, page, preview, status},
            regions::Regions,
        },
        words::compact,
    },
    engine::{
        Direction,
        maze::{Role, SymbolTally},
    },
};

#[derive(Debug)]
pub struct Import {
    roles: Roles,
    picked: usize,
    /// The maze and its options, or why these roles make none.
    outcome: Result<(Document, String), String>,
}

impl Import {
    pub fn new(roles: Roles) -> Self {
        Self { outcome: roles.read(), roles, picked: 0 }
    }

    pub fn document(&self) -> Option<Document> {
        let (document, flags) = self.outcome.clone().ok()?;
        let command_hint = Some(format!("To read it this way again: {flags}"));
        Some(Document { command_hint, ..document })
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.picked = cycled(self.picked, self.roles.symbols().len().max(1), way);
            }
            Action::Move(direction) => {
                self.roles.change(self.picked, direction == Direction::Right);
                self.outcome = self.roles.read();
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions) {
        let question = Line::from("What does each symbol stand for?");
        status::draw(canvas, regions.status, self.roles.file_name(), question, "");
        let half = Size::new(regions.body.width / 2, regions.body.height / 2);
        let [left, right] = regions.form_and_preview(half);
        let tallest = (self.roles.symbols().len() as u16 + 2).min(left.height / 2);
        let [symbols, file] =
            Layout::vertical([Constraint::Length(tallest), Constraint::Fill(1)]).areas(left);
        self.draw_symbols(canvas, symbols);
        self.draw_file(canvas, file);
        match &self.outcome {
            Ok((read, flags)) => preview::draw_made(canvas, right, "Maze", &read.maze, flags),
            Err(cause) => preview::draw_words(canvas, right, "No maze yet", cause),
        }
    }

    fn draw_symbols(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = canvas.frame(area, "Symbols");
        let symbols = self.roles.symbols();
        for (row, index) in page(symbols.len(), inner.height.into(), self.picked).enumerate() {
            let text = describe(symbols[index]);
            canvas.line(inner, row, list_row(&text, index == self.picked, canvas.theme));
        }
    }

    /// The top left of the file, with the picked symbol lit.
    fn draw_file(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = indented(canvas.frame(area, "File"));
        let picked = self.roles.symbols().get(self.picked).map(|tally| tally.symbol);
        let theme = canvas.theme;
        let span = |&symbol: &char| {
            let style = if Some(symbol) == picked { theme.picked() } else { theme.normal() };
            Span::styled(symbol.to_string(), style)
        };
        let line = |row: &[char]| row.iter().take(inner.width.into()).map(span).collect();
        canvas.lines(inner, self.roles.rows().map(line));
    }
}

fn describe(SymbolTally { symbol, count, role }: SymbolTally) -> String {
    let role = match role {
        Role::Wall => "wall",
        Role::Floor => "floor",
        Role::Start => "start",
        Role::Goal => "goal",
    };
    let symbol = if symbol == ' ' { "space".into() } else { symbol.to_string() };
    let cells = if count == 1 { "cell" } else { "cells" };
    format!("{symbol:5} {role:5} {:>5} {cells}", compact(count))
}
