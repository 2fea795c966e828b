//! `test` and `grade`, whose output teachers' scripts read.

#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[expect(dead_code, reason = "only Python is needed here")]
#[path = "../cli/tools.rs"]
mod tools;

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::commands::keeps;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazestep");

/// The exit status and the standard output. In `args`, `mazestep` stands for the program.
fn run(folder: &TempDir, args: &str) -> (i32, String) {
    let args = args.split(' ').map(|word| if word == "mazestep" { PROGRAM } else { word });
    let output = Command::new(PROGRAM).current_dir(folder).args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[track_caller]
fn assert_prints(folder: &TempDir, args: &str, status: i32, released: &Value) -> Value {
    let (status_now, stdout) = run(folder, args);
    let now = stdout.parse().unwrap();
    assert!(status_now == status && keeps(&now, released), "{args}: {status_now}\n{now:#}");
    now
}

#[test]
fn test_reports_each_maze_and_the_smallest_failure() {
    let folder = tempdir().unwrap();
    let right = json!({
        "ok": true, "exercise": "any", "passed": 1, "total": 1, "smallest": null,
        "cases": [{"name": "2", "ok": true, "cause": null, "message": null}],
    });
    assert_prints(&folder, "test --maze 2 --format json -- mazestep solve {}", 0, &right);

    fs::write(folder.path().join("step"), "SG").unwrap();
    let wrong = json!({
        "ok": false, "passed": 0, "total": 1,
        "cases": [{"name": "step", "ok": false, "cause": "gives-up", "message": ""}],
        "smallest": {"grid": ["SG"], "cause": "gives-up", "message": ""},
    });
    let args = "test --maze step --format json -- mazestep solve {} --order down,up,left";
    assert_prints(&folder, args, 1, &wrong);
    assert_eq!(run(&folder, "test missing.py").0, 2);
}

#[test]
fn test_writes_gradescopes_results() {
    let results = json!({
        "score": 1, "output_format": "text",
        "tests": [{"name": "2", "score": 1, "max_score": 1, "status": "passed", "output": ""}],
    });
    let args = "test --maze 2 --format gradescope -- mazestep solve {}";
    assert_prints(&tempdir().unwrap(), args, 0, &results);
}

#[test]
fn grade_has_a_row_and_a_feedback_file_for_each_submission() {
    if !tools::has_python() {
        return;
    }
    let folder = tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir_all(class.join("ann")).unwrap();
    fs::write(class.join("ann/maze.py"), include_str!("../data/solvers/recursive/solver.py"))
        .unwrap();
    fs::write(class.join("bo.py"), "1 / 0").unwrap();
    fs::write(class.join("cy.py"), "(").unwrap();

    let released = json!([
        {"name": "ann", "status": "passed", "cause": null},
        {"name": "bo.py", "status": "failed", "passed": 0, "cause": "crash"},
        {"name": "cy.py", "status": "not-built", "passed": 0, "cause": null},
    ]);
    // Where it cannot confine, the changelog tells users to add this.
    let unconfined = if cfg!(target_os = "linux") { "" } else { " --unconfined" };
    let grade = format!("grade class --exercise recursive --seed 1{unconfined}");
    let rows = assert_prints(&folder, &format!("{grade} --format json -o out"), 1, &released);
    let total = rows[0]["total"].as_u64().unwrap();
    assert!(total >= 4 && rows[0]["passed"] == total, "{rows}");
    for name in ["ann.txt", "bo.py.txt", "cy.py.txt"] {
        assert!(folder.path().join("out").join(name).is_file(), "{name}");
    }

    // The CSV may gain columns after these.
    let (status, csv) = run(&folder, &format!("{grade} --format csv"));
    let columns = |line: &str| line.split(',').take(5).collect::<Vec<_>>().join(",");
    let released = [
        "name,status,passed,total,cause".into(),
        format!("ann,passed,{total},{total},"),
        format!("bo.py,failed,0,{total},crash"),
        format!("cy.py,not-built,0,{total},"),
    ];
    assert_eq!((status, csv.lines().map(columns).collect::<Vec<_>>()), (1, released.into()));
    assert_eq!(run(&folder, "grade missing").0, 2);
}
