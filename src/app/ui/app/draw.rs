use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect, Size},
    text::Line,
};

use super::{App, Screen};
use crate::app::{
    ui::panes::{Canvas, help, key_bar, wrapped},
    words::in_ascii,
};

/// The smallest screens that will do: a wide one, and a phone's.
const SMALLEST: [Size; 2] = [Size::new(60, 16), Size::new(42, 26)];

pub(super) fn is_large_enough(screen: Rect) -> bool {
    SMALLEST.iter().any(|size| screen.width >= size.width && screen.height >= size.height)
}

impl App {
    pub fn draw(&self, buffer: &mut Buffer) {
        let theme = self.theme;
        self.draw_on(&mut Canvas { buffer, theme, host: self.host });
        if theme.is_ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_symbol(&cell.symbol().chars().map(in_ascii).collect::<String>());
            }
        }
    }

    fn draw_on(&self, canvas: &mut Canvas<'_>) {
        let screen = canvas.buffer.area;
        if !is_large_enough(screen) {
            let text = format!("The window is too small: mazestep needs {}.", SMALLEST[0]);
            let lines = wrapped(&text, screen.width);
            let area = screen.centered_vertically(Constraint::Length(lines.len() as u16));
            return canvas.lines(area, lines.into_iter().map(Line::centered));
        }
        let regions = self.regions(screen);
        match &self.screen {
            Screen::Maze => self.workspace.iter().for_each(|open| open.draw(canvas, regions)),
            Screen::Generator => self.generator.draw(canvas, regions),
            Screen::Import(import) => import.draw(canvas, regions),
            Screen::Selector => {
                self.selector.draw(canvas, regions, self.overrides, self.document());
            }
        }
        if let Some(notice) = self.current_notice() {
            notice.draw(canvas, regions.notice);
        }
        key_bar::draw(canvas, regions.keys, self.keymap());
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas, screen);
        }
        if let Some(page) = self.help {
            help::draw(canvas, screen, self.keymap(), page);
        }
    }
}
