//! Examines a folder of submissions, side by side. Nothing here prints.

mod assess;
mod entry;
mod pool;
mod roster;
mod scratch;

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub use roster::{Roster, Submission};

use super::signals::SignalGuard;
use crate::app::exam::{Assessment, ExerciseVote, Settings};

/// Assesses every submission on the same exercise. If `settings` names none, the class's programs
/// vote for one. `report` is told how many submissions are done, and of how many.
pub fn grade(
    submissions: &[Submission],
    settings: &Settings,
    report: impl Fn(usize, usize) + Sync,
) -> io::Result<(Vec<Assessment>, Option<ExerciseVote>)> {
    // A signal to end waits until every thread has removed its copy.
    let signal_guard = SignalGuard::begin()?;
    let done = AtomicUsize::new(0);
    let assess_all = |batch: Vec<&Submission>, settings: &Settings| {
        let total = done.load(Relaxed) + batch.len();
        report(total - batch.len(), total);
        pool::map(batch, |submission| {
            let assessment = assess::assess(submission, settings, &signal_guard)?;
            report(done.fetch_add(1, Relaxed) + 1, total);
            Ok(assessment)
        })
    };
    let mut assessments = assess_all(submissions.iter().collect(), settings)?;
    let vote = settings.exercise.is_none().then(|| ExerciseVote::of(&assessments)).flatten();
    if let Some(vote) = &vote {
        let (mismatched, their_work): (Vec<_>, Vec<_>) = assessments
            .iter_mut()
            .zip(submissions)
            .filter(|(first, _)| {
                first.examination.result().is_some_and(|it| it.exercise != vote.exercise)
            })
            .unzip();
        let settings = Settings { exercise: Some(vote.exercise), ..settings.clone() };
        for (first, second) in mismatched.into_iter().zip(assess_all(their_work, &settings)?) {
            *first = second;
        }
    }
    Ok((assessments, vote))
}
