//! Judges the result: the verdict, the path, the final grid and the count.

use super::{
    any_path,
    any_path::PathSearch,
    judgement::{Fault, OutputFault},
    marks, path,
};
use crate::{
    app::{
        model::{Part, Task, walk::Cells},
        transcript::{At, JudgeError, PrintedGrid, Transcript},
    },
    engine::{Position, Search, solve},
};

/// The search that the result was held against, and what is wrong in each of its parts.
pub fn judge(
    task: Task<'_>,
    transcript: &Transcript,
) -> Result<(Search, Vec<OutputFault>), JudgeError> {
    let path_of = |search| solve(task.maze, search).path().collect::<Vec<_>>();
    let (mut search, mut right) = (task.search, path_of(task.search));
    let verdict = verdict(transcript, right.len());

    // Where any path will do, the rest is held against the one that the program shows.
    if task.any_order && transcript.has(Part::Path) {
        match path::any_valid(task, transcript) {
            Ok(path) => right = path,
            Err(finding) => return Ok((search, verdict.into_iter().chain([finding]).collect())),
        }
    } else if task.any_order && !right.is_empty() {
        let fit = match (&transcript.grid, transcript.count) {
            (Some(grid), _) if grid.misshapen_line(task.maze).is_none() => {
                let fit = marked_path(task, grid);
                if !matches!(fit, PathSearch::Path(_)) {
                    search = closest_search(task, grid);
                }
                fit
            }
            (None, Some(At { value: Some(count), .. })) => any_path::find(task, count, None),
            _ => PathSearch::None,
        };
        right = match fit {
            PathSearch::Path(path) => path,
            PathSearch::None => path_of(search),
            PathSearch::CannotTell => return Err(JudgeError::UndecidedPath),
        };
    }
    let findings = [
        verdict,
        path::against(task, transcript, &right),
        marks::against(task, transcript, &right),
        count(transcript, &right),
    ];
    Ok((search, findings.into_iter().flatten().collect()))
}

fn verdict(transcript: &Transcript, cells: usize) -> Option<OutputFault> {
    let At { line, value: solved } = transcript.verdict?;
    match (solved, cells) {
        (true, 0) => Some(Fault::ClaimsPath.at(line)),
        (false, 1..) => Some(Fault::DeniesPath { cells }.at(line)),
        _ => None,
    }
}

/// A path through just the cells of some reading of the grid.
fn marked_path(task: Task<'_>, grid: &PrintedGrid) -> PathSearch {
    let mut best = PathSearch::None;
    for cells in marks::readings(task, grid) {
        match any_path::find(task, cells.len(), Some(&cells)) {
            found @ PathSearch::Path(_) => return found,
            PathSearch::CannotTell => best = PathSearch::CannotTell,
            PathSearch::None => {}
        }
    }
    best
}

/// The order whose path shows best what is wrong with the marks.
fn closest_search(task: Task<'_>, grid: &PrintedGrid) -> Search {
    let readings = marks::readings(task, grid);
    let distance = |search: &Search| {
        let path: Cells = solve(task.maze, *search).path().collect();
        // A path that is whole among stray marks is closer than one that merely overlaps more.
        let from = |shown: &Cells| {
            let crosses = !path.is_subset(shown) && !shown.is_subset(&path);
            (crosses, path.symmetric_difference(shown).count())
        };
        readings.iter().map(from).min()
    };
    any_path::searches(task).min_by_key(distance).unwrap_or(task.search)
}

fn count(transcript: &Transcript, right: &[Position]) -> Option<OutputFault> {
    let cells = right.len();
    let exact = transcript.count.filter(|count| count.value != Some(cells));
    // A length may count both ends, one or neither, and says nothing of a path that is not shown.
    let is_shown = cells > 0 && transcript.shows_path();
    let loose = transcript
        .length
        .filter(|length| is_shown && !(cells.saturating_sub(2)..=cells).contains(&length.value));
    let At { line, value: said } =
        exact.or(loose.map(|At { line, value }| At { line, value: Some(value) }))?;
    Some(Fault::Count { said, cells }.at(line))
}
