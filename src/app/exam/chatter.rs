//! Banners, prompts and farewells. A line that a program prints for every maze cannot be its answer
//! to any, however much it sounds like one.

use std::collections::HashSet;

use super::run::ProgramRun;
use crate::{app::transcript::is_try, engine::Maze};

#[derive(Clone, Debug, Default)]
pub struct Chatter(HashSet<String>);

impl Chatter {
    /// The lines with words that all `runs` share. `menu` is what the program prints with no maze.
    pub fn of(runs: &[(&Maze, &ProgramRun)], menu: &str) -> Self {
        let Some((&(maze, first), others)) = runs.split_first() else { return Self::default() };
        // With one output, nothing shows which of its lines are the answer.
        if others.iter().all(|(_, run)| run.output == first.output) {
            return Self::default();
        }
        let lines_of = |run: &ProgramRun| -> HashSet<String> {
            run.printed().lines().map(|line| line.trim().into()).collect()
        };
        let mut lines = lines_of(first);
        for (_, run) in others {
            lines = &lines & &lines_of(run);
        }
        // Mazes with one start have one first try, and may have a row in common.
        let is_letter = |it: char| it.is_alphabetic() && !"xXoOSG".contains(it);
        lines.retain(|line| {
            line.contains(is_letter) && (!is_try(line, maze) || menu.contains(line))
        });
        Self(lines)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The run without the chatter, and without its first `skipped` lines. These are left empty, so
    /// that the other lines keep their numbers.
    pub fn removed_from(&self, run: &ProgramRun, skipped: usize) -> ProgramRun {
        if self.is_empty() && skipped == 0 {
            return run.clone();
        }
        let (printed, mut output) = (run.printed(), String::new());
        for (index, line) in printed.split_inclusive('\n').enumerate() {
            output += if index < skipped || self.0.contains(line.trim()) { "\n" } else { line };
        }
        ProgramRun { output: output.into(), ..run.clone() }
    }
}
