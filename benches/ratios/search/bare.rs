//! The practical limit: loops over a flat array that yield no events and check no input. They rely
//! on the maze having a closed border.

use std::{
    collections::VecDeque,
    io::{self, Write},
};

#[derive(Clone, Debug)]
pub struct Grid {
    /// The file's own bytes, so a row's stride includes its line end.
    pub cells: Vec<u8>,
    pub stride: usize,
    pub start: usize,
    pub goal: usize,
}

impl Grid {
    pub fn parse(mut cells: Vec<u8>) -> Self {
        let [start, goal, line_end] = b"SG\n".map(|byte| memchr::memchr(byte, &cells).unwrap_or(0));
        (cells[start], cells[goal]) = (b'.', b'.');
        Self { cells, stride: line_end + 1, start, goal }
    }

    /// Down, right, up, left.
    #[inline]
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + self.stride, cell + 1, cell - self.stride, cell - 1]
    }
}

/// The path, which is empty if there is none. It leaves the stack exercise's marks in `grid`.
pub fn depth_first(grid: &mut Grid) -> Vec<u32> {
    let mut stack = vec![grid.start as u32];
    grid.cells[grid.start] = b'x';
    while let Some(&top) = stack.last() {
        if let Some(next) =
            grid.neighbours(top as usize).into_iter().find(|&next| grid.cells[next] == b'.')
        {
            stack.push(next as u32);
            if next == grid.goal {
                break;
            }
            grid.cells[next] = b'x';
        } else {
            grid.cells[top as usize] = b'O';
            stack.pop();
        }
    }
    stack
}

/// The cells visited. Each is left with the move that reached it, from which the path follows.
pub fn breadth_first(grid: &mut Grid) -> usize {
    let (mut queue, mut visited) = (VecDeque::from([grid.start as u32]), 1);
    grid.cells[grid.start] = b'x';
    while let Some(cell) = queue.pop_front().filter(|&cell| cell as usize != grid.goal) {
        for (way, next) in (0..).zip(grid.neighbours(cell as usize)) {
            if grid.cells[next] == b'.' {
                grid.cells[next] = way;
                queue.push_back(next as u32);
                visited += 1;
            }
        }
    }
    visited
}

/// Prints what `mazestep solve` prints.
pub fn solve(text: Vec<u8>, out: &mut impl Write) -> io::Result<()> {
    let mut grid = Grid::parse(text);
    let path = depth_first(&mut grid);
    (grid.cells[grid.start], grid.cells[grid.goal]) = (b'>', b'<');
    out.write_all(if path.is_empty() {
        b"solution not found\n\n"
    } else {
        b"solution found\n\nSolution Path:\n"
    })?;
    let mut digits = itoa::Buffer::new();
    for pair in path.windows(2) {
        let (from, to) = (pair[0] as usize, pair[1] as usize);
        let way = grid.neighbours(from).iter().position(|&next| next == to).unwrap_or(0);
        out.write_all(b"From row ")?;
        out.write_all(digits.format(from / grid.stride).as_bytes())?;
        out.write_all(b", col ")?;
        out.write_all(digits.format(from % grid.stride).as_bytes())?;
        out.write_all(
            [", go to Down\n", ", go to Right\n", ", go to Up\n", ", go to Left\n"][way].as_bytes(),
        )?;
    }
    out.write_all(if path.is_empty() {
        b"The maze content:\n"
    } else {
        b"\n\n\nThe maze content:\n"
    })?;
    out.write_all(&grid.cells)?;
    out.flush()
}
