//! `mazestep test --format gradescope`, against the output format in Gradescope's "Autograder
//! Specifications".

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    program::{Output, fixture, run_with},
    tools::has_python,
};

const KEYS: &str = "score execution_time output output_format test_output_format \
    test_name_format visibility stdout_visibility extra_data tests leaderboard";
const KEYS_OF_A_TEST: &str = "score max_score status name name_format number output output_format tags visibility extra_data";

fn results(source: &str) -> Output {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("solver.py");
    fs::write(&file, source).unwrap();
    run_with(&["test", "--exercise", "any", "--format", "gradescope", file.to_str().unwrap()], "")
}

fn assert_published(object: &Value, keys: &str) {
    for key in object.as_object().unwrap().keys() {
        assert!(keys.split(' ').any(|published| published == key), "{key}");
    }
    assert!(object["score"].is_number() && object["output"].is_string(), "{object}");
    assert_eq!(object["output_format"], "text");
}

#[test]
fn each_maze_is_a_test_worth_one_point() {
    if !has_python() {
        return;
    }
    let output = results(&fixture("solvers/any/solver.py").replace("0 <= r", "0 < r"));
    let results = output.json();
    assert_published(&results, KEYS);
    let tests = results["tests"].as_array().unwrap();
    for test in tests {
        assert_published(test, KEYS_OF_A_TEST);
        assert_eq!(test["status"], if test["score"] == 1 { "passed" } else { "failed" });
        assert_eq!(test["output"] == "", test["score"] == test["max_score"]);
    }
    let passed = tests.iter().filter(|test| test["score"] == 1).count();
    assert!((1..tests.len()).contains(&passed) && results["score"] == passed, "{results}");
    assert_eq!(output.status, 1);
}

#[test]
fn a_missing_compiler_gives_results_and_no_zero() {
    let folder = crate::debug::folder_with("A.java", "class A {}");
    let mut command = assert_cmd::Command::new(crate::program::PROGRAM);
    command.current_dir(&folder).env("PATH", "").env_remove("JAVA_HOME");
    let output = crate::program::finish(command.args(["test", "--format", "gradescope", "A.java"]));
    output.assert_refused("no JDK");
    assert!(output.json()["score"].is_null() && output.stdout.contains("no fault of yours"));
}

#[test]
fn a_program_that_does_not_build_still_gets_results() {
    if has_python() {
        let output = results("def (:");
        output.assert_refused("SyntaxError");
        assert_published(&output.json(), KEYS);
        assert_eq!(output.json()["score"], 0);
        assert!(output.json()["output"].as_str().unwrap().contains("SyntaxError"));
    }
}
