//! Drawings in box-drawing characters, or in underscores and bars. As in any drawing, n rooms give
//! 2n + 1 cells.

use super::{
    error::Fault,
    line::{Line, lines},
    symbol::{GOALS, STARTS, Set, TRAILS},
    table::{Form, Table},
};
use crate::engine::maze::grid::check_size;

/// Which ways a box-drawing character reaches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arms {
    right: bool,
    down: bool,
    is_upright: bool,
}

pub fn arms(letter: char) -> Option<Arms> {
    ('\u{2500}'..='\u{257f}').contains(&letter).then(|| Arms {
        right: "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺".contains(letter),
        down: "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻".contains(letter),
        is_upright: !"─━═".contains(letter),
    })
}

/// A line of a drawing, as characters with their offsets.
struct Stroke(Vec<(usize, char)>, usize);

impl Stroke {
    fn of(line: Line<'_>) -> Self {
        let letters = line.text.trim_end().char_indices();
        Self(letters.map(|(at, letter)| (line.offset + at, letter)).collect(), line.end())
    }

    fn at(&self, column: usize) -> (usize, char) {
        self.0.get(column).copied().unwrap_or((self.1, ' '))
    }

    fn arms(&self, column: usize) -> Arms {
        arms(self.at(column).1).unwrap_or_default()
    }
}

/// The cells of a drawing in box-drawing characters, if `text` has one.
pub fn split_boxes(text: &str) -> Option<Result<Table, Fault>> {
    // Each of them begins with this byte.
    memchr::memchr(0xE2, text.as_bytes())?;
    let is_drawn = |line: &Line<'_>| {
        line.text.trim_start().starts_with(|it| arms(it).is_some_and(|arms| arms.is_upright))
            || (line.text.contains(['┐', '┘', '┬', '┴']))
    };
    let mut drawn = lines(text, 0..text.len()).filter(is_drawn);
    let span = drawn.next()?.offset..drawn.next_back()?.end();
    let strokes: Vec<Stroke> = lines(text, span.clone()).map(Stroke::of).collect();
    let uprights =
        || strokes.iter().flat_map(|line| (0..line.0.len()).filter(|&at| line.arms(at).is_upright));
    let (left, right) = (uprights().min()?, uprights().max()?);
    let pitch = (1..=4).rfind(|&pitch| uprights().all(|at| (at - left).is_multiple_of(pitch)))?;
    // Rooms have lines of their own, or else lie between the lines.
    let is_rooms =
        |line: &Stroke| line.0.iter().all(|&(_, it)| arms(it).is_none() || "│┃║".contains(it));
    let has_room_lines = strokes.len() % 2 == 1 && strokes.iter().skip(1).step_by(2).all(is_rooms);
    let split = || {
        check_size(strokes.len(), 2 * (right - left) / pitch + 1)?;
        let mut table = Table::new(Form::Drawing, span);
        for (number, line) in strokes.iter().enumerate() {
            let is_posts = !has_room_lines || number % 2 == 0;
            for post in (left..=right).step_by(pitch) {
                if arms(line.at(post).1).is_none() && line.at(post).1 != ' ' {
                    return Err(Fault::stray(text, line.at(post).0));
                }
                table.push(solid(is_posts || line.arms(post).is_upright), line.at(post).0);
                if post < right {
                    let inside = (post + 1..post + pitch).map(|at| line.at(at));
                    let (offset, symbol) = room(text, inside, line.at(post).0)?;
                    let is_wall = line.arms(post + usize::from(pitch > 1)).right;
                    table.push(if is_wall { b'#' } else { symbol }, offset);
                }
            }
            table.end_row(line.1)?;
            if !has_room_lines && number + 1 < strokes.len() {
                for cell in 0..=2 * (right - left) / pitch {
                    table.push(
                        solid(cell % 2 == 0 && line.arms(left + cell / 2 * pitch).down),
                        line.1,
                    );
                }
                table.end_row(line.1)?;
            }
        }
        Ok(table)
    };
    (left < right).then(split)
}

fn solid(is_wall: bool) -> u8 {
    if is_wall { b'#' } else { b'.' }
}

/// The mark among the characters between two posts, or else floor at `offset`.
fn room(
    text: &str,
    inside: impl Iterator<Item = (usize, char)>,
    offset: usize,
) -> Result<(usize, u8), Fault> {
    let mut found = (offset, b'.');
    for (offset, letter) in inside.filter(|&(_, it)| !" .".contains(it) && arms(it).is_none()) {
        match u8::try_from(letter) {
            Ok(mark) if found.1 == b'.' && Set::of(&[STARTS, GOALS, TRAILS]).has(mark) => {
                found = (offset, mark);
            }
            _ => return Err(Fault::stray(text, offset)),
        }
    }
    Ok(found)
}

/// The cells of a drawing whose rooms are `_` or a space, between bars, if `text` has one.
pub fn split_underscores(text: &str) -> Option<Result<Table, Fault>> {
    memchr::memchr(b'|', text.as_bytes())?;
    let is_roof = |line: &Line<'_>| {
        line.text.matches('_').count() > 1 && line.text.bytes().all(|byte| b"_ .".contains(&byte))
    };
    let mut rest = lines(text, 0..text.len()).skip_while(|line| !is_roof(line));
    let roof = rest.next()?;
    let rows: Vec<Line<'_>> = rest.take_while(|line| line.text.contains(['|', '_'])).collect();
    let left = rows.iter().filter_map(|row| row.text.find('|')).min()?;
    let right = rows.iter().filter_map(|row| row.text.rfind('|')).max()?;
    let span = roof.offset..rows.last().filter(|row| row.text.contains('_'))?.end();
    let split = || {
        check_size(2 * rows.len() + 1, right - left + 1)?;
        let mut table = Table::new(Form::Drawing, span);
        for line in [roof].iter().chain(&rows) {
            let stroke = Stroke::of(*line);
            let fits = |column: usize| match stroke.at(column).1 {
                ' ' => true,
                _ if column < left || column > right => false,
                '|' => (column - left).is_multiple_of(2),
                letter => "_.".contains(letter) || (column - left) % 2 == 1,
            };
            if let Some(column) = (0..stroke.0.len()).find(|&column| !fits(column)) {
                let cause = "this does not line up with the rest of the drawing";
                return Err(Fault::at(stroke.at(column).0, cause));
            }
            let cells = || (left..=right).map(|column| stroke.at(column));
            if line.offset != roof.offset {
                for (offset, letter) in cells() {
                    let inside = Some((offset, letter)).filter(|_| !"|_".contains(letter));
                    let (_, symbol) = room(text, inside.into_iter(), offset)?;
                    table.push(if letter == '|' { b'#' } else { symbol }, offset);
                }
                table.end_row(line.end())?;
            }
            for (cell, (offset, letter)) in cells().enumerate() {
                table.push(solid(cell % 2 == 0 || letter == '_'), offset);
            }
            table.end_row(line.end())?;
        }
        Ok(table)
    };
    (left < right).then(split)
}
