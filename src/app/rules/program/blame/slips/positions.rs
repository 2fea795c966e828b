//! Slips that make a move go to the wrong cell.

use itertools::Itertools;

use super::{Blame, Trial, runs, statements};
use crate::app::{
    evidence::{pairs_in, shifted},
    recording::{Expression, Form, Operator, Statement, StatementId},
};

pub fn in_a_position(trial: Trial<'_>) -> Option<Blame> {
    crossed_pair(trial)
        .or_else(|| changed_argument(trial))
        .or_else(|| crossed_argument(trial))
        .or_else(|| crossed_sum(trial))
        .or_else(|| piling_sum(trial))
        .or_else(|| statements::falls_through(trial))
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
            // A program may well write `maze[y][x]` and `(x, y)`, but then it does so throughout.
            let is_alike = |other: Option<&Expression>| grid.is_none() || other == grid;
            let count = |pair| others.iter().filter(|it| is_alike(it.0) && it.1 == pair).count();
            let is_against_all = others.contains(&(None, [col, row]))
                && others.iter().any(|it| it.0.is_some() && it.1 == [col, row]);
            let has_partner =
                others.iter().any(|(_, pair)| pair[0] != pair[1] && pair.contains(&row));
            match grid {
                _ if row == col => has_partner,
                Some(_) => count([col, row]) > count([row, col]),
                None => is_against_all && count([row, col]) == 1 && count([col, row]) > 1,
            }
        })
    };
    let step = runs(trial, is_crossed).next()?;
    Some(trial.recording.blame(step, "this line mixes up the row and the column"))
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

/// Such as `is_exit(row)`, where the parameter is `col` and the caller has a `col` too.
fn crossed_argument(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let is_crossed = |id: StatementId, statement: &Statement| {
        let own = code.function_of(id).map_or(&[][..], |it| &code.statement(it).targets);
        let is_other_own = |(given, taken): (&Expression, &Expression)| {
            let given = shifted(given).0;
            given != taken && own.contains(given) && own.contains(taken)
        };
        statement.expressions().any(|call| {
            let Form::Call(name) = call.form else { return false };
            let mut called = code.functions_named(name).map(|it| &code.statement(it).targets);
            called.next().filter(|_| called.next().is_none()).is_some_and(|parameters| {
                call.parts.iter().skip(1).rev().zip(parameters.iter().rev()).any(is_other_own)
            })
        })
    };
    let step = runs(trial, is_crossed).next().filter(|&it| it <= trial.end())?;
    Some(trial.recording.blame(step, "this call passes one variable in the place of another"))
}

/// Such as `row + dr, col - dc`, or `row + dr, col + dr`. The two may have a line each.
fn crossed_sum(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let is_sum = |it: &&Expression| {
        matches!(it.operator(), Some(Operator::Add | Operator::Subtract))
            && it.parts.len() == 2
            && it.parts.iter().all(|part| part.constant().is_none() && part.operator().is_none())
    };
    let sums = |id: StatementId| {
        let both = (id.saturating_sub(1)..=id).map(|it| code.statement(it));
        let all = both.filter(|it| it.parent == code.statement(id).parent);
        all.flat_map(Statement::expressions).filter(is_sum).collect_vec()
    };
    let is_crossed = |id: StatementId, statement: &Statement| {
        let [first, second] = sums(id)[..] else { return false };
        // In `go(row + by, col) || go(row, col + by)`, each is a move of its own.
        let mut pairs = statement.wholes().flat_map(pairs_in);
        if pairs.any(|it| {
            it.sides.contains(&first) != it.sides.contains(&second)
                && it.sides.iter().any(|it| first.parts.contains(it))
        }) {
            return false;
        }
        let shares_a_number = (first.parts[0] == second.parts[0])
            != (first.parts[1] == second.parts[1])
            && first.parts[1].form == second.parts[1].form;
        let is_subtracted = first.operator() != second.operator() && first.parts != second.parts;
        statement.expressions().any(|it| it == second) && (shares_a_number || is_subtracted)
    };
    let moves_by_one = |&step: &u32| {
        let moment = trial.recording.after(step);
        let mut amounts = moment.expressions().filter(is_sum).map(|it| moment.number(&it.parts[1]));
        step <= trial.end() && amounts.all(|it| it.is_some_and(|by| by.abs() <= 1))
    };
    let step = runs(trial, is_crossed).next().filter(moves_by_one)?;
    let is_first_odd =
        sums(trial.recording.statement_at(step)?)[0].operator() != Some(Operator::Add);
    let first = trial.recording.own_steps_before(step).next().filter(|&it| {
        is_first_odd && trial.recording.after(it).expressions().any(|it| is_sum(&it))
    });
    Some(trial.recording.blame(first.unwrap_or(step), "this line works out the neighbour wrongly"))
}

/// Such as `row += dr` in the loop over the moves, with nothing that takes it back.
fn piling_sum(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let piles_up = |id: StatementId, statement: &Statement| {
        let (Some(looping), [target], Some(sum)) =
            (statement.parent, &statement.targets[..], &statement.value)
        else {
            return false;
        };
        let heading = code.statement(looping);
        let mut others = code.numbered().filter(|&(it, _)| it != id && code.holds(looping, it));
        heading.targets.len() > 1
            && sum.operator() == Some(Operator::Add)
            && matches!(&sum.parts[..], [base, by] if base == target && heading.targets.contains(by))
            && others.all(|(_, it)| !it.targets.contains(target))
    };
    let step = runs(trial, piles_up).next().filter(|&it| it <= trial.end())?;
    Some(trial.recording.blame(step, "this line adds each move to the one before"))
}
