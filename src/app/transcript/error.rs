//! Why a transcript cannot be called right or wrong.

use crate::app::words::counted;

/// The most cells that a run may name, in its tries and its path together.
pub const MOST_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    #[error("the input holds {}: pick one with --run N", counted(*.mazes, "maze"))]
    SeveralMazes { mazes: usize },
    #[error("--run {wanted}: the input holds only {}", counted(*.mazes, "maze"))]
    NoSuchMaze { wanted: usize, mazes: usize },
    #[error(
        "the transcript holds several runs, the second from line {line} of the output: pick one with --run N"
    )]
    SeveralRuns { line: usize },
    #[error("--run {wanted}: the transcript holds only {}", counted(*.runs, "run"))]
    NoSuchRun { wanted: usize, runs: usize },
    #[error("nothing to judge: the program kept running without printing a result (see --timeout)")]
    NoResultInTime,
    #[error(
        "nothing to judge: the transcript has no \"Trying\" line, path, final grid, verdict or length"
    )]
    NothingToJudge,
    #[error(
        "cannot judge this: from line {line} of the output it looks like tries, a path or a grid, but in no form \
         that check reads. Print each cell of the path as (row, column)"
    )]
    NotUnderstood { line: usize },
    #[error("the transcript names {MOST_CELLS} cells or more, which is the limit")]
    TooLong,
    #[error(
        "cannot tell whether this is a valid path: no usual direction order gives it, and a bounded \
         search neither found it nor ruled it out; give the program's --order"
    )]
    UndecidedPath,
}
