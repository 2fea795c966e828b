//! Examines a class's submissions, side by side. Nothing here prints.

mod assess;
mod course_site;
mod roster;

use std::{
    collections::BTreeMap,
    io, iter,
    num::NonZero,
    slice,
    sync::{Mutex, mpsc},
    thread,
};

use assess::assess;
use itertools::Itertools;
pub use roster::{Roster, Submission};

use super::{exam::Terms, signals::SignalGuard};
use crate::app::{
    exam::{ExerciseVote, Settings},
    model::Exercise,
    report::assessment::Assessment,
};

/// Assesses every submission on the same paper. If `settings` has several, the class's programs
/// vote for one. `report` is told how many submissions are done, and of how many.
pub fn grade(
    roster: &Roster,
    terms: Terms<'_>,
    settings: Settings<'_>,
    mut report: impl FnMut(usize, usize),
) -> io::Result<(Vec<Assessment>, Option<ExerciseVote>)> {
    // A signal to end waits until every thread has removed its copy.
    let _signal_guard = SignalGuard::begin()?;
    let assess =
        |settings, index: usize| assess(roster, &roster.submissions[index], terms, settings);
    let count = roster.submissions.len();
    let first =
        assess_all((0..count).collect(), |it| assess(settings, it), |done| report(done, count))?;
    let mut class: Vec<Assessment> = first.into_values().collect();

    let ballots = class.iter().filter_map(|it| it.ballot).collect_vec();
    let vote = ExerciseVote::of(&ballots).filter(|_| settings.papers.len() > 1);
    let winner = vote.as_ref().map_or(Exercise::for_mode(None), |it| it.exercise);
    let paper = settings.papers.iter().find_or_first(|it| it.exercise.name == winner.name);
    let Some(paper) = paper else { return Ok((class, vote)) };
    let differs =
        |it: &Assessment| it.ballot.is_some_and(|(own, _)| own.name != paper.exercise.name);
    let again = class.iter().positions(differs).collect_vec();
    let (settings, total) =
        (Settings { papers: slice::from_ref(paper), ..settings }, count + again.len());
    for (index, second) in
        assess_all(again, |it| assess(settings, it), |done| report(count + done, total))?
    {
        class[index] = second;
    }
    for assessment in &mut class {
        assessment.row.set_totals(paper);
    }
    Ok((class, vote))
}

/// Assesses numbered submissions on every core. `report` is told how many are done.
fn assess_all(
    batch: Vec<usize>,
    assess: impl Fn(usize) -> io::Result<Assessment> + Sync,
    mut report: impl FnMut(usize),
) -> io::Result<BTreeMap<usize, Assessment>> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    let (queue, (sender, finished)) = (Mutex::new(batch.into_iter()), mpsc::channel());
    let next = || queue.lock().ok()?.next();
    // After an error nobody receives, and that ends each worker.
    let work = |sender: mpsc::Sender<_>| {
        iter::from_fn(next).try_for_each(|index| sender.send((index, assess(index))).ok())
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
