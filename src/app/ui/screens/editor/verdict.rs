use crate::{
    app::{numbers::counted, overrides::with_diagonals, probe::Probe, scene::Colour},
    engine::{Maze, Mode, Search},
};

/// Whether the maze being edited can be solved, worked out a slice at a time.
#[derive(Debug)]
pub struct Verdict {
    search: Search,
    probe: Probe,
    /// The same with all 8 moves, once fewer have failed.
    wider: Option<Probe>,
}

impl Verdict {
    pub fn new(maze: &Maze, mut search: Search) -> Self {
        search.mode = Mode::Stack;
        Self { search, probe: Probe::new(maze, search), wider: None }
    }

    pub fn work(&mut self, maze: &Maze) {
        self.probe.work();
        if let Some(search) = self.wider_search() {
            self.wider.get_or_insert_with(|| Probe::new(maze, search)).work();
        }
    }

    /// A headline, its colour and the rest, once they are known.
    pub fn words(&self) -> Option<(&'static str, Colour, String)> {
        let moves = counted(self.search.order.directions().len(), "move");
        if self.probe.solution()?.is_solved() {
            return Some(("Solvable", Colour::GREEN, format!("with {moves}")));
        }
        let wider_helps =
            self.wider_search().is_some() && self.wider.as_ref()?.solution()?.is_solved();
        let aside = if wider_helps { ", but there is one with 8" } else { "" };
        Some(("No path", Colour::ORANGE, format!("with {moves}{aside}")))
    }

    fn wider_search(&self) -> Option<Search> {
        with_diagonals(self.search)
            .filter(|_| self.probe.solution().is_some_and(|found| !found.is_solved()))
    }
}
