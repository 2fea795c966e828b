//! A board at one step.

use unicode_width::UnicodeWidthChar;

use super::state::ReplayData;
use crate::{
    app::{
        infer::{Board, BoardShape, Content, Standing},
        recording::{Expression, Form, Value},
        view::track::{Square, SquareState},
    },
    engine::{EventKind, Position},
};

/// A test that has run for longer is shown from this many steps back.
const LONGEST_TEST: u32 = 400;

impl ReplayData {
    /// The cells that the running test has read by `step`, the latest last. The test is the helper
    /// that the search has called, or else the running statement.
    pub fn reading(&self, board: &Board, step: u32) -> Vec<Position> {
        let recording = self.recording();
        let (own, is_helper) =
            (recording.call_at(step), |&id: &u32| !recording.function_of(id).is_recursive);
        let helper = recording
            .callers(own)
            .take_while(is_helper)
            .filter(|&id| recording.call(id).first > board.first)
            .last();
        let helper = helper.or_else(|| recording.calls_just_made(step).last().filter(is_helper));
        let is_same = |&it: &u32| {
            recording.statement_at(it) == recording.statement_at(step)
                && recording.call_at(it) == own
        };
        let statement = || {
            (1..step).rev().take(LONGEST_TEST as usize).take_while(is_same).last().unwrap_or(step)
        };
        let first = helper
            .map_or_else(statement, |id| recording.call(id).first)
            .max(step.saturating_sub(LONGEST_TEST));
        if board.shape == BoardShape::Columns {
            return (first..=step).flat_map(|step| self.rows_read(board, step)).collect();
        }
        let reads = self.between(first.saturating_sub(1), step).iter();
        reads.filter(|it| it.kind == EventKind::Try && !it.is_mark).map(|it| it.cell).collect()
    }

    /// Reads of a short list are not kept, so the statement tells which rows it asks about.
    fn rows_read(&self, board: &Board, step: u32) -> impl Iterator<Item = Position> {
        let moment = self.recording().after(step);
        let values =
            moment.statement().into_iter().flat_map(|it| &it.value).flat_map(Expression::all);
        values.filter(|it| it.form == Form::Index).filter_map(move |read| {
            let list = moment.value(read.parts.first()?)?;
            let is_board = board.object.is_none_or(|it| list == Value::of_object(it));
            let cell = Position::new(moment.number(read.parts.get(1)?)?, moment.number(read)?);
            (is_board && board.contains(cell)).then_some(cell)
        })
    }

    pub fn square(&self, board: &Board, cell: Position, step: u32, is_read: bool) -> Square {
        let held = board.content(&self.recording().memory, cell, step);
        let latest = board.moves_until(step).last().map_or(0, |it| it.made);
        let (content, state) = match board.standing(cell, step) {
            Standing::OnBranch(_) => (&held, SquareState::OnBranch),
            Standing::Kept(_) => (&held, SquareState::Kept),
            // With marks in a table of their own, the cell itself has never changed.
            Standing::TakenBack(it) if it.undone >= latest => {
                (if held == it.old { &it.new } else { &held }, SquareState::JustTakenBack)
            }
            _ if board.blank.as_ref() == Some(&held) || held == Content::Nothing => {
                (&held, SquareState::Blank)
            }
            _ => (&held, SquareState::Given),
        };
        let (glyph, number) = match content {
            Content::Number(mark) if board.shape == BoardShape::Columns => {
                (if *mark == 0 { '·' } else { '●' }, None)
            }
            Content::Number(number) => {
                (char::from_digit(*number as u32, 10).unwrap_or('#'), Some(*number))
            }
            Content::Truth(truth) => (if *truth { 'T' } else { 'F' }, None),
            Content::Text(text) => (
                text.chars().next().filter(|&it| it.width() == Some(1)).unwrap_or('·'),
                text.parse().ok(),
            ),
            Content::Nothing => ('·', None),
        };
        Square { glyph, number, state, is_read }
    }

    /// What a step does to a cell, which is called `name`.
    pub fn board_action(
        &self,
        board: &Board,
        kind: EventKind,
        cell: Position,
        name: &str,
        step: u32,
    ) -> String {
        match (kind, board.moves_at(cell, step).next()) {
            (EventKind::Push, Some(it)) => format!("puts {} at {name}", it.new),
            (_, Some(it)) if it.undone == step => format!("takes {} back from {name}", it.new),
            (EventKind::Pop, Some(it)) => format!("leaves {} at {name}", it.new),
            _ if !board.contains(cell) => format!("reads {name}, off the board"),
            _ => format!("reads {} at {name}", board.content(&self.recording().memory, cell, step)),
        }
    }
}
