//! How long a class takes to grade.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{
    Result,
    measure::{self, Target},
};

const SOLVER: &str = include_str!("../../tests/data/solvers/stack/Solver.java");
const POP: &str = "stack.remove(top);";
const SECONDS: f64 = 120.0;
/// How many students write what in place of the pop, and the status that they are due.
const CLASS: [(usize, &str, &str); 5] = [
    (18, POP, "passed"),
    (6, "stack.clear();", "failed"),
    (3, "while (top.face < 0) { Thread.onSpinWait(); }", "failed"),
    (2, "", "failed"),
    (1, "stack.remove(top)", "not-built"),
];

pub fn run() -> Result<()> {
    let (class, feedback) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let students: Vec<_> =
        CLASS.iter().flat_map(|&(count, pop, status)| vec![(pop, status); count]).collect();
    for (number, (pop, _)) in students.iter().enumerate() {
        let folder = class.path().join(format!("{number:02}"));
        fs::create_dir(&folder)?;
        fs::write(folder.join("Solver.java"), SOLVER.replace(POP, pop))?;
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazestep"));
    command.args(["grade", "--format", "json", "-o"]).arg(feedback.path()).arg(class.path());
    let began = std::time::Instant::now();
    let output = command.output()?;
    let seconds = began.elapsed().as_secs_f64();

    let rows: Vec<Value> = serde_json::from_slice(&output.stdout)?;
    let due = students.iter().map(|&(_, status)| Some(status));
    if !rows.iter().map(|row| row["status"].as_str()).eq(due) {
        return Err(format!("the grades are wrong: {rows:?}").into());
    }
    let what = "30 Java submissions, 3 that hang and 2 that flood, against two minutes";
    measure::report("class", what, [seconds, SECONDS], "s", Target::AtMost(1.0));
    Ok(())
}
