use std::io::{self, Write};

use crate::engine::{
    maze::{Direction, Maze},
    solver::{Mode, Solution},
};

/// Writes `solution` as its mode's exercise prints it. Modes with no exercise print as the recursive one.
///
/// # Errors
///
/// If `out` fails.
///
/// ```
/// use mazestep::{Maze, Search, solve, write_result};
///
/// let maze: Maze = ">#<".parse()?;
/// let search = Search::for_maze(&maze);
/// let mut text = Vec::new();
/// write_result(&mut text, &solve(&maze, search))?;
/// assert_eq!(text, b"solution not found\n\nThe maze content:\n>#<\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_result(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    match solution.mode() {
        Mode::Stack => write_stack_result(out, solution),
        Mode::Recursive | Mode::Bfs | Mode::AStar => write_recursive_result(out, solution),
    }
}

/// The rows of the grid that [`write_result`] prints last, without spaces.
///
/// ```
/// use mazestep::{Maze, Mode, Search, result_rows, solve};
///
/// let maze: Maze = ">.<".parse()?;
/// let mut search = Search::for_maze(&maze);
/// assert!(result_rows(&solve(&maze, search)).eq([">x<"]));
///
/// search.mode = Mode::Recursive;
/// assert!(result_rows(&solve(&maze, search)).eq(["OOO"]));
/// # Ok::<(), mazestep::ReadError>(())
/// ```
pub fn result_rows(solution: &Solution) -> impl Iterator<Item = String> {
    marked_rows(solution).map(|row| row.into_iter().map(char::from).collect())
}

fn marked_rows(solution: &Solution) -> impl Iterator<Item = Vec<u8>> {
    let maze = solution.maze();
    let (path, dead_end, [start, goal]) = match solution.mode() {
        Mode::Stack => (b'x', b'O', *b"><"),
        Mode::Recursive | Mode::Bfs | Mode::AStar => {
            (b'O', b'.', if solution.is_solved() { *b"OO" } else { *b".." })
        }
    };
    (0..maze.rows()).map(move |row| {
        let mut letters = solution.row(row, path, dead_end);
        for (end, letter) in [(maze.goal(), goal), (maze.start(), start)] {
            if end.row as usize == row {
                letters[end.col as usize] = letter;
            }
        }
        letters
    })
}

fn write_stack_result(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    if solution.is_solved() {
        out.write_all(b"solution found\n\nSolution Path:\n")?;
        // A path can have millions of lines, and `write!` would take most of the time.
        let mut digits = itoa::Buffer::new();
        for (position, &direction) in solution.path().zip(solution.moves()) {
            out.write_all(b"From row ")?;
            out.write_all(digits.format(position.row).as_bytes())?;
            out.write_all(b", col ")?;
            out.write_all(digits.format(position.col).as_bytes())?;
            out.write_all(go_to(direction).as_bytes())?;
        }
        out.write_all(b"\n\n\n")?;
    } else {
        out.write_all(b"solution not found\n\n")?;
    }
    out.write_all(b"The maze content:\n")?;
    for row in marked_rows(solution) {
        out.write_all(&row)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

const fn go_to(direction: Direction) -> &'static str {
    match direction {
        Direction::Down => ", go to Down\n",
        Direction::DownLeft => ", go to DownLeft\n",
        Direction::Left => ", go to Left\n",
        Direction::UpLeft => ", go to UpLeft\n",
        Direction::Up => ", go to Up\n",
        Direction::UpRight => ", go to UpRight\n",
        Direction::Right => ", go to Right\n",
        Direction::DownRight => ", go to DownRight\n",
    }
}

fn write_recursive_result(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let maze = solution.maze();
    let untouched = (0..maze.rows()).map(|row| solution.row(row, b'.', b'.'));
    write_spaced_grid(out, "BEFORE", maze, untouched)?;
    if !solution.is_solved() {
        return out.write_all(b"*** NOT SOLVED ***\n");
    }
    out.write_all(b"*** SOLVED ***\n\n")?;
    write_spaced_grid(out, "AFTER", maze, marked_rows(solution))?;
    writeln!(out, "Steps in Path: {}", solution.path().len())
}

fn write_spaced_grid(
    out: &mut impl Write,
    when: &str,
    maze: &Maze,
    rows: impl Iterator<Item = Vec<u8>>,
) -> io::Result<()> {
    writeln!(out, "{when} TRAVERSAL:\nThis maze is size: {} x {}", maze.rows(), maze.cols())?;
    let mut line = vec![b' '; 2 * maze.cols()];
    line[2 * maze.cols() - 1] = b'\n';
    for row in rows {
        for (pair, letter) in line.chunks_exact_mut(2).zip(row) {
            pair[0] = letter;
        }
        out.write_all(&line)?;
    }
    out.write_all(b"\n")
}
