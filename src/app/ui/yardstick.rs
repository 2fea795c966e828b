//! Other searches of the same maze, to judge one by.

use crate::{
    app::{overrides::with_diagonals, probe::Probe},
    engine::{CellSet, Mode, Outcome, Search, Solution, Timeline},
};

#[derive(Debug, Default)]
pub struct Yardstick {
    /// With the same moves: A* where that is the mode, and otherwise breadth first.
    shortest: Option<Probe>,
    /// With all 8 moves, where fewer found no path.
    wider: Option<Probe>,
    pub shows_overlay: bool,
    overlay: Option<CellSet>,
}

impl Yardstick {
    pub fn shortest(&self) -> Option<&Solution> {
        self.shortest.as_ref()?.solution()
    }

    pub fn overlay(&self) -> Option<&CellSet> {
        self.overlay
            .as_ref()
            .filter(|_| self.shows_overlay && self.shortest().is_some_and(Solution::is_solved))
    }

    pub fn diagonals_would_help(&self) -> bool {
        self.wider.as_ref().and_then(Probe::solution).is_some_and(Solution::is_solved)
    }

    pub fn has_work(&self, timeline: &Timeline) -> bool {
        self.needs_shortest(timeline) || self.needs_wider(timeline).is_some()
    }

    /// Does a slice of what `timeline` calls for, and tells whether that finished something.
    pub fn work(&mut self, timeline: &Timeline) -> bool {
        let (maze, mut search) = (timeline.maze(), timeline.search());
        if self.needs_shortest(timeline) {
            if search.mode.is_depth_first() {
                search.mode = Mode::Bfs;
            }
            let probe = self.shortest.get_or_insert_with(|| Probe::new(maze, search));
            probe.work();
            self.overlay = probe.solution().map(|solution| CellSet::of(maze, solution.path()));
            self.overlay.is_some()
        } else if let Some(search) = self.needs_wider(timeline) {
            let probe = self.wider.get_or_insert_with(|| Probe::new(maze, search));
            probe.work();
            probe.solution().is_some()
        } else {
            false
        }
    }

    fn needs_shortest(&self, timeline: &Timeline) -> bool {
        (self.shows_overlay || timeline.outcome() == Some(Outcome::Solved))
            && self.overlay.is_none()
    }

    fn needs_wider(&self, timeline: &Timeline) -> Option<Search> {
        let is_unknown = self.wider.as_ref().and_then(Probe::solution).is_none();
        with_diagonals(timeline.search())
            .filter(|_| is_unknown && timeline.outcome() == Some(Outcome::Unsolvable))
    }
}
