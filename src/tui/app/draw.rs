use ratatui::{
    Frame,
    layout::{Constraint, Size},
    text::Line,
};

use super::App;
use crate::tui::{
    panes::{Canvas, help, key_bar},
    screens,
    theme::Theme,
};

const SMALLEST: Size = Size::new(60, 16);

impl App {
    pub fn draw(&self, frame: &mut Frame<'_>, theme: Theme) {
        let screen = frame.area();
        let canvas = &mut Canvas { buffer: frame.buffer_mut(), theme };
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            let message = format!("The terminal is too small: mazestep needs {SMALLEST}. q quits.");
            let lines = textwrap::wrap(&message, usize::from(screen.width));
            let area = screen.centered_vertically(Constraint::Length(lines.len() as u16));
            return canvas.lines(area, lines.into_iter().map(|line| Line::from(line).centered()));
        }
        match &self.open {
            Some((document, run)) => run.draw(canvas, screen, &document.name),
            None => self.selector.draw(canvas, screen, self.overrides),
        }
        let [_, _, keys] = screens::rows(screen);
        key_bar::draw(canvas, keys, self.scope());
        if let Some(page) = self.help {
            help::draw(canvas, screen, self.scope(), page);
        }
    }
}
