//! The class's results, as a table for people and as one for spreadsheets.

use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::app::{
    exam::{Assessment, ExamResult},
    model::Cause,
    words::beginning,
};

const COLUMNS: [&str; 5] = ["name", "status", "passed", "total", "cause"];
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GradeStatus {
    Passed,
    Failed,
    NotBuilt,
}

/// One submission's result.
#[derive(Debug, Serialize)]
pub struct GradeRow {
    pub name: String,
    pub status: GradeStatus,
    pub passed: usize,
    pub total: usize,
    pub cause: Option<Cause>,
}

impl GradeRow {
    fn cells(&self, name: String) -> [String; 5] {
        let cause = self.cause.map(|cause| cause.to_string()).unwrap_or_default();
        [name, self.status.to_string(), self.passed.to_string(), self.total.to_string(), cause]
    }
}

/// One row for each submission. One that was not built gets 0 out of the others' total.
pub fn rows(class: &[Assessment]) -> Vec<GradeRow> {
    let total = class.iter().find_map(Assessment::result).map_or(0, ExamResult::total);
    let row = |assessment: &Assessment| {
        let result = assessment.result();
        let status = match result {
            Some(result) if result.ok() => GradeStatus::Passed,
            Some(_) => GradeStatus::Failed,
            None => GradeStatus::NotBuilt,
        };
        let (passed, cause) = (result.map_or(0, ExamResult::passed), result.and_then(cause));
        GradeRow { name: assessment.name.clone(), status, passed, total, cause }
    };
    class.iter().map(row).collect()
}

/// The cause on the smallest failing maze before shrinking, so that `-o` changes no row.
fn cause(result: &ExamResult) -> Option<Cause> {
    let smallest = result.smallest.as_ref()?;
    result.cases.iter().find(|case| case.name == smallest.case)?.cause()
}

/// The heading and the rows, for a CSV writer.
pub fn records(rows: &[GradeRow]) -> impl Iterator<Item = [String; 5]> {
    let rows = rows.iter().map(|row| row.cells(without_formulas(&on_one_line(&row.name))));
    [COLUMNS.map(String::from)].into_iter().chain(rows)
}

pub fn table(rows: &[GradeRow]) -> String {
    let heading = ["Name", "Status", "Passed", "Total", "Cause"].map(String::from);
    let cells = rows.iter().map(|row| row.cells(beginning(&on_one_line(&row.name), LONGEST_NAME)));
    let lines: Vec<[String; 5]> = [heading].into_iter().chain(cells).collect();
    let width = lines.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, status, passed, total, cause] in lines {
        let padding = " ".repeat(width - name.width());
        text += format!("{name}{padding}  {status:9}  {passed:>6}  {total:>5}  {cause}").trim_end();
        text.push('\n');
    }
    text
}

fn on_one_line(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// Puts an apostrophe before what a spreadsheet would run as a formula. That goes for what
/// follows a semicolon too, where many countries' spreadsheets begin a new cell.
fn without_formulas(cell: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guarded = |part| if is_formula(part) { format!("'{part}") } else { String::from(part) };
    cell.split(';').map(guarded).join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_a_formula() {
        let cell = |name: &str| {
            let (name, status) = (name.into(), GradeStatus::Passed);
            let rows = [GradeRow { name, status, passed: 1, total: 1, cause: None }];
            records(&rows).last().unwrap()[0].clone()
        };
        assert_eq!(
            ["=1+1", "+1", "-1", "@a", "\t=1", "a;=1", "a;\"=1", "a\r=1", "Lee-Ann"].map(cell),
            ["'=1+1", "'+1", "'-1", "'@a", "' =1", "a;'=1", "a;'\"=1", "a =1", "Lee-Ann"]
        );
    }
}
