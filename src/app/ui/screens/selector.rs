//! The list of mazes, with a preview.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Position as Spot, Rect, Size,
    },
    text::{Line, Span},
};

use crate::{
    app::{
        model::{Document, Overrides},
        ui::{
            action::Action,
            dialog::Question,
            host::Host,
            input::Gesture,
            keymap::{Scope, key_in},
            panes::{Canvas, inside, preview, status, wrapped},
            regions::Regions,
        },
    },
    engine::{BUILTINS, Direction},
};

/// What each built-in is for: in a few words, and in a sentence.
const PURPOSES: [(&str, &str); BUILTINS.len()] = [
    ("long dead ends", "Long dead ends, and the way out of them."),
    ("short, simple", "The shortest run: a good first look at recursion."),
    ("no way out", "No way out: every call has to return false."),
    ("winding", "One winding path: watch the call stack grow deep."),
    ("diagonals", "An explicit stack, with diagonal moves."),
];

/// How many choices come before the mazes.
const FIRST_MAZE: usize = 1;

#[derive(Clone, Copy, Debug)]
pub struct Selector {
    highlighted: usize,
}

impl Default for Selector {
    fn default() -> Self {
        Self { highlighted: FIRST_MAZE }
    }
}

pub struct Choice {
    title: &'static str,
    action: Action,
    /// What stands beside its title.
    purpose: &'static str,
    /// What the preview says.
    about: &'static str,
}

pub fn choices(host: Host, has_open_maze: bool) -> Vec<Choice> {
    let choice = |title, action, about| Choice { title, action, purpose: "", about };
    let tour = "New here? Two minutes in a tiny maze show what a stack is, and how a search backtracks from a dead end.";
    let mut choices =
        vec![Choice { purpose: "new? start here", ..choice("Tour", Action::Tour, tour) }];
    for (index, (maze, (purpose, about))) in BUILTINS.iter().zip(PURPOSES).enumerate() {
        choices.push(Choice {
            title: maze.title(),
            action: Action::OpenBuiltin(index),
            purpose,
            about,
        });
    }
    choices.extend([
        choice("New maze", Action::NewMaze, "Draw a maze with the keys or the mouse, and see at once whether it can be solved."),
        choice("Random maze", Action::RandomMaze, "Long corridors, short dead ends or scattered walls. The same seed always gives the same maze."),
        choice("Open a file", Action::Ask(Question::FileToOpen), "Text, a spreadsheet, an array from your program, a drawing, a picture or a recording from debug. You can also paste a maze right here."),
    ]);
    choices.extend(has_open_maze.then(|| choice("Back to the open maze", Action::Resume, "")));
    choices.push(choice("Quit", Action::Quit, "Leave mazestep."));
    choices.retain(|choice| host.offers(choice.action));
    choices
}

/// The list's pane, the rows of its choices, the preview and the last line; and the rows per choice.
fn areas(regions: Regions, count: usize) -> ([Rect; 4], usize) {
    let [body, footer] = Layout::vertical([Fill(1), Length(1)]).areas(regions.body);
    if !regions.is_narrow() {
        let [list, preview] = Regions { body, ..regions }.form_and_preview(Size::new(35, 15));
        let rows = list.inner(Margin::new(1, if list.height < 15 { 1 } else { 2 }));
        return ([list, rows, preview, footer], 1);
    }
    // A finger needs taller rows, so a phone has words in place of the preview.
    let [list, about] = Layout::vertical([Fill(1), Length(3)]).areas(body);
    let pitch = (usize::from(inside(list).height) / count).clamp(1, 3);
    ([list, inside(list), about, footer], pitch)
}

impl Selector {
    pub fn highlight_tour(&mut self) {
        self.highlighted = 0;
    }

    pub fn highlight_maze(&mut self, index: usize) {
        self.highlighted = FIRST_MAZE + index;
    }

    pub fn chosen(self, choices: &[Choice]) -> Option<Action> {
        Some(choices.get(self.highlighted)?.action)
    }

    /// Returns the action of the choice that was accepted, if one was.
    pub fn update(&mut self, action: Action, choices: &[Choice]) -> Option<Action> {
        match action {
            Action::Move(Direction::Up) => self.highlighted += choices.len() - 1,
            Action::Move(_) => self.highlighted += 1,
            Action::Accept => return self.chosen(choices),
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
        choices: &[Choice],
    ) -> Option<Action> {
        let ([_, rows, ..], pitch) = areas(regions, choices.len());
        match gesture {
            Gesture::Scroll(direction) => self.update(Action::Move(direction), choices),
            Gesture::Press if rows.contains(spot) => {
                let index = usize::from(spot.y - rows.y) / pitch;
                let action = choices.get(index)?.action;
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
        let (theme, choices) = (canvas.theme, choices(canvas.host, open.is_some()));
        let ([list, rows, preview, footer], pitch) = areas(regions, choices.len());
        status::draw(canvas, regions.status, "a debugger for backtracking", Line::default(), "");

        canvas.frame(list, "*** Select a Maze ***");
        for (index, Choice { title, action, purpose, .. }) in choices.iter().enumerate() {
            let key = key_in(Scope::Selector, *action);
            let line = if index == self.highlighted {
                Line::styled(format!(" ▶ {key}  {title:11} {purpose}"), theme.current())
            } else {
                Line::from_iter([
                    Span::styled(format!("   {key}  "), theme.strong()),
                    Span::raw(format!("{title:11} ")),
                    Span::styled(*purpose, theme.quiet()),
                ])
            };
            canvas.line(rows, index * pitch + pitch / 3, line);
        }
        let debug = match canvas.host {
            Host::Terminal => " Your own program? Try mazestep debug FILE",
            Host::Browser => " It can also replay your own program.",
        };
        canvas.remark(footer, debug);

        let Some(choice) = choices.get(self.highlighted) else { return };
        let (title, maze) = match (choice.action, open) {
            _ if regions.is_narrow() => {
                let area = preview.inner(Margin::new(1, 0));
                return canvas.lines(area, wrapped(choice.about, area.width));
            }
            (Action::OpenBuiltin(index), _) => (choice.title, BUILTINS[index].maze()),
            (Action::Resume, Some(document)) => (&*document.name, document.maze.clone()),
            _ => {
                let inner = canvas.frame(preview, choice.title).inner(Margin::new(2, 1));
                return canvas.lines(inner, wrapped(choice.about, inner.width));
            }
        };
        let caption = status::method(overrides.search_for(&maze).into(), theme);
        let mut lines = wrapped(choice.about, preview.width.saturating_sub(4));
        lines.push(caption.style(theme.quiet()));
        preview::draw(canvas, preview, title, &maze, lines);
    }
}
