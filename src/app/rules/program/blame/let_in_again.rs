//! Why a cell was entered again: its mark was never written, was lost, or is never read.

use super::{Blame, Trial, entry_of, goal_test};
use crate::app::{
    evidence::Concern,
    model::Visit,
    recording::{Access, Act, ObjectId, Tested, Value},
};

const GETS_THROUGH: &str = "though it was marked, it gets through";
const NO_TEST: &str = "no test here asks whether a cell was entered";

/// `tests` are those that the cell passed on its second visit.
pub fn blame(trial: Trial<'_>, again: Visit, tests: &[Tested]) -> Blame {
    let Trial { recording, search, inquiry, .. } = trial;
    let first = trial.visits().iter().copied().find(|it| it.cell == again.cell).unwrap_or(again);
    // The start is often marked apart from the rest, so the cell that it is reached from tells more.
    let parent =
        again.parent.map(|it| trial.visits()[it as usize]).filter(|_| first.parent.is_none());
    let unmarked = || {
        recording.blame(
            entry_of(trial, parent.unwrap_or(first)),
            "nothing here marks a cell that is entered",
        )
    };
    let looks: Vec<(Tested, ObjectId)> =
        tests.iter().filter_map(|&it| Some((it, store_of(trial, it)?))).collect();
    let Some(&(tested, store)) = looks.iter().rfind(|(_, it)| *it != search.grid).or(looks.last())
    else {
        let guard = tests.last().filter(|_| trial.events().iter().any(|it| it.is_mark));
        return guard.map_or_else(unmarked, |it| recording.blame(it.step, NO_TEST));
    };
    let changes =
        || recording.changes_during(search.first, tested.step).filter(|it| it.object == store);
    let is_own = |&it: &Access| inquiry.cell_changed_by(it).is_none_or(|cell| cell == again.cell);
    let Some(mark) = changes().rfind(is_own).or(changes().next_back().filter(|_| parent.is_some()))
    else {
        let is_marked_elsewhere = store == search.grid
            && trial.events().iter().any(|it| it.is_mark && it.cell == again.cell);
        return match changes().find(|it| it.step >= first.chosen) {
            Some(stray) => recording
                .blame(stray.step, "this line marks another cell than the one that is entered"),
            None if is_marked_elsewhere => recording.blame(tested.step, NO_TEST),
            None => unmarked(),
        };
    };
    if leaves_no_mark(trial, mark) {
        return recording.blame(mark.step, "this line leaves it unmarked");
    }
    let Act::Write(_, written) = mark.act else {
        return recording.blame_test(tested, GETS_THROUGH);
    };
    // The test that is meant for marks has this one, or else a symbol that the maze never had.
    let is_foreign = |&it: &Value| {
        it != written && !search.layout.snapshot.symbols.contains(&recording.memory.plain(it))
    };
    let in_maze = || looks.iter().map(|&(it, _)| it).filter(|_| store == search.grid);
    let meant = in_maze()
        .find(|it| it.operands == [written; 2])
        .or_else(|| in_maze().find(|it| it.operands.iter().any(is_foreign)));
    let tested = meant.unwrap_or(tested);
    recording.blame_test(tested, GETS_THROUGH)
}

/// The grid or the collection in which a test could have seen a mark.
fn store_of(trial: Trial<'_>, tested: Tested) -> Option<ObjectId> {
    match trial.inquiry.concern(tested) {
        _ if goal_test::is_one(trial, tested) => None,
        Concern::Note(store) => Some(store),
        Concern::Symbol => Some(trial.search.grid),
        _ => None,
    }
}

/// Whether a change takes a mark away, or writes what cells held before the search.
fn leaves_no_mark(trial: Trial<'_>, change: Access) -> bool {
    let second = trial.visits().iter().find(|it| it.cell != trial.search.start);
    let floor = second.and_then(|it| trial.search.layout.snapshot.text_at(it.cell));
    match change.act {
        Act::Remove(_) | Act::Write(_, Value::FALSE) | Act::Put(_, Value::FALSE) => true,
        Act::Write(_, value) if change.object == trial.search.grid => {
            floor == Some(&trial.recording.memory.plain(value))
        }
        Act::Write(_, value) => value != Value::TRUE && super::marks::restores(trial, change),
        _ => false,
    }
}
