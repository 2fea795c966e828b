//! Why a transcript cannot be called right or wrong.

use crate::app::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    #[error("check judges the two exercises: give --mode stack or --mode recursive")]
    NotAnExercise,
    #[error("the input holds {}: pick one with --run N", counted(*.mazes, "maze"))]
    SeveralMazes { mazes: usize },
    #[error("--run {wanted}: the input holds only {}", counted(*.mazes, "maze"))]
    NoSuchMaze { wanted: usize, mazes: usize },
    #[error(
        "the transcript holds several runs, the second from line {line}: pick one with --run N"
    )]
    SeveralRuns { line: usize },
    #[error("--run {wanted}: the transcript holds only {}", counted(*.runs, "run"))]
    NoSuchRun { wanted: usize, runs: usize },
    #[error("nothing to judge: the program kept running without printing a result (see --timeout)")]
    NoResultInTime,
    #[error(
        "nothing to judge: the transcript has no \"Trying\" line, path, final grid, verdict or step count"
    )]
    NothingToJudge,
    #[error(
        "cannot tell whether this is a valid path: no usual direction order gives it, and a bounded \
         search neither found it nor ruled it out; give the program's --order"
    )]
    UndecidedPath,
}
