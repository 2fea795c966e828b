//! How often `debug` names the line that was changed in a right solver. It needs no labels.
//!
//! `cargo bench --bench mutation -- [tuning|unseen] [FILTER]`; `--help` lists the options.

mod edit;
mod keep;
mod mutant;
mod plain;
mod score;
mod solver;

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Parser;

use solver::Solver;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Edits right solvers, and counts how often `debug` names the edited line.
#[derive(Parser)]
#[command(after_help = "MAZESTEP_PROGRAM names another binary to measure.")]
struct Options {
    /// `tuning` (the default) or `unseen`, and a part of the solvers' file names
    #[arg(value_name = "SET|FILTER")]
    words: Vec<String>,
    /// The most mutants of one solver
    #[arg(long, value_name = "N", default_value_t = 25)]
    sample: usize,
    /// Picks the sample
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the solvers and their mutants here, and measure nothing
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let solvers = chosen_solvers(&options.words)?;
    if solvers.is_empty() {
        // No error, since `cargo bench -- frames` gives its word to this benchmark too.
        eprintln!("mutation: no solver matches");
        return Ok(());
    }
    let sample = |solver: &Solver| mutant::sample(solver, options.sample, options.seed);
    match &options.keep {
        Some(dir) => solvers.iter().try_for_each(|it| keep::write(dir, it, &sample(it)?)),
        None => score::measure(&solvers, sample),
    }
}

/// `unseen` runs only when named: its figure is worth something only if nobody tunes on it.
fn chosen_solvers(words: &[String]) -> Result<Vec<Solver>> {
    let (set, filters) = match words {
        [set, rest @ ..] if set == "tuning" || set == "unseen" => (set.as_str(), rest),
        _ => ("tuning", words),
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/mutation/solvers").join(set);
    let mut solvers = Vec::new();
    for entry in fs::read_dir(folder)? {
        solvers.push(Solver::read(&entry?.path())?);
    }
    solvers.retain(|solver| filters.iter().all(|filter| solver.file.contains(filter)));
    solvers.sort_by(|a, b| a.file.cmp(&b.file));
    Ok(solvers)
}
