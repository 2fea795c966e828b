//! A stack that should hold the path loses a cell of it.

use super::{Blame, Trial};
use crate::app::{
    infer::{AccessKind, SearchKind},
    recording::Act,
};

pub fn loses_its_bottom(trial: Trial<'_>) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let list = search.worklist.as_ref()?.list()?;
    let mut changes =
        recording.changes_during(search.first, trial.end()).filter(|it| it.object == list);
    let removal = changes.find(|it| matches!(it.act, Act::Remove(_)))?;
    let items = || recording.memory.items(list, removal.step - 1);
    let standing = trial.inquiry.walker_at(removal.step - 1);
    let is_path = search.kind == SearchKind::PathStack
        || trial.inquiry.cell_held_by(recording.before(removal.step), items().next_back()?)
            == standing;
    let takes_another =
        trial.inquiry.cell_changed_by(removal).is_some_and(|it| Some(it) != standing);
    let is_wrong = is_path
        && items().len() > 2
        && takes_another
        && matches!(removal.act, Act::Remove(it) if Some(it) == items().next());
    is_wrong.then(|| recording.blame(removal.step, "this line takes the oldest cell off the stack"))
}

/// In the stack exercise, the start is popped and not put back, though the search goes on from it.
pub fn loses_its_top(trial: Trial<'_>) -> Option<Blame> {
    let changes = &trial.search.worklist.as_ref()?.accesses;
    let [_, take, next, ..] = changes[..] else { return None };
    let is_lost =
        take.kind == AccessKind::Take && next.kind == AccessKind::Offer && next.cell != take.cell;
    let because = "this line takes a cell off the stack before the search is finished with it";
    (is_lost && trial.exercise?.is_exact())
        .then(|| trial.recording.blame(trial.inquiry.site(take.step), because))
}
