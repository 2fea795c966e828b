//! Faulty programs on seeded random mazes: no right output fails, no wrong one passes, and at
//! least 90% get their cause. `--nocapture` prints the tally.

mod answers;
mod forms;
mod reader;
mod stated;
mod student;

use std::collections::BTreeMap;

use crate::{
    app::{
        model::{Cause, Exercise, Task},
        rules::output::judge_output,
    },
    engine::{Algorithm, Direction, Maze, Mode, Order, Recipe, Search, Style},
};
use student::{Mistake, Student};

const MAZES: u64 = 120;

/// For each cause: how many wrong outputs there were, and how many got it.
#[derive(Default)]
struct Scores(BTreeMap<Cause, (usize, usize)>);

impl Scores {
    fn judge(&mut self, task: Task<'_>, output: &str, is_right: bool, cause: Cause) {
        let judged = judge_output(task, output.as_bytes(), false).unwrap().cause();
        let maze = task.maze.to_text();
        assert_eq!(judged.is_none(), is_right, "{cause:?}: {judged:?}\n{maze}\n{output}");
        if !is_right {
            let (wrong, named) = self.0.entry(cause).or_default();
            *wrong += 1;
            *named += usize::from(judged == Some(cause));
        }
    }

    fn assert_mostly_named(&self, causes: usize) {
        let (wrong, named) =
            self.0.values().fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
        println!("{named} of {wrong} got their cause; (outputs, named) by cause: {:?}", self.0);
        assert!(10 * named >= 9 * wrong);
        assert!(self.0.values().all(|(wrong, named)| 2 * named >= *wrong));
        // A faulty program whose output never differs would test nothing.
        assert_eq!(self.0.len(), causes, "{:?}", self.0);
        assert!(self.0.values().all(|&(wrong, _)| wrong >= MAZES as usize / 4), "{:?}", self.0);
    }
}

fn task(maze: &Maze, mode: Option<Mode>) -> Task<'_> {
    Task::new(maze, Search::for_maze(maze), Exercise::for_mode(mode))
}

fn maze(seed: u64, style: Style, algorithm: Algorithm) -> Maze {
    let mut recipe = Recipe::new(9 + seed as usize % 3, 10 + seed as usize % 4, seed);
    (recipe.style, recipe.algorithm, recipe.loops, recipe.solvable) =
        (style, algorithm, 12, seed % 7 != 6);
    recipe.generate().unwrap()
}

fn shuffled(order: Order, seed: u64) -> Vec<Direction> {
    let (mut left, mut state) =
        (order.directions().to_vec(), seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 16);
    let mut pick = |count: usize| {
        let index = (state % count as u64) as usize;
        state /= count as u64;
        left.remove(index)
    };
    (1..=order.directions().len()).rev().map(&mut pick).collect()
}

fn without(order: &[Direction], seed: u64) -> Vec<Direction> {
    let mut order = order.to_vec();
    order.remove(seed as usize % order.len());
    order
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn stack_programs() {
    let mut tally = Scores::default();
    for seed in 0..MAZES {
        let maze = maze(seed, Style::Corner, Algorithm::Scatter);
        let task = task(&maze, Some(Mode::Stack));
        let all = Direction::ALL.to_vec();
        let right = Student::new(&maze, &all, Mistake::None).with_stack();
        for (cause, order, fault) in [
            (Cause::Unknown, all.clone(), Mistake::None),
            (Cause::DirectionOrder, shuffled(Order::EIGHT, seed), Mistake::None),
            (Cause::MissingDirections, all.iter().copied().step_by(2).collect(), Mistake::None),
            (Cause::MissingDirections, without(&all, seed), Mistake::None),
            (Cause::Coordinates, all.clone(), Mistake::SwapsCoordinates),
            (Cause::Coordinates, all.clone(), Mistake::CountsFromOne),
            (Cause::Revisits, all.clone(), Mistake::NeverMarks),
            (Cause::Revisits, all.clone(), Mistake::UnmarksDeadEnds),
            (Cause::NoPop, all.clone(), Mistake::NeverPops),
            (Cause::GivesUp, all.clone(), Mistake::GivesUp),
            (Cause::RunsPastGoal, all.clone(), Mistake::SearchesOnAfterGoal),
            (Cause::RunsPastGoal, all.clone(), Mistake::PushesGoal),
            (Cause::Bounds, all.clone(), Mistake::SkipsFirstRowAndColumn),
            (Cause::Bounds, all.clone(), Mistake::SkipsLastRowAndColumn),
            (Cause::Bounds, all.clone(), Mistake::CrashesOffGrid),
            (Cause::DeadEndMarks, all.clone(), Mistake::LeavesDeadEndMarks),
            (Cause::BrokenPath, all.clone(), Mistake::DropsPathCell),
            (Cause::BrokenPath, all.clone(), Mistake::PrintsPathBackwards),
        ] {
            let output = Student::new(&maze, &order, fault).with_stack();
            tally.judge(task, &output, output == right, cause);
        }
    }
    tally.assert_mostly_named(10);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn recursive_programs() {
    let mut tally = Scores::default();
    for (seed, announces) in (0..MAZES).map(|seed| (seed, seed % 2 == 0)) {
        let maze = maze(seed, Style::Gaps, Algorithm::Prim);
        let task = task(&maze, Some(Mode::Recursive));
        let order = shuffled(Order::FOUR, seed);
        let run = |order: &[Direction], fault| {
            Student::new(&maze, order, fault).with_recursion(announces)
        };
        let right = run(&order, Mistake::None);
        tally.judge(task, &right, true, Cause::Unknown);
        tally.judge(task, &run(&order, Mistake::AnnouncesLate), true, Cause::Unknown);
        for (cause, fault) in [
            (Cause::Coordinates, Mistake::SwapsCoordinates),
            (Cause::Revisits, Mistake::NeverMarks),
            (Cause::GivesUp, Mistake::GivesUp),
            (Cause::Bounds, Mistake::CrashesOffGrid),
            (Cause::DeadEndMarks, Mistake::LeavesDeadEndMarks),
            (Cause::StepCount, Mistake::Miscounts(-1)),
            (Cause::StepCount, Mistake::Miscounts(2)),
            (Cause::BrokenPath, Mistake::DropsPathCell),
        ] {
            let output = run(&order, fault);
            tally.judge(task, &output, output == right, cause);
        }
        let strict = Task { any_order: false, ..task };
        let accepted = [Mistake::None, Mistake::AnnouncesLate]
            .map(|style| run(Order::FOUR.directions(), style));
        tally.judge(strict, &right, accepted.contains(&right), Cause::DirectionOrder);
        if announces {
            let output = run(&without(Order::FOUR.directions(), seed / 2), Mistake::None);
            tally.judge(strict, &output, accepted.contains(&output), Cause::MissingDirections);
        }
    }
    tally.assert_mostly_named(9);
}
