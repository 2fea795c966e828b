//! Oddities in the code that ran. None proves anything, but once a fault is proved, such a slip is
//! a likelier cause than the line where the fault shows.

use itertools::Itertools;

use super::{super::finding::Finding, Blame, Trial, directions};
use crate::app::{
    evidence::{pairs_in, shifted},
    infer::SearchKind,
    model::Cause,
    recording::{Act, Expression, Form, Statement, StatementId, StatementKind},
};

/// Moves a finding to a slip that explains it, if there is one.
pub fn explain(trial: Trial<'_>, finding: &mut Finding) {
    use Cause::{Bounds, GivesUp, MissingDirections, NoPop, Revisits, ThroughWall};
    let is_about_moves = matches!(
        finding.cause,
        Bounds | ThroughWall | Revisits | NoPop | GivesUp | MissingDirections
    );
    let slip = in_a_position(trial)
        .or_else(|| empty_branch(trial))
        .or_else(|| idle_statement(trial))
        .or_else(|| {
            is_about_moves
                .then(|| directions::misspelt(trial, finding.step).or_else(|| wrong_end(trial)))?
        });
    if let Some(Blame { step, line, because }) = slip.filter(|it| it.line != finding.line) {
        (finding.step, finding.line, finding.because) = (step, line, because);
    }
}

/// A slip that makes a move go to the wrong cell, or count wrongly.
pub fn in_a_position(trial: Trial<'_>) -> Option<Blame> {
    crossed_pair(trial).or_else(|| changed_argument(trial))
}

/// Such as `solve(row++, col)`, which changes the caller's variable too.
fn changed_argument(trial: Trial<'_>) -> Option<Blame> {
    let recording = trial.recording;
    let changes_a_variable = |statement: &Statement| {
        let mut inner =
            statement.expressions().filter(|it| it.form == Form::Other).flat_map(Expression::all);
        !statement.kind.is_loop()
            && inner.any(|it| {
                it.operator().is_some()
                    && statement.targets.iter().any(|target| it.parts.contains(target))
            })
    };
    let mut sites = trial.recursive_calls().map(|it| recording.calling_step(it));
    let step = sites.find(|&it| recording.after(it).statement().is_some_and(changes_a_variable))?;
    Some(recording.blame(step, "this call also changes the variable that it passes on"))
}

/// The first step, from the search on, that runs a statement which `fits`.
fn first_run(trial: Trial<'_>, fits: impl Fn(StatementId, &Statement) -> bool) -> Option<u32> {
    let statements = trial.recording.code.numbered().filter(|&(id, it)| fits(id, it));
    let fitting = statements.map(|(id, _)| Some(id)).collect_vec();
    let mut steps = (trial.search.first..=trial.search.last).take_while(|_| !fitting.is_empty());
    steps.find(|&step| fitting.contains(&trial.recording.statement_at(step)))
}

/// Such as `cell == "x"` or `stack.pop`.
fn idle_statement(trial: Trial<'_>) -> Option<Blame> {
    let is_idle = |value: &Expression| matches!(value.form, Form::Test(_) | Form::Field(_));
    let step = first_run(trial, |_, it| {
        it.kind == StatementKind::Do && it.value.as_ref().is_some_and(is_idle)
    })?;
    // After the search, such a test is likelier to be an `assert`.
    (step <= trial.end()).then(|| trial.recording.blame(step, "this line changes nothing"))
}

/// Such as `if (found);`.
fn empty_branch(trial: Trial<'_>) -> Option<Blame> {
    let is_empty = |id: StatementId, branch: &Statement| {
        let mut inner = trial.recording.code.statements.iter().filter(|it| it.parent == Some(id));
        branch.kind == StatementKind::If
            && inner.all(|it| it.kind == StatementKind::Other && it.line == branch.line)
    };
    Some(trial.recording.blame(first_run(trial, is_empty)?, "nothing depends on this test"))
}

/// A stack that holds the path loses its bottom entry.
fn wrong_end(trial: Trial<'_>) -> Option<Blame> {
    let Trial { recording, search, .. } = trial;
    let list = search.worklist.as_ref()?.list()?;
    let mut changes =
        recording.changes_during(search.first, trial.end()).filter(|it| it.object == list);
    let removal = changes.find(|it| matches!(it.act, Act::Remove(_)))?;
    let items = || recording.memory.items(list, removal.step - 1);
    let standing = trial.inquiry.event_at(removal.step - 1)?.walker;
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

/// Such as `maze[row][row]`, or `maze[col][row]` among several `maze[row][col]`.
fn crossed_pair(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let all = code
        .numbered()
        .flat_map(|(id, it)| variable_pairs(it).map(move |pair| (code.function_of(id), pair)));
    let by_function = all.into_group_map();
    let is_crossed = |id: StatementId, statement: &Statement| {
        let others = by_function.get(&code.function_of(id)).map_or(&[][..], Vec::as_slice);
        variable_pairs(statement).any(|(grid, [row, col])| {
            let count = |pair| others.iter().filter(|&&it| it == (grid, pair)).count();
            let has_partner =
                others.iter().any(|(_, pair)| pair[0] != pair[1] && pair.contains(&row));
            if row == col {
                has_partner
            } else {
                grid.is_some() && count([col, row]) > count([row, col])
            }
        })
    };
    Some(
        trial
            .recording
            .blame(first_run(trial, is_crossed)?, "this line mixes up the row and the column"),
    )
}

/// The variables that stand side by side in a statement, with the grid if they index one.
fn variable_pairs(
    statement: &Statement,
) -> impl Iterator<Item = (Option<&Expression>, [&Expression; 2])> {
    let pairs = statement.wholes().flat_map(pairs_in);
    let bases = pairs.map(|pair| (pair.grid, pair.sides.map(|it| shifted(it).0)));
    bases.filter(|(_, pair)| {
        pair.iter().all(|it| matches!(it.form, Form::Local(_) | Form::Global(_)))
    })
}
