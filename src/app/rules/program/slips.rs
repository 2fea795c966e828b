//! Oddities in the code that ran. None proves anything, but once a fault is proved, one that came
//! before it is a likelier cause than the line where the fault shows.

use itertools::Itertools;

use super::{
    case::{Blame, Case, Finding},
    directions,
};
use crate::app::{
    evidence::{pairs_in, shifted},
    model::Cause,
    recording::{Expression, Form, Statement, StatementId, StatementKind},
};

/// Moves a finding to a slip that explains it, if there is one.
pub fn explain(case: Case<'_>, finding: Finding) -> Finding {
    let is_about_moves = matches!(
        finding.cause,
        Cause::Bounds
            | Cause::ThroughWall
            | Cause::Revisits
            | Cause::NoPop
            | Cause::GivesUp
            | Cause::MissingDirections
    );
    let is_about_marks =
        matches!(finding.cause, Cause::Revisits | Cause::NoPop | Cause::DeadEndMarks);
    let slip = crossed_pair(case)
        .or_else(|| empty_branch(case))
        .or_else(|| idle_statement(case).filter(|_| is_about_marks))
        .or_else(|| directions::misspelt(case, finding.step).filter(|_| is_about_moves));
    match slip.filter(|it| it.line != finding.line) {
        Some(slip) => {
            slip.proves(finding.cause, finding.cell, &finding.what).proved_if(finding.is_proved)
        }
        None => finding,
    }
}

/// The first step of the search that runs a statement which `fits`.
fn first_run(case: Case<'_>, fits: impl Fn(StatementId, &Statement) -> bool) -> Option<u32> {
    let fitting = case
        .recording
        .code
        .numbered()
        .filter(|&(id, it)| fits(id, it))
        .map(|(id, _)| Some(id))
        .collect_vec();
    let mut steps = (case.search.first..=case.search.last).take_while(|_| !fitting.is_empty());
    steps.find(|&step| fitting.contains(&case.recording.statement_at(step)))
}

/// Such as `cell == "x"` or `stack.pop`.
fn idle_statement(case: Case<'_>) -> Option<Blame> {
    let is_idle =
        |value: &Expression| value.name().is_some() || matches!(value.form, Form::Test(_));
    let step = first_run(case, |_, it| {
        it.kind == StatementKind::Do && it.value.as_ref().is_some_and(is_idle)
    })?;
    Some(case.blame(step, "this line changes nothing"))
}

/// Such as `if (found);`.
fn empty_branch(case: Case<'_>) -> Option<Blame> {
    let code = &case.recording.code;
    let is_empty = |id: StatementId| {
        let mut inner = code.statements.iter().filter(|it| it.parent == Some(id));
        inner.all(|it| it.kind == StatementKind::Other && it.line == code.statement(id).line)
    };
    let step = first_run(case, |id, it| it.kind == StatementKind::If && is_empty(id))?;
    Some(case.blame(step, "nothing depends on this test"))
}

/// Such as `maze[row][row]`, or `maze[col][row]` among several `maze[row][col]`.
fn crossed_pair(case: Case<'_>) -> Option<Blame> {
    let code = &case.recording.code;
    let pairs_of = |statement| variable_pairs(statement).collect_vec();
    let all = code
        .numbered()
        .flat_map(|(id, it)| pairs_of(it).into_iter().map(move |pair| (code.function_of(id), pair)))
        .collect_vec();
    let is_crossed = |id: StatementId, statement: &Statement| {
        variable_pairs(statement).any(|(grid, [row, col])| {
            let own = || {
                all.iter()
                    .filter(|(function, _)| *function == code.function_of(id))
                    .map(|(_, pair)| pair)
            };
            let count = |pair: [&Expression; 2]| own().filter(|it| **it == (grid, pair)).count();
            if row == col {
                own().any(|(_, [first, second])| first != second && [first, second].contains(&&row))
            } else {
                grid.is_some() && count([col, row]) > count([row, col])
            }
        })
    };
    let step = first_run(case, is_crossed)?;
    Some(case.blame(step, "this line mixes up the row and the column"))
}

/// The variables that stand side by side in a statement, with the grid if they index one.
fn variable_pairs(
    statement: &Statement,
) -> impl Iterator<Item = (Option<&Expression>, [&Expression; 2])> {
    let pairs = statement.value.iter().chain(&statement.targets).flat_map(pairs_in);
    let bases = pairs.map(|(pair, grid)| (grid, pair.map(|it| shifted(it).0)));
    bases.filter(|(_, pair)| {
        pair.iter().all(|it| matches!(it.form, Form::Local(_) | Form::Global(_)))
    })
}
