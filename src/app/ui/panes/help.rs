//! Every key that works just now, in a box over the screen.

use ratatui::{
    layout::{Constraint, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{Canvas, bottom_edge};
use crate::app::{
    ui::{
        action::Action,
        keymap::{Binding, GROUPS, Keymap, key_for},
        theme::Theme,
    },
    view::track::Tone,
};

const COLUMN_WIDTH: u16 = 39;
const MANY_KEYS: usize = 20;

/// How many pages the help needs on a screen of this size.
pub fn pages(screen: Rect, keymap: Keymap) -> usize {
    all_pages(screen, keymap, Theme::PLAIN).len()
}

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, keymap: Keymap, page: usize) {
    let pages = all_pages(screen, keymap, canvas.theme);
    let Some(shown) = pages.get(page).or(pages.last()) else { return };
    let height = shown.iter().map(Vec::len).max().unwrap_or(0) as u16;
    // A box that covers nearly all the panes covers the rest too, and leaves no strips of them.
    let body = screen.height.saturating_sub(4);
    let height = if height + 4 >= body { height.max(body) } else { height };
    let area = screen.centered(
        Constraint::Length(shown.len() as u16 * COLUMN_WIDTH + 2),
        Constraint::Length(height + 2),
    );
    Clear.render(area, canvas.buffer);
    let inner = canvas.frame(area, "Keys");
    for (x, column) in (inner.x..).step_by(COLUMN_WIDTH.into()).zip(shown) {
        canvas.lines(Rect { x, width: COLUMN_WIDTH, ..inner }, column.iter().cloned());
    }
    let more = format!(" {} shows more keys ·", key_for(Action::Help));
    let more = if page + 1 < pages.len() { &more } else { "" };
    let footer = format!("{more} {} closes ", key_for(Action::Close));
    canvas.line(bottom_edge(area), 0, Line::from(footer).right_aligned());
}

type Column = Vec<Line<'static>>;

/// A scope with many keys opens on the few that matter.
fn all_pages(screen: Rect, keymap: Keymap, theme: Theme) -> Vec<Vec<Column>> {
    let essential: Column = keymap
        .bindings()
        .filter(|binding| binding.is_essential)
        .map(|binding| row(binding, theme))
        .collect();
    let first = (keymap.bindings().count() > MANY_KEYS).then(|| vec![essential]);
    let columns = columns(screen, keymap, theme);
    first
        .into_iter()
        .chain(columns.chunks(columns_per_page(screen)).map(<[Column]>::to_vec))
        .collect()
}

fn row(binding: &Binding, theme: Theme) -> Line<'static> {
    Line::from_iter([
        Span::styled(format!(" {:>9} ", binding.label), theme.strong()),
        Span::raw(binding.help),
    ])
}

fn columns_per_page(screen: Rect) -> usize {
    usize::from(screen.width.saturating_sub(2) / COLUMN_WIDTH).clamp(1, 2)
}

/// The groups, packed into columns. A group is split only if it is taller than the screen.
fn columns(screen: Rect, keymap: Keymap, theme: Theme) -> Vec<Column> {
    let height = usize::from(screen.height.saturating_sub(2)).clamp(1, 22);
    let mut columns: Vec<Vec<Line<'_>>> = Vec::new();
    for (heading, bindings) in GROUPS {
        let mut group =
            vec![Line::styled(format!(" {heading}"), theme.text(Tone::Progress).bold())];
        group.extend(bindings.iter().filter(|it| keymap.has(it)).map(|it| row(it, theme)));
        match columns.last_mut() {
            _ if group.len() == 1 => {}
            Some(column) if column.len() + 1 + group.len() <= height => {
                column.push(Line::default());
                column.extend(group);
            }
            _ => columns.extend(group.chunks(height).map(<[Line<'_>]>::to_vec)),
        }
    }
    columns
}
