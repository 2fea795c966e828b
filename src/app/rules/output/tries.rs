//! Judges the tries.

use super::{
    follow::{Announces, Follower},
    judgement::{Fault, OutputFault},
    watcher::TryWatcher,
};
use crate::{
    app::{
        model::{
            Part, Task,
            walk::{Cells, Exploration, neighbours},
        },
        transcript::{PrintedGrid, Transcript},
    },
    engine::{Position, Search, solve},
};

#[derive(Debug)]
pub struct Tried<'a> {
    pub finding: Option<OutputFault>,
    /// The right search, in the program's order if its tries show that.
    pub search: Search,
    /// Whether the tries leave only one path that can be right.
    pub fix_path: bool,
    /// Whether the tries were only checked for each being next to an earlier one.
    pub only_join_up: bool,
    /// The search that they were compared with, if there was one.
    pub follower: Option<Follower<'a>>,
}

pub fn judge<'a>(task: Task<'a>, transcript: &Transcript) -> Tried<'a> {
    let mut watcher = TryWatcher::new(task);
    watcher.follow(transcript);
    let TryWatcher { mut followers, explored, .. } = watcher;
    let search = task.search;
    let unfixed =
        Tried { finding: None, search, fix_path: false, only_join_up: false, follower: None };
    if followers.is_empty() {
        return unfixed;
    }
    let done = followers.iter().position(Follower::is_done);
    let is_free = |_: &Exploration<'_>| {
        task.exercise.mode.is_none()
            || (followers.iter().all(|it| it.has_strayed) && is_plain_search(task, transcript))
    };
    if let Some(explored) = explored.filter(|explored| done.is_none() && is_free(explored)) {
        return Tried {
            finding: free_search(task, transcript, &explored),
            only_join_up: true,
            ..unfixed
        };
    }

    // A try on a wall rules out that only entries are announced.
    let tries_walls = transcript.tries.iter().any(|tried| !task.maze.is_open(tried.value));
    let closest = followers
        .iter()
        .enumerate()
        .filter(|(_, it)| !(tries_walls && it.announces == Announces::Entries))
        .min_by_key(|(_, it)| std::cmp::Reverse(it.matched));
    let chosen = done.or(closest.map(|(index, _)| index)).unwrap_or(0);
    let follower = followers.swap_remove(chosen);
    Tried {
        finding: done.is_none().then(|| first_wrong(transcript, &follower)),
        search: follower.search,
        fix_path: task.exercise.mode.is_some(),
        only_join_up: false,
        follower: Some(follower),
    }
}

fn first_wrong(transcript: &Transcript, follower: &Follower<'_>) -> OutputFault {
    let yours = transcript.tries.get(follower.matched);
    let fault = Fault::Try {
        yours: yours.map(|tried| tried.value),
        right: follower.expected.map(|event| event.position),
        step: follower.step,
    };
    OutputFault {
        fault,
        line: yours.map(|tried| tried.line).or_else(|| line_after_tries(transcript)),
    }
}

/// The first line of whatever follows the last try.
fn line_after_tries(transcript: &Transcript) -> Option<usize> {
    let Transcript { tries, verdict, crash, path, grid, count, .. } = transcript;
    let last = tries.last()?.line;
    let lines = [
        verdict.map(|at| at.line),
        crash.as_ref().map(|crash| crash.line),
        path.first().map(|at| at.line),
        grid.as_ref().and_then(PrintedGrid::first_line),
        count.map(|at| at.line),
    ];
    lines.into_iter().flatten().filter(|&line| line > last).min()
}

/// Whether the tries are open cells from the start on, and either all differ, as from a queue, or
/// are one move apart, as from a stack.
fn is_plain_search(task: Task<'_>, transcript: &Transcript) -> bool {
    let tried = transcript.tried();
    tried.first() == Some(&task.maze.start())
        && tried.iter().all(|&cell| task.maze.is_open(cell))
        && (tried.iter().copied().collect::<Cells>().len() == tried.len()
            || tried.windows(2).all(|pair| neighbours(task, pair[0]).contains(&pair[1])))
}

fn free_search(
    task: Task<'_>,
    transcript: &Transcript,
    explored: &Exploration<'_>,
) -> Option<OutputFault> {
    let tries = &transcript.tries;
    if let Some(stray) = tries.get(explored.joined) {
        return Some(Fault::StrayTry(stray.value).at(stray.line));
    }
    let has_answer = transcript.has(Part::Verdict) || transcript.has(Part::Path);
    if explored.goes_round() && (transcript.is_cut_short || !has_answer) {
        let first = tries[tries.len() - explored.stale];
        return Some(Fault::GoesRound(first.value).at(first.line));
    }
    let is_solvable = solve(task.maze, task.search).is_solved();
    if if is_solvable { explored.has_seen_goal() } else { has_answer } {
        return None;
    }
    let is_new = |cell: &Position| !explored.entered.contains(cell);
    let entered = tries.iter().rev().map(|at| at.value).filter(|&cell| task.maze.is_open(cell));
    let next =
        entered.chain([task.maze.start()]).flat_map(|cell| neighbours(task, cell)).find(is_new);
    next.map(|cell| OutputFault {
        fault: Fault::LeavesOut(cell),
        line: line_after_tries(transcript),
    })
}
