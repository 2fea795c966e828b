//! Why an open cell was never entered: a test turned it away, or nothing ever looked at it.

use super::{Blame, Trial, directions, goal_test, left_early, let_in, or_its_caller};
use crate::{
    app::{
        evidence::Concern,
        model::Cause,
        recording::{
            Access, Act, Exit, Expression, Form, Kind, ObjectId, StatementKind, Tested, Value,
        },
        rules::walk::Opening,
        words::listed,
    },
    engine::{EventKind, Position},
};

/// Why the search had not taken an opening by step `last`.
pub fn blame(trial: Trial<'_>, opening: Opening, last: u32) -> (Cause, Blame) {
    let Trial { recording, search, inquiry, .. } = trial;
    let Opening { from, to, direction, .. } = opening;
    let arrival = trial.visits().iter().rfind(|it| it.cell == from && it.step <= last);
    let events = || trial.events().iter().filter(|it| it.cell == to && it.step <= last);
    let offer = events().rfind(|it| it.kind == EventKind::Enqueue).map(|it| it.step + 1);
    let since = offer.or(arrival.map(|it| it.chosen)).unwrap_or(search.first);
    // Once it waits in a queue, only its own turn decides.
    let decides = |&it: &Tested| {
        let only_counts = matches!(inquiry.concern(it), Concern::Edge | Concern::Other);
        inquiry.is_direct(it)
            && !(only_counts && it.outcome() && recording.is_loop_heading(it.step))
            && (offer.is_none() || inquiry.event_at(it.step).is_some_and(|it| it.cell == to))
    };
    let blame = match (inquiry.tests_about(to, since, last).rfind(decides), events().next_back()) {
        (Some(tested), _) => turned_away(trial, tested, to),
        _ if offer.is_some() => Some(left_early::with_cells_waiting(trial)),
        (None, Some(look)) => {
            Some(recording.blame(look.step, "this is the last line that looks at it"))
        }
        (None, None) if search.walk.has_looked(direction) || search.walk.directions().len() < 2 => {
            None
        }
        (None, None) => return (Cause::MissingDirections, never_looks(trial, opening, last)),
    };
    (Cause::GivesUp, blame.unwrap_or_else(|| left_early::at_a_cell(trial, opening, last)))
}

/// The test by which a recursion turns its very start away.
pub fn at_the_start(trial: Trial<'_>) -> Option<Blame> {
    let Trial { search, inquiry, .. } = trial;
    let has_begun = trial.visits().iter().any(|it| it.is_expanded)
        || trial.events().iter().any(|it| it.is_mark);
    let mut tests = inquiry.tests_about(search.start, search.first, trial.end());
    let tested = (trial.is_recursion() && !has_begun)
        .then(|| tests.rfind(|&it| inquiry.is_direct(it)))??;
    Some(turned_away(trial, tested, search.start)?.after("the start is tested first"))
}

fn never_looks(trial: Trial<'_>, opening: Opening, last: u32) -> Blame {
    let walk = &trial.search.walk;
    let sites =
        walk.directions().into_iter().map(|way| trial.inquiry.site(walk.looks[way as usize].1));
    let last_move = sites.max_by_key(|&step| trial.recording.line_at(step));
    let blame = last_move.and_then(|step| directions::odd_move(trial, step));
    let missing =
        trial.course.task.search.order.directions().iter().filter(|&&way| !walk.has_looked(way));
    let blame = blame.unwrap_or_else(|| left_early::at_a_cell(trial, opening, last));
    blame.after(&format!("it never looks {}", listed(missing, "or")))
}

/// `tested` is the last test about `cell`. It is at fault, unless what it read was already wrong.
/// There is no such line if the cell only went into a list of neighbours that was not used up.
fn turned_away(trial: Trial<'_>, tested: Tested, cell: Position) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let mut later = recording.tested_during(tested.step + 1, trial.end()).iter();
    let moves_on =
        later.find(|&&it| inquiry.subject(it) != Some(cell)).map_or(trial.end(), |it| it.step);
    let notes_it = |&it: &Access| {
        inquiry.cell_changed_by(it) == Some(cell)
            && recording.memory.kind(Value::of_object(it.object)) != Some(Kind::Object)
    };
    if let Some(noted) = recording.changes_during(tested.step + 1, moves_on).rfind(notes_it) {
        let is_listed = matches!(noted.act, Act::Add(_)) && inquiry.site(noted.step) != noted.step;
        let because = "it passes its tests, but nothing here goes on from it";
        return (!is_listed).then(|| recording.blame(noted.step, because));
    }
    if let Some(later) = later_guard(trial, tested, cell).or_else(|| use_of_lookup(trial, tested)) {
        return Some(recording.blame_test(later, "it is turned away"));
    }
    let earlier = match inquiry.concern(tested) {
        Concern::Edge => let_in::wrong_limit(trial, tested),
        Concern::Note(store) => {
            marked_early(trial, tested, store, cell).or_else(|| wrong_table(trial, tested))
        }
        Concern::Symbol => marked_early(trial, tested, search.grid, cell),
        Concern::Call(_) | Concern::Other => None,
    };
    // In `cell == '.' || cell == 'E'`, it is the first that should have let it in.
    let mut own = recording.tested_during(tested.step, tested.step).iter().copied();
    let is_for_floor =
        |&it: &Tested| inquiry.concern(it) == Concern::Symbol && !trial.asks_for_goal(it);
    let tested = own.rfind(is_for_floor).filter(|_| trial.asks_for_goal(tested)).unwrap_or(tested);
    Some(earlier.unwrap_or_else(|| {
        recording.blame_test(or_its_caller(trial, tested, true), "it is turned away")
    }))
}

/// A test that ends the cell's turn after all the tests about it, such as a limit on the depth.
fn later_guard(trial: Trial<'_>, tested: Tested, cell: Position) -> Option<Tested> {
    let recording = trial.recording;
    let frame = recording.call_at(tested.step);
    let moves_on = trial.events().iter().find(|it| it.step >= tested.step && it.cell != cell);
    let ends = recording.call(frame).last.min(trial.end());
    let is_own_call =
        recording.function_of(frame).is_recursive && moves_on.is_none_or(|it| it.step > ends);
    // Not to be the goal is no reason to be turned away.
    let is_passed = is_own_call || goal_test::is_one(trial, tested);
    let last = moves_on.map_or(ends, |it| ends.min(it.step.saturating_sub(1)));
    let later = recording.tested_during(tested.step + 1, last.max(tested.step)).iter().copied();
    let own = later.take_while(|it| is_passed && !recording.is_loop_heading(it.step));
    own.filter(|&it| {
        recording.call_at(it.step) == frame
            && trial.inquiry.is_direct(it)
            && !trial.inquiry.is_of_a_result(it)
    })
    .last()
}

/// If the helper that ran `tested` only fetches the cell's symbol, the test that is then made of it.
fn use_of_lookup(trial: Trial<'_>, tested: Tested) -> Option<Tested> {
    let recording = trial.recording;
    let helper = recording.call(recording.call_at(tested.step));
    let Exit::Returned(symbol) = helper.exit else { return None };
    let is_helper = trial.inquiry.site(tested.step) != tested.step;
    let next = recording.tested_during(helper.last.saturating_add(1), trial.end()).first()?;
    let is_symbol = trial.search.layout.snapshot.symbols.contains(&recording.memory.plain(symbol));
    let is_edge = trial.inquiry.concern(tested) == Concern::Edge;
    let is_read = recording
        .accesses_during(tested.step, helper.last)
        .iter()
        .any(|it| matches!(it.act, Act::Read(_)));
    (is_helper && is_edge && is_read && is_symbol && next.operands.contains(&symbol))
        .then_some(*next)
}

/// The line that had already marked a cell, in this search or in the one before.
fn marked_early(
    trial: Trial<'_>,
    tested: Tested,
    store: ObjectId,
    cell: Position,
) -> Option<Blame> {
    let Trial { recording, search, inquiry, .. } = trial;
    let marks_it = |&it: &Access| it.object == store && inquiry.cell_changed_by(it) == Some(cell);
    let line = recording.line_of(tested).number;
    if let Some(mark) = recording.changes_during(search.first, tested.step).rfind(marks_it) {
        let because = format!("this line has already marked it, so line {line} turns it away");
        return Some(recording.blame(mark.step, because));
    }
    let previous = trial.all.iter().rfind(|it| it.first < search.first)?;
    // A shallow copy of a grid is another object with the same rows.
    let is_shared = store == search.grid && trial.exercise.is_some();
    let mut earlier = recording.changes_during(previous.first, search.first);
    earlier.rfind(|&it| marks_it(&it) || is_shared && inquiry.cell_changed_by(it) == Some(cell))?;
    let because =
        format!("this search begins with the marks of the last one, so line {line} turns it away");
    let moment = recording.after(tested.step);
    let variable =
        moment.expressions().find(|it| moment.value(it) == Some(Value::of_object(store)));
    let made = variable.map(|it| moment.term(it).origin().moment.step);
    let is_field = variable.is_some_and(|it| matches!(it.form, Form::Field(_)));
    let is_assigned = |step: u32| recording.is(step, StatementKind::Assign);
    let made = made
        .filter(|&it| is_assigned(it) && (it > previous.first || is_field && recording.is_python));
    Some(recording.blame(made.unwrap_or(recording.calling_step(search.root_call)), because))
}

/// The line that made a table of marks which has a cell marked that nothing has marked.
fn wrong_table(trial: Trial<'_>, tested: Tested) -> Option<Blame> {
    let (recording, moment) = (trial.recording, trial.recording.after(tested.step));
    let table_of = |read: &'_ Expression| match (read.form, read.parts.first()) {
        (Form::Index, Some(Expression { form: Form::Index, parts })) => {
            Some((moment.last_write(read)?, moment.term(parts.first()?).origin().moment.step))
        }
        _ => None,
    };
    let (write, made) = trial.inquiry.expression_of(tested).all().find_map(table_of)?;
    let because = match write.value {
        _ if write.step >= trial.search.first => {
            "the rows that this line makes are all one list, so they share their marks"
        }
        value if value == Value::TRUE || value.number() == Some(1) => {
            "this line makes a table in which it is marked from the beginning"
        }
        _ => return None,
    };
    Some(recording.blame(made, because))
}
