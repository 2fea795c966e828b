//! Every key that works just now, in a box over the screen.

use ratatui::{
    layout::{Constraint, Position as Spot, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{Canvas, bottom_edge, inside};
use crate::app::{
    ui::{
        action::Action,
        input::Key,
        keymap::{Binding, GROUPS, Keymap, key_for},
    },
    view::track::Tone,
};

const COLUMN_WIDTH: u16 = 39;
const LABEL_WIDTH: usize = 9;
/// The end of the footer, which says how to close the help.
const CLOSES_WIDTH: u16 = 13;
const MANY_KEYS: usize = 20;

/// How many pages the help needs on a screen of this size.
pub fn pages(screen: Rect, keymap: Keymap) -> usize {
    all_pages(screen, keymap).len()
}

/// A line of the help.
#[derive(Clone, Copy)]
enum Row {
    Heading(&'static str),
    Keys(&'static Binding),
    Gap,
}

type Column = Vec<Row>;

/// The box, the columns in it, and whether more pages follow.
fn lay_out(screen: Rect, keymap: Keymap, page: usize) -> (Rect, Vec<Column>, bool) {
    let mut pages = all_pages(screen, keymap);
    let has_more = page + 1 < pages.len();
    pages.truncate(page + 1);
    let shown = pages.pop().unwrap_or_default();
    let height = shown.iter().map(Vec::len).max().unwrap_or(0) as u16;
    // A box that covers nearly all the panes covers the rest too, and leaves no strips of them.
    let body = screen.height.saturating_sub(4);
    let height = if height + 4 >= body { height.max(body) } else { height };
    let width = shown.len() as u16 * COLUMN_WIDTH + 2;
    (screen.centered(Constraint::Length(width), Constraint::Length(height + 2)), shown, has_more)
}

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, keymap: Keymap, page: usize) {
    let ((area, columns, has_more), theme) = (lay_out(screen, keymap, page), canvas.theme);
    Clear.render(area, canvas.buffer);
    let inner = canvas.frame(area, "Keys");
    let line = |row: Row| match row {
        Row::Heading(text) => Line::styled(format!(" {text}"), theme.text(Tone::Progress).bold()),
        Row::Keys(Binding { label, help, .. }) => Line::from_iter([
            Span::styled(format!(" {label:>LABEL_WIDTH$} "), theme.strong()),
            Span::raw(*help),
        ]),
        Row::Gap => Line::default(),
    };
    for (x, column) in (inner.x..).step_by(COLUMN_WIDTH.into()).zip(columns) {
        canvas.lines(Rect { x, width: COLUMN_WIDTH, ..inner }, column.into_iter().map(line));
    }
    let more = format!(" {} shows more keys ·", key_for(Action::Help));
    let footer =
        format!("{} {} closes ", if has_more { &more } else { "" }, key_for(Action::Close));
    canvas.line(bottom_edge(area), 0, Line::from(footer).right_aligned());
}

pub fn covers(screen: Rect, keymap: Keymap, page: usize, spot: Spot) -> bool {
    lay_out(screen, keymap, page).0.contains(spot)
}

/// The key that a click on the help presses. Anywhere else, a click closes the help.
pub fn key_at(screen: Rect, keymap: Keymap, page: usize, spot: Spot) -> Option<Key> {
    let (area, columns, _) = lay_out(screen, keymap, page);
    if bottom_edge(area).contains(spot) && spot.x + CLOSES_WIDTH < area.right() {
        return Some(key_for(Action::Help));
    }
    let inner = Some(inside(area)).filter(|inner| inner.contains(spot))?;
    let (x, y) = (spot.x - inner.x, usize::from(spot.y - inner.y));
    let &Row::Keys(binding) = columns.get(usize::from(x / COLUMN_WIDTH))?.get(y)? else {
        return None;
    };
    let indent = 1 + LABEL_WIDTH.saturating_sub(binding.label.chars().count());
    binding.key_at(binding.label, usize::from(x % COLUMN_WIDTH).saturating_sub(indent))
}

/// A scope with many keys opens on the few that matter.
fn all_pages(screen: Rect, keymap: Keymap) -> Vec<Vec<Column>> {
    let essential = keymap.bindings().filter(|binding| binding.is_essential).map(Row::Keys);
    let first = (keymap.bindings().count() > MANY_KEYS).then(|| vec![essential.collect()]);
    let per_page = usize::from(screen.width.saturating_sub(2) / COLUMN_WIDTH).clamp(1, 2);
    let columns = columns(screen, keymap);
    first.into_iter().chain(columns.chunks(per_page).map(<[Column]>::to_vec)).collect()
}

/// The groups, packed into columns. A group is split only if it is taller than the screen.
fn columns(screen: Rect, keymap: Keymap) -> Vec<Column> {
    let height = usize::from(screen.height.saturating_sub(2)).clamp(1, 22);
    let mut columns: Vec<Column> = Vec::new();
    for (heading, bindings) in GROUPS {
        let mut group = vec![Row::Heading(heading)];
        group.extend(bindings.iter().filter(|it| keymap.has(it)).map(Row::Keys));
        match columns.last_mut() {
            _ if group.len() == 1 => {}
            Some(column) if column.len() + 1 + group.len() <= height => {
                column.push(Row::Gap);
                column.extend(group);
            }
            _ => columns.extend(group.chunks(height).map(<[Row]>::to_vec)),
        }
    }
    columns
}
