//! The stack as a tree: its corridors, and the branches that have failed beside them.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Canvas, highlighted, indented, page, wrapped};
use crate::app::{
    ui::theme::Theme,
    view::{
        job::{Branch, BranchState, CallTree, Job, MOST_NODES, Rerun},
        scene::Role,
        track::{Tone, Track},
    },
    words::{counted, grouped},
};

/// What a row needs besides its indent.
const ROW_WIDTH: usize = 30;

/// The rows on the page that holds `selected`, from the top down, each with how many lie below it.
pub fn rows(
    tree: &CallTree,
    track: &dyn Track,
    height: u16,
    selected: Option<usize>,
) -> Vec<(usize, Branch)> {
    let ranks = page(usize::MAX, height.into(), selected.unwrap_or(0));
    let branches = tree.branches(track.step()).enumerate().skip(ranks.start).take(ranks.len());
    let mut rows: Vec<(usize, Branch)> = branches.filter(|_| tree.covers(track.step())).collect();
    rows.reverse();
    rows
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    tree: &Rerun<CallTree>,
    track: &dyn Track,
    selected: Option<usize>,
) {
    let (theme, inner) =
        (canvas.theme, canvas.frame(area, &format!("Call tree · depth {}", track.depth())));
    let rows = rows(tree, track, inner.height, selected);
    if rows.is_empty() {
        let text = match (tree.covers(track.step()), tree.is_done()) {
            (true, _) => "empty".into(),
            (false, false) => "Looking…".into(),
            (false, true) => {
                format!("The tree holds only the first {} cells entered.", grouped(MOST_NODES))
            }
        };
        return canvas.lines(indented(inner), wrapped(&text, indented(inner).width));
    }
    let is_live = |branch: &Branch| matches!(branch.state, BranchState::Live { .. });
    let forks = rows.iter().skip(1).filter(|(_, branch)| is_live(branch)).count();
    let indent = (usize::from(inner.width).saturating_sub(ROW_WIDTH) / forks.max(1)).min(2);
    let tip = tree.branches(track.step()).position(|branch| is_live(&branch));
    let mut level = 0;
    for (row, &(rank, branch)) in rows.iter().enumerate() {
        let joint = match row {
            0 if is_live(&branch) || rank == 0 => "",
            _ if is_live(&branch) || rank == 0 => "└",
            _ => "├",
        };
        let lead = format!(" {:1$}{joint}", "", level * indent);
        let mut line = Line::from(Span::styled(lead, theme.mark(Tone::Quiet)));
        line.extend(describe(branch, tip == Some(rank), inner.width, theme));
        level += usize::from(row > 0 && is_live(&branch));
        let highlight = [(selected, theme.picked()), (tip, theme.current())]
            .into_iter()
            .find(|&(at, _)| at == Some(rank));
        canvas.line(inner, row, highlighted(line, highlight.map(|(_, style)| style)));
    }
}

fn describe(branch: Branch, is_tip: bool, width: u16, theme: Theme) -> [Span<'static>; 3] {
    let Branch { first, cells, .. } = branch;
    let size = counted(cells, "cell");
    let (marker, role, place, size) = match branch.state {
        BranchState::Live { last } => {
            let place = if cells > 1 { format!("{first}…{last}") } else { first.to_string() };
            (if is_tip { "▶" } else { "●" }, Role::Path, place, size)
        }
        BranchState::Failed { dead_ends } => {
            let ends = if width > 44 { counted(dead_ends, "dead end") } else { "failed".into() };
            ("×", Role::Trail, first.to_string(), format!("{size}, {ends}"))
        }
    };
    let marker = Span::styled(marker, theme.line(role));
    [marker, Span::raw(format!(" {place} ")), Span::styled(size, theme.quiet())]
}
