//! The rows that every screen shares.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

#[derive(Clone, Copy, Debug)]
pub struct Regions {
    pub screen: Rect,
    pub status: Rect,
    /// What is left for the screen's panes.
    pub body: Rect,
    pub notice: Rect,
    pub keys: Rect,
}

impl Regions {
    pub fn new(screen: Rect, notice_height: u16) -> Self {
        let [status, body, notice, keys] =
            Layout::vertical([Length(1), Fill(1), Length(notice_height), Length(1)]).areas(screen);
        Self { screen, status, body, notice, keys }
    }

    /// Whether panes go above one another, as on a phone, and not side by side.
    pub fn is_upright(self) -> bool {
        self.is_narrow() || self.screen.width < 80 && self.screen.height >= 38
    }

    /// Whether there is room for only one pane across.
    pub fn is_narrow(self) -> bool {
        self.screen.width < 60
    }

    /// A pane that needs `form`, and the rest of the body.
    pub fn form_and_preview(self, form: Size) -> [Rect; 2] {
        if self.is_upright() {
            Layout::vertical([Length(form.height), Fill(1)]).areas(self.body)
        } else {
            Layout::horizontal([Length(form.width), Fill(1)]).areas(self.body)
        }
    }
}
