//! Programs in students' styles, each beside the report that it should get (model-labelled).

use std::{fs, path::Path};

use serde_json::Value;

use super::{command, has_java, has_python, names_in};
use crate::{
    program::{data, finish},
    tools::{has_c, has_cpp},
};

#[test]
fn a_faulty_java_program_and_a_right_one_get_their_expected_reports() {
    if has_java() {
        assert_expected("java-arraylist-grid-runs-past-goal", 1);
        assert_expected("java-package-maze-object-stack", 1);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn java_programs_get_their_expected_reports() {
    if has_java() {
        assert_expected("java-", 20);
    }
}

#[test]
fn python_programs_get_their_expected_reports() {
    if has_python() {
        assert_expected("python-", 20);
    }
}

#[test]
fn c_programs_get_their_expected_reports() {
    if has_c() {
        assert_expected("c-", 5);
    }
}

#[test]
fn a_cpp_program_in_three_files_gets_its_expected_report() {
    if has_cpp() {
        assert_expected("cpp-class-three-files", 1);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn cpp_programs_get_their_expected_reports() {
    if has_cpp() {
        assert_expected("cpp-", 5);
    }
}

fn assert_expected(prefix: &str, at_least: usize) {
    let sets = ["programs", "boards", "between", "no-main", "native"].map(data);
    let all = sets.iter().flat_map(|set| names_in(set).into_iter().map(move |name| (set, name)));
    let chosen: Vec<_> = all.filter(|(_, name)| name.starts_with(prefix)).collect();
    assert!(chosen.len() >= at_least, "{chosen:?}");
    let mut wrong = Vec::new();
    for (set, name) in chosen {
        let differences = differences(&set.join(&name));
        wrong.extend(differences.iter().map(|difference| format!("{name}: {difference}")));
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn differences(folder: &Path) -> Vec<String> {
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let words = |key: &str| -> Vec<&str> {
        expected[key].as_array().into_iter().flatten().map(|word| word.as_str().unwrap()).collect()
    };
    let files = names_in(folder);
    let mut command = command(folder, &[expected["file"].as_str().unwrap(), "--format=json"]);
    command.args(words("options")).arg("--");
    let input = fs::read(folder.join("input.txt")).unwrap_or_default();
    let output = finish(command.args(words("args")).write_stdin(input));
    assert_eq!(names_in(folder), files, "a run leaves nothing in the student's folder");
    let Ok(mut report) = serde_json::from_str::<Value>(&output.stdout) else {
        return vec![format!("no report: {}", output.stderr)];
    };
    report["output"] = report["output"].as_str().map(|text| text.replace("\r\n", "\n")).into();

    let mut differences: Vec<_> = [
        "ending", "output", "puzzle", "rows", "cols", "grid", "board", "start", "entered", "answer",
    ]
    .into_iter()
    .filter(|key| !expected[key].is_null() && expected[key] != report[key])
    .map(|key| format!("{key} is {}, not {}", report[key], expected[key]))
    .collect();
    let (causes, lines, first) = (words("causes"), words("lines"), &report["findings"][0]);
    let is_at_a_fair_line =
        |file: &str, it: &Value| lines.contains(&&*format!("{file}:{}", it["line"]));
    let hint = &report["hints"][0];
    let is_hinted = hint["cause"] == expected["hint"]
        && is_at_a_fair_line(hint["file"].as_str().unwrap_or_default(), hint);
    if !expected["hint"].is_null() && !is_hinted {
        differences.push(format!("the first hint is {hint}"));
    }
    let is_fair = match (first["cause"].as_str(), first["file"].as_str()) {
        (Some(cause), Some(file)) => causes.contains(&cause) && is_at_a_fair_line(file, first),
        _ => causes.is_empty(),
    };
    if !is_fair {
        differences.push(format!("the first finding is {first}, not {causes:?} at {lines:?}"));
    }
    if output.status != i32::from(!causes.is_empty()) {
        differences.push(format!("the exit status is {}", output.status));
    }
    differences
}
