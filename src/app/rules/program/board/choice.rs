//! Tells a board from a maze. A maze has fixed walls and a goal, and is walked cell by cell.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::{
    app::{
        evidence::Inquiry,
        infer::{Board, Content, FoundSearch, Move, distance},
        recording::{Act, CallId, Exit, Form, Operator, Recording, Tested, Value},
    },
    engine::Position,
};

/// A maze's own tests know a wall and floor, and it writes a mark or two.
const FEWEST_VALUES: usize = 3;
/// A maze may have a wall, floor, two ends, and a key and its door.
const MOST_SYMBOLS: usize = 6;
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
            || moves_on_several_cells(recording, board)
            || (has_no_walls || all.iter().all(|it| it.layout.marked_goal.is_none()))
                && fills_in_order(board)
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
            let other = &test.parts[1 - cell];
            // However short the word is, `word[at]` is letter after letter.
            if other.form == Form::Index
                && !is_cell(1 - cell)
                && other.parts[1].constant().is_none()
                && recording
                    .after(tested.step)
                    .value(&other.parts[0])
                    .is_some_and(|it| recording.memory.literals.text(it).is_some())
            {
                return true;
            }
            let is_fixed = other.operator().is_some();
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
    let (near, apart): (Vec<_>, Vec<_>) =
        sequels(board).partition(|(earlier, later)| distance(earlier.cell, later.cell) <= 1);
    apart.len() > near.len()
}

/// Each move that follows another in a recursion, after that other.
fn sequels(board: &Board) -> impl Iterator<Item = (&Move, &Move)> + Clone {
    let moves = board.moves.iter().take(SAMPLE).filter(|it| it.owner > 0);
    moves.filter_map(|it| Some((&board.moves[it.parent?], it)))
}

/// Most calls change several cells before they go deeper, as a tile or a jump over a peg does.
fn moves_on_several_cells(recording: &Recording, board: &Board) -> bool {
    let goes_deeper = |earlier: &Move, later: &Move| {
        let begun = |step: u32| recording.calls.partition_point(|it| it.first <= step) as CallId;
        (begun(earlier.made)..begun(later.made)).any(|it| recording.function_of(it).is_recursive)
    };
    let together = sequels(board).filter(|(earlier, later)| {
        earlier.owner == later.owner && earlier.cell != later.cell && !goes_deeper(earlier, later)
    });
    let takes_back = board.moves.iter().any(|it| it.undone < u32::MAX);
    takes_back && 2 * together.count() >= sequels(board).count().max(1)
}

/// Each move lies further on in reading order, or column by column, and so some are no step.
fn fills_in_order(board: &Board) -> bool {
    let pairs = sequels(board).map(|(earlier, later)| (earlier.cell, later.cell));
    let turns_back = |(from, to): (Position, Position)| to.row < from.row || to.col < from.col;
    pairs.clone().any(turns_back)
        && pairs.clone().any(|(from, to)| distance(from, to) > 1)
        && (pairs.clone().all(|(from, to)| from < to)
            || pairs.clone().all(|(from, to)| from.swapped() < to.swapped()))
}

/// A flood fill has none: it tests for no cell, returns no verdict and prints none.
fn has_goal(recording: &Recording, search: &FoundSearch, searches: usize) -> bool {
    let (inquiry, layout) = (Inquiry::new(recording, search), &search.layout);
    let has_verdict =
        matches!(recording.call(search.root_call).exit, Exit::Returned(Value::TRUE | Value::FALSE))
            || search.returned.is_some() && searches == 1;
    let first = search.walk.visits.first().map_or(search.first, |it| it.step);
    // Among many different numbers, one that stands alone marks nothing.
    let is_marked = searches == 1 && layout.snapshot.symbols.len() <= MOST_SYMBOLS;
    layout.marked_goal.is_some() && (is_marked || inquiry.goal_test().is_some())
        || has_verdict
        || tests_a_position(recording, search, first)
        // A recursion's own test may only keep it on the grid, unless it then speaks of a path.
        || search.printed.is_some() && searches == 1 && tests_a_position(recording, search, first + 1)
        || search.walk.visits.len() <= 1 && searches == 1
}

/// Whether the function that runs `step` compares where it is, or would if it got that far.
fn tests_a_position(recording: &Recording, search: &FoundSearch, step: u32) -> bool {
    let (code, visits) = (&recording.code, &search.walk.visits);
    let function = recording.statement_at(step).and_then(|it| code.function_of(it));
    let follows_the_walk = |tested: &&Tested| {
        let next = visits.partition_point(|it| it.step <= tested.step);
        let events = &search.walk.events;
        let latest = events[..events.partition_point(|it| it.step <= tested.step)].last();
        let near = visits[next.saturating_sub(1)..].iter().take(2).map(|it| it.cell);
        let cols = search.layout.snapshot.cols as i32;
        let mut numbers = (near.chain(latest.map(|it| it.cell)))
            .flat_map(|it| [it.row, it.col, it.row.saturating_mul(cols).saturating_add(it.col)]);
        let sides = code.test(tested.test()).expression.parts.iter().zip(tested.operands);
        let varying = sides.filter(|it| it.0.constant().is_none()).map(|it| it.1.number());
        let varying = varying.collect_vec();
        varying.contains(&None) || numbers.any(|it| varying.contains(&Some(it)))
    };
    (0..).zip(&code.tests).any(|(id, test)| {
        let runs = recording.tested_during(search.first, search.last).iter().take(SAMPLE);
        let runs = runs.filter(|it| it.test() == id);
        code.function_of(test.statement) == function
            && test.expression.operator() == Some(Operator::Equal)
            && test.expression.parts.iter().all(|it| it.form != Form::Index)
            && 4 * runs.clone().filter(follows_the_walk).count() >= 3 * runs.count()
    })
}
