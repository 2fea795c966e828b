//! What the grid's marks mean, on one line.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::app::{
    ui::{
        panes::{Canvas, fitting},
        theme::Theme,
        viewport::Zoom,
    },
    view::scene::{LegendItem, Look, Role, Scene},
};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, zoom: Zoom) {
    let (theme, legend) = (canvas.theme, scene.legend());
    let lines = |is_full: bool| {
        legend.iter().map(move |&LegendItem { look, brief, full }| {
            let meaning = match (look.role, zoom) {
                (Role::Visited, Zoom::Dots(_)) => "visited",
                _ if is_full => full,
                _ => brief,
            };
            let words = Span::styled(format!(" {meaning} "), theme.normal());
            Line::from_iter([sample(look, zoom, scene.is_board(), theme), words])
        })
    };
    // The full wording is used if it fits without start and goal, which explain themselves.
    let before_ends = legend.iter().take_while(|item| item.look.role != Role::Start).count();
    let needed: usize = lines(true).take(before_ends).map(|line| line.width()).sum();
    let items = lines(needed < area.width.into());
    canvas.line(area, 0, fitting([Line::from(" ")].into_iter().chain(items), area.width));
}

fn sample(look: Look, zoom: Zoom, is_board: bool, theme: Theme) -> Span<'static> {
    let letters = match (zoom, look.role) {
        (Zoom::Dots(_), role) => {
            let (glyph, style) = theme.dots(role, role);
            return Span::styled(format!("{glyph}{glyph}"), style);
        }
        _ if is_board => {
            return Span::styled(
                String::from_iter(look.letters()).trim().to_owned(),
                theme.cell(look.role),
            );
        }
        (_, Role::Trail) => ['╌', look.glyph, '╌'],
        (_, Role::Visited) if !look.glyph.is_ascii_digit() => look.letters(),
        (Zoom::Cells(cell), Role::Visited) if cell.height > 1 => ['─', '─', look.glyph],
        (_, Role::Visited) => [' ', look.glyph, '←'],
        (Zoom::Cells(cell), Role::Path) if cell.height > 1 => [' ', look.glyph, '►'],
        (_, Role::Path) => [' ', look.glyph, '→'],
        _ => look.letters(),
    };
    Span::styled(String::from_iter(letters), theme.cell(look.role))
}
