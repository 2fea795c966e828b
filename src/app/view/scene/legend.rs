//! What the marks in a scene mean.

use super::{
    board,
    grid::{Scene, mark_look},
    look::{Flag, Look},
};
use crate::{
    app::view::track::{Glance, Holder, SquareState},
    engine::{Mark, Position},
};

/// A board's legend is made from no more of its cells than this.
const MOST_SQUARES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendItem {
    pub look: Look,
    pub brief: &'static str,
    /// The same, for where there is room.
    pub full: &'static str,
}

impl Scene<'_> {
    /// The most needed come first.
    pub fn legend(&self) -> Vec<LegendItem> {
        let item = |look, brief, full| LegendItem { look, brief, full };
        let flagged = |flag: Flag, look: Look| item(look.flagged(flag), flag.meaning, flag.meaning);
        let ends = [item(Look::START, "start", "start"), item(Look::GOAL, "goal", "goal")];
        let Some((track, method)) = self.run else { return ends.into() };
        if track.is_board() {
            let squares = self.maze.rows() * self.maze.cols();
            let squares = (0..squares.min(MOST_SQUARES))
                .filter_map(|it| track.trace(Position::of_index(it, self.maze.cols())).square);
            let shown = squares.filter(|it| it.state != SquareState::Blank).collect::<Vec<_>>();
            let has_kept = shown.iter().any(|it| it.state == SquareState::Kept);
            return board::legend(
                shown.iter().find(|it| it.glyph != '#').map_or('1', |it| it.glyph),
                has_kept,
            );
        }
        let [path, closed] = [Mark::Path, Mark::Closed].map(|mark| mark_look(mark, method));
        let mut legend = Vec::new();
        match track.outcome() {
            None if method.holder.is_stack() => legend.push(item(path, "path", "on the stack")),
            _ if track.path_len() > 0 => legend.push(item(path, "path", "the path")),
            _ => {}
        }
        legend.extend(self.overlay.map(|_| flagged(Flag::SHORTEST, Look::FLOOR)));
        if !method.holder.is_stack() {
            // The engine's searches show a distance on each cell, and someone's own program has none.
            let (mut visited, mut waiting) = (item(closed, "visited", "visited"), Look::FRONTIER);
            if track.search().is_some() {
                let sample = Look { glyph: '3', ..closed };
                visited = item(sample, "distance, from", "distance, and reached from");
                waiting.glyph = '4';
            }
            legend.extend([visited, item(waiting, "waiting", "in the frontier")]);
        } else if method.forgets_dead_ends {
            legend.push(item(Look::FORGOTTEN, "gave up", "tried, and gave up"));
        } else {
            legend.push(item(closed, "dead end", "dead end: gave up"));
        }
        if track.counters().repeats > 0 {
            legend.push(item(Look::FORGOTTEN.repeated(2), "times in", "times entered"));
        }
        for entry in self.flags.iter().map(|&(_, flag)| flagged(flag, Look::FLOOR)) {
            if !legend.contains(&entry) {
                legend.push(entry);
            }
        }
        legend.push(flagged(Flag::WALKER, Look { glyph: ' ', ..path }));
        if method.holder == Holder::CallStack {
            legend.push(item(Look::REFUSED, "refused", "refused"));
        }
        if let Some((cell, Glance::Left)) = self.attention.glance {
            legend.push(item(self.look(cell), "just left", "just left"));
        }
        legend.extend(ends);
        if method.holder == Holder::CallStack {
            legend.push(item(Look::ASKED, "testing", "being tested"));
        }
        legend
    }
}
