//! The screens: each holds its state, acts on actions, and draws itself from panes.

pub mod run;
pub mod selector;

use ratatui::layout::{Constraint, Layout, Rect};

/// The status line, the body and the key bar.
pub fn rows(screen: Rect) -> [Rect; 3] {
    Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
        .areas(screen)
}
