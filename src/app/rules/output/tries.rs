//! Judges the tries.

use itertools::Itertools;

use super::{
    FaultKind, OutputFault,
    follow::{Announces, Follower},
    watcher::TryWatcher,
};
use crate::{
    app::{
        infer::TryMeaning,
        model::{Exploration, Task, Walk},
        rules::walk::{Course, leaves_out},
        transcript::{At, PrintedGrid, Transcript},
    },
    engine::{Mode, solve},
};

/// The search that the tries were compared with, and their first fault. There is no such search if
/// there are no tries, or if they were only checked for each being next to an earlier one.
pub fn judge<'a>(
    task: Task<'a>,
    transcript: &Transcript,
) -> (Option<Follower<'a>>, Option<OutputFault>) {
    let mut watcher = TryWatcher::new(task);
    watcher.follow(transcript);
    let TryWatcher { mut followers, explored, .. } = watcher;
    if let Some(done) = followers.iter().position(Follower::is_done) {
        return (Some(followers.swap_remove(done)), None);
    }
    let have_strayed = followers.iter().all(|it| it.has_strayed);
    if let Some(explored) = explored
        && (task.exercise.mode().is_none() || (have_strayed && is_plain_search(task, transcript)))
    {
        return (None, free_search(task, transcript, &explored));
    }
    // A try on a wall rules out that only entries are announced.
    if transcript.tries.iter().any(|tried| !task.maze.is_open(tried.value)) {
        followers.retain(|it| it.announces == Announces::Tries);
    }
    let closest = followers.into_iter().min_by_key(|it| std::cmp::Reverse(it.matched));
    let fault = closest.as_ref().map(|follower| first_wrong(task, transcript, follower));
    (closest, fault)
}

impl Transcript {
    /// The walk of its tries, in which a step is a line of the output.
    pub(super) fn walk(&self, task: Task<'_>, meaning: TryMeaning) -> Walk {
        Walk::of_tries(task, meaning, self.tries.iter().map(|at| (at.line as u32, at.value)))
    }
}

fn first_wrong(task: Task<'_>, transcript: &Transcript, follower: &Follower<'_>) -> OutputFault {
    let (kind, right) = (FaultKind::Try(follower.step), follower.expected.map(|it| it.position));
    let due = right.map_or("the search is already over".into(), |it| format!("{it} comes next"));
    let Some(&At { line, value: cell }) = transcript.tries.get(follower.matched) else {
        return too_few(kind, transcript, &due).right(right);
    };
    let is_barred = task.exercise.mode() == Some(Mode::Stack) && task.maze.is_wall(cell);
    let wall = if is_barred { ", a wall" } else { "" };
    kind.at(line, format!("The program tries {cell}{wall}, but {due}.")).yours(cell).right(right)
}

/// The fault of tries that stop while something is still `due`.
fn too_few(kind: FaultKind, transcript: &Transcript, due: &str) -> OutputFault {
    let verb = if transcript.is_cut_short { "hangs" } else { "stops searching" };
    let last = transcript.tries.last().map_or(0, |tried| tried.line);
    let what = format!("The program {verb} after line {last} of the output, but {due}.");
    kind.at(first_line_after(last, transcript), what)
}

/// The first line of whatever follows the last try.
fn first_line_after(last: usize, transcript: &Transcript) -> Option<usize> {
    let Transcript { verdict, crash, path, grid, count, .. } = transcript;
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
        && (tried.iter().all_unique()
            || tried.windows(2).all(|pair| task.neighbours(pair[0]).contains(&pair[1])))
}

fn free_search(
    task: Task<'_>,
    transcript: &Transcript,
    explored: &Exploration<'_>,
) -> Option<OutputFault> {
    let tries = &transcript.tries;
    if let Some(&At { line, value: cell }) = tries.get(explored.joined) {
        let what =
            format!("The program tries {cell}, which is next to no open cell that it has tried.");
        return Some(FaultKind::StrayTry.at(line, what).yours(cell));
    }
    let has_answer = transcript.has_answer();
    if explored.goes_round() && (transcript.is_cut_short || !has_answer) {
        let At { line, value: cell } = tries[tries.len() - explored.stale];
        let what = format!("From this try of {cell} on, the program finds no new cell.");
        return Some(FaultKind::GoesRound.at(line, what).yours(cell));
    }
    let is_solvable = solve(task.maze, task.search).is_solved();
    if if is_solvable { explored.has_seen_goal() } else { has_answer } {
        return None;
    }
    let walk = &transcript.walk(task, TryMeaning::Any);
    let next = leaves_out(Course { walk, task, knows_goal: true }).first()?.to;
    let due = format!("{next} is open and untried");
    Some(too_few(FaultKind::LeavesOut, transcript, &due).right(Some(next)))
}
