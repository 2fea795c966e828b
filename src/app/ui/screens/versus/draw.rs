use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Position as Spot, Rect, Spacing,
    },
    text::{Line, Span},
};

use super::{Pace, Versus};
use crate::{
    app::{
        numbers::{compact, counted},
        scene::{ModeLook, Scene, arrow, entries_title},
        ui::{
            lane::Lane,
            panes::{
                Canvas, figures, grid, indented, inside, log, result, stack, status, top_edge,
            },
            stage::Stage,
            viewport::Geometry,
        },
    },
    engine::Order,
};

/// The width that leaves a 12 x 12 maze just enough of 80 columns.
const NARROWEST_STACK: u16 = 12;

struct Side {
    whole: Rect,
    maze: Rect,
    figures: Rect,
    stack: Rect,
}

/// The two stacks meet in the middle, where they can be read against each other.
fn side(stage: Stage, index: usize) -> Side {
    let whole = Layout::horizontal([Fill(1); 2]).areas::<2>(stage.body)[index];
    let stack = Length((whole.width.saturating_sub(28) * 2 / 3).clamp(NARROWEST_STACK, 36));
    let columns = Layout::horizontal(if index == 0 { [Fill(1), stack] } else { [stack, Fill(1)] });
    let columns: [Rect; 2] = columns.spacing(Spacing::Overlap(1)).areas(whole);
    let height = (7_u16.saturating_sub(stage.notice.height)).min(stage.body.height / 3 + 1);
    let [maze, figures] = Layout::vertical([Fill(1), Length(height)]).areas(columns[index]);
    Side { whole, maze, figures, stack: columns[1 - index] }
}

impl Versus {
    pub(super) fn geometry(&self, stage: Stage, index: usize) -> Geometry {
        let scene = Scene::of_timeline(&self.lanes[index].timeline);
        self.view.geometry(scene.maze, inside(side(stage, index).maze), scene.focus())
    }

    /// A click makes its side the active one.
    pub fn press(&mut self, spot: Spot, stage: Stage) {
        self.active =
            (0..2).find(|&index| side(stage, index).whole.contains(spot)).unwrap_or(self.active);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, stage: Stage, name: &str) {
        let pace =
            if self.pace == Pace::Discovery { "aligned by discovery" } else { "aligned by step" };
        let motion =
            self.lanes.iter().find_map(Lane::progress).unwrap_or_else(|| self.playback.describe());
        status::draw(
            canvas,
            stage.status,
            name,
            Span::styled(pace, canvas.theme.strong()).into(),
            &motion,
        );
        for index in 0..2 {
            self.draw_side(canvas, stage, index);
        }
    }

    fn draw_side(&self, canvas: &mut Canvas<'_>, stage: Stage, index: usize) {
        let (lane, areas, theme) = (&self.lanes[index], side(stage, index), canvas.theme);
        let (timeline, search) = (&lane.timeline, lane.timeline.search());

        let title = Some(entries_title(timeline))
            .filter(|title| title.chars().count() + 4 <= areas.stack.width.into());
        let holder =
            ModeLook::of(search).holder.split(' ').next().filter(|_| !search.mode.is_depth_first());
        let short = || format!("{} {}", holder.unwrap_or("depth"), compact(timeline.depth()));
        let entries = canvas.frame(areas.stack, &title.unwrap_or_else(short));
        stack::draw_entries(canvas, entries, timeline, None);

        canvas.frame(areas.maze, "");
        let (marker, style) =
            if index == self.active { ("▶ ", theme.current()) } else { ("", theme.strong()) };
        let moves = match search.order {
            Order::FOUR | Order::EIGHT => counted(search.order.directions().len(), "move"),
            order => order.directions().iter().copied().map(arrow).collect(),
        };
        let title = format!(" {marker}{} · {moves} ", search.mode);
        canvas.line(top_edge(areas.maze), 0, Span::styled(title, style));
        grid::draw(canvas, areas.maze, &lane.scene(), &self.geometry(stage, index));

        let inner = canvas.frame(areas.figures, &status::step(lane));
        let mut lines: Vec<Line<'_>> = Vec::new();
        let rule = status::avoids_corners(search).then(|| Line::from(" avoids corners"));
        for figure in figures(timeline, theme).into_iter().chain(rule) {
            match lines.last_mut().filter(|row| row.width() + figure.width() <= inner.width.into())
            {
                Some(row) => row.extend(figure.spans),
                None => lines.push(figure),
            }
        }
        let mut story = result::lines(lane, theme);
        if let Some(event) = timeline.event().filter(|_| story.is_empty()) {
            story = log::sentence(event, timeline, indented(inner).width, theme);
        }
        let [upper, lower] = Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(inner);
        canvas.lines(upper, lines);
        canvas.lines(indented(lower), story);
    }
}
