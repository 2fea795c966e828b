//! Where the run screen's panes go.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Spacing,
};

use crate::tui::{panes::bottom_edge, stage::Stage};

/// Just wide enough for the longest "Trying" line of a built-in maze.
const LOG_WIDTH: u16 = 46;
const SIDE_WIDTH: u16 = 34;

#[derive(Debug)]
pub struct Areas {
    pub status: Rect,
    pub maze: Rect,
    pub stack: Rect,
    pub result: Rect,
    pub log: Rect,
    pub bar: Rect,
}

impl Areas {
    /// The log lies under the maze, unless the terminal is large enough to hold it at the side and
    /// give the maze the whole height.
    pub fn new(stage: Stage) -> Self {
        let Stage { screen, status, body, .. } = stage;
        let column = |heights: Vec<_>, area| {
            Layout::vertical(heights).spacing(Spacing::Overlap(1)).split(area)
        };
        if screen.width >= 120 && screen.height >= 36 {
            let [panes, bar] = Layout::vertical([Fill(1), Length(1)]).areas(body);
            let [maze, side] = Layout::horizontal([Fill(1), Length(LOG_WIDTH + 6)]).areas(panes);
            let side = column(vec![Fill(3), Length(5), Fill(2)], side);
            let bar = bar.inner(Margin::new(1, 0));
            return Self { status, maze, stack: side[0], result: side[1], log: side[2], bar };
        }
        let side_width =
            if screen.width >= 80 { (screen.width / 3).clamp(SIDE_WIDTH, 44) } else { 28 };
        let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(body);
        let [maze, log] =
            Layout::vertical([Fill(1), Length((body.height / 3).clamp(5, 7))]).areas(main);
        let side = column(vec![Fill(1), Length(5)], side);
        let bar = bottom_edge(log).inner(Margin::new(1, 0));
        Self { status, maze, stack: side[0], result: side[1], log, bar }
    }
}
