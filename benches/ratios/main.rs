//! Speed and memory, as ratios from one run.
//!
//! `cargo bench` runs every group, and `cargo bench -- frames` that one alone.

mod debug;
mod frames;
mod grade;
mod measure;
mod search;
mod startup;

use std::env;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Group = (&'static str, fn() -> Result<()>);

const GROUPS: &[Group] = &[
    ("search", search::run),
    ("frames", frames::run),
    ("startup", startup::run),
    ("debug", debug::run),
    ("grade", grade::run),
];

fn main() -> Result<()> {
    if let Some(job) = env::var_os(search::child::JOB) {
        return search::child::run(&job.to_string_lossy());
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    measure::heading();
    GROUPS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
        .try_for_each(|(_, run)| run())
}
