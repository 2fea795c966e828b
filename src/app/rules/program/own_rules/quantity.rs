//! A number or a flag that the search carries along and holds against a limit: a budget, or a key.

use itertools::Itertools;

use super::{RUNS_SAMPLED, Trial, indices};
use crate::{
    app::{
        evidence::{Concern, Moment, Pair, Term, pairs_in, shifted},
        infer::AccessKind,
        recording::{
            Expression, Form, Operator, Recording, Statement, StatementKind, Tested, Value,
        },
    },
    engine::Position,
};

/// What is carried reaches its test through at most this many variables and sums.
const LONGEST_SUM: usize = 5;
/// A count of the directions that were tried ends at one of these.
const LAST_FACES: [i32; 4] = [3, 4, 7, 8];

/// Such as `steps > limit`, or `has_key` where that is carried from cell to cell.
pub fn limits_a_quantity(trial: Trial<'_>, runs: &[Tested]) -> bool {
    let Trial { recording, search, inquiry, .. } = trial;
    let (first, test) = (runs[0], inquiry.expression_of(runs[0]));
    let moment = recording.after(first.step);
    let is_ever_carried = |it: &Expression| {
        runs.iter().any(|run| is_carried(trial, recording.after(run.step).term(it)))
    };
    if keeps_the_best(recording, first) {
        return false;
    } else if first.operands[0] == Value::ABSENT {
        return matches!(moment.value(test), Some(Value::TRUE | Value::FALSE))
            && is_ever_carried(test);
    }
    let is_fixed = |&side: &usize| {
        let set = test.parts.get(side).and_then(|it| moment.last_write(it)).map_or(0, |it| it.step);
        runs.iter().map(|it| it.operands[side]).all_equal() && set <= search.first
    };
    let sides = [1, 0]
        .into_iter()
        .find(is_fixed)
        .and_then(|side| test.parts.get(1 - side).zip(first.operands[side].number()));
    let Some((quantity, limit)) = sides else { return false };
    let is_counter = quantity
        .all()
        .any(|it| recording.is_loop_heading(moment.term(it).origin().moment.step))
        || moment.statement().is_some_and(|it| it.kind.is_loop() && it.targets.contains(quantity))
        || (first.step > trial.end() && is_an_index(recording, quantity));
    let is_face = LAST_FACES.contains(&limit)
        && (matches!(quantity.form, Form::Field(_) | Form::Call(_))
            || is_an_index(recording, quantity));
    // A limit of 0 or 1, or a huge one, only asks whether there is anything.
    let is_budget = (test.operator().is_some_and(Operator::is_order)
        || quantity.form == Form::Length)
        && (2..trial.course.task.maze.area() as i32).contains(&limit);
    // What a table has noted of a cell, such as its distance, is no counter and no coordinate.
    if is_budget && indices(quantity) > 0 && matches!(inquiry.concern(first), Concern::Note(_)) {
        return !is_face;
    }
    ((is_budget && !is_counter) || is_ever_carried(quantity) || is_a_tally(recording, quantity))
        && !is_face
        && inquiry.concern(first) != Concern::Symbol
        && !is_coordinate(trial, first, quantity, limit)
}

/// Such as `if steps < best: best = steps`, which keeps no cell out.
fn keeps_the_best(recording: &Recording, tested: Tested) -> bool {
    let sides = &recording.code.test(tested.test()).expression.parts;
    recording
        .code
        .children(recording.statement_of(tested))
        .any(|(_, it)| it.kind == StatementKind::Assign && it.wholes().all(|it| sides.contains(it)))
}

/// Whether a recursion counts it up on its way in and down on its way out, or the other way round.
fn is_a_tally(recording: &Recording, quantity: &Expression) -> bool {
    let (code, memory) = (&recording.code, &recording.memory);
    let is_recursive = |function: &Statement| {
        let name =
            function.value.as_ref().and_then(Expression::constant).map(|it| memory.plain(it));
        recording.functions.iter().any(|it| it.is_recursive && Some(&it.name) == name.as_ref())
    };
    let own = code.numbered().filter(|&(id, it)| {
        it.targets.contains(quantity)
            && code.function_of(id).is_some_and(|it| is_recursive(code.statement(it)))
    });
    let changes = own.filter_map(|(_, it)| {
        it.value.as_ref().filter(|it| it.parts.first() == Some(quantity))?.operator()
    });
    let changes = changes.collect_vec();
    changes.contains(&Operator::Add) && changes.contains(&Operator::Subtract)
}

/// Whether a number picks an entry of a table, as the count of a loop over the moves does.
fn is_an_index(recording: &Recording, number: &Expression) -> bool {
    let mut reads = recording.code.statements.iter().flat_map(Statement::expressions);
    reads.any(|it| it.form == Form::Index && it.parts.get(1) == Some(number))
}

/// Whether a variable is part of the place of a cell in a flat grid, as in `cells[place + 1]`.
fn is_in_a_place(trial: Trial<'_>, moment: Moment<'_>, variable: &Expression) -> bool {
    let mut reads = trial.recording.code.statements.iter().flat_map(Statement::expressions);
    trial.search.flat_width.is_some()
        && variable.name().is_some()
        && reads.any(|it| {
            it.form == Form::Index
                && it.parts.get(1).is_some_and(|key| key.all().contains(variable))
                && moment.value(&it.parts[0]).is_some_and(|list| {
                    trial.recording.memory.as_list(list) == Some(trial.search.grid)
                })
        })
}

/// Whether a number is an index of a grid, or part of a position that is held against its edge.
fn is_coordinate(trial: Trial<'_>, tested: Tested, number: &Expression, limit: i32) -> bool {
    let Trial { recording, search, inquiry, .. } = trial;
    let sizes = [0, search.layout.snapshot.rows, search.layout.snapshot.cols];
    let is_edge = sizes.iter().any(|&size| limit.abs_diff(size as i32) <= 1);
    let pairs = recording.code.statements.iter().flat_map(Statement::wholes).flat_map(pairs_in);
    let is_cell_and_count = |pair: &Pair<'_>| {
        pair.sides.iter().any(|it| recording.after(tested.step).number(it).is_none())
    };
    let is_position = |pair: &Pair<'_>| {
        let is_a_move = pair.sides.iter().any(|it| shifted(it).1 != 0);
        pair.grid.is_some() || (is_edge && is_a_move && pair.is_whole && !is_cell_and_count(pair))
    };
    let indices = pairs.filter(is_position).flat_map(|it| it.sides).flat_map(Expression::all);
    let names = indices.filter_map(Expression::name).collect_vec();
    let moment = recording.after(tested.step);
    let mut sources = number.all().flat_map(|it| moment.term(it).ancestry().take(LONGEST_SUM));
    let is_part_of =
        |cell: Position| moment.number(number).is_some_and(|it| [cell.row, cell.col].contains(&it));
    sources.any(|it| {
        it.expression.name().is_some_and(|it| names.contains(&it))
            || is_in_a_place(trial, moment, it.expression)
    }) || inquiry.goal_test().is_some_and(|it| it.statement == recording.statement_of(tested))
        || (is_edge
            && inquiry.concern(tested) == Concern::Edge
            && !is_carried(trial, moment.term(number))
            && inquiry.subject(tested).is_some_and(is_part_of))
        || (is_edge && follows_the_search(trial, tested, number))
}

/// Whether a test's number is the row, or the column, of where the search is in all its runs.
fn follows_the_search(trial: Trial<'_>, tested: Tested, number: &Expression) -> bool {
    let runs = trial.tests().iter().filter(|it| it.test() == tested.test()).take(RUNS_SAMPLED);
    let value_and_cell = |run: &Tested| {
        Some((
            trial.recording.after(run.step).number(number)?,
            trial.inquiry.event_at(run.step)?.cell,
        ))
    };
    let runs = runs.filter_map(value_and_cell).collect_vec();
    let follows = |axis: fn(Position) -> i32| runs.iter().all(|&(value, cell)| axis(cell) == value);
    !runs.iter().map(|it| it.0).all_equal() && (follows(|it| it.row) || follows(|it| it.col))
}

/// Whether a value comes with each cell, as an argument of the recursion or a part of an entry.
fn is_carried(trial: Trial<'_>, term: Term<'_>) -> bool {
    let (recording, step) = (trial.recording, term.moment.step);
    let (call, function) =
        (recording.call_at(step), recording.function_of(recording.call_at(step)));
    let is_argument = |it: &Term<'_>| {
        let name = it.expression.name().map(|name| recording.memory.plain(name));
        trial.is_recursion()
            && function.is_recursive
            && name.is_some_and(|name| function.parameters.contains(&name))
    };
    let is_unpacked = |it: &Term<'_>| {
        let source = it.copies().nth(1).map(|it| it.moment);
        let is_taken = |step: u32| trial.list_changes(AccessKind::Take).any(|it| it.step == step);
        source.is_some_and(|it| is_taken(it.step) && unpacks_more_than_a_cell(it))
    };
    let is_own = |it: &Term<'_>| {
        matches!(it.expression.form, Form::Local(_) | Form::Global(_) | Form::Operation(_))
            && recording.call_at(it.moment.step) == call
    };
    let mut own = term.ancestry().take(LONGEST_SUM).take_while(is_own);
    step <= trial.end() && own.any(|it| is_argument(&it) || is_unpacked(&it))
}

/// As `row, col, steps = …` and `cell, steps = …` do.
fn unpacks_more_than_a_cell(moment: Moment<'_>) -> bool {
    let targets = moment.statement().map_or(&[][..], |it| &it.targets);
    let is_cell = |it: &Expression| moment.value(it).is_some_and(|it| it.number().is_none());
    targets.len() > 2
        || (targets.len() == 2 && targets.iter().filter(|it| is_cell(it)).count() == 1)
}
