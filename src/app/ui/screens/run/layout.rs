//! Where the run screen's panes go.

use ratatui::layout::{
    Constraint::{self, Fill, Length},
    Layout, Rect, Spacing,
};

use crate::app::{
    ui::{panes::neighbours, regions::Regions},
    view::track::Track,
};

/// With the log under the maze, these two fill 80 columns.
const LOG_WIDTH: u16 = 46;
pub const SIDE_WIDTH: u16 = 34;
const CODE_HEIGHT: u16 = 10;
/// The pane's borders and the grid's edge.
const MAZE_TRIM: usize = 4;

#[derive(Debug)]
pub struct Areas {
    pub maze: Rect,
    pub stack: Rect,
    /// The neighbours or a program's variables, and at the last step the result.
    pub neighbours: Rect,
    pub code: Rect,
    /// The log or a program's output, unless a picked cell's story takes its place.
    pub log: Rect,
    pub chart: Rect,
}

impl Areas {
    /// The log lies under the maze, unless the terminal is large enough to hold it at the side and
    /// give the maze the whole height.
    pub fn new(regions: Regions, track: &dyn Track, has_story: bool) -> Self {
        let Regions { screen, body, notice, .. } = regions;
        let square = Length(neighbours::HEIGHT);
        let maze_rows = track.maze().rows();
        // The chart gives way to a notice, so that the grid keeps its size.
        let full_height = if screen.height >= 30 { (screen.height / 9).min(6) } else { 1 };
        let [body, chart] =
            Layout::vertical([Fill(1), Length(full_height.saturating_sub(notice.height).max(1))])
                .areas(body);
        if regions.is_narrow() {
            return Self::narrow(body, chart, track);
        }
        if regions.is_upright() {
            return Self::upright(body, chart, track);
        }
        if track.search().is_none() {
            return Self::of_program(body, chart, track, has_story);
        }
        if screen.width >= 120 && screen.height >= 30 {
            let [maze, side] = Layout::horizontal([Fill(1), Length(LOG_WIDTH + 4)]).areas(body);
            let [stack, neighbours, code, log] =
                joined([Fill(3), square, Length(CODE_HEIGHT), Fill(2)], side);
            return Self { maze, stack, neighbours, code, log, chart };
        }
        let side_width = (screen.width / 3).clamp(SIDE_WIDTH, 48);
        let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(body);

        // The log gives way to a notice, and to a maze that could then be seen whole.
        let usual = ((body.height + notice.height) / 3).min(7).saturating_sub(notice.height);
        let spare =
            usize::from(body.height).checked_sub(maze_rows + MAZE_TRIM).filter(|&spare| spare >= 3);
        let log_height = spare.map_or(usual, |spare| spare.min(usual.into()) as u16).max(3);
        let [maze, log] = Layout::vertical([Fill(1), Length(log_height)]).areas(main);

        // Where height is short, the code scrolls so that the stack keeps a few rows.
        let code = Length(body.height.saturating_sub(neighbours::HEIGHT + 4).clamp(3, CODE_HEIGHT));
        let [stack, neighbours, code] = joined([Fill(1), square, code], side);
        Self { maze, stack, neighbours, code, log, chart }
    }

    /// One pane above another. A search goes without its code, and then, if need be, its log.
    fn narrow(body: Rect, chart: Rect, track: &dyn Track) -> Self {
        let is_program = track.search().is_none();
        let whole_maze = (track.maze().rows() + MAZE_TRIM).clamp(7, 16) as u16;
        let maze = if track.has_grid() { whole_maze.min(body.height * 3 / 5) } else { 0 };
        let [maze, rest] = Layout::vertical([Length(maze), Fill(1)]).areas(body);
        let small = if is_program { 4 } else { neighbours::HEIGHT };
        let log = if rest.height >= 12 + 4 * u16::from(is_program) { 4 } else { 1 };
        let code = if is_program { Fill(2) } else { Length(1) };
        let [stack, code, neighbours, log] =
            joined([Fill(1), code, Length(small), Length(log)], rest);
        // A pane of one row is only the border that its neighbours share.
        let [code, log] = [code, log].map(|pane| if pane.height > 1 { pane } else { Rect::ZERO });
        Self { maze, stack, neighbours, code, log, chart }
    }

    /// Only the first `count` of the maze, the stack, the neighbours, the log and the rest.
    pub fn first(mut self, count: usize) -> Self {
        let Self { stack, neighbours, log, code, chart, .. } = &mut self;
        for hidden in [stack, neighbours, log, code, chart].into_iter().skip(count - 1) {
            *hidden = Rect::ZERO;
        }
        self
    }

    /// The maze has the whole width, above the other panes.
    fn upright(body: Rect, chart: Rect, track: &dyn Track) -> Self {
        let is_program = track.search().is_none();
        let (code, beside, log) = if is_program {
            ((body.height / 4).max(CODE_HEIGHT), 6, 4)
        } else {
            (0, neighbours::HEIGHT + CODE_HEIGHT - 1, (body.height / 8).min(7))
        };
        let [maze, source, beside, log] =
            Layout::vertical([Fill(1), Length(code), Length(beside), Length(log)]).areas(body);
        let [stack, side] = Layout::horizontal([Fill(1), Length(SIDE_WIDTH)]).areas(beside);
        let [neighbours, code] = if is_program {
            [side, source]
        } else {
            joined([Length(neighbours::HEIGHT), Fill(1)], side)
        };
        Self { maze, stack, neighbours, code, log, chart }
    }

    /// The maze lies above the stack, and the source above the variables and the output.
    fn of_program(body: Rect, chart: Rect, track: &dyn Track, has_story: bool) -> Self {
        let [left, right] =
            Layout::horizontal([Length((body.width * 5 / 11).max(SIDE_WIDTH)), Fill(1)])
                .areas(body);
        let least_for_stack = (body.height / 4).max(4);
        let maze_height =
            if track.has_grid() { body.height.saturating_sub(least_for_stack) } else { 0 };
        // A maze that cannot use more than a row for each of its own leaves the rest to the stack.
        let (rows, cols) = (track.maze().rows(), track.maze().cols());
        let can_grow =
            2 * rows + MAZE_TRIM < maze_height.into() && 5 * cols + 6 <= left.width.into();
        let needed = if can_grow { usize::MAX } else { rows + MAZE_TRIM };
        let maze_height = needed.min(maze_height.into()) as u16;
        let [maze, stack] = Layout::vertical([Length(maze_height), Fill(1)]).areas(left);
        let small = (body.height / 6 + 1).clamp(4, 8);
        let log = if has_story { small + 3 } else { small };
        let [code, neighbours, log] = joined([Fill(1), Length(small), Length(log)], right);
        Self { maze, stack, neighbours, code, log, chart }
    }
}

/// Panes above one another that share their borders.
fn joined<const N: usize>(heights: [Constraint; N], area: Rect) -> [Rect; N] {
    Layout::vertical(heights).spacing(Spacing::Overlap(1)).areas(area)
}
