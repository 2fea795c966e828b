//! An exam as the `results.json` of a Gradescope autograder.

use serde_json::{Value as Json, json};

use crate::app::exam::{CaseResult, ExamError, ExamResult};

/// It must not be HTML, since the output quotes what a student's program printed.
const FORMAT: &str = "text";

pub fn results(result: &ExamResult) -> Json {
    let test = |case: &CaseResult| {
        json!({
            "name": case.name,
            "score": case.points(),
            "max_score": case.max_points,
            "status": if case.ok() { "passed" } else { "failed" },
            "output": result.message_for(case).unwrap_or_default(),
            "output_format": FORMAT,
        })
    };
    let (output, tests): (_, Json) = (result.to_string(), result.cases.iter().map(test).collect());
    json!({"score": result.points(), "output": output, "output_format": FORMAT, "tests": tests})
}

/// With no results at all, the student would be told only that the autograder has failed.
pub fn without_exam(error: &ExamError) -> Json {
    match error {
        ExamError::NotBuilt(reason) => {
            json!({"score": 0, "output": reason, "output_format": FORMAT, "tests": []})
        }
        ExamError::Prevented(reason) => {
            let output =
                format!("Not tested, through no fault of yours. Tell your teacher: {reason}");
            json!({"output": output, "output_format": FORMAT, "tests": []})
        }
    }
}
