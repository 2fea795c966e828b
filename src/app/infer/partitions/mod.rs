//! Walls that stand between cells. The search is found and judged room by room, and then drawn as
//! any maze: room `n` becomes cell `2n + 1`, with a door or a wall between it and the next.

mod drawing;
mod planes;

use itertools::Itertools;
use planes::{Plane, planes};

use super::FoundSearch;
use crate::{
    app::recording::{Act, Recording},
    engine::{Maze, Position, Style},
};

const MOST_GRIDS: usize = 6;

#[derive(Clone, Debug)]
pub struct Partitions {
    /// Its ends mean nothing.
    pub maze: Maze,
}

/// One way to read a plane as the walls that stand across one axis.
struct Reading<'a> {
    plane: &'a Plane,
    /// 0 if they stand between rows, and 1 if between columns.
    axis: usize,
    rooms: [i32; 2],
    /// 0 if a room's entry is the wall before it, and 1 if that after it.
    shift: i32,
    /// Whether the fact means a wall, and not a door.
    is_wall: bool,
}

impl Partitions {
    pub fn find(recording: &Recording, search: &FoundSearch) -> Option<Self> {
        let accesses = recording.accesses_during(search.first, search.last).iter();
        let read = accesses.filter(|it| matches!(it.act, Act::Read(_))).map(|it| it.object);
        let grids = [search.grid].into_iter().chain(read).unique().take(MOST_GRIDS);
        let planes = grids
            .flat_map(|it| planes(&recording.memory, it, search.first.saturating_sub(1)))
            .collect_vec();
        let moves = search
            .walk
            .visits
            .iter()
            .filter_map(|it| Some([it.from?, it.cell].map(|it| search.turned(it))));
        let moves = moves.unique().collect_vec();
        let readings =
            [0, 1].map(|axis| planes.iter().flat_map(|it| Reading::all(it, axis)).collect_vec());
        let [down, across] = readings.each_ref().map(|all| Reading::likeliest(all, &moves));
        let mut pairs = down.iter().cartesian_product(&across);
        let (down, across) =
            pairs.find(|(down, across)| down.rooms == across.rooms && !down.is_like(across))?;

        // The border may be told by another plane than the walls within.
        let twins = [(&readings[0], down), (&readings[1], across)]
            .map(|(all, chosen)| all.iter().filter(|it| it.agrees_with(chosen)).collect_vec());
        let is_wall = |cell: Position| {
            let (cell, axis) = (search.turned(cell), usize::from(search.turned(cell).col % 2 == 0));
            let room = Position::new(cell.row / 2, cell.col / 2);
            match (cell.row % 2, cell.col % 2) {
                (1, 1) => false,
                (0, 0) => true,
                _ => twins[axis].iter().find_map(|it| it.wall_before(room)).unwrap_or(true),
            }
        };
        let corner = search.turned(drawn(Position::new(down.rooms[0], down.rooms[1])));
        let (rows, cols) = (corner.row as usize, corner.col as usize);
        let walls =
            (0..rows * cols).map(|index| is_wall(Position::of_index(index, cols))).collect();
        Some(Self { maze: Maze::from_parts(cols, walls, [Position::new(1, 1); 2], Style::Letters) })
    }

    /// The rooms, with no wall between them.
    pub fn rooms(&self) -> Maze {
        let (rows, cols) = (self.maze.rows() / 2, self.maze.cols() / 2);
        Maze::from_parts(cols, vec![false; rows * cols], [Position::new(0, 0); 2], Style::Letters)
    }

    /// The cell at which a room is drawn.
    pub fn cell_of(room: Position) -> Position {
        drawn(room)
    }

    /// The room that is drawn at a cell, if one is.
    pub fn room_at(cell: Position) -> Option<Position> {
        Some(Position::new(cell.row.div_euclid(2), cell.col.div_euclid(2)))
            .filter(|&it| drawn(it) == cell)
    }

    /// The cell between two rooms that lie side by side.
    pub fn door(from: Position, to: Position) -> Option<Position> {
        Some(drawn(from).step(from.direction_to(to).filter(|way| !way.is_diagonal())?))
    }
}

fn drawn(room: Position) -> Position {
    let double = |index: i32| index.saturating_mul(2).saturating_add(1);
    Position::new(double(room.row), double(room.col))
}

impl<'a> Reading<'a> {
    /// A plane has an entry for each room, or one more with both borders, or one less with neither.
    fn all(plane: &'a Plane, axis: usize) -> impl Iterator<Item = Self> {
        let forms = [(0, 0), (0, 1), (-1, 0), (1, 1)].into_iter().cartesian_product([true, false]);
        forms
            .map(move |((more, shift), is_wall)| {
                let mut rooms = plane.sides;
                rooms[axis] += more;
                Self { plane, axis, rooms, shift, is_wall }
            })
            .filter(Self::closes_the_border)
    }

    /// Those that the search keeps to, the likeliest first.
    fn likeliest<'r>(all: &'r [Self], moves: &[[Position; 2]]) -> Vec<&'r Self> {
        let merit = |it: &'r Self| {
            let own =
                moves.iter().filter(|[from, to]| it.along(*from).abs_diff(it.along(*to)) == 1);
            let (count, crossings) = (
                own.clone().count(),
                own.filter(|[from, to]| it.wall_before(*from.max(to)) == Some(true)).count(),
            );
            let has_twin = all.iter().any(|other| other.shift != it.shift && other.agrees_with(it));
            // In a maze of walls that fill their cells, the search never stands on a wall's entry.
            let entered =
                moves.iter().filter(|[_, to]| it.plane.cells.contains(to) == it.is_wall).count();
            let has_both_borders = it.plane.sides[it.axis] > it.rooms[it.axis];
            let is_sound = if has_twin || has_both_borders && entered > 1 {
                2 * crossings <= count
            } else {
                4 * crossings <= count && entered > 1 && count > 1
            };
            is_sound.then_some(((!has_twin, crossings), it))
        };
        all.iter()
            .filter_map(merit)
            .sorted_by_key(|&(doubts, _)| doubts)
            .map(|(_, it)| it)
            .collect()
    }

    fn along(&self, room: Position) -> i32 {
        [room.row, room.col][self.axis]
    }

    /// Whether a wall stands above a room, or to its left. It is `None` if the plane does not say.
    fn wall_before(&self, room: Position) -> Option<bool> {
        let mut entry = [room.row, room.col];
        entry[self.axis] -= self.shift;
        let is_there = (0..2).all(|axis| (0..self.plane.sides[axis]).contains(&entry[axis]));
        is_there
            .then(|| self.plane.cells.contains(&Position::new(entry[0], entry[1])) == self.is_wall)
    }

    /// Each place where a wall may stand, as the room after it.
    fn places(&self) -> impl Iterator<Item = Position> + Clone {
        let [rows, cols] = [0, 1].map(|axis| self.rooms[axis] + i32::from(axis == self.axis));
        (0..rows).cartesian_product(0..cols).map(|(row, col)| Position::new(row, col))
    }

    fn is_border(&self, place: Position) -> bool {
        [0, self.rooms[self.axis]].contains(&self.along(place))
    }

    /// The border may have a way in and a way out, and the inside has both walls and doors.
    fn closes_the_border(&self) -> bool {
        let walls = |is_border: bool| {
            self.places()
                .filter(move |&it| self.is_border(it) == is_border)
                .filter_map(|it| self.wall_before(it))
        };
        let gaps = walls(true).filter(|is_wall| !is_wall).count();
        gaps <= 2.min(walls(true).count() / 3) && !walls(false).all_equal()
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let mut inner = self.places().filter(|&it| !self.is_border(it));
        self.rooms == other.rooms && inner.all(|it| self.wall_before(it) == other.wall_before(it))
    }

    /// Whether both tell what kind of cell this is, as "is a wall" and "is floor" do. Two walls of
    /// one room are apart from each other: either may stand alone, or both, or neither.
    fn is_like(&self, other: &Self) -> bool {
        let (own, others) = (&self.plane.cells, &other.plane.cells);
        self.plane.sides == other.plane.sides
            && (own.is_disjoint(others) || own.is_subset(others) || others.is_subset(own))
    }
}
