use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Position as Spot, Rect, Size, Spacing,
    },
    text::{Line, Span},
};

use super::{Alignment, SideBySide};
use crate::app::{
    ui::{
        panes::{
            Canvas, code, figures, flowed, grid, indented, inside, log, result, stack, status,
            top_edge,
        },
        player::Player,
        regions::Regions,
        viewport::Geometry,
    },
    view::{
        scene::Scene,
        track::{Naming, Tone, arrow},
    },
    words::{compact, counted},
};

/// The width that leaves a 12 x 12 maze just enough of 80 columns.
const NARROWEST_STACK: u16 = 12;

const CODE: Size = Size::new(34, 10);

struct Side {
    whole: Rect,
    /// The maze and the stack together, which share the legend's border.
    upper: Rect,
    maze: Rect,
    stack: Rect,
    figures: Rect,
    code: Option<Rect>,
}

/// The two stacks meet in the middle, or stand one above the other, where they can be read against each other.
fn side(regions: Regions, index: usize) -> Side {
    let (halves, stack_side) = if regions.is_upright() {
        (Layout::vertical([Fill(1); 2]), 1)
    } else {
        (Layout::horizontal([Fill(1); 2]), 1 - index)
    };
    let whole = halves.areas::<2>(regions.body)[index];
    let outer_and_inner = |area: Rect, inner: u16| {
        let widths =
            if stack_side == 1 { [Fill(1), Length(inner)] } else { [Length(inner), Fill(1)] };
        let columns: [Rect; 2] =
            Layout::horizontal(widths).spacing(Spacing::Overlap(1)).areas(area);
        (columns[1 - stack_side], columns[stack_side])
    };
    let has_code = whole.width >= CODE.width + 22
        && regions.screen.height >= CODE.height + 19
        && !regions.is_upright();
    let height = if has_code {
        CODE.height
    } else {
        6_u16.saturating_sub(regions.notice.height).min(whole.height / 3 + 1)
    };
    let [upper, lower] = Layout::vertical([Fill(1), Length(height)]).areas(whole);
    let (maze, stack) =
        outer_and_inner(upper, whole.width.saturating_sub(42).clamp(NARROWEST_STACK, 34));
    let (figures, code) =
        if has_code { outer_and_inner(lower, CODE.width) } else { (lower, Rect::ZERO) };
    Side { whole, upper, maze, stack, figures, code: has_code.then_some(code) }
}

impl SideBySide {
    pub(super) fn geometry(&self, regions: Regions, index: usize) -> Geometry {
        let scene = Scene::of_track(self.players[index].track());
        self.view.geometry(scene.maze, inside(side(regions, index).maze), scene.focus())
    }

    /// A click makes its side the active one.
    pub fn press(&mut self, spot: Spot, regions: Regions) {
        self.active =
            (0..2).find(|&index| side(regions, index).whole.contains(spot)).unwrap_or(self.active);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions, name: &str) {
        let alignment = if self.alignment == Alignment::Move {
            "side by side, move for move"
        } else {
            "side by side, step for step"
        };
        let seeking = self.players.iter().find_map(Player::progress);
        let motion = seeking.unwrap_or_else(|| self.playback.describe().into());
        let about = Span::styled(alignment, canvas.theme.strong());
        status::draw(canvas, regions.status, name, about.into(), &motion);
        for index in 0..2 {
            self.draw_side(canvas, regions, index);
        }
    }

    fn draw_side(&self, canvas: &mut Canvas<'_>, regions: Regions, index: usize) {
        let (player, areas, theme) = (&self.players[index], side(regions, index), canvas.theme);
        let (track, method) = (player.track(), player.track().method());

        let title = Some(method.holder.title(track.depth()))
            .filter(|title| title.chars().count() + 4 <= areas.stack.width.into());
        let short = || format!("{} {}", method.holder.short_title(), compact(track.depth()));
        let entries = canvas.frame(areas.stack, &title.unwrap_or_else(short));
        stack::draw_entries(canvas, entries, track, None);

        canvas.frame(areas.maze, "");
        let (marker, style) =
            if index == self.active { ("▶ ", theme.current()) } else { ("", theme.strong()) };
        let moves: String = method.order.directions().iter().copied().map(arrow).collect();
        let title = format!(" {marker}{} · {moves} ", method.name);
        canvas.line(top_edge(areas.maze), 0, Span::styled(title, style));
        grid::draw(canvas, areas.upper, &player.scene(), &self.geometry(regions, index));

        if let Some(area) = areas.code {
            code::draw(canvas, area, track);
        }

        let inner = canvas.frame(areas.figures, &status::step(player));
        let rule = method.avoids_corners.then(|| Line::from(" avoids corners"));
        let lines = flowed(figures(track, theme).into_iter().chain(rule), inner.width);
        let mut story = result::lines(player, theme);
        if let Some(step) = track.current().filter(|_| story.is_empty()) {
            story =
                log::sentence(&track.tell(step, Naming::Position), indented(inner).width, theme);
        }
        if let pops @ 1.. = self.pops_passed(index) {
            let text = format!("Passed {} of repeated cells", counted(pops, "pop"));
            story.insert(0, Line::styled(text, theme.badge(Tone::Repeat)));
        }
        let [upper, lower] = Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(inner);
        canvas.lines(upper, lines);
        canvas.lines(indented(lower), story);
    }
}
