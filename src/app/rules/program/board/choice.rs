//! Tells a board from a maze. A maze has fixed walls and a goal, and is walked cell by cell.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::{
    app::{
        evidence::Inquiry,
        infer::{Board, Content, FoundSearch, distance},
        recording::{Act, Exit, Form, Operator, Recording, Value},
    },
    engine::Position,
};

/// A maze's own tests know a wall and floor, and it writes a mark or two.
const FEWEST_VALUES: usize = 3;
/// The first moves and tests are enough to tell.
const SAMPLE: usize = 2000;

/// Whether a run that looks like one of `all` searches of a maze is better seen as `board`.
pub fn is_no_maze(recording: &Recording, board: &Board, all: &[FoundSearch]) -> bool {
    let has_no_walls =
        all.iter().all(|it| it.layout.wall_symbols.is_empty() || !it.layout.is_confirmed);
    all.iter().all(|it| it.layout.partitions.is_none())
        && (seeks_changing_values(recording, board)
            || writes_given_values(recording, board)
            || has_no_walls && is_scattered(board)
            || all.iter().all(|search| !has_goal(recording, search, all.len())))
}

/// One test holds cells against value after value: the letters of a word, or the digits.
fn seeks_changing_values(recording: &Recording, board: &Board) -> bool {
    let mut sought = HashMap::<_, HashSet<Value>>::new();
    for &tested in recording.tested_during(board.first, u32::MAX).iter().take(4 * SAMPLE) {
        let test = &recording.code.test(tested.test()).expression;
        let mut reads = recording.accesses_during(tested.step, tested.step).iter();
        let is_of_cell = test.operator().is_some_and(Operator::is_equality)
            && reads.any(|it| Some(it.object) == board.object && matches!(it.act, Act::Read(_)));
        let is_cell = |side: usize| {
            test.parts[side].form == Form::Index && test.parts[side].parts[0].form == Form::Index
        };
        if let Some(cell) =
            (0..2).find(|&side| is_of_cell && test.parts.len() == 2 && is_cell(side))
        {
            let is_fixed = test.parts[1 - cell].operator().is_some();
            sought
                .entry(tested.test())
                .or_default()
                .extend((!is_fixed).then_some(tested.operands[1 - cell]));
        }
    }
    // A flood of distances holds each cell against the next distance, which is never given.
    let given: HashSet<Content> = givens(recording, board).collect();
    let is_given = |it: &&Value| given.contains(&Content::of(&recording.memory, **it));
    sought.values().any(|values| values.iter().filter(is_given).count() >= FEWEST_VALUES)
}

fn givens(recording: &Recording, board: &Board) -> impl Iterator<Item = Content> {
    board.cells().map(|cell| board.content(&recording.memory, cell, board.first.saturating_sub(1)))
}

fn writes_given_values(recording: &Recording, board: &Board) -> bool {
    let given: HashSet<Content> = givens(recording, board).collect();
    let written = board.moves.iter().take(SAMPLE).map(|it| &it.new).unique().collect_vec();
    let known = written.iter().filter(|it| given.contains(it)).count();
    known >= FEWEST_VALUES && 2 * known > written.len()
}

/// Most moves lie apart from the one before them on their branch.
fn is_scattered(board: &Board) -> bool {
    let moves = board.moves.iter().take(SAMPLE).filter(|it| it.parent.is_some() && it.owner > 0);
    let is_near = |cell: Position, step: u32| {
        board.branch(step - 1).take(1).any(|it| distance(it.cell, cell) <= 1)
    };
    let (near, apart): (Vec<_>, Vec<_>) = moves.partition(|it| is_near(it.cell, it.made));
    apart.len() > near.len()
}

/// A flood fill has none: it tests for no cell, returns no verdict and prints none.
fn has_goal(recording: &Recording, search: &FoundSearch, searches: usize) -> bool {
    let inquiry = Inquiry::new(recording, search);
    let has_verdict =
        matches!(recording.call(search.root_call).exit, Exit::Returned(Value::TRUE | Value::FALSE))
            || search.returned.is_some() && searches == 1;
    // It may not have got as far as to show where its goal is.
    let function =
        recording.statement_at(search.walk.visits.first().map_or(search.first, |it| it.step));
    let function = function.and_then(|it| recording.code.function_of(it));
    let own = recording
        .code
        .tests
        .iter()
        .filter(|it| recording.code.function_of(it.statement) == function);
    let mut equalities = own.filter(|it| it.expression.operator() == Some(Operator::Equal));
    let tests_a_position =
        equalities.any(|it| it.expression.all().all(|it| it.form != Form::Index));
    search.layout.marked_goal.is_some() && (searches == 1 || inquiry.goal_test().is_some())
        || has_verdict
        || search.printed.is_some() && searches == 1
        || tests_a_position
        || search.walk.visits.len() <= 1 && searches == 1
}
