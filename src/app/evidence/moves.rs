//! The moves that a program's code spells out, in a table or one by one.

use std::ptr;

use itertools::Itertools;

use super::pairs_in;
use crate::app::recording::{Code, Expression, Form, Operator, SourceLine, Statement, StatementId};

/// A list of fewer offsets than this may be anything.
const FEWEST_MOVES: usize = 3;
/// No move in a table goes further than this, even by mistake.
const LONGEST_MOVE: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// In the program's own order, which may have the column first.
    pub offset: [i32; 2],
    pub statement: StatementId,
    /// Where each of the two numbers is written.
    pub lines: [SourceLine; 2],
}

#[derive(Clone, Debug)]
pub struct MoveSet {
    pub moves: Vec<Move>,
    pub is_table: bool,
}

pub fn move_sets(code: &Code) -> Vec<MoveSet> {
    let tables = tables_of_pairs(code).chain(parallel_tables(code));
    let tables = tables.map(|moves| MoveSet { moves, is_table: true });
    let mut sets = tables
        .chain(written_out(code).map(|moves| MoveSet { moves, is_table: false }))
        .collect_vec();
    sets.retain(|set| set.offsets().count() >= FEWEST_MOVES);
    sets
}

impl MoveSet {
    pub fn offsets(&self) -> impl Iterator<Item = [i32; 2]> {
        self.moves.iter().map(|it| it.offset).unique()
    }

    pub fn has_eight(&self) -> bool {
        self.offsets().filter(|offset| !offset.contains(&0)).count() > 2
            && self.offsets().count() > 4
    }

    /// Holds its moves against those that are `due`, in order, and gives the line of the first that differs.
    pub fn misplaced_line(&self, due: impl Iterator<Item = [i32; 2]>) -> Option<SourceLine> {
        let copies = if self.is_even() { self.moves.len() / self.offsets().count() } else { 1 };
        let firsts = self
            .moves
            .iter()
            .enumerate()
            .unique_by(|(place, it)| (it.offset, (copies == 1).then_some(*place)));
        firsts.map(|(_, it)| it).zip(due).find_map(|(entry, due)| {
            (0..2).find(|&side| entry.offset[side] != due[side]).map(|side| entry.lines[side])
        })
    }

    /// Whether each of its moves is spelled out equally often.
    pub fn is_even(&self) -> bool {
        self.moves.iter().counts_by(|it| it.offset).values().all_equal()
    }

    /// Whether it has so many moves, of which two are the same.
    pub fn repeats_one_of(&self, count: usize) -> bool {
        self.moves.len() == count && self.offsets().count() + 1 == count
    }

    /// Another line that has the same move as this one.
    pub fn twin_of(&self, line: SourceLine) -> Option<SourceLine> {
        let own = self.moves.iter().filter(|it| it.lines == [line; 2]).exactly_one().ok()?;
        self.moves
            .iter()
            .find(|it| it.offset == own.offset && it.lines[0] != line)
            .map(|it| it.lines[0])
    }

    /// The line that keeps the set from having each of its four or eight moves.
    pub fn odd_line(&self, code: &Code) -> Option<SourceLine> {
        let reach = if self.has_eight() { 2 } else { 1 };
        let is_move =
            |[row, col]: [i32; 2]| row.abs().max(col.abs()) == 1 && row.abs() + col.abs() <= reach;
        let count = |one: &Move| self.moves.iter().filter(|it| it.offset == one.offset).count();
        let fewest = self.moves.iter().map(count).min()?;
        let is_complete = self.offsets().count() == 4 * reach as usize;
        // A test and the move that it guards should agree.
        let disagrees = |one: &&Move| {
            let mut others =
                self.moves.iter().filter(|it| !self.is_table && guards(code, [one, it]));
            count(one) > fewest
                && others.any(|other| {
                    count(other) < count(one) && other.statement != one.statement
                        || is_complete && count(other) == fewest
                })
        };
        let repeats = self.moves.iter().filter(|it| count(it) > fewest && !is_complete);
        let odd = self
            .moves
            .iter()
            .find(|it| !is_move(it.offset))
            .or_else(|| self.moves.iter().find(disagrees))
            .or_else(|| repeats.max_by_key(|it| self.is_regular_without(it)))
            .or_else(|| self.moves.last().filter(|_| !is_complete))?;
        // Of two parallel lists, the wrong one is that whose steps do not cancel out.
        let is_balanced = self.moves.iter().map(|it| it.offset[0]).sum::<i32>() == 0;
        Some(odd.lines[usize::from(is_balanced)])
    }

    /// Whether the missing move, in the place of this one, would put four moves in a usual order:
    /// round the compass, or in opposite pairs.
    fn is_regular_without(&self, suspect: &Move) -> bool {
        let missing = [[1, 0], [0, 1], [-1, 0], [0, -1]]
            .into_iter()
            .find(|&it| self.offsets().all(|other| other != it));
        let offsets = self
            .moves
            .iter()
            .map(|it| if ptr::eq(it, suspect) { missing } else { Some(it.offset) });
        let axes = offsets.flatten().map(|[row, _]| row == 0).collect_vec();
        matches!(axes[..], [first, second, third, _] if first == second || first == third)
    }
}

fn guards(code: &Code, [one, other]: [&Move; 2]) -> bool {
    let is_guard = |outer: &Move, inner: &Move| {
        let holds = |id: &StatementId| *id == outer.statement;
        let mut holders = code
            .holders(inner.statement)
            .take_while(|&id| code.statement(id).arm == 0 || id == outer.statement);
        holders.any(|id| holds(&id))
    };
    is_guard(one, other) || is_guard(other, one)
}

fn small_number(expression: &Expression) -> Option<i32> {
    expression.constant()?.number().filter(|number| number.abs() <= LONGEST_MOVE)
}

fn line_of(statement: &Statement, expression: &Expression) -> SourceLine {
    match expression.form {
        Form::List(number @ 1..) => SourceLine { number, ..statement.line },
        _ => statement.line,
    }
}

/// Such as `[(1, 0), (0, 1), ...]`, where each pair may stand beside its name.
fn tables_of_pairs(code: &Code) -> impl Iterator<Item = Vec<Move>> {
    let table = |(id, statement): (StatementId, &Statement)| {
        let entry = |entry: &Expression| {
            let (row, col) = entry.parts.iter().filter_map(small_number).collect_tuple()?;
            let lines = [line_of(statement, entry); 2];
            matches!(entry.form, Form::List(_) | Form::Call(_)).then_some(Move {
                offset: [row, col],
                statement: id,
                lines,
            })
        };
        statement.expressions().filter_map(entry).collect_vec()
    };
    // An enum's constants are one statement each.
    let has_one_to_a_statement = |moves: &[Move]| match moves {
        [first, second, ..] => first.statement != second.statement,
        _ => !moves.is_empty(),
    };
    let tables = code.numbered().map(table).coalesce(move |mut earlier, next| match &next[..] {
        [one] if has_one_to_a_statement(&earlier) => {
            earlier.push(*one);
            Ok(earlier)
        }
        _ => Err((earlier, next)),
    });
    tables.filter(|moves| moves.iter().any(|it| it.offset.contains(&-1)))
}

/// Such as `{1, 0, -1, 0}` and `{0, 1, 0, -1}`, one after the other.
fn parallel_tables(code: &Code) -> impl Iterator<Item = Vec<Move>> {
    let lists = code.numbered().flat_map(|(id, statement)| {
        statement.expressions().filter_map(move |list| {
            let steps: Vec<i32> = list.parts.iter().map(small_number).collect::<Option<_>>()?;
            let is_steps = matches!(list.form, Form::List(_))
                && steps.len() >= FEWEST_MOVES
                && steps.contains(&0);
            is_steps.then_some((id, line_of(statement, list), steps))
        })
    });
    // The rows of a maze of 0 and 1 look the same, but for their number.
    let by_statement =
        lists.into_group_map_by(|(id, ..)| *id).into_iter().sorted_by_key(|(id, _)| *id);
    let lists = by_statement.filter(|(_, lists)| lists.len() <= 2).flat_map(|(_, lists)| lists);
    lists
        .tuples()
        .filter(|((.., rows), (.., cols))| {
            rows.len() == cols.len() && rows.iter().chain(cols).any(|&it| it < 0)
        })
        .map(|((statement, first, rows), (_, second, cols))| {
            let entry = |(row, col)| Move { offset: [row, col], statement, lines: [first, second] };
            rows.into_iter().zip(cols).map(entry).collect()
        })
}

/// Such as `row + 1, col`. Those that begin from the same two variables of a function are one set.
fn written_out(code: &Code) -> impl Iterator<Item = Vec<Move>> {
    let mut sets: Vec<(_, Vec<Move>)> = Vec::new();
    for (id, statement) in code.numbered() {
        for pair in statement.wholes().flat_map(pairs_in).map(|it| it.sides) {
            let [(row, down), (col, across)] = pair.map(shifted);
            // A statement of several lines has a test on each.
            let mut tests =
                statement.expressions().filter(|it| it.all().any(|part| ptr::eq(part, pair[0])));
            let line = tests.find_map(|it| {
                if let Form::Test(test) = it.form { Some(code.test(test).line) } else { None }
            });
            let entry = Move {
                offset: [down, across],
                statement: id,
                lines: [line.unwrap_or(statement.line); 2],
            };
            let key = (code.function_of(id), row, col);
            match sets.iter_mut().find(|(other, _)| *other == key) {
                _ if ptr::eq(row, pair[0]) && ptr::eq(col, pair[1]) => {}
                Some((_, moves)) => moves.push(entry),
                None => sets.push((key, vec![entry])),
            }
        }
    }
    // In `col, steps + 1`, one of the two always changes in the same way.
    let varies = |moves: &Vec<Move>| {
        [0, 1].iter().all(|&side| !moves.iter().map(|it| it.offset[side]).all_equal())
    };
    sets.into_iter().map(|(_, moves)| moves).filter(varies)
}

/// What a small number is added to, and that number.
pub fn shifted(sum: &Expression) -> (&Expression, i32) {
    match (sum.operator(), &sum.parts[..], sum.parts.last().and_then(small_number)) {
        (Some(Operator::Add), [base, _], Some(by)) => (base, by),
        (Some(Operator::Subtract), [base, _], Some(by)) => (base, -by),
        _ => (sum, 0),
    }
}
