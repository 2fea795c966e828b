//! Examines a folder of submissions, side by side. Nothing here prints.

mod assess;
mod entry;
mod roster;
mod scratch;

use std::{
    collections::BTreeMap,
    io, iter,
    num::NonZero,
    sync::{Mutex, mpsc},
    thread,
};

use assess::assess;
pub use roster::{Roster, Submission};

use super::signals::SignalGuard;
use crate::app::exam::{Assessment, ExerciseVote, Settings};

/// Assesses every submission on the same exercise. If `settings` names none, the class's programs
/// vote for one. `report` is told how many submissions are done, and of how many.
pub fn grade(
    submissions: &[Submission],
    settings: &Settings,
    mut report: impl FnMut(usize, usize),
) -> io::Result<(Vec<Assessment>, Option<ExerciseVote>)> {
    // A signal to end waits until every thread has removed its copy.
    let _signal_guard = SignalGuard::begin()?;
    let count = submissions.len();
    let everyone = submissions.iter().enumerate().collect();
    let first = assess_all(everyone, settings, |done| report(done, count))?;
    let mut class: Vec<Assessment> = first.into_values().collect();
    let vote = settings.exercise.is_none().then(|| ExerciseVote::of(&class)).flatten();
    if let Some(&ExerciseVote { exercise, .. }) = vote.as_ref() {
        let differs = |at: usize| class[at].result().is_some_and(|it| it.exercise != exercise);
        let again: Vec<_> = submissions.iter().enumerate().filter(|&(at, _)| differs(at)).collect();
        let total = count + again.len();
        let settings = Settings { exercise: Some(exercise), ..settings.clone() };
        for (index, second) in assess_all(again, &settings, |done| report(count + done, total))? {
            class[index] = second;
        }
    }
    Ok((class, vote))
}

/// Assesses numbered submissions on every core. `report` is told how many are done.
fn assess_all(
    batch: Vec<(usize, &Submission)>,
    settings: &Settings,
    mut report: impl FnMut(usize),
) -> io::Result<BTreeMap<usize, Assessment>> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let (queue, (sender, finished)) = (Mutex::new(batch.into_iter()), mpsc::channel());
    let next = || queue.lock().ok()?.next();
    // After an error nobody receives, and that ends each worker.
    let work = |sender: mpsc::Sender<_>| {
        iter::from_fn(next)
            .try_for_each(|(index, it)| sender.send((index, assess(it, settings))).ok())
    };
    report(0);
    thread::scope(|scope| {
        for sender in iter::repeat_n(sender, workers) {
            scope.spawn(|| work(sender));
        }
        let mut assessments = BTreeMap::new();
        for (index, assessment) in finished {
            assessments.insert(index, assessment?);
            report(assessments.len());
        }
        Ok(assessments)
    })
}
