//! An exam as the `results.json` of a Gradescope autograder: one point for each maze.

use serde_json::{Value as Json, json};

use crate::app::exam::{CaseResult, ExamResult};

/// It must not be HTML, since the output quotes what a student's program printed.
const FORMAT: &str = "text";

pub fn results(result: &ExamResult) -> Json {
    let test = |case: &CaseResult| {
        json!({
            "name": case.name,
            "score": u8::from(case.ok()),
            "max_score": 1,
            "status": if case.ok() { "passed" } else { "failed" },
            "output": result.message_for(case).unwrap_or_default(),
            "output_format": FORMAT,
        })
    };
    let (output, tests): (_, Json) = (result.to_string(), result.cases.iter().map(test).collect());
    json!({"score": result.passed(), "output": output, "output_format": FORMAT, "tests": tests})
}

/// With no results at all, the student would be told that the autograder has failed.
pub fn not_built(reason: &str) -> Json {
    json!({"score": 0, "output": reason, "output_format": FORMAT, "tests": []})
}
