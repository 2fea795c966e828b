//! A seeded sample of the edits that make a solver go wrong.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    Result,
    edit::{self, Edit},
    plain::{self, Outcome},
    solver::Solver,
};

pub struct Mutant {
    pub kind: &'static str,
    pub about: String,
    pub source: String,
    /// Where a finding is fair, as `File:line`.
    pub fair_lines: Vec<String>,
}

pub fn sample(solver: &Solver, size: usize, seed: u64) -> Result<Vec<Mutant>> {
    let started = Instant::now();
    let right = plain::run(solver, &solver.source, Duration::from_secs(60))?;
    if !matches!(right, Outcome::Printed(_)) {
        return Err(format!("{} fails with no edit", solver.file).into());
    }
    // Generous, so that a busy machine does not make a harmless edit look endless.
    let limit = 3 * started.elapsed() + Duration::from_secs(2);
    let mut kept = Vec::new();
    for edit in shuffled(edit::all(solver)?, solver, seed) {
        if kept.len() == size {
            break;
        }
        let mutant = apply(solver, &edit);
        let outcome = plain::run(solver, &mutant.source, limit)?;
        if outcome != Outcome::NotCompiled && outcome != right {
            kept.push(mutant);
        }
    }
    Ok(kept)
}

/// The kinds take turns, or swapped names and constants would crowd out the rest.
fn shuffled<'a>(mut edits: Vec<Edit<'a>>, solver: &Solver, seed: u64) -> Vec<Edit<'a>> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(solver.file.bytes().map(u64::from).sum());
    edits.sort_by_cached_key(|_| dice.next_u64());
    let mut turns = HashMap::new();
    edits.sort_by_cached_key(|edit| *turns.entry(edit.kind).and_modify(|n| *n += 1).or_insert(0));
    edits
}

fn apply(solver: &Solver, Edit { kind, line, new_text }: &Edit) -> Mutant {
    let mut lines: Vec<&str> = solver.source.lines().collect();
    lines[line.number - 1] = new_text;
    let mut fair = vec![line.number];
    if *kind == edit::DELETION {
        let code = solver.code.iter().filter(|it| it.masked.trim() != "}").map(|it| it.number);
        fair.extend(code.clone().rfind(|&number| number < line.number));
        fair.extend(code.clone().find(|&number| number > line.number));
    }
    let (old, new) = (line.text.trim(), new_text.trim());
    Mutant {
        kind,
        about: format!("{kind} in line {}: `{old}` became `{new}`", line.number),
        source: lines.join("\n") + "\n",
        fair_lines: fair.iter().map(|number| format!("{}:{number}", solver.file)).collect(),
    }
}
