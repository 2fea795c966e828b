//! C and C++ under the recorder.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use super::{command, debug, folder_with, names_in, report_on};
use crate::{
    program::finish,
    tools::{has_c, has_cpp},
};

/// Runs one of the programs in `tests/recorders/c` plainly and recorded, and gives its events.
fn events_of(name: &str, compiler: &[&str]) -> Vec<Value> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorders/c").join(name);
    let folder = folder_with(name, fs::read(source).unwrap());
    let output =
        finish(command(&folder, &[name, "--format=json", "-o", "run.jsonl"]).write_stdin("hello"));
    assert_eq!(names_in(&folder), [name, "run.jsonl"], "{output:?}");
    let report: Value = serde_json::from_str(&output.stdout).unwrap();

    let mut build = Command::new(compiler[0]);
    build.args(&compiler[1..]).args(["-w", "-o", "plain", name]).current_dir(&folder);
    assert!(build.status().unwrap().success());
    let plain = finish(assert_cmd::Command::new(folder.path().join("plain")).write_stdin("hello"));
    assert_eq!((&report["output"], &report["notes"]), (&json!(plain.stdout), &json!([])));
    let text = fs::read_to_string(folder.path().join("run.jsonl")).unwrap();
    let events: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(events.last().unwrap(), &json!(["end", plain.status]));
    events
}

/// In `expected`, a null stands for any field.
#[track_caller]
fn assert_among(events: &[Value], expected: &Value) {
    for wanted in expected.as_array().unwrap() {
        let fields = wanted.as_array().unwrap().iter().enumerate();
        let fits = |event: &Value| fields.clone().all(|(at, it)| it.is_null() || event[at] == *it);
        assert!(events.iter().any(fits), "there is no {wanted}");
    }
}

#[test]
fn awkward_c_runs_as_it_does_plainly() {
    if has_c() {
        let expected = json!([
            ["new", null, "list", "array", ["north", "south"]],
            ["new", null, "object", "Point", {"row": 2, "col": 3}],
            ["put", null, "top", 1],
            ["var", "count", 1],
            ["call", "old_style"],
            ["test", null, true, 2, 3],
            ["unwind"],
        ]);
        assert_among(&events_of("forms.c", &["cc"]), &expected);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn awkward_cpp_runs_as_it_does_plainly() {
    if has_cpp() {
        let expected = json!([
            ["put", null, [1, 1], true],
            ["drop", null, [0, 0]],
            ["get", null, [1, 2]],
            ["put", null, "a", "#"],
            ["put", null, 2, true],
            ["splice", null, 0, 0, [[3, 4, "y"]]],
            ["global", "tries", 8],
            ["var", "steps", 3],
            ["call", "walk"],
        ]);
        assert_among(&events_of("forms.cpp", &["c++", "-std=gnu++17"]), &expected);
    }
}

fn first_finding(name: &str, text: &str) -> (Value, String) {
    let finding = &report_on(name, text)["findings"][0];
    (finding["cause"].clone(), finding["message"].as_str().unwrap_or_default().into())
}

#[test]
fn a_bad_end_still_gives_a_recording_and_its_line() {
    for (body, cause, message) in [
        (
            "int a[3] = {0}, i = 3;\nreturn a[i];",
            "crash",
            "a.c:3: line 3 crashes with index 3 out of range",
        ),
        ("int *p = 0;\n*p = 1;", "crash", "a.c:3: line 3 crashes with a segmentation fault"),
        ("char big[1000];\nmain();", "crash", "a.c:3: "),
        (
            "int half(int);\nreturn half(1) & 0; }\nint half(int n) { n /= 2;",
            "no-return",
            "a.c:4: `half` ends",
        ),
    ] {
        if has_c() {
            let (found, said) = first_finding("a.c", &format!("int main(void) {{\n{body}\n}}"));
            assert!(found == cause && said.starts_with(message), "{body}: {found} {said}");
        }
    }
}

#[test]
fn what_a_plain_run_gets_away_with_is_no_finding() {
    for body in [
        "int half(int); half(1); }\nint half(int n) { n /= 2;",
        "int a[3] = {0}, *end = &a[3]; return end[-1];",
        "int deep(int); return deep(100000); }\nint deep(int n) { return n ? deep(n - 1) : 0;",
    ] {
        if has_c() {
            assert_eq!(
                first_finding("a.c", &format!("int main(void) {{\n{body}\n}}")).0,
                Value::Null
            );
        }
    }
}

#[test]
fn an_element_that_was_never_set_gets_a_note() {
    if has_c() {
        let report = report_on("a.c", "int main(void) {\nint seen[4];\nreturn seen[2] & 0;\n}");
        assert!(report["notes"][0].as_str().unwrap().starts_with("Line 3 reads an element"));
    }
}

#[test]
fn a_compile_error_is_the_compilers_own() {
    if has_c() {
        let folder = folder_with("a.c", "int main(void) {\nint a[2];\nreturn a[1.5];\n}");
        debug(&folder, "a.c").assert_refused("a.c:3:");
    }
}

#[test]
fn a_function_whose_copy_does_not_compile_is_recorded_by_its_lines() {
    if has_c() {
        // The recorder takes the left side of an index for the array.
        let odd =
            "int odd(void) { int a[2] = {0, 7}; return 1[a]; }\nint main(void) { int n = odd(); }";
        let report = report_on("a.c", odd);
        assert_eq!(report["ending"], "finished");
        assert!(report["notes"][0].as_str().unwrap().starts_with("Only the lines of `odd` are"));
    }
}
