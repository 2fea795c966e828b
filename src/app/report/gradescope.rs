//! An exam as the `results.json` of a Gradescope autograder: one point for each maze.

use serde::Serialize;

use crate::app::exam::{CaseResult, ExamResult};

/// Never HTML, since the output quotes what a student's program printed.
const OUTPUT_FORMAT: &str = "text";

#[derive(Debug, Serialize)]
pub struct Gradescope {
    score: usize,
    output: String,
    output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Debug, Serialize)]
struct Test {
    name: String,
    score: usize,
    max_score: usize,
    status: &'static str,
    output: String,
    output_format: &'static str,
}

impl Gradescope {
    pub fn of(outcome: &ExamResult) -> Self {
        let tests = outcome.cases.iter().map(|case| Test::of(outcome, case)).collect();
        let (score, output) = (outcome.passed(), outcome.to_string());
        Self { score, output, output_format: OUTPUT_FORMAT, tests }
    }

    /// With no results at all, the student would be told that the autograder has failed.
    pub fn not_built(reason: &str) -> Self {
        Self { score: 0, output: reason.into(), output_format: OUTPUT_FORMAT, tests: Vec::new() }
    }
}

impl Test {
    fn of(outcome: &ExamResult, case: &CaseResult) -> Self {
        Self {
            name: case.name.clone(),
            score: case.ok().into(),
            max_score: 1,
            status: if case.ok() { "passed" } else { "failed" },
            output: outcome.message_for(case).unwrap_or_default(),
            output_format: OUTPUT_FORMAT,
        }
    }
}
