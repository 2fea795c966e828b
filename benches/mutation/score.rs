//! Runs `debug` on solvers and their mutants, and prints what it made of them.

use std::{
    collections::BTreeMap,
    env, fs,
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{Result, mutant::Mutant, solver::Solver};

/// For one mutant: it was replayed, it has a finding, and the first is at a fair line.
type Marks = [bool; 3];

/// Fails, after the figures, if a solver with no edit has a finding.
pub fn measure(solvers: &[Solver], sample: impl Fn(&Solver) -> Result<Vec<Mutant>>) -> Result<()> {
    let mut by_kind: BTreeMap<&str, Vec<Marks>> = BTreeMap::new();
    let (mut replayed, mut hints, mut accused) = (0, 0, Vec::new());
    print_heading("solver");
    for solver in solvers {
        let report = debug(solver, &solver.source)?;
        replayed += usize::from(!report["rows"].is_null());
        hints += report["hints"].as_array().map_or(0, Vec::len);
        accused.extend(first_finding(&report));
        let mut of_solver = Vec::new();
        for mutant in sample(solver)? {
            let report = debug(solver, &mutant.source)?;
            let finding = first_finding(&report);
            let is_fair = finding.as_ref().is_some_and(|place| mutant.fair_lines.contains(place));
            let marks = [!report["rows"].is_null(), finding.is_some(), is_fair];
            of_solver.push(marks);
            by_kind.entry(mutant.kind).or_default().push(marks);
        }
        print_row(&solver.file, &of_solver);
    }
    print_row("all", &by_kind.values().flatten().copied().collect::<Vec<_>>());
    print_heading("edit");
    for (kind, marks) in &by_kind {
        print_row(kind, marks);
    }
    let (total, found) = (solvers.len(), accused.len());
    println!("\n{total} unedited: {replayed} replayed, {found} with a finding, {hints} hints");
    if accused.is_empty() {
        return Ok(());
    }
    Err(format!("right solvers are accused at {}", accused.join(", ")).into())
}

/// The report, or null where `debug` gives none.
fn debug(solver: &Solver, source: &str) -> Result<Value> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join(&solver.file), source)?;
    let program = env::var("MAZESTEP_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_mazestep").into());
    // A relative path would otherwise start from the scratch folder.
    let program = which::which(&program).map_err(|error| format!("{program}: {error}"))?;
    let run = Command::new(program)
        .args(["debug", &solver.file, "--format", "json"])
        .current_dir(&scratch)
        .stdin(Stdio::null())
        .output()?;
    Ok(serde_json::from_slice(&run.stdout).unwrap_or_default())
}

fn first_finding(report: &Value) -> Option<String> {
    let finding = report["findings"].get(0)?;
    Some(format!("{}:{}", finding["file"].as_str().unwrap_or_default(), finding["line"]))
}

fn print_heading(subject: &str) {
    println!("\n{subject:24}{:>8}{:>12}{:>12}{:>12}", "mutants", "replayed", "finding", "at line");
}

fn print_row(name: &str, mutants: &[Marks]) {
    let [replayed, found, named] = [0, 1, 2].map(|column| {
        let count = mutants.iter().filter(|marks| marks[column]).count();
        format!("{count} {:3}%", 100 * count / mutants.len().max(1))
    });
    println!("{name:24}{:>8}{replayed:>12}{found:>12}{named:>12}", mutants.len());
}
