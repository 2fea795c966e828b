//! The faults that `check` and `debug` can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    DirectionOrder,
    MissingDirections,
    Coordinates,
    Revisits,
    NoPop,
    GivesUp,
    RunsPastGoal,
    Bounds,
    DeadEndMarks,
    StepCount,
    BrokenPath,
    ThroughWall,
    NotShortest,
    FalsePath,
    NoUndo,
    NoReturn,
    Crash,
    Incomplete,
    Unknown,
}
