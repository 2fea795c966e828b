//! Questions, in a box over the screen.

use std::mem;

use ratatui::{
    layout::{Constraint, Margin, Rect},
    text::Line,
    widgets::{Clear, Widget},
};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use super::{
    action::Action,
    input::Key,
    keymap::{Scope, key_for},
    panes::{Canvas, wrapped},
};
use crate::{
    app::{model::FileName, view::track::Tone},
    engine::Direction,
};

/// A paste is cut to this length, which is more than any path needs.
const LONGEST_PASTE: usize = 4096;

#[derive(Clone, Debug)]
pub enum Dialog {
    Prompt(Prompt),
    /// Asks before the edits to the maze with this name are lost.
    SaveFirst(String),
    /// Asks before a file is replaced.
    Replace(FileName),
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    FileToOpen,
    FileToSave,
    Size,
    Step,
    Order,
    WhichMaze,
    Variable,
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub question: Question,
    input: Input,
    /// The text is still the suggestion, so typing replaces it.
    is_suggestion: bool,
    /// Why the last answer would not do.
    pub error: Option<String>,
}

impl Prompt {
    pub fn new(question: Question, suggestion: String) -> Self {
        Self { question, input: Input::new(suggestion), is_suggestion: true, error: None }
    }

    /// What was typed, without the quotes or backslashes that a terminal adds to a dropped path.
    pub fn answer(&self) -> String {
        let typed = self.input.value().trim();
        let is_windows_path =
            typed.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphanumeric));
        let is_quoted = typed.starts_with(['"', '\'']) || typed.contains('\\');
        match shlex::split(typed).filter(|_| is_quoted && !is_windows_path).as_deref() {
            Some([word]) => word.clone(),
            _ => typed.trim_matches(['"', '\'']).into(),
        }
    }

    pub fn paste(&mut self, text: &str) {
        for letter in text.chars().filter(|letter| !letter.is_control()).take(LONGEST_PASTE) {
            self.edit(InputRequest::InsertChar(letter));
        }
    }

    /// Takes the keys that a shell's line editor has.
    pub fn press(&mut self, key: Key) {
        self.edit(match key {
            Key::Char(letter) => InputRequest::InsertChar(letter),
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Arrow(Direction::Left) | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Arrow(Direction::Right) | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        });
    }

    fn edit(&mut self, request: InputRequest) {
        if mem::take(&mut self.is_suggestion) && matches!(request, InputRequest::InsertChar(_)) {
            self.input.reset();
        }
        self.input.handle(request);
    }

    fn draw_input(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let scroll = self.input.visual_scroll(usize::from(row.width.saturating_sub(1)));
        let mut column = 0;
        let is_hidden = |letter: &char| {
            column += letter.width().unwrap_or(0);
            column <= scroll
        };
        let text: String = self.input.value().chars().skip_while(is_hidden).collect();
        let style = if self.is_suggestion { canvas.theme.quiet() } else { canvas.theme.strong() };
        canvas.line(row, 0, Line::styled(text, style));
        let x = row.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
        canvas
            .buffer
            .set_style(Rect { x, width: 1, ..row }.intersection(row), canvas.theme.current());
    }
}

impl Dialog {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Prompt(_) => Scope::Prompt,
            Self::SaveFirst(_) => Scope::SaveFirst,
            Self::Replace(_) => Scope::Replace,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect) {
        let [yes, no, save] = [Action::Yes, Action::No, Action::SaveFirst].map(key_for);
        let (title, text) = match self {
            Self::Prompt(prompt) => match prompt.question {
                Question::FileToOpen => ("Open a file", "The file's path:".into()),
                Question::FileToSave => ("Save", "The file's path:".into()),
                Question::Step => ("Go to step", "The step's number:".into()),
                Question::Order => (
                    "Order",
                    "The moves, first to last, such as down,right,up,left or n,ne,e:".into(),
                ),
                Question::WhichMaze => {
                    ("Open a file", "It holds several mazes. Which one, counted from 1?".into())
                }
                Question::Variable => {
                    ("Watch a variable", "Its name. Give it again to stop watching:".into())
                }
                Question::Size => ("Resize", "Rows x columns:".into()),
            },
            Self::SaveFirst(name) => (
                "Unsaved edits",
                format!("Lose your edits to {name}? ({yes}, {no}, or {save} to save them)"),
            ),
            Self::Replace(file) => {
                ("Replace a file", format!("{file} exists. Replace it? ({yes}, {no})"))
            }
        };
        let width = screen.width.saturating_sub(4).min(76);
        let mut lines = wrapped(&text, width - 4);
        let input_row = lines.len() as u16;
        if let Self::Prompt(Prompt { error, .. }) = self {
            let alarm = canvas.theme.text(Tone::Setback);
            lines.push(Line::default());
            let error = error.iter().flat_map(|error| wrapped(error, width - 4));
            lines.extend(error.map(|line| line.style(alarm)));
        }
        let area =
            screen.centered(Constraint::Length(width), Constraint::Length(lines.len() as u16 + 2));
        Clear.render(area, canvas.buffer);
        let inner = canvas.frame(area, title).inner(Margin::new(1, 0));
        canvas.lines(inner, lines);
        if let Self::Prompt(prompt) = self {
            prompt.draw_input(canvas, Rect { y: inner.y + input_row, height: 1, ..inner });
        }
    }
}
