//! A recording of each version of the format opens, with no tools. Never make these files anew.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::commands::keeps;

#[test]
fn a_stored_recording_gives_its_run_and_its_fault() {
    let expected = include_str!("../data/programs/python-return-in-loop-gives-up/expected.json");
    let expected: Value = expected.parse().unwrap();
    for file in ["version-1.jsonl", "version-2.jsonl"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazestep"));
        command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/recordings"));
        command.args(["debug", file, "--format", "json"]).env("PATH", "").env_remove("JAVA_HOME");
        let output = command.assert().code(1).get_output().clone();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        for key in ["ending", "output", "grid", "start", "entered"] {
            assert_eq!(report[key], expected[key], "{file}: {key}");
        }
        let fault = json!({"findings": [{"cause": "gives-up", "file": "hw8.py"}]});
        assert!(keeps(&report, &fault), "{file}: {report:#}");
    }
}
