//! Judges the result: the verdict, the path, the final grid and the count.

use super::{
    FaultKind, OutputFault, Ruling, any_path, any_path::PathSearch, length, marks, path, routes,
};
use crate::{
    app::{
        model::{Cells, Part, Task},
        transcript::{At, JudgeError, PrintedGrid, Transcript},
        words::counted,
    },
    engine::{Position, Search},
};

pub struct Outcome {
    /// The search that the result was held against.
    pub search: Search,
    pub faults: Vec<OutputFault>,
    /// The names of the figures that are right.
    pub figures: Vec<&'static str>,
}

pub fn judge(task: Task<'_>, transcript: &Transcript) -> Result<Outcome, JudgeError> {
    let (mut search, mut right) = (task.search, task.right_path());
    let routes = routes::judge(task, transcript);
    // "0 paths" may count only those that go down and right.
    let is_count = |fault: &OutputFault| {
        matches!(routes, Ruling::Right) && transcript.routes.map(|at| at.line) == fault.line
    };
    let verdict = verdict(transcript, right.len()).filter(|fault| !is_count(fault));

    // Where any path will do, the rest is held against the one that the program shows.
    if task.any_order && transcript.has(Part::Path) {
        match path::any_valid(task, transcript) {
            Ok(path) => right = path,
            Err(fault) => {
                let faults = verdict.into_iter().chain([fault]).collect();
                return Ok(Outcome { search, faults, figures: Vec::new() });
            }
        }
    } else if task.any_order && !right.is_empty() {
        match (&transcript.grid, transcript.count) {
            (Some(grid), _) if grid.misshapen_line(task.maze).is_none() => {
                right = marked_path(task, grid)?.unwrap_or_else(|| {
                    let closest = closest_order(task, grid);
                    search = closest.search;
                    closest.right_path()
                });
            }
            (None, Some(At { value: Some(count), .. })) => {
                right = any_path::find(task, count, None)?.unwrap_or(right);
            }
            _ => {}
        }
    }
    let in_path =
        [path::against(task, transcript, &right), marks::against(task, transcript, &right)];
    let mut faults: Vec<_> = in_path.into_iter().flatten().collect();
    let shown = (transcript.shows_path() && !right.is_empty()).then_some(right.len());
    // A figure cannot be held against a path that is itself wrong.
    let length = if faults.is_empty() {
        faults.extend(shown.and_then(|cells| length::of_shown_path(task, transcript, cells)));
        length::judge(task, transcript, shown.filter(|_| !transcript.has_several_paths))
    } else {
        Ruling::Unjudged
    };
    let mut faults: Vec<_> =
        verdict.into_iter().chain(faults).chain(count(transcript, &right)).collect();
    let mut figures = Vec::new();
    for (name, ruling) in [("the length", length), ("the number of paths", routes)] {
        match ruling {
            Ruling::Right => figures.push(name),
            Ruling::Wrong(fault) => faults.push(fault),
            Ruling::Unjudged => {}
        }
    }
    Ok(Outcome { search, faults, figures })
}

pub fn verdict(transcript: &Transcript, cells: usize) -> Option<OutputFault> {
    let At { line, value: solved } = transcript.verdict?;
    let length = counted(cells, "cell");
    let (kind, what) = match (solved, cells) {
        (true, 0) => (FaultKind::ClaimsPath, "a path, but there is none".into()),
        (false, 1..) => (FaultKind::DeniesPath, format!("no path, but there is one of {length}")),
        _ => return None,
    };
    Some(kind.at(line, format!("The program reports {what}.")))
}

/// A path through just the cells of some reading of the grid.
fn marked_path(task: Task<'_>, grid: &PrintedGrid) -> PathSearch {
    let mut best = Ok(None);
    for cells in marks::readings(task, grid) {
        match any_path::find(task, cells.len(), Some(&cells)) {
            found @ Ok(Some(_)) => return found,
            undecided @ Err(_) => best = undecided,
            Ok(None) => {}
        }
    }
    best
}

/// The order whose path shows best what is wrong with the marks.
fn closest_order<'a>(task: Task<'a>, grid: &PrintedGrid) -> Task<'a> {
    let readings = marks::readings(task, grid);
    let distance = |reordered: &Task<'_>| {
        let path = Cells::from_iter(reordered.right_path());
        // A path that is whole among stray marks is closer than one that merely overlaps more.
        let from = |shown: &Cells| {
            let crosses = !path.is_subset(shown) && !shown.is_subset(&path);
            (crosses, path.symmetric_difference(shown).count())
        };
        readings.iter().map(from).min()
    };
    any_path::in_each_order(task).min_by_key(distance).unwrap_or(task)
}

fn count(transcript: &Transcript, right: &[Position]) -> Option<OutputFault> {
    let cells = right.len();
    let At { line, value: said } = transcript.count.filter(|count| count.value != Some(cells))?;
    let said =
        said.map_or("prints no real count".into(), |it| format!("counts {}", counted(it, "step")));
    let what = match cells {
        0 => format!("The program {said}, but there is no path."),
        _ => format!("The program {said}, but the path has {}.", counted(cells, "cell")),
    };
    Some(FaultKind::Count.at(line, what))
}
