//! Where the run screen's panes go.

use ratatui::layout::{
    Constraint::{self, Fill, Length},
    Layout, Margin, Rect, Spacing,
};

use crate::app::ui::{
    panes::{bottom_edge, neighbours},
    regions::Regions,
};

/// With the log under the maze, these two fill 80 columns.
const LOG_WIDTH: u16 = 46;
const SIDE_WIDTH: u16 = 34;
const CODE_HEIGHT: u16 = 10;
/// The maze's borders and its column numbers.
const MAZE_TRIM: usize = 3;

#[derive(Debug)]
pub struct Areas {
    pub maze: Rect,
    pub stack: Rect,
    /// The neighbours, and at the last step the result.
    pub neighbours: Rect,
    pub code: Rect,
    pub log: Rect,
    pub bar: Rect,
}

impl Areas {
    /// The log lies under the maze, unless the terminal is large enough to hold it at the side and
    /// give the maze the whole height.
    pub fn new(regions: Regions, maze_rows: usize) -> Self {
        let Regions { screen, body, notice, .. } = regions;
        let square = Length(neighbours::HEIGHT);
        if screen.width >= 120 && screen.height >= 30 {
            let [panes, bar] = Layout::vertical([Fill(1), Length(1)]).areas(body);
            let [maze, side] = Layout::horizontal([Fill(1), Length(LOG_WIDTH + 4)]).areas(panes);
            let [stack, neighbours, code, log] =
                joined([Fill(4), square, Length(CODE_HEIGHT), Fill(3)], side);
            return Self { maze, stack, neighbours, code, log, bar: bar.inner(Margin::new(1, 0)) };
        }
        let side_width = (screen.width / 3).clamp(SIDE_WIDTH, 48);
        let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(body);

        // The log gives way to a notice, and to a maze that could then be seen whole.
        let usual = ((body.height + notice.height) / 3).min(7).saturating_sub(notice.height);
        let spare =
            usize::from(body.height).checked_sub(maze_rows + MAZE_TRIM).filter(|&spare| spare >= 4);
        let log_height = spare.map_or(usual, |spare| spare.min(usual.into()) as u16).max(4);
        let [maze, log] = Layout::vertical([Fill(1), Length(log_height)]).areas(main);

        // Where height is short, the code scrolls so that the stack keeps a few rows.
        let code = Length(body.height.saturating_sub(neighbours::HEIGHT + 4).clamp(3, CODE_HEIGHT));
        let [stack, neighbours, code] = joined([Fill(1), square, code], side);
        Self { maze, stack, neighbours, code, log, bar: bottom_edge(log).inner(Margin::new(1, 0)) }
    }
}

/// Panes above one another that share their borders.
fn joined<const N: usize>(heights: [Constraint; N], area: Rect) -> [Rect; N] {
    Layout::vertical(heights).spacing(Spacing::Overlap(1)).areas(area)
}
