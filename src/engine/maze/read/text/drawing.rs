//! Mazes that are drawn in lines. Each post, wall and room becomes a cell, so n rooms give 2n + 1.

use std::ops::Range;

use super::{
    Fault,
    line::{TextLine, holds, lines},
    symbol::{GOALS, STARTS, SymbolSet, TRAILS, is_box_drawing},
    table::{Form, Table},
};
use crate::engine::maze::grid::check_size;

/// The box-drawing characters that reach to the right, and those that reach down.
const REACH_RIGHT: &str = "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺";
const REACH_DOWN: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";

/// What a maze is drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pen {
    /// This character as posts, with `-` and `|` between them.
    Posts(char),
    Boxes,
    /// Rooms of `_` or a space, between bars.
    Underscores,
}

/// Which row of cells is being taken from a line. One line can give two.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    /// Posts, and the walls that run across between them.
    Across,
    /// Rooms, and the upright walls between them.
    Rooms,
    /// The rooms under a line of boxes, which have no line of their own.
    RoomsBelow,
}

struct LineDrawing<'a> {
    text: &'a str,
    span: Range<usize>,
    pen: Pen,
    /// The columns of the first and the last post.
    left: usize,
    right: usize,
}

/// The cells of a drawing, if `text` has one.
pub fn split(text: &str) -> Option<Result<Table, Fault>> {
    // Each box-drawing character begins with this byte.
    if !holds(text, b"|\xE2") {
        return None;
    }
    let mut pens = "+oO.*#".chars().map(Pen::Posts).chain([Pen::Boxes, Pen::Underscores]);
    let (pen, span) = pens.find_map(|pen| Some((pen, pen.span(text)?)))?;
    let mut posts = Vec::new();
    for line in lines(text, span.clone()) {
        posts.extend((0..).zip(line.text.chars()).filter(|it| pen.is_post(it.1)).map(|it| it.0));
    }
    posts.sort_unstable();
    posts.dedup();
    let [left, second, ..] = *posts else { return None };
    let drawing = LineDrawing { text, span, pen, left, right: *posts.last()? };
    if let Pen::Posts(_) = pen {
        return Some(drawing.split((second - left).max(2)));
    }
    // Not every post shows, so the rooms are the widest that explain the drawing.
    let narrowest = if pen == Pen::Boxes { 1 } else { 2 };
    let fits = |pitch: &usize| posts.iter().all(|post| (post - left).is_multiple_of(*pitch));
    let mut splits = (narrowest..=6).rev().filter(fits).map(|pitch| drawing.split(pitch));
    Some(splits.find(Result::is_ok).unwrap_or_else(|| drawing.split(2)))
}

impl Pen {
    fn is_post(self, letter: char) -> bool {
        match self {
            Self::Posts(post) => letter == post,
            Self::Boxes => is_box_drawing(letter) && !"─━═".contains(letter),
            Self::Underscores => letter == '|',
        }
    }

    /// From the first line that is drawn with this pen to the last.
    fn span(self, text: &str) -> Option<Range<usize>> {
        let is_drawn = |line: &TextLine<'_>| {
            let line = line.text.trim();
            match self {
                Self::Posts(post) => {
                    line.len() > 1 && line.starts_with(post) && line.ends_with(post)
                }
                Self::Boxes => line.contains(|it| self.is_post(it)),
                Self::Underscores => {
                    line.contains('_') && line.chars().all(|it| "_|. ".contains(it) || is_mark(it))
                }
            }
        };
        let mut drawn = lines(text, 0..text.len()).filter(is_drawn);
        let (first, last) = (drawn.next()?, drawn.next_back()?);
        let inside = &text[first.offset..last.end()];
        let is_drawing = match self {
            Self::Posts(post) => {
                inside.contains('|') && (post == '+' || inside.contains(&format!("{post}-")))
            }
            Self::Boxes => true,
            Self::Underscores => !first.text.contains('|'),
        };
        is_drawing.then(|| first.offset..last.end())
    }

    /// The cell that `letter` draws in a layer, on a post's column or between two. `None` is a fault.
    fn cell(self, layer: Layer, letter: char, is_on_post: bool) -> Option<u8> {
        let is_wall = match (self, layer, is_on_post) {
            (Self::Boxes | Self::Underscores, Layer::Across, true) => true,
            (_, Layer::RoomsBelow, _) => is_on_post && REACH_DOWN.contains(letter),
            (Self::Posts(_), _, true) => self.is_post(letter) || "-|".contains(letter),
            (_, Layer::Rooms, true) => self.is_post(letter),
            (_, Layer::Across, false) => "-_".contains(letter) || REACH_RIGHT.contains(letter),
            (_, Layer::Rooms, false) => false,
        };
        // A line that gives two layers has its marks in only one of them.
        let is_repeated =
            layer == Layer::RoomsBelow || (self, layer) == (Self::Underscores, Layer::Across);
        match letter {
            _ if is_wall => Some(b'#'),
            _ if is_repeated => Some(b'.'),
            ' ' | '.' => Some(b'.'),
            '_' if self == Self::Underscores => Some(b'.'),
            _ => is_mark(letter).then_some(letter as u8),
        }
    }
}

fn is_mark(letter: char) -> bool {
    u8::try_from(letter).is_ok_and(|it| [STARTS, GOALS, TRAILS].iter().any(|set| set.contains(&it)))
}

impl LineDrawing<'_> {
    /// The cells, if a post stands in every `pitch`th column.
    fn split(&self, pitch: usize) -> Result<Table, Fault> {
        let mut table = Table::new(Form::Drawing, self.span.clone());
        for (number, (line, layer)) in self.layers()?.into_iter().enumerate() {
            check_size(number + 1, 2 * ((self.right - self.left) / pitch) + 1)?;
            self.add_row(&mut table, line, layer, pitch)?;
        }
        Ok(table)
    }

    /// Each row of cells, with the line that draws it.
    fn layers(&self) -> Result<Vec<(TextLine<'_>, Layer)>, Fault> {
        let all = || lines(self.text, self.span.clone());
        let both =
            |layers: [Layer; 2]| all().flat_map(move |line| layers.map(|layer| (line, layer)));
        let is_across = |line: TextLine<'_>| match self.pen {
            Pen::Posts(post) => line.text.contains([post, '-']),
            _ => line.text.chars().any(|it| is_box_drawing(it) && !"│┃║".contains(it)),
        };
        let mut layers = Vec::new();
        if self.pen == Pen::Underscores {
            layers.extend(both([Layer::Rooms, Layer::Across]).skip(1));
        } else if self.pen == Pen::Boxes && all().skip(1).step_by(2).any(is_across) {
            layers.extend(both([Layer::Across, Layer::RoomsBelow]));
            layers.pop();
        } else if self.pen == Pen::Boxes {
            layers.extend(all().zip([Layer::Across, Layer::Rooms].into_iter().cycle()));
        } else {
            let mut blank = None;
            for line in all() {
                if line.text.trim().is_empty() {
                    blank = Some(line);
                    continue;
                }
                // Rooms with no walls at all leave a blank line, which counts only where rooms must be.
                let lacks_rooms = is_across(line) && layers.len() % 2 == 1;
                layers.extend(blank.take().filter(|_| lacks_rooms).map(|it| (it, Layer::Rooms)));
                if is_across(line) != (layers.len() % 2 == 0) {
                    let cause = "in a drawing, lines of posts must alternate with lines of rooms";
                    return Err(Fault::at(line.offset, cause));
                }
                layers.push((line, if is_across(line) { Layer::Across } else { Layer::Rooms }));
            }
        }
        Ok(layers)
    }

    fn add_row(
        &self,
        table: &mut Table,
        line: TextLine<'_>,
        layer: Layer,
        pitch: usize,
    ) -> Result<(), Fault> {
        let letters: Vec<(usize, char)> = line.text.trim_end().char_indices().collect();
        let at = |column: usize| {
            letters.get(column).map_or((line.end(), ' '), |&(at, it)| (line.offset + at, it))
        };
        let misplaced = |(offset, letter): (usize, char)| match letter {
            _ if "+-|_ ".contains(letter) || is_box_drawing(letter) => {
                Fault::at(offset, "this does not line up with the rest of the drawing")
            }
            _ => Fault::stray(self.text, offset),
        };
        let last_post = self.right - (self.right - self.left) % pitch;
        let mut outside = (0..self.left).chain(last_post + 1..letters.len()).map(at);
        // A drawing in boxes often has labels beside it.
        if let Some(found) = outside.find(|it| !it.1.is_whitespace() && self.pen != Pen::Boxes) {
            return Err(misplaced(found));
        }
        let ends = SymbolSet::of(&[STARTS, GOALS]);
        let mut add_cell = |columns: Range<usize>, is_on_post: bool| {
            let mut cell: Option<(usize, u8)> = None;
            for (offset, letter) in columns.map(at) {
                let fault = || misplaced((offset, letter));
                let symbol = self.pen.cell(layer, letter, is_on_post).ok_or_else(fault)?;
                match cell {
                    // A mark in a room hides whether an underscore is there.
                    _ if symbol == b'.' && is_mark(letter) => {}
                    Some((_, known)) if (known == b'#') != (symbol == b'#') => return Err(fault()),
                    Some((_, known)) if ends.has(known) && ends.has(symbol) => return Err(fault()),
                    Some((_, known)) if known != b'.' && !ends.has(symbol) => {}
                    _ => cell = Some((offset, symbol)),
                }
            }
            let (offset, symbol) = cell.unwrap_or((line.offset, b'.'));
            table.push(symbol, offset);
            Ok(())
        };
        for post in (self.left..=last_post).step_by(pitch) {
            add_cell(post..post + 1, true)?;
            if post < last_post {
                // Where posts stand side by side, the wall between two is the first one's arm.
                let has_arm = layer == Layer::Across && REACH_RIGHT.contains(at(post).1);
                let first = post + usize::from(pitch > 1 || !has_arm);
                add_cell(first..post + pitch, false)?;
            }
        }
        table.end_row(line.end())
    }
}
