//! What is kept of each submission's exam, and what a whole class's results say of the exercise.

use itertools::Itertools;

use super::{
    feedback::feedback,
    grade_sheet::{GradeRow, GradeStatus},
};
use crate::app::{
    exam::{CaseResult, ExamError, ExamResult},
    model::{Cause, Exercise},
};

/// With fewer submissions than this, one shared fault is no surprise.
const FEWEST_TO_SUSPECT: usize = 3;

/// It holds words alone, so that a large class takes little memory.
#[derive(Debug)]
pub struct Assessment {
    pub row: GradeRow,
    pub feedback: String,
    /// The exercise that it was examined on, and whether it passed most of that.
    pub ballot: Option<(&'static Exercise, bool)>,
    /// Why it has no result, or else what it was given and printed where it failed.
    pub evidence: Option<String>,
    causes: Vec<Cause>,
}

impl Assessment {
    pub fn new(name: &str, remarks: &[String], outcome: Result<&ExamResult, &ExamError>) -> Self {
        let cases = outcome.iter().flat_map(|it| &it.cases);
        Self {
            row: GradeRow::new(name, outcome),
            feedback: feedback(name, remarks, outcome),
            ballot: outcome.ok().map(|it| (it.exercise, 2 * it.passed() > it.total())),
            evidence: outcome.map_or_else(|error| Some(error.to_string()), ExamResult::exchange),
            causes: cases.filter_map(CaseResult::cause).sorted().dedup().collect(),
        }
    }
}

/// A warning, if nearly all of a class fail in one way.
pub fn suspicion(class: &[Assessment]) -> Option<String> {
    let tested = class.iter().filter(|it| it.row.status != GradeStatus::NotTested).collect_vec();
    // A wrong format makes one program crash and leaves another without an answer.
    let has_no_answer = |it: &Assessment| {
        it.causes.iter().any(|it| matches!(it, Cause::Crash | Cause::Bounds | Cause::Incomplete))
    };
    let those =
        |test: &dyn Fn(&Assessment) -> bool| tested.iter().filter(|it| test(it)).collect_vec();
    let causes = tested.iter().flat_map(|it| &it.causes).sorted().dedup();
    let ways =
        causes.map(|cause| (format!("fail with {cause}"), those(&|it| it.causes.contains(cause))));
    let others = [
        ("give no answer that can be judged".into(), those(&has_no_answer)),
        ("do not build".into(), those(&|it| it.row.status == GradeStatus::NotBuilt)),
    ];
    let (way, failing) = others.into_iter().chain(ways).max_by_key(|(_, failing)| failing.len())?;
    let passed = those(&|it| it.row.status == GradeStatus::Passed).len();
    let (count, total) = (failing.len(), tested.len());
    if total < FEWEST_TO_SUSPECT || 4 * count < 3 * total || 5 * passed > total {
        return None;
    }
    let example = failing.iter().find_map(|it| Some((&it.row.name, it.evidence.as_ref()?)));
    let example =
        example.map(|(name, evidence)| format!(" Here is {name}:\n{}", evidence.trim_end()));
    Some(format!(
        "{count} of {total} submissions {way}. The likely cause is that the exercise file does not \
         match your handout, so check it before you enter grades.{}",
        example.unwrap_or_default()
    ))
}
