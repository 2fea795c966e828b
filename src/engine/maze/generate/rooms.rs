//! Mazes of corridors: a lattice of one-cell rooms, joined by carving the walls between them.

use super::{
    dice::Dice,
    plot::{Area, Plot},
};
use crate::engine::maze::Position;

/// A room is known by its place in reading order.
pub struct Rooms {
    rows: Vec<i32>,
    cols: Vec<i32>,
}

impl Rooms {
    pub fn new(area: Area, dice: &mut Dice) -> Self {
        Self {
            rows: spread(area.top, area.bottom, dice),
            cols: spread(area.left, area.right, dice),
        }
    }

    pub fn any_row(&self, dice: &mut Dice) -> i32 {
        self.rows[dice.below(self.rows.len())]
    }

    /// Walks to a random new room for as long as there is one, and then backtracks.
    pub fn carve_depth_first(&self, plot: &mut Plot, dice: &mut Dice) {
        let mut trail = vec![self.open_any(plot, dice)];
        while let Some(&room) = trail.last() {
            let closed = || self.neighbours(room).filter(|&next| plot.is_wall(self.cell(next)));
            match closed().nth(dice.below(closed().count())) {
                Some(next) => {
                    self.join(plot, room, next);
                    trail.push(next);
                }
                None => drop(trail.pop()),
            }
        }
    }

    /// Adds rooms through a random one of all the doors that lead out of the maze so far.
    pub fn grow_tree(&self, plot: &mut Plot, dice: &mut Dice) {
        let doors_of = |room: usize| self.neighbours(room).map(move |next| (room, next));
        let mut doors: Vec<(usize, usize)> = doors_of(self.open_any(plot, dice)).collect();
        while !doors.is_empty() {
            let (room, next) = doors.swap_remove(dice.below(doors.len()));
            if plot.is_wall(self.cell(next)) {
                self.join(plot, room, next);
                doors.extend(doors_of(next).filter(|&(_, beyond)| plot.is_wall(self.cell(beyond))));
            }
        }
    }

    pub fn add_loops(&self, plot: &mut Plot, dice: &mut Dice, percent: u8) {
        for room in (0..self.count()).filter(|_| percent > 0) {
            for next in self.neighbours(room).filter(|&next| next > room) {
                if dice.percent(percent) {
                    self.join(plot, room, next);
                }
            }
        }
    }

    fn count(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    fn cell(&self, room: usize) -> Position {
        Position::new(self.rows[room / self.cols.len()], self.cols[room % self.cols.len()])
    }

    fn neighbours(&self, room: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, col) = (self.cols.len(), room % self.cols.len());
        let below = Some(room + width).filter(|&below| below < self.count());
        let sideways = [(col > 0).then(|| room - 1), (col + 1 < width).then_some(room + 1)];
        [room.checked_sub(width), below].into_iter().chain(sideways).flatten()
    }

    fn open_any(&self, plot: &mut Plot, dice: &mut Dice) -> usize {
        let room = dice.below(self.count());
        plot.set(self.cell(room), false);
        room
    }

    fn join(&self, plot: &mut Plot, room: usize, other: usize) {
        let (from, to) = (self.cell(room.min(other)), self.cell(room.max(other)));
        for cell in (Area { top: from.row, left: from.col, bottom: to.row, right: to.col }).cells()
        {
            plot.set(cell, false);
        }
    }
}

/// Every second place from `first` to `last`. Where the count is even, one wall is two cells
/// thick, so that there are still rooms at both edges.
fn spread(first: i32, last: i32, dice: &mut Dice) -> Vec<i32> {
    let mut places: Vec<i32> = (first..=last).step_by(2).collect();
    if last == first + 1 {
        places.push(last);
    } else if places.last() != Some(&last) {
        let thick = 1 + dice.below(places.len() - 1);
        places[thick..].iter_mut().for_each(|place| *place += 1);
    }
    places
}
