//! Finds what a program carries over from one maze to the next in the same run, such as a set of
//! visited cells that it never clears.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    ExamError, Examinee, Failure, FailureKind,
    marking::{Context, task_for},
    proctor::{Attempt, Proctor},
};
use crate::app::{
    model::{Pause, reach::open_cells},
    rules::output::judge_output,
    transcript::JudgeError,
};

/// This many mazes with a path, and one without, are run in every pair.
const WITH_A_PATH: usize = 3;

/// Takes numbered attempts that were right alone, and gives those that go wrong as a second maze.
pub fn failures<E: Examinee>(
    proctor: &mut Proctor<E>,
    mut passed: Vec<(usize, &Attempt)>,
) -> Result<Vec<(usize, Failure)>, ExamError> {
    passed.sort_by_key(|(_, it)| Reverse(open_cells(&it.maze).count()));
    let has_path = |it: &Attempt| !task_for(proctor.exercise, &it.maze).right_path().is_empty();
    let (with, without): (Vec<_>, Vec<_>) = passed.into_iter().partition(|(_, it)| has_path(it));
    let chosen =
        with.into_iter().take(WITH_A_PATH).chain(without.into_iter().take(1)).collect_vec();

    let failures = in_pairs(proctor, &chosen)?;
    // A program that waits for Enter after each maze takes the next command for that.
    if failures.len() == chosen.len() && proctor.pause != Pause::AfterEachMaze {
        let usual = std::mem::replace(&mut proctor.pause, Pause::AfterEachMaze);
        let with_enter = in_pairs(proctor, &chosen)?;
        if with_enter.len() < failures.len() {
            return Ok(with_enter);
        }
        proctor.pause = usual;
    }
    Ok(failures)
}

fn in_pairs<E: Examinee>(
    proctor: &mut Proctor<E>,
    chosen: &[(usize, &Attempt)],
) -> Result<Vec<(usize, Failure)>, ExamError> {
    let mut failures = Vec::new();
    for &(number, second) in chosen {
        for &(_, first) in chosen {
            if let Some(failure) = after(proctor, first, second)? {
                failures.push((number, failure));
                break;
            }
        }
    }
    Ok(failures)
}

fn after<E: Examinee>(
    proctor: &mut Proctor<E>,
    first: &Attempt,
    second: &Attempt,
) -> Result<Option<Failure>, ExamError> {
    let mut limits = proctor.limits(&second.maze);
    limits.processor_time += first.run.processor_time;
    limits.bytes += first.run.output.len();
    let both = proctor.attempt(Some(&first.maze), &second.maze, limits)?;
    let failure = proctor.mark_from(&both, lines_about_first(proctor, first, &both));
    // If the two answers could not be told apart, nothing is proved.
    let is_proved =
        |it: &Failure| !matches!(it.kind, FailureKind::Unjudged(JudgeError::SeveralRuns { .. }));
    Ok(failure.filter(is_proved).map(|it| Failure { context: Context::AfterAnother, ..it }))
}

/// How many lines of `both` are about its first maze, which the run of that maze alone shows.
fn lines_about_first<E>(proctor: &Proctor<E>, first: &Attempt, both: &Attempt) -> usize {
    let answer = proctor.chatter.removed_from(&first.run, 0);
    let judged = judge_output(task_for(proctor.exercise, &first.maze), &answer.output, false);
    let claims = judged.ok().and_then(|it| it.transcript.last_line()).unwrap_or(0);
    // Times and counters may differ from run to run.
    let [alone, together] =
        [first, both].map(|it| it.run.printed().replace(|it: char| it.is_ascii_digit(), ""));
    let pairs = alone.lines().zip(together.lines()).skip(claims);
    claims + pairs.take_while(|(one, other)| one == other).count()
}
