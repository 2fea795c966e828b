//! What the commands that run a search share.

use std::io::{self, Write};

use color_eyre::eyre::{Result, bail};

use super::{Status, ignore_closed_pipe, note};
use crate::{
    app::{
        view::job::{Job, Reach, Solvability},
        words::counted,
    },
    engine::{Event, EventKind, MAX_STEPS, Maze, Search, Solver, narrate},
};

/// Hands `write` each step's number and event, and tells whether the maze was solved. A search
/// with more than `limit` steps is an error.
pub fn for_each_step(
    maze: &Maze,
    search: Search,
    limit: usize,
    mut write: impl FnMut(usize, Event) -> io::Result<()>,
) -> Result<bool> {
    let mut repeats_work = false;
    for (step, event) in (1..=limit).zip(Solver::new(maze, search)) {
        write(step, event)?;
        if event.kind.is_last() {
            return Ok(event.kind == EventKind::Solved);
        }
        repeats_work |= event.kind == EventKind::PushAgain;
    }
    bail!(limit_message(limit, repeats_work))
}

pub fn limit_message(limit: usize, repeats_work: bool) -> String {
    let hint = "; the recursive mode is entering dead ends again, which --keep-dead-ends prevents";
    let hint = if repeats_work { hint } else { "" };
    format!("stopped at the limit of {}{hint}", counted(limit, "step"))
}

/// The exit status. Where there is no path, it also says if diagonals would open one.
pub fn path_status(
    out: &mut impl Write,
    maze: &Maze,
    search: Search,
    solved: bool,
) -> Result<Status> {
    if solved {
        return Ok(Status::Done);
    }
    let mut job = Solvability::after_failure(maze, search);
    while !job.is_done() {
        job.work();
    }
    if job.reach() == Some(Reach::OnlyWithAllMoves) {
        ignore_closed_pipe(out.flush())?;
        let moves = counted(search.order.directions().len(), "move");
        note(format_args!("there is no path with {moves}, but there is one with 8 (--moves 8)"));
    }
    Ok(Status::Negative)
}

/// The "Trying" lines and the blank line after them.
pub fn write_tries(out: &mut impl Write, maze: &Maze, search: Search) -> Result<()> {
    for_each_step(maze, search, MAX_STEPS, |_, event| match event.kind {
        EventKind::Try => writeln!(out, "{}", narrate(event, maze, search)),
        _ => Ok(()),
    })?;
    Ok(writeln!(out)?)
}
