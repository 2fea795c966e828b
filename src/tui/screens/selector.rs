//! The list of mazes, with a preview.

use mazestep::{BUILTINS, Direction};
use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
};

use crate::{
    overrides::Overrides,
    tui::{
        action::Action,
        panes::{Canvas, grid, indented, status},
        viewport::Geometry,
    },
    visual::Scene,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Selector {
    highlighted: usize,
}

struct Choice {
    key: char,
    title: &'static str,
    action: Action,
    /// What the preview says, for a choice that is not a maze.
    about: &'static str,
}

fn choices() -> Vec<Choice> {
    let mazes = ('1'..).zip(BUILTINS).enumerate().map(|(index, (key, builtin))| Choice {
        key,
        title: builtin.title(),
        action: Action::OpenBuiltin(index),
        about: "",
    });
    let others =
        [Choice { key: '0', title: "Quit", action: Action::Quit, about: "Leave mazestep." }];
    mazes.chain(others).collect()
}

impl Selector {
    pub fn highlight(&mut self, index: usize) {
        self.highlighted = index;
    }

    /// Returns the action of the choice that was accepted, if one was.
    pub fn update(&mut self, action: Action) -> Option<Action> {
        let choices = choices();
        match action {
            Action::Move(Direction::Up) => self.highlighted += choices.len() - 1,
            Action::Move(_) => self.highlighted += 1,
            Action::Accept => return choices.get(self.highlighted).map(|choice| choice.action),
            _ => {}
        }
        self.highlighted %= choices.len();
        None
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, screen: Rect, overrides: Overrides) {
        let [status, body, _] = super::rows(screen);
        let [list, preview] =
            Layout::horizontal([Constraint::Length(28), Constraint::Fill(1)]).areas(body);
        status::draw(canvas, status, "a debugger for backtracking", Line::default(), "");

        let (theme, choices) = (canvas.theme, choices());
        let inner = canvas.frame(list, "*** Select a Maze ***");
        for (index, Choice { key, title, .. }) in choices.iter().enumerate() {
            let line = if index == self.highlighted {
                Line::styled(format!(" ▶ {key}  {title}"), theme.current())
            } else {
                Line::from_iter([
                    Span::styled(format!("   {key}  "), theme.strong()),
                    Span::raw(*title),
                ])
            };
            canvas.line(inner, index + 1, line);
        }

        let Some(choice) = choices.get(self.highlighted) else { return };
        let Some(builtin) = BUILTINS.get(self.highlighted) else {
            let inner = indented(canvas.frame(preview, choice.title));
            let about = textwrap::wrap(choice.about, usize::from(inner.width.saturating_sub(1)));
            return canvas.lines(
                inner,
                [Line::default()].into_iter().chain(about.into_iter().map(Line::from)),
            );
        };
        let maze = builtin.maze();
        let inner =
            canvas.frame(preview, &format!("{} · {} x {}", choice.title, maze.rows(), maze.cols()));
        let [picture, caption] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(inner);
        let scene = Scene::of_maze(&maze);
        grid::draw(canvas, picture, &scene, &Geometry::new(&maze, picture, maze.start()));
        grid::draw_legend(canvas, preview, &scene);
        let mut search = status::search(overrides.search_for(&maze), theme);
        search.push_span(format!(" · {} to {}", maze.start(), maze.goal()));
        canvas.line(caption, 0, search.centered());
    }
}
