//! The program ends with an exception that it does not catch.

use super::{
    bad_move::let_off_the_grid,
    case::{Blame, Case, Finding},
    directions, wrong_path,
};
use crate::{
    app::{
        evidence::Moment,
        model::Cause,
        recording::{Act, CrashKind, Ending, Exit, Form, Index, Recording, StatementKind, Value},
    },
    engine::Position,
};

/// A crash, at the line where it happens.
pub fn plain(recording: &Recording) -> Option<Finding> {
    let (blame, what) = crash_of(recording)?;
    let blame = match &recording.ending {
        Ending::Crashed { kind: CrashKind::Index, .. } => {
            loop_that_overruns(recording, blame.step).unwrap_or(blame)
        }
        // The stack may run out at any line, but it is the recursive call that fills it.
        Ending::Crashed { kind: CrashKind::Overflow, .. } => {
            let mut calls = recording.callers(recording.call_at(blame.step));
            let deepest = calls.find(|&call| recording.function_of(call).is_recursive);
            deepest.map_or(blame, |call| {
                Blame::at(recording, recording.calling_step(call), "this call goes too deep")
            })
        }
        _ => missing_result(recording, blame.step).unwrap_or(blame),
    };
    Some(blame.proves(Cause::Crash, None, &what))
}

pub fn examine(case: Case<'_>) -> Option<Finding> {
    let (at_crash, what) = crash_of(case.recording).filter(|_| case.is_last())?;
    if let Some(cell) = stray_cell(case, at_crash.step) {
        let what = format!("{cell} is off the grid, so {what}");
        return Some(let_through(case, cell, at_crash).proves(Cause::Bounds, cell, &what));
    }
    let earlier =
        wrong_path::wrong_link(case).or_else(|| wrong_path::never_filled(case, at_crash.step));
    earlier.map(|blame| blame.proves(Cause::Crash, None, &what)).or_else(|| plain(case.recording))
}

fn crash_of(recording: &Recording) -> Option<(Blame, String)> {
    let Ending::Crashed { text, line, .. } = &recording.ending else { return None };
    // A statement may take several lines, so its step has the first of them.
    let begins_before =
        |&step: &u32| recording.line_at(step).file == line.file && recording.line_at(step) <= *line;
    let step = (1..=recording.last_step()).rfind(begins_before).unwrap_or(recording.last_step());
    let what =
        format!("line {} crashes with {}", line.number, text.lines().next().unwrap_or_default());
    Some((Blame { step, line: *line, because: String::new() }, what))
}

/// The cell off the grid that the crashing line reads or writes.
fn stray_cell(case: Case<'_>, step: u32) -> Option<Position> {
    let Case { recording, search, evidence, .. } = case;
    let snapshot = &search.layout.snapshot;
    let Ending::Crashed { kind: CrashKind::Index, .. } = recording.ending else { return None };
    let index = recording.accesses_during(step, recording.last_step()).iter().rev().find_map(
        |it| match it.act {
            Act::Read(index) | Act::Write(index, _) => Some(search.turned(index.position())),
            _ => None,
        },
    )?;
    // If the first index is out of range, the second is never read.
    let moment = Moment::after(recording, step);
    let expressions =
        moment.statement().into_iter().flat_map(|it| it.value.iter().chain(&it.targets));
    let mut named = expressions
        .flat_map(|it| evidence.cells_in(moment, it))
        .chain(search.walk.events.last().map(|it| it.cell));
    let agrees = |it: &Position| {
        [(it.row, index.row), (it.col, index.col)]
            .iter()
            .all(|&(one, given)| given == one || given == Index::UNKNOWN)
    };
    let cell = named.find(agrees).unwrap_or(Position::new(index.row.max(-1), index.col.max(-1)));
    snapshot
        .at(if recording.is_python { snapshot.wrap(cell) } else { cell })
        .is_none()
        .then_some(cell)
}

fn let_through(case: Case<'_>, cell: Position, at_crash: Blame) -> Blame {
    let Case { recording, evidence, .. } = case;
    let (step, site) = (at_crash.step, evidence.site(at_crash.step));
    let since = case.visits().iter().rfind(|it| it.cell != cell && it.step <= step);
    let is_one_move =
        since.is_none_or(|_| case.visits().iter().any(|it| it.cell.direction_to(cell).is_some()));
    if case.is_over() || step > case.end() {
        return loop_that_overruns(recording, step).unwrap_or(at_crash);
    }
    let tests: Vec<_> =
        evidence.tests_about(cell, since.map_or(case.search.first, |it| it.step), step).collect();
    let is_tested_here =
        recording.tested_during(step, step).iter().any(|it| evidence.subject(*it) == Some(cell));
    let_off_the_grid(case, cell, &tests)
        .filter(|_| is_one_move || is_tested_here)
        .or_else(|| directions::odd_move(case, site).filter(|_| since.is_some()))
        .or_else(|| wrong_start(case, cell))
        .unwrap_or_else(|| {
            if site == step || !is_one_move {
                at_crash
            } else {
                case.blame(site, "this line passes it on untested")
            }
        })
}

fn wrong_start(case: Case<'_>, cell: Position) -> Option<Blame> {
    let step = case.visits().first().map_or(case.search.first.saturating_sub(1), |it| it.chosen);
    (cell == case.search.start).then(|| case.blame(step, "this line starts the search there"))
}

/// The call whose result the crashing line needed: one that returned nothing, or one just before
/// whose result was not kept.
fn missing_result(recording: &Recording, step: u32) -> Option<Blame> {
    let moment = Moment::after(recording, step);
    let variables = || {
        moment
            .statement()
            .into_iter()
            .flat_map(|it| &it.value)
            .flat_map(|it| it.all())
            .filter(|it| matches!(it.form, Form::Local(_) | Form::Global(_)))
    };
    let sources = variables()
        .filter(|it| moment.value(it) == Some(Value::NULL))
        .filter_map(|it| moment.term(it).copies().last());
    let mut calls = sources
        .map(|it| it.moment.step)
        .chain([step + 1])
        .flat_map(|step| recording.calls_just_made(step).take(1));
    if let Some(call) = calls
        .find(|&it| recording.is_python && recording.call(it).exit == Exit::Returned(Value::ABSENT))
    {
        let because =
            format!("`{}` ends here, and returns nothing", recording.function_of(call).name);
        return Some(Blame::at(recording, recording.call(call).last, because));
    }
    let before = recording
        .own_steps_before(step)
        .next()
        .filter(|&it| recording.kind_at(it) == Some(StatementKind::Do))?;
    let has_result = recording.call_at(before + 1) > recording.call_at(before)
        && recording.call(recording.call_at(before + 1)).exit != Exit::Returned(Value::ABSENT);
    (has_result && variables().any(|it| moment.value(it).is_none()))
        .then(|| Blame::at(recording, before, "this line does not keep the result of its call"))
}

/// The loop that counted the index too far, if it is the one around the crash.
fn loop_that_overruns(recording: &Recording, step: u32) -> Option<Blame> {
    let (code, moment) = (&recording.code, Moment::after(recording, step));
    let reads = moment
        .statement()?
        .expressions()
        .filter(|it| it.form == Form::Index && it.parts.len() == 2);
    let mut overruns = reads.filter(|read| {
        let length =
            moment.value(&read.parts[0]).and_then(|list| recording.memory.width(list, step));
        length
            .zip(moment.number(&read.parts[1]))
            .is_some_and(|(length, index)| index < 0 || index as usize >= length)
    });
    let key = overruns.find_map(|read| read.parts.get(1).filter(|key| key.name().is_some()))?;
    let counting = moment.term(key).copies().nth(1)?.moment.step;
    let statement = code.statement(recording.statement_at(counting)?);
    matches!(statement.kind, StatementKind::Loop | StatementKind::Each).then(|| {
        Blame::at(
            recording,
            counting,
            format!("this loop counts to {}", moment.number(key).unwrap_or_default()),
        )
    })
}
