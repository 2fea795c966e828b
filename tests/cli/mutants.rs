//! Shows that the set of mazes tells right programs from wrong ones.
//!
//! `tests/data/solvers` has right programs by exercise. Each line of `PROGRAM.faults` reads
//! `name: old => new`, and makes a faulty program by replacing text that stands in one place.

use std::{fs, path::Path};

use tempfile::TempDir;

use crate::{
    program::{CACHE, data, fixture, run},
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

/// Each submission's name and status.
fn grade(class: &Path, exercise: &str) -> Vec<(String, String)> {
    let mut command = assert_cmd::Command::new(crate::program::PROGRAM);
    command.args(["grade", "--format", "json", "--exercise", exercise]).arg(class).envs(CACHE);
    let output = command.output().unwrap();
    let rows: Vec<serde_json::Value> =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    rows.iter().map(|row| (text(&row["name"]), text(&row["status"]))).collect()
}

/// A variant that does not build proves nothing, so each must be `failed`.
fn assert_caught(exercise: &str, program: &str, faults: &[Fault]) {
    let class = TempDir::new().unwrap();
    for Fault { name, source } in faults {
        let folder = class.path().join(name);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(program), source).unwrap();
    }
    let mut rows = grade(class.path(), exercise);
    assert_eq!(rows.len(), faults.len());
    rows.retain(|(_, status)| status != "failed");
    assert!(rows.is_empty(), "{exercise}/{program}: {rows:?}");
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
    for (exercise, maze) in [("stack", "corner --steps"), ("recursive", "1"), ("any", "2")] {
        let key = run(&format!("solve {maze}"), "").stdout;
        let outputs = [
            ("silent", ""),
            ("stub", "TODO: no solution implemented yet"),
            ("always-yes", "solution found"),
            ("always-no", "solution not found"),
            ("hard-coded", &key),
        ];
        let printing = |(name, output): (&str, &str)| Fault {
            name: name.into(),
            source: format!("print({output:?})"),
        };
        assert_caught(exercise, "solver.py", &outputs.map(printing));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn right_solvers_pass_in_every_style() {
    if has_java() && has_python() && has_c() {
        for (exercise, count) in [("stack", 2), ("recursive", 1), ("any", 4)] {
            let rows = grade(&data("solvers").join(exercise), exercise);
            assert_eq!(rows.len(), count);
            assert!(rows.iter().all(|(_, status)| status == "passed"), "{exercise}: {rows:?}");
        }
    }
}
