//! Timing, and the table of results.

use std::{hint::black_box, time::Instant};

pub const ROUNDS: usize = 7;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

/// In milliseconds.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

/// Each contender's best time. They take turns, so that a busy machine slows them all alike.
pub fn fastest<const N: usize>(mut contenders: [&mut dyn FnMut() -> usize; N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (best, contender) in best.iter_mut().zip(&mut contenders) {
            *best = best.min(time(contender));
        }
    }
    best
}

pub fn heading() {
    println!("| Maze | Measure | Ratio | From | Target |\n| --- | --- | --- | --- | --- |");
}

/// Prints the ratio of two figures as a row of a Markdown table.
pub fn report(maze: &str, what: &str, [above, below]: [f64; 2], unit: &str, target: Target) {
    let ratio = above / below;
    let verdict = |is_met: bool| if is_met { "" } else { ", **missed**" };
    let target = match target {
        Target::AtLeast(least) => format!("≥ {least}{}", verdict(ratio >= least)),
        Target::AtMost(most) => format!("≤ {most}{}", verdict(ratio <= most)),
        Target::None => String::new(),
    };
    println!("| {maze} | {what} | {ratio:.2} | {above:.1} / {below:.1} {unit} | {target} |");
}
