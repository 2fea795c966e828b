//! Programs for both exercises, right or with one fault, written without the engine's solvers.

use std::fmt::Write;

use itertools::Itertools;

use crate::engine::{Direction, Maze, Position};

/// A program that loops is cut off after so many lines.
const MOST_TRIES: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    None,
    /// No fault either: it announces a call only after its tests.
    AnnouncesLate,
    SwapsCoordinates,
    CountsFromOne,
    NeverMarks,
    UnmarksDeadEnds,
    NeverPops,
    GivesUp,
    SearchesOnAfterGoal,
    PushesGoal,
    SkipsFirstRowAndColumn,
    SkipsLastRowAndColumn,
    CrashesOffGrid,
    LeavesDeadEndMarks,
    Miscounts(isize),
    DropsPathCell,
    PrintsPathBackwards,
}

pub struct Student<'a> {
    maze: &'a Maze,
    order: &'a [Direction],
    fault: Mistake,
    grid: Vec<Vec<char>>,
    output: String,
    tries: usize,
    /// It crashed or looped, and prints no result.
    is_dead: bool,
}

impl<'a> Student<'a> {
    pub fn new(maze: &'a Maze, order: &'a [Direction], fault: Mistake) -> Self {
        let letters = |walls: &[bool]| walls.iter().map(|&it| if it { '#' } else { '.' }).collect();
        let grid = maze.wall_rows().map(letters).collect();
        Self { maze, order, fault, grid, output: String::new(), tries: 0, is_dead: false }
    }

    fn mark(&mut self, cell: Position, mark: char) {
        self.grid[cell.row as usize][cell.col as usize] = mark;
    }

    fn announce(&mut self, cell: Position) {
        let (row, col) = match self.fault {
            Mistake::SwapsCoordinates => (cell.col, cell.row),
            Mistake::CountsFromOne => (cell.row + 1, cell.col + 1),
            _ => (cell.row, cell.col),
        };
        writeln!(self.output, "Trying the position of row {row} and column {col}").unwrap();
        self.tries += 1;
        self.is_dead |= self.tries == MOST_TRIES;
    }

    fn is_open(&mut self, cell: Position) -> bool {
        if !self.maze.contains(cell) && self.fault == Mistake::CrashesOffGrid && !self.is_dead {
            self.output += "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index -1\n\tat Maze.solve(Maze.java:31)\n";
            self.is_dead = true;
        }
        let is_skipped = match self.fault {
            Mistake::SkipsFirstRowAndColumn => cell.row == 0 || cell.col == 0,
            Mistake::SkipsLastRowAndColumn => {
                cell.row as usize == self.maze.rows() - 1
                    || cell.col as usize == self.maze.cols() - 1
            }
            _ => false,
        };
        !self.is_dead
            && self.maze.contains(cell)
            && !is_skipped
            && self.grid[cell.row as usize][cell.col as usize] == '.'
    }

    fn print_grid(&mut self, gap: &str) {
        for row in &self.grid {
            writeln!(self.output, "{}", row.iter().join(gap)).unwrap();
        }
    }

    pub fn with_stack(mut self) -> String {
        let (start, goal) = (self.maze.start(), self.maze.goal());
        let (mut stack, mut path) = (vec![start], None);
        self.mark(start, '>');
        while let Some(&top) = stack.last().filter(|_| !self.is_dead) {
            self.announce(top);
            if top == goal {
                break;
            }
            match self.order.iter().map(|&way| top.step(way)).find(|&next| self.is_open(next)) {
                Some(next) if next == goal => {
                    path = Some([&stack[..], &[goal]].concat());
                    self.mark(goal, '<');
                    match self.fault {
                        Mistake::PushesGoal => stack.push(goal),
                        Mistake::SearchesOnAfterGoal => {}
                        _ => break,
                    }
                }
                Some(next) => {
                    self.mark(next, if self.fault == Mistake::NeverMarks { '.' } else { 'x' });
                    stack.push(next);
                }
                None if self.fault == Mistake::GivesUp => break,
                None if self.fault == Mistake::NeverPops => {}
                None => {
                    let mark = match self.fault {
                        Mistake::LeavesDeadEndMarks => 'x',
                        Mistake::UnmarksDeadEnds => '.',
                        _ => 'O',
                    };
                    self.mark(top, mark);
                    stack.pop();
                }
            }
        }
        if self.is_dead {
            return self.output;
        }
        self.output += if path.is_some() {
            "\nsolution found\n\nSolution Path:\n"
        } else {
            "\nsolution not found\n"
        };
        let mut legs: Vec<&[Position]> = path.iter().flat_map(|path| path.windows(2)).collect();
        match self.fault {
            Mistake::DropsPathCell if !legs.is_empty() => drop(legs.remove(legs.len() / 2)),
            Mistake::PrintsPathBackwards => legs.reverse(),
            _ => {}
        }
        for leg in legs {
            let way = leg[0].direction_to(leg[1]).unwrap();
            writeln!(self.output, "From row {}, col {}, go to {way:?}", leg[0].row, leg[0].col)
                .unwrap();
        }
        self.output += "\nThe maze content:\n";
        self.mark(start, '>');
        self.mark(goal, '<');
        self.print_grid("");
        self.output
    }

    pub fn with_recursion(mut self, announces: bool) -> String {
        self.output += "BEFORE TRAVERSAL:\n";
        self.print_grid(" ");
        let mut path = Vec::new();
        let found = self.find_path(self.maze.start(), announces, &mut path) == Some(true);
        if self.is_dead {
            return self.output;
        }
        self.output +=
            if found { "\n*** SOLVED ***\n\nAFTER TRAVERSAL:\n" } else { "\n*** NOT SOLVED ***\n" };
        if found {
            if self.fault == Mistake::DropsPathCell {
                self.mark(path[path.len() / 2], '.');
            }
            self.print_grid(" ");
            let error = if let Mistake::Miscounts(error) = self.fault { error } else { 0 };
            writeln!(self.output, "\nSteps in Path: {}", path.len().saturating_add_signed(error))
                .unwrap();
        }
        self.output
    }

    /// `None` abandons the search.
    fn find_path(
        &mut self,
        cell: Position,
        announces: bool,
        path: &mut Vec<Position>,
    ) -> Option<bool> {
        if announces && (self.fault != Mistake::AnnouncesLate || self.is_open(cell)) {
            self.announce(cell);
        }
        if !self.is_open(cell) {
            return (!self.is_dead).then_some(false);
        }
        self.mark(cell, if self.fault == Mistake::NeverMarks { '.' } else { 'O' });
        path.push(cell);
        if path.len() > 300 {
            self.output += "RecursionError: maximum recursion depth exceeded\n";
            self.is_dead = true;
        }
        if cell == self.maze.goal() {
            return Some(true);
        }
        for &way in self.order {
            if self.find_path(cell.step(way), announces, path)? {
                return Some(true);
            }
        }
        path.pop();
        self.mark(cell, if self.fault == Mistake::LeavesDeadEndMarks { 'O' } else { '.' });
        (self.fault != Mistake::GivesUp).then_some(false)
    }
}
