//! How long a class takes to grade.

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{
    Result,
    measure::{self, Target},
    search::child::status,
};

/// Names the program of an earlier release, to compare with.
const RELEASED: &str = "MAZESTEP_RELEASED";
const SOLVER: &str = include_str!("../../tests/data/solvers/stack/Solver.java");
const POP: &str = "stack.remove(top);";
/// How many students write what in place of the pop, and the status that they are due.
const CLASS: [(usize, &str, &str); 5] = [
    (18, POP, "passed"),
    (6, "stack.clear();", "failed"),
    (3, "while (top.face < 0) { Thread.onSpinWait(); }", "failed"),
    (2, "", "failed"),
    (1, "stack.remove(top)", "not-built"),
];

pub fn run() -> Result<()> {
    let program = Path::new(env!("CARGO_BIN_EXE_mazestep"));
    let [seconds, megabytes] = grade(program, 1)?;
    if let Some(released) = env::var_os(RELEASED) {
        let what = "30 Java submissions, 3 that hang and 2 that flood: time against the release";
        measure::report(
            "class",
            what,
            [seconds, grade(released.as_ref(), 1)?[0]],
            "s",
            Target::AtMost(0.6),
        );
    } else {
        eprintln!("grade: set {RELEASED} to an earlier mazestep, to compare with it");
    }
    let large = grade(program, 10)?;
    measure::report(
        "class",
        "300 against 30: time",
        [large[0], seconds],
        "s",
        Target::AtMost(11.0),
    );
    measure::report(
        "class",
        "300 against 30: peak memory",
        [large[1], megabytes],
        "MB",
        Target::AtMost(1.5),
    );
    Ok(())
}

/// The seconds and the megabytes that `program` takes for so many `copies` of the class.
fn grade(program: &Path, copies: usize) -> Result<[f64; 2]> {
    let (class, feedback) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let students: Vec<_> =
        CLASS.iter().flat_map(|&(count, pop, status)| vec![(pop, status); count]).collect();
    let students = students.repeat(copies);
    for (number, (pop, _)) in students.iter().enumerate() {
        let folder = class.path().join(format!("{number:03}"));
        fs::create_dir(&folder)?;
        fs::write(folder.join("Solver.java"), SOLVER.replace(POP, pop))?;
    }
    let (mut command, sheet) = (Command::new(program), tempfile::NamedTempFile::new()?);
    command
        .args(["grade", "--seed", "0", "--format", "json", "-o"])
        .args([feedback.path(), class.path()]);
    let (began, mut megabytes) = (Instant::now(), 0.0);
    let mut grader = command.stdout(sheet.reopen()?).stderr(Stdio::null()).spawn()?;
    while grader.try_wait()?.is_none() {
        megabytes = status(&grader.id().to_string(), "VmHWM:").map_or(megabytes, |it| it / 1e6);
        thread::sleep(Duration::from_millis(20));
    }
    let seconds = began.elapsed().as_secs_f64();

    let rows: Vec<Value> = serde_json::from_reader(sheet)?;
    let due = students.iter().map(|&(_, status)| Some(status));
    if !rows.iter().map(|row| row["status"].as_str()).eq(due) {
        return Err(format!("the grades are wrong: {rows:?}").into());
    }
    Ok([seconds, megabytes])
}
