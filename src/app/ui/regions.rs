//! The rows that every screen shares.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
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
}
