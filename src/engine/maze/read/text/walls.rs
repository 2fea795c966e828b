//! Tells which symbol is the wall, where no option does.
//!
//! Whether the ends connect is the last evidence, and never enough alone: in a maze with no path,
//! it is often the walls that lead from the start to the goal.

use super::{
    WrittenEnds,
    grid::SymbolGrid,
    symbol::{DIGITS, FLOORS, GOALS, SOLID, STARTS, SymbolSet, TRAILS, WALLS},
};
use crate::engine::maze::Position;

/// The symbols of a grid that no option names.
pub struct UnnamedSymbols<'a> {
    pub grid: &'a SymbolGrid,
    /// Those that stand more than once.
    pub repeated: Vec<u8>,
    /// Those that stand once, in reading order.
    pub lone: Vec<u8>,
    /// The cells that are the start and the goal if any are: given, or marked by a named symbol.
    pub ends: Vec<usize>,
    /// The ends that are written around the grid.
    pub written: Option<WrittenEnds>,
    /// Whether an option names floor that the grid has.
    pub has_named_floor: bool,
}

/// Which symbol is the wall.
pub enum Wall {
    /// This symbol, for this reason.
    Is(u8, &'static str),
    None,
    /// It is one of these, the likelier first.
    Unsure(Vec<u8>),
}

/// The reason for a wall that needs none.
const USUAL: &str = "";
pub const FRAMES: &str = ", as it frames the grid";
const REST_IS_FLOOR: &str = ", as the rest is floor";

/// Whether a symbol runs round the grid.
#[derive(PartialEq, Eq)]
enum Frames {
    Yes,
    Perhaps,
    No,
}

impl UnnamedSymbols<'_> {
    pub fn has(&self, symbol: u8) -> bool {
        self.repeated.contains(&symbol) || self.lone.contains(&symbol)
    }

    /// Whether some symbol is known to be floor.
    pub fn has_floor(&self) -> bool {
        self.has_named_floor || FLOORS.iter().any(|&floor| self.has(floor))
    }

    /// A symbol that makes up the frame and stands nowhere else, round walls of another symbol.
    pub fn outer_wall(&self) -> Option<u8> {
        let grid = self.grid;
        let outer = self.repeated.iter().copied().find(|&it| {
            self.frames(it) == Frames::Yes
                && grid.count(it) == grid.edge().filter(|&on| on == it).count()
        })?;
        let inner: Vec<u8> = self.repeated.iter().copied().filter(|&it| it != outer).collect();
        let rivals: Vec<u8> = inner.iter().copied().filter(|it| !FLOORS.contains(it)).collect();
        // A solver's trail across an empty room is no wall.
        let is_trail = SymbolSet::of(&[b"xO"]).has_all(&rivals)
            || SymbolSet::of(&[TRAILS]).has_all(&rivals)
                && grid.is_one_piece(&SymbolSet::of(&[TRAILS, STARTS, GOALS]));
        (!FLOORS.contains(&outer) && inner.len() == 2 && !is_trail).then_some(outer)
    }

    pub fn wall(&self) -> Wall {
        let mut rivals = self.repeated.clone();
        rivals.retain(|symbol| !FLOORS.contains(symbol));
        let usual = self.usual_wall(&rivals);
        if let Some(wall) = usual.filter(|wall| SOLID.contains(wall) && rivals.contains(wall)) {
            return Wall::Is(wall, USUAL);
        }
        let count = |symbol: u8| self.grid.count(symbol);
        let is_rare = |symbol: u8| DIGITS.iter().all(|&digit| count(symbol) <= count(digit));
        let is_binary = usual.is_none()
            && DIGITS.iter().any(|&digit| self.has(digit))
            && self
                .repeated
                .iter()
                .all(|it| DIGITS.contains(it) || TRAILS.contains(it) || is_rare(*it));
        if is_binary && !self.has_named_floor {
            return self.one_of([b'1', b'0']);
        }
        if is_binary {
            rivals = DIGITS.iter().copied().filter(|&digit| self.has(digit)).collect();
        }
        let framer = rivals.iter().copied().find(|&rival| self.frames(rival) == Frames::Yes);
        match (usual, framer) {
            // Either is a wall around the other, or the other lies in open ground.
            (Some(usual), Some(framer))
                if usual != framer && rivals.contains(&usual) && !self.has_floor() =>
            {
                Wall::Unsure(vec![framer, usual])
            }
            (Some(usual), _) if framer.is_none_or(|framer| framer == usual) => {
                Wall::Is(usual, USUAL)
            }
            (_, Some(framer)) => Wall::Is(framer, FRAMES),
            _ => self.unusual_wall(rivals),
        }
    }

    /// One that stands only once is more likely an end, if another symbol could be the wall.
    fn usual_wall(&self, rivals: &[u8]) -> Option<u8> {
        let is_wall = |wall: &u8| match wall {
            _ if rivals.contains(wall) => true,
            b'#' => self.has(b'#'),
            _ if SOLID.contains(wall) => {
                self.has(*wall) && SymbolSet::of(&[TRAILS]).has_all(rivals)
            }
            _ => self.has(*wall) && rivals.iter().all(|&rival| rival == b'O'),
        };
        WALLS.iter().copied().find(is_wall)
    }

    fn unusual_wall(&self, mut rivals: Vec<u8>) -> Wall {
        rivals.sort_by_cached_key(|&rival| std::cmp::Reverse(self.grid.count(rival)));
        // Two of an end's letter are a second start, or goal.
        rivals.retain(|&it| !SymbolSet::of(&[STARTS, GOALS]).has(it) || self.grid.count(it) > 2);
        match (&*rivals, self.has_floor()) {
            ([], _) | (b"O", false) => Wall::None,
            (&[wall], true) if self.has_named_floor || !SymbolSet::symbols().has(wall) => {
                Wall::Is(wall, REST_IS_FLOOR)
            }
            (&[first, second, ..], false) => self.one_of([second, first]),
            _ => Wall::Unsure(rivals),
        }
    }

    /// Tells wall from floor between two symbols that could each be either.
    fn one_of(&self, pair: [u8; 2]) -> Wall {
        let readings = [pair, [pair[1], pair[0]]];
        let suits_numbers = |&[wall, _]: &[u8; 2]| {
            let is_open = |end: &Option<Position>| {
                end.and_then(|end| self.grid.at(end)).is_some_and(|symbol| symbol != wall)
            };
            let mut countings = self.written.into_iter().flat_map(WrittenEnds::countings);
            countings.any(|(ends, _)| ends.iter().all(is_open))
        };
        if let [[wall, _]] = *readings.into_iter().filter(suits_numbers).collect::<Vec<_>>() {
            return Wall::Is(wall, REST_IS_FLOOR);
        }
        let frames = pair.map(|symbol| self.frames(symbol));
        if let Some(at) = frames.iter().position(|frames| *frames == Frames::Yes) {
            return Wall::Is(pair[at], FRAMES);
        }
        let [first, .., last] = self.grid.corners();
        let evidence = |[wall, floor]: [u8; 2]| {
            let are_on_floor = self.ends.iter().filter(|&&end| self.grid.cells[end] == floor);
            // Floor of 0 is so usual that only a frame beyond doubt outweighs it.
            let may_be_frame = floor != b'0' && frames.contains(&Frames::Perhaps);
            if pair == *b"10" && [first, last] == [floor; 2] && !may_be_frame {
                Some((0, ", as both corners are the other digit"))
            } else if are_on_floor.count() == 2 {
                Some((1, REST_IS_FLOOR))
            } else {
                None
            }
            .map(|(rank, evidence)| (rank, wall, evidence))
        };
        if let Some((_, wall, why)) =
            readings.into_iter().filter_map(evidence).min_by_key(|it| it.0)
        {
            return Wall::Is(wall, why);
        }
        match readings.into_iter().find(|&reading| self.alone_connects(reading)) {
            Some([wall, _]) => Wall::Is(wall, ", as only that connects the ends"),
            None => Wall::Unsure(pair.into()),
        }
    }

    /// Whether the floor is the larger part, and is all that joins the two marks. Unless it is the
    /// usual 0, it must also be one piece.
    fn alone_connects(&self, [wall, floor]: [u8; 2]) -> bool {
        let marks = self.lone.iter().filter(|&&mark| mark != wall && mark != floor);
        let marks = marks.filter_map(|&mark| memchr::memchr(mark, &self.grid.cells));
        let [from, to] = *marks.chain(self.ends.iter().copied()).collect::<Vec<_>>() else {
            return false;
        };
        self.grid.count(floor) >= self.grid.count(wall)
            && self.grid.connects(&SymbolSet::all_but(wall), [from, to])
            && ([wall, floor] == *b"10" || self.grid.is_one_piece(&SymbolSet::all_but(wall)))
            && !self.grid.connects(&SymbolSet::all_but(floor), [from, to])
    }

    fn frames(&self, wall: u8) -> Frames {
        let (grid, corners) = (self.grid, self.grid.corners());
        let side = grid.rows().min(grid.cols);
        if side < 3 {
            return Frames::No;
        }
        let (length, on_edge) = (grid.edge().count(), grid.edge().filter(|&it| it == wall).count());
        let gaps = length - on_edge;
        // An end in the corner of a frame would be walled in.
        if gaps > (length / 5).max(2) || corners.iter().any(|it| *it != wall && self.is_mark(*it)) {
            return Frames::No;
        }
        let (walls_inside, inside) = (grid.count(wall) - on_edge, grid.cells.len() - length);
        if 5 * walls_inside > 3 * inside {
            return Frames::No;
        }
        if side >= 5 && gaps <= 2 {
            return Frames::Yes;
        }
        // A small open grid with a wall across it is common, and looks much like a frame.
        let marks = self.lone.iter().filter(|&&it| self.is_mark(it)).count();
        let is_roomy = side == 4 && 3 * walls_inside < inside;
        let is_large_enough = side >= 5 || (wall != b'0' && (is_roomy || marks >= 2));
        if !is_large_enough || corners != [wall; 4] || gaps + marks < 2 {
            return Frames::No;
        }
        match grid.pieces(&SymbolSet::all_but(wall)).take(3).count() {
            1 => Frames::Yes,
            2 => Frames::Perhaps,
            _ => Frames::No,
        }
    }

    fn is_mark(&self, symbol: u8) -> bool {
        self.lone.contains(&symbol) && !DIGITS.contains(&symbol) && !FLOORS.contains(&symbol)
    }
}
