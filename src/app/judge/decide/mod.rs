//! Step two: judges a transcript. This is a pure function, and its result holds no sentence.

mod any_path;
mod diagnosis;
mod follow;
mod judgement;
mod marks;
mod path;
mod result;
mod tries;
mod watch;

pub use judgement::{Clue, Diagnosis, Edge, Fault, Finding, Judgement, Misstep, Pass, Standing};
pub use watch::Watch;

use super::{
    error::JudgeError,
    read::{Part, Transcript},
    task::{Exercise, Task},
};
use crate::engine::solve;

/// # Errors
///
/// If the transcript can be shown neither right nor wrong.
pub fn judge(task: Task<'_>, transcript: &Transcript) -> Result<Judgement, JudgeError> {
    let unread = transcript.unread.iter().map(|unread| unread.line).min();
    if !transcript.has_evidence() {
        return Err(match unread {
            _ if transcript.is_cut_short => JudgeError::NoResultInTime,
            Some(line) => JudgeError::NotUnderstood { line },
            None => JudgeError::NothingToJudge,
        });
    }
    let tried = tries::judge(task, transcript);
    let wrong = |search, finding: Finding| {
        let diagnosis = diagnosis::diagnose(task, search, transcript, &tried, &finding);
        Ok(Judgement::Wrong { search, finding, diagnosis })
    };
    if let Some(finding) = marks::other_maze(task, transcript).or(tried.finding) {
        return wrong(tried.search, finding);
    }

    let shown = Task { search: tried.search, any_order: task.any_order && !tried.fix_path, ..task };
    let (search, mut findings) = result::judge(shown, transcript)?;
    findings.extend(transcript.crash.as_ref().map(|crash| Fault::Crashed.at(crash.line)));
    findings.extend(transcript.is_cut_short.then_some(Fault::NeverEnds.at_the_end()));
    if let Some(finding) = findings.into_iter().min_by_key(|it| it.line.unwrap_or(usize::MAX)) {
        return wrong(search, finding);
    }

    let cells = solve(task.maze, search).path().len();
    // Where the goal is next to the start, there is nothing between them to show.
    let shows_answer = match transcript.said_solved() {
        Some(_) if cells <= 2 => true,
        _ => cells > 0 && (transcript.has(Part::Path) || transcript.has(Part::Grid)),
    };
    if let Some(part) = missing_part(task, transcript, cells > 0, shows_answer) {
        return wrong(search, Fault::Lacks(part).at_the_end());
    }
    match unread {
        // What was not understood may be the very answer, and wrong.
        Some(line) if !shows_answer => Err(JudgeError::NotUnderstood { line }),
        _ => Ok(Judgement::Right(Pass {
            lacks_path: cells > 0 && !shows_answer && !tried.fix_path,
            tries_only_join_up: tried.only_join_up,
        })),
    }
}

fn missing_part(
    task: Task<'_>,
    transcript: &Transcript,
    is_solvable: bool,
    shows_answer: bool,
) -> Option<Part> {
    let due: &[Part] = match (task.exercise, is_solvable) {
        // Marks that do not reach the goal are no answer without a word about them.
        (Exercise::Recursive | Exercise::Any, false)
            if transcript.has(Part::Grid) && !task.strict =>
        {
            &[Part::Verdict]
        }
        _ if !task.strict => &[],
        (Exercise::Stack, true) if task.maze.start() != task.maze.goal() => {
            &[Part::Tries, Part::Verdict, Part::Path, Part::Grid]
        }
        (Exercise::Stack, true) => &[Part::Verdict, Part::Grid],
        (Exercise::Stack, false) => &[Part::Tries, Part::Verdict, Part::Grid],
        (Exercise::Recursive, true) => &[Part::Verdict, Part::Grid, Part::Count, Part::Maze],
        (Exercise::Recursive, false) => &[Part::Verdict, Part::Maze],
        (Exercise::Any, true) if shows_answer => &[],
        (Exercise::Any, true) => &[Part::Path],
        (Exercise::Any, false) => &[Part::Verdict],
    };
    due.iter().copied().find(|&part| !transcript.has(part))
}
