//! Shows that the set of mazes tells right programs from wrong ones.
//!
//! `tests/data/solvers` has right programs by exercise. Each line of `PROGRAM.faults` reads
//! `name: old => new`, and makes a faulty program by replacing text that stands in one place.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    program::{CACHE, GRADE, data, fixture, run},
    tools::{has_c, has_java, has_python},
};

struct Fault {
    name: String,
    source: String,
}

fn faults(exercise: &str, program: &str) -> Vec<Fault> {
    let right = fixture(&format!("solvers/{exercise}/{program}"));
    let table = fixture(&format!("solvers/{exercise}/{program}.faults"));
    let fault = |line: &str| {
        let (name, change) = line.split_once(": ").unwrap();
        let (old, new) = change.split_once(" => ").unwrap();
        assert_eq!(right.matches(old).count(), 1, "{exercise}/{program}: {line}");
        Fault { name: name.into(), source: right.replace(old, new) }
    };
    table.lines().map(fault).collect()
}

/// Each submission's row.
fn grade(class: &Path, exercise: &str) -> Vec<Value> {
    let mut command = assert_cmd::Command::new(crate::program::PROGRAM);
    command
        .args(GRADE)
        .args(["--seed", "0", "--format", "json", "--exercise", exercise])
        .arg(class)
        .envs(CACHE);
    let output = command.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

/// A variant that does not build proves nothing, so each must be `failed`. Nor does a grader that
/// fails everyone, so the right program is in the class too. Returns the variants' rows.
fn assert_caught(exercise: &str, program: &str, faults: &[Fault]) -> Vec<Value> {
    let class = TempDir::new().unwrap();
    let source = fixture(&format!("solvers/{exercise}/{program}"));
    for Fault { name, source } in faults.iter().chain([&Fault { name: "right".into(), source }]) {
        let folder = class.path().join(name);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(program), source).unwrap();
    }
    let (failed, others): (Vec<_>, Vec<_>) =
        grade(class.path(), exercise).into_iter().partition(|row| row["status"] == "failed");
    assert!(
        matches!(&others[..], [row] if row["name"] == "right" && row["status"] == "passed"),
        "{exercise}/{program}: {others:?}"
    );
    assert_eq!(failed.len(), faults.len());
    failed
}

#[test]
fn each_language_has_thirty_faults_that_apply() {
    for program in ["Solver.java", "solver.py"] {
        assert!(faults("stack", program).len() + faults("any", program).len() >= 30, "{program}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_java_fault_is_caught() {
    if has_java() {
        for exercise in ["stack", "any"] {
            assert_caught(exercise, "Solver.java", &faults(exercise, "Solver.java"));
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_python_fault_is_caught() {
    if has_python() {
        for exercise in ["stack", "any"] {
            assert_caught(exercise, "solver.py", &faults(exercise, "solver.py"));
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn stubs_and_hard_coded_output_are_caught() {
    if !has_python() {
        return;
    }
    let printing = |output: &str| format!("print({output:?})");
    for (exercise, maze, steps) in
        [("stack", "corner", "--steps"), ("recursive", "1", ""), ("any", "2", "")]
    {
        let key = run(&format!("solve {maze} {steps}"), "").stdout;
        // The hard-coded output must be right for its own maze, or it would fail for any grader.
        let output = run(&format!("check {maze}"), key.as_str());
        assert_eq!(output.status, 0, "{exercise}: {output:?}");

        let stubs = [
            ("silent", ""),
            ("stub", "TODO: no solution implemented yet"),
            ("always-yes", "solution found"),
            ("always-no", "solution not found"),
            ("hard-coded", &key),
        ]
        .map(|(name, output)| Fault { name: name.into(), source: printing(output) });
        for row in assert_caught(exercise, "solver.py", &stubs) {
            assert_ne!(row["cause"], "crash", "it must fail for what it prints: {row}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn right_solvers_pass_in_every_style() {
    if has_java() && has_python() && has_c() {
        for (exercise, count) in [("stack", 2), ("recursive", 1), ("any", 4)] {
            let rows = grade(&data("solvers").join(exercise), exercise);
            assert_eq!(rows.len(), count);
            assert!(rows.iter().all(|row| row["status"] == "passed"), "{exercise}: {rows:?}");
        }
    }
}
