//! The class's results, as a table for people and as one for spreadsheets.

use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::app::{
    exam::{ExamError, ExamResult, Paper},
    model::{Cause, Points},
    words::beginning,
};

const COLUMNS: [&str; 7] = ["name", "status", "passed", "total", "cause", "points", "max_points"];
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GradeStatus {
    Passed,
    Failed,
    NotBuilt,
    /// The teacher's machine was at fault, so there is no grade.
    NotTested,
}

/// One submission's result.
#[derive(Debug, Serialize)]
pub struct GradeRow {
    pub name: String,
    pub status: GradeStatus,
    pub passed: Option<usize>,
    pub total: usize,
    pub cause: Option<Cause>,
    pub points: Option<Points>,
    pub max_points: Points,
}

impl GradeRow {
    /// It is out of nothing until [`Self::set_totals`], since the class may yet decide its exercise.
    pub fn new(name: &str, outcome: Result<&ExamResult, &ExamError>) -> Self {
        let (status, score) = match outcome {
            Ok(it) if it.ok() => (GradeStatus::Passed, Some((it.passed(), it.points()))),
            Ok(it) => (GradeStatus::Failed, Some((it.passed(), it.points()))),
            Err(ExamError::NotBuilt(_)) => (GradeStatus::NotBuilt, Some(Default::default())),
            Err(ExamError::Prevented(_)) => (GradeStatus::NotTested, None),
        };
        let ((passed, points), cause) = (score.unzip(), outcome.ok().and_then(ExamResult::cause));
        Self {
            name: name.into(),
            status,
            passed,
            total: 0,
            cause,
            points,
            max_points: Points::default(),
        }
    }

    pub fn set_totals(&mut self, paper: &Paper) {
        (self.total, self.max_points) = (paper.cases().len(), paper.max_points());
    }

    fn cells(&self, name: String) -> [String; 7] {
        fn or_blank(value: Option<impl ToString>) -> String {
            value.map(|it| it.to_string()).unwrap_or_default()
        }
        let Self { status, passed, total, cause, points, max_points, .. } = *self;
        let (status, total, max_points) =
            (status.to_string(), total.to_string(), max_points.to_string());
        [name, status, or_blank(passed), total, or_blank(cause), or_blank(points), max_points]
    }
}

/// The heading and the rows, for a CSV writer.
pub fn records(rows: &[&GradeRow]) -> impl Iterator<Item = [String; 7]> {
    let rows = rows.iter().map(|row| row.cells(without_formulas(&on_one_line(&row.name))));
    [COLUMNS.map(String::from)].into_iter().chain(rows)
}

pub fn table(rows: &[&GradeRow]) -> String {
    let heading = ["Name", "Status", "Passed", "Total", "Cause", "Points", "Of"].map(String::from);
    let cells = rows.iter().map(|row| row.cells(beginning(&on_one_line(&row.name), LONGEST_NAME)));
    let lines: Vec<[String; 7]> = [heading].into_iter().chain(cells).collect();
    let width = lines.iter().map(|[name, ..]| name.width()).max().unwrap_or(0);
    let mut text = String::new();
    for [name, status, passed, total, cause, points, most] in lines {
        let padding = " ".repeat(width - name.width());
        let figures = format!("{passed:>6}  {total:>5}  {points:>6}  {most:>4}");
        text += format!("{name}{padding}  {status:10}  {figures}  {cause}").trim_end();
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
            let row = GradeRow::new(name, Err(&ExamError::NotBuilt(String::new())));
            records(&[&row]).last().unwrap()[0].clone()
        };
        assert_eq!(
            ["=1+1", "+1", "-1", "@a", "\t=1", "a;=1", "a;\"=1", "a\r=1", "Lee-Ann"].map(cell),
            ["'=1+1", "'+1", "'-1", "'@a", "' =1", "a;'=1", "a;'\"=1", "a =1", "Lee-Ann"]
        );
    }
}
