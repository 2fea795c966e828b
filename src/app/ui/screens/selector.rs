//! The list of mazes, with a preview.

use ratatui::{
    layout::{Constraint, Layout, Margin, Position as Spot, Rect},
    text::{Line, Span},
};

use crate::{
    app::{
        document::{Document, Overrides},
        ui::{
            action::Action,
            input::Gesture,
            keymap::key_for,
            panes::{Canvas, preview, status, wrapped},
            regions::Regions,
        },
    },
    engine::{BUILTINS, Direction},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Selector {
    highlighted: usize,
}

struct Choice {
    title: &'static str,
    action: Action,
    /// What the preview says, for a choice that is not a maze.
    about: &'static str,
}

fn choices(has_open_maze: bool) -> Vec<Choice> {
    let choice = |title, action, about| Choice { title, action, about };
    let mazes = BUILTINS.iter().enumerate();
    let mut choices: Vec<Choice> =
        mazes.map(|(index, maze)| choice(maze.title(), Action::OpenBuiltin(index), "")).collect();
    choices.extend([
        choice("New maze", Action::NewMaze, "Draw a maze with the keys or the mouse, and see at once whether it can be solved."),
        choice("Random maze", Action::RandomMaze, "Long corridors, short dead ends or scattered walls. The same seed always gives the same maze."),
        choice("Open a file", Action::OpenFile, "Text, a spreadsheet, an array from your program, a drawing or a PNG. You can also paste a maze right here."),
    ]);
    choices.extend(has_open_maze.then(|| choice("Back to the open maze", Action::Resume, "")));
    choices.push(choice("Quit", Action::Quit, "Leave mazestep."));
    choices
}

/// The list's pane, the rows of its choices, and the preview's pane.
fn areas(regions: Regions) -> [Rect; 3] {
    let [list, preview] =
        Layout::horizontal([Constraint::Length(30), Constraint::Fill(1)]).areas(regions.body);
    [list, list.inner(Margin::new(1, 2)), preview]
}

impl Selector {
    pub fn highlight(&mut self, index: usize) {
        self.highlighted = index;
    }

    /// Returns the action of the choice that was accepted, if one was.
    pub fn update(&mut self, action: Action, has_open_maze: bool) -> Option<Action> {
        let choices = choices(has_open_maze);
        match action {
            Action::Move(Direction::Up) => self.highlighted += choices.len() - 1,
            Action::Move(_) => self.highlighted += 1,
            Action::Accept => return choices.get(self.highlighted).map(|choice| choice.action),
            _ => {}
        }
        self.highlighted %= choices.len();
        None
    }

    pub fn point(
        &mut self,
        gesture: Gesture,
        spot: Spot,
        regions: Regions,
        has_open_maze: bool,
    ) -> Option<Action> {
        let [_, rows, _] = areas(regions);
        match gesture {
            Gesture::Scroll(direction) => self.update(Action::Move(direction), has_open_maze),
            Gesture::Press if rows.contains(spot) => {
                let index = usize::from(spot.y - rows.y);
                let action = choices(has_open_maze).get(index)?.action;
                self.highlighted = index;
                Some(action)
            }
            _ => None,
        }
    }

    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        regions: Regions,
        overrides: Overrides,
        open: Option<&Document>,
    ) {
        let [list, rows, preview] = areas(regions);
        status::draw(canvas, regions.status, "a debugger for backtracking", Line::default(), "");

        let (theme, choices) = (canvas.theme, choices(open.is_some()));
        canvas.frame(list, "*** Select a Maze ***");
        for (index, Choice { title, action, .. }) in choices.iter().enumerate() {
            let key = key_for(*action);
            let line = if index == self.highlighted {
                Line::styled(format!(" ▶ {key}  {title}"), theme.current())
            } else {
                Line::from_iter([
                    Span::styled(format!("   {key}  "), theme.strong()),
                    Span::raw(*title),
                ])
            };
            canvas.line(rows, index, line);
        }

        let Some(choice) = choices.get(self.highlighted) else { return };
        let (title, maze) = match (choice.action, open) {
            (Action::OpenBuiltin(index), _) => (choice.title, BUILTINS[index].maze()),
            (Action::Resume, Some(document)) => (&*document.name, document.maze.clone()),
            _ => {
                let inner = canvas.frame(preview, choice.title).inner(Margin::new(2, 1));
                return canvas.lines(inner, wrapped(choice.about, inner.width));
            }
        };
        let mut caption = status::method(overrides.search_for(&maze).into(), theme);
        caption.push_span(format!(" · {} to {}", maze.start(), maze.goal()));
        preview::draw(canvas, preview, title, &maze, vec![caption]);
    }
}
