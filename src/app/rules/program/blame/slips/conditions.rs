//! Conditions that cannot mean what they seem to.

use itertools::Itertools;

use super::{Blame, Trial, runs};
use crate::app::recording::{
    Expression, Form, Operator, Recording, Statement, StatementKind, Tested, Value,
};

/// Such as `if (found = true)`, or `if (cell = 'G')` in C.
pub fn assigning_test(trial: Trial<'_>) -> Option<Blame> {
    let assigns = |_, it: &Statement| {
        let is_truth = |it: &Expression| matches!(it.constant(), Some(Value::TRUE | Value::FALSE));
        let sets_a_constant = |it: &Expression| {
            it.form == Form::Other && matches!(&it.parts[..], [value] if value.constant().is_some())
        };
        it.kind == StatementKind::If
            && !it.targets.is_empty()
            && it.expressions().any(|it| is_truth(it) || sets_a_constant(it))
    };
    let step = runs(trial, assigns).next()?;
    Some(trial.recording.blame(step, "this test sets its variable, and does not compare it"))
}

/// Java's `==` finds two strings different, though they have the same letters.
pub fn equal_strings(recording: &Recording, tests: &[Tested]) -> Option<Blame> {
    let tested = tests.iter().find(|tested| {
        let [left, right] = tested.operands;
        let differing = if tested.outcome() { Operator::Unequal } else { Operator::Equal };
        left == right
            && recording.memory.literals.text(left).is_some()
            && recording.code.test(tested.test()).expression.operator() == Some(differing)
    })?;
    Some(recording.blame_test(*tested, "two strings count as different"))
}

/// Such as `cell != '#' || cell != 'x'`, or `cell == '.' && cell == 'E'`.
pub fn settled_test(recording: &Recording) -> Option<Blame> {
    let settles = |joint: &Expression| {
        let (comparison, result) = match joint.operator()? {
            Operator::Or => (Operator::Unequal, "true"),
            Operator::And => (Operator::Equal, "false"),
            _ => return None,
        };
        let tests = joint.parts.iter().filter_map(|it| it.parts.first());
        let sides = tests.filter(|it| it.operator() == Some(comparison)).filter_map(|it| {
            let [variable, constant] = &it.parts[..] else { return None };
            // A call may give another value each time.
            let is_steady =
                variable.all().all(|it| !matches!(it.form, Form::Call(_) | Form::Other));
            Some((variable, constant.constant().filter(|_| is_steady)?))
        });
        let mut pairs = sides.collect_vec().into_iter().tuple_combinations();
        pairs.any(|(one, other)| one.0 == other.0 && one.1 != other.1).then_some(result)
    };
    let statements = recording.code.numbered();
    let mut settled =
        statements.filter_map(|(id, it)| Some((id, it.expressions().find_map(settles)?)));
    settled.find_map(|(id, result)| {
        let tested = recording.tested.iter().find(|&&it| recording.statement_of(it) == id)?;
        let because =
            format!("no value equals both of these, so together they are always {result}");
        Some(Blame::new(tested.step, recording.line_of(*tested), because))
    })
}
