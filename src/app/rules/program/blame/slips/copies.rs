//! Code that is written once for each direction, where one copy differs from the rest.

use std::iter;

use itertools::Itertools;

use super::{Blame, Trial, runs};
use crate::app::{
    evidence::{move_sets, pairs_in, shifted},
    infer::AccessKind,
    recording::{Code, Expression, Form, Operator, Statement, StatementId, StatementKind},
};

/// What a copy does, whichever direction it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Deed {
    Leaves(StatementKind),
    Calls(Form),
    Adds(Form, i32),
}

/// Such as `go(down) or go(right) and go(up)`.
pub fn and_between_calls(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let called = |it: &Expression| match (it.form, &it.parts[..]) {
        (Form::Test(test), [call]) if matches!(call.form, Form::Call(_)) => Some((call.form, test)),
        _ => None,
    };
    let mut calls = trial.recursive_calls().map(|it| trial.recording.calling_step(it));
    let recursing = calls.next().and_then(|it| trial.recording.statement_at(it));
    let joined = |both: &Expression| {
        let (one, (other, test)) = both.parts.iter().filter_map(called).collect_tuple()?;
        let Form::Call(name) = other else { return None };
        let is_search = code
            .functions_named(name)
            .any(|it| recursing.is_some_and(|inner| code.holds(it, inner)));
        (both.operator() == Some(Operator::And) && one.0 == other && is_search).then_some(test)
    };
    let test_in = |statement: &Statement| statement.expressions().find_map(joined);
    let step = runs(trial, |_, it| test_in(it).is_some()).next()?;
    let line = code.test(test_in(trial.recording.after(step).statement()?)?).line;
    let because = "with `and`, this call runs only if the one before has succeeded";
    Some(Blame::new(step, line, because))
}

/// A search that takes each cell from its list only once must add all its neighbours then.
pub fn one_move_only(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let sets = move_sets(code).into_iter().filter(|it| !it.is_table);
    let is_else = |it: &Statement| it.kind == StatementKind::If && it.arm > 0;
    let link = sets.into_iter().find_map(|set| {
        let links = set.moves.iter().map(|it| it.statement).dedup();
        let links = links.filter(|&it| is_else(code.statement(it))).collect_vec();
        links.first().copied().filter(|_| links.len() + 1 == set.offsets().count())
    })?;
    let changes = &trial.search.worklist.as_ref()?.accesses;
    let [_, take, next, ..] = changes[..] else { return None };
    let step = runs(trial, |id, _| Some(id) == code.statement(link).parent).next()?;
    let because = "this `else` keeps it from trying more than one neighbour";
    (take.kind == AccessKind::Take && next.cell != take.cell && trial.exercise.is_none())
        .then(|| Blame::new(step, code.statement(link).line, because))
}

/// One of the blocks lacks something that all the others have.
pub fn odd_block(trial: Trial<'_>) -> Option<Blame> {
    let code = &trial.recording.code;
    let moves = trial.course.task.search.order.directions().len();
    let is_head = |(_, it): &(StatementId, &Statement)| {
        matches!(it.kind, StatementKind::If | StatementKind::Assign | StatementKind::Do)
    };
    // Copies begin alike: with the same kind of statement, and the same calls.
    let key = |(id, it): (StatementId, &Statement)| {
        let calls = it.expressions().filter(|it| matches!(it.form, Form::Call(_)));
        ((chain_parent(code, id), it.kind, calls.map(|it| it.form).next()), id)
    };
    let groups = code.numbered().filter(is_head).map(key).into_group_map().into_values();
    let makes_a_move = |&head: &StatementId| {
        let mut inner = block(code, head).flat_map(Statement::wholes).flat_map(pairs_in);
        inner.any(|pair| pair.sides.iter().any(|it| shifted(it).1 != 0))
            || code.statement(head).expressions().any(|it| matches!(it.form, Form::Call(_)))
    };
    let are_copies = |heads: &Vec<StatementId>| {
        let sizes = heads.iter().map(|&it| block(code, it).count()).minmax().into_option();
        heads.len() == moves
            && heads.iter().all(makes_a_move)
            && sizes.is_some_and(|(least, most)| most <= least + 1)
    };
    groups.filter(are_copies).sorted().find_map(|heads| {
        let blocks = heads.iter().map(|&head| deeds(code, head)).collect_vec();
        let has = |block: &[(usize, Deed)], wanted| block.iter().any(|it| it.1 == wanted);
        let (place, odd) = blocks.iter().flatten().find_map(|&(place, wanted)| {
            Some((place, blocks.iter().positions(|it| !has(it, wanted)).exactly_one().ok()?))
        })?;
        let step =
            runs(trial, |id, _| heads.contains(&id)).next().filter(|&it| it <= trial.end())?;
        let line = block(code, heads[odd]).take(place + 1).last()?.line;
        Some(Blame::new(step, line, "this differs from the code for the other moves"))
    })
}

/// What holds a statement, or the whole chain of `else if` that it is a link of.
fn chain_parent(code: &Code, id: StatementId) -> Option<(StatementId, u32)> {
    let mut holders = code.holders(id).map(|it| code.statement(it));
    let first = holders.find(|it| it.kind != StatementKind::If || it.arm == 0)?;
    Some((first.parent?, first.arm))
}

/// A statement and its body, without its `else`.
fn block(code: &Code, head: StatementId) -> impl Iterator<Item = &Statement> {
    let body = code.numbered().skip(head as usize + 1).take_while(move |&(id, it)| {
        code.holds(head, id) && (it.parent != Some(head) || it.arm == 0)
    });
    iter::once(code.statement(head)).chain(body.map(|(_, it)| it))
}

/// Each with the place in the block of the statement that has it.
fn deeds(code: &Code, head: StatementId) -> Vec<(usize, Deed)> {
    let of_expression = |it: &Expression| match (it.form, shifted(it)) {
        (Form::Call(_), _) => Some(Deed::Calls(it.form)),
        (_, (base, by)) => {
            (by != 0 && base.form != Form::Length).then_some(Deed::Adds(base.form, by))
        }
    };
    let of_statement = |(place, statement): (usize, &Statement)| {
        use StatementKind::{Break, Continue, Return};
        let leaves = matches!(statement.kind, Break | Continue | Return);
        let own = statement.expressions().filter_map(of_expression);
        own.chain(leaves.then_some(Deed::Leaves(statement.kind)))
            .map(|it| (place, it))
            .collect_vec()
    };
    block(code, head).enumerate().flat_map(of_statement).collect()
}
