//! Examines a folder of submissions, side by side. Nothing here prints.

mod assess;
mod entry;
mod pool;
mod roll;
mod scratch;

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub use roll::{Roll, Submission};

use super::signals::SignalGuard;
use crate::app::exam::{Assessment, Poll, Settings};

/// Assesses every submission on one and the same exercise. If `settings` names none, the poll
/// says how it was chosen. `report` is told how many are done, and of how many.
pub fn grade(
    submissions: &[Submission],
    settings: &Settings,
    report: impl Fn(usize, usize) + Sync,
) -> io::Result<(Vec<Assessment>, Option<Poll>)> {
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
    let poll = settings.exercise.is_none().then(|| Poll::of(&assessments)).flatten();
    if let Some(poll) = &poll {
        let (strays, their_work): (Vec<_>, Vec<_>) = assessments
            .iter_mut()
            .zip(submissions)
            .filter(|(first, _)| first.outcome().is_some_and(|it| it.exercise != poll.exercise))
            .unzip();
        let settings = Settings { exercise: Some(poll.exercise), ..settings.clone() };
        for (first, second) in strays.into_iter().zip(assess_all(their_work, &settings)?) {
            *first = second;
        }
    }
    Ok((assessments, poll))
}
