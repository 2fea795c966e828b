//! Judges a printed length, and a path that is called the shortest.

use super::{FaultKind, OutputFault, Ruling, any_path, routes};
use crate::{
    app::{
        model::Task,
        transcript::{At, LengthKind, Transcript},
        words::counted,
    },
    engine::{Mode, Search},
};

/// How many cells the search for a path of the printed length may try.
const EFFORT: usize = 100_000;

/// The cells of the path with the fewest moves, and of the one that covers the least ground. They
/// differ only with diagonals.
pub fn shortest(task: Task<'_>) -> [usize; 2] {
    let cells = |mode| Task { search: Search { mode, ..task.search }, ..task }.right_path().len();
    let fewest = cells(Mode::Bfs);
    [fewest, if task.search.order.has_diagonals() { cells(Mode::AStar) } else { fewest }]
}

fn size(cells: usize) -> String {
    format!("{} ({})", counted(cells, "cell"), counted(cells.saturating_sub(1), "move"))
}

/// Holds a valid path of so many `cells` against the output's word that it is the shortest.
pub fn of_shown_path(task: Task<'_>, transcript: &Transcript, cells: usize) -> Option<OutputFault> {
    let line = transcript.shortest_path_line.filter(|_| task.exercise.mode().is_none())?;
    let [fewest, nearest] = shortest(task);
    let what = format!(
        "The path that the program calls the shortest has {}, but there is one of {}.",
        size(cells),
        size(fewest)
    );
    (cells > nearest).then(|| FaultKind::NotShortest.at(line, what))
}

/// `shown` is the number of cells in the one path that the output shows, if it shows one.
pub fn judge(task: Task<'_>, transcript: &Transcript, shown: Option<usize>) -> Ruling {
    let Some(At { line, value }) = transcript.length else { return Ruling::Unjudged };
    let (kind, is_free) = (transcript.length_kind, task.exercise.mode().is_none());
    // It may count both ends, one or neither. Nobody who counts moves leaves out both.
    let meant = value..=value + if transcript.length_counts_moves { 1 } else { 2 };
    let wrong = |kind: FaultKind, truth: String| {
        Ruling::Wrong(kind.at(line, format!("The program gives a length of {value}, but {truth}.")))
    };
    let is_of_path = kind >= LengthKind::OfPath;
    if shown.is_some_and(|cells| meant.contains(&cells)) && kind != LengthKind::Shortest {
        return Ruling::Right;
    }
    if transcript.said_solved() == Some(false) || !(is_free || shown.is_some() && is_of_path) {
        return Ruling::Unjudged;
    }
    let [fewest, nearest] = shortest(task);
    let is_shortest = meant.contains(&fewest) || meant.contains(&nearest);
    let the_shortest = || format!("the shortest path has {}", size(fewest));
    match (kind, shown) {
        (LengthKind::Vague, _) if fewest == 0 => Ruling::Unjudged,
        _ if fewest == 0 && (value == 0 || value > task.maze.area()) => Ruling::Right,
        _ if fewest == 0 => wrong(FaultKind::ClaimsPath, "there is no path".into()),
        (LengthKind::Shortest, _) if is_shortest => Ruling::Right,
        (_, Some(cells)) if is_of_path && !meant.contains(&cells) => {
            wrong(FaultKind::Count, format!("the path has {}", size(cells)))
        }
        _ if is_shortest || !is_free => Ruling::Right,
        // A number alone may also be a yes, or a number of paths.
        (LengthKind::Bare, _)
            if value == 1 || value > 0 && routes::fits(task, value) == Ok(true) =>
        {
            Ruling::Right
        }
        _ if value < fewest => wrong(FaultKind::Count, the_shortest()),
        (LengthKind::Shortest, _) => wrong(FaultKind::NotShortest, the_shortest()),
        (_, Some(_)) => Ruling::Unjudged,
        (_, None) => {
            let effort = EFFORT + 4 * task.maze.area();
            let mut is_ruled_out = is_of_path;
            for cells in meant.clone() {
                match any_path::find_with_effort(task, cells, None, effort) {
                    Ok(Some(_)) => return Ruling::Right,
                    Ok(None) => {}
                    Err(_) => is_ruled_out = false,
                }
            }
            if is_ruled_out {
                wrong(FaultKind::Count, format!("no path has that length; {}", the_shortest()))
            } else {
                Ruling::Unjudged
            }
        }
    }
}
