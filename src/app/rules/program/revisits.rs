//! Why a cell was entered again: its mark was never written, never read, or lost.

use super::case::{Blame, Case};
use crate::app::{
    evidence::Concern,
    model::Visit,
    recording::{Access, Act, Kind, ObjectId, Tested, Value},
};

pub fn let_in_again(case: Case<'_>, again: Visit) -> Blame {
    let_through(case, again, &case.tests_passed_by(again))
}

/// `tests` are those that the cell passed on its second visit.
pub fn let_through(case: Case<'_>, again: Visit, tests: &[Tested]) -> Blame {
    let Case { recording, evidence, search, .. } = case;
    let first = case.visits().iter().copied().find(|it| it.cell == again.cell).unwrap_or(again);
    let store_of = |tested: Tested| match evidence.concern(tested) {
        Concern::Note(store) => Some((tested, store)),
        Concern::Symbol if !case.asks_for_goal(tested) => Some((tested, search.grid)),
        _ => None,
    };
    let looks: Vec<(Tested, ObjectId)> = tests.iter().copied().filter_map(store_of).collect();
    // The start is often marked apart from the rest, so the cell that it comes from tells more.
    let parent =
        again.parent.map(|it| case.visits()[it as usize]).filter(|_| first.parent.is_none());
    let unmarked = || {
        case.blame(
            case.entry_of(parent.unwrap_or(first)),
            "nothing here marks a cell that is entered",
        )
    };
    let changes = |store: ObjectId, last: u32| {
        let is_change = move |it: &&Access| {
            it.object == store && !matches!(it.act, Act::Read(_) | Act::Test(_))
        };
        recording.accesses_during(search.first, last).iter().filter(is_change).copied()
    };
    let Some(&(tested, store)) =
        looks.iter().rfind(|(_, store)| *store != search.grid).or(looks.last())
    else {
        let marks = search.walk.events.iter().any(|it| it.is_mark);
        let guard = tests.last().filter(|_| marks);
        return guard.map_or_else(unmarked, |it| {
            case.blame(it.step, "no test here asks whether a cell was entered")
        });
    };
    let own = changes(store, tested.step)
        .rfind(|&it| evidence.cell_changed_by(it).is_none_or(|cell| cell == again.cell));
    let Some(change) =
        own.or_else(|| changes(store, tested.step).next_back().filter(|_| parent.is_some()))
    else {
        let is_marked_elsewhere = store == search.grid
            && search.walk.events.iter().any(|it| it.is_mark && it.cell == again.cell);
        return match changes(store, tested.step).find(|it| it.step >= first.chosen) {
            Some(stray) => {
                case.blame(stray.step, "this line marks another cell than the one that is entered")
            }
            None if is_marked_elsewhere => {
                case.blame(tested.step, "no test here asks whether a cell was entered")
            }
            None => unmarked(),
        };
    };
    if leaves_no_mark(case, change) {
        return case.blame(change.step, "this line leaves it unmarked");
    }
    let written = if let Act::Write(_, value) = change.act { Some(value) } else { None };
    let sees_mark = looks
        .iter()
        .find(|(it, _)| store == search.grid && it.operands == [written.unwrap_or(Value::NULL); 2]);
    case.blame_test(sees_mark.map_or(tested, |it| it.0), "though it was marked, it gets through")
}

/// Whether a change takes a mark away, or writes what the cell held before the search.
fn leaves_no_mark(case: Case<'_>, change: Access) -> bool {
    let memory = &case.recording.memory;
    match change.act {
        Act::Remove(_) => true,
        Act::Write(index, value) => {
            let (cell, step) = (index.position(), case.search.first.saturating_sub(1));
            let row = memory.item(change.object, cell.row as usize, step).and_then(Value::object);
            value == Value::FALSE
                || row.and_then(|row| memory.item(row, cell.col as usize, step)) == Some(value)
                    && value != Value::TRUE
        }
        Act::Put(_, value) => {
            value == Value::FALSE && memory.kind(Value::of_object(change.object)) != Some(Kind::Set)
        }
        _ => false,
    }
}

/// The call by which a recursion calls itself on its own cell.
pub fn calls_in_place(case: Case<'_>) -> Option<Blame> {
    let recording = case.recording;
    let calls = recording.callers(recording.call_at(recording.last_step()));
    let repeats: Vec<_> = calls
        .filter(|&call| {
            let parent = recording.call(call).parent;
            recording.call(parent).function == recording.call(call).function
        })
        .collect();
    let site = recording.calling_step(*repeats.first()?);
    let first = repeats
        .into_iter()
        .take_while(|&call| recording.call_site(call) == recording.line_at(site))
        .last()?;
    Some(case.blame(recording.calling_step(first), "this call passes on the same cell"))
}
