//! The faults that `check` and `debug` can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Crash,
    Incomplete,
    Unknown,
}

impl serde::Serialize for Cause {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::DirectionOrder => "direction-order",
            Self::MissingDirections => "missing-directions",
            Self::Coordinates => "coordinates",
            Self::Revisits => "revisits",
            Self::NoPop => "no-pop",
            Self::GivesUp => "gives-up",
            Self::RunsPastGoal => "runs-past-goal",
            Self::Bounds => "bounds",
            Self::DeadEndMarks => "dead-end-marks",
            Self::StepCount => "step-count",
            Self::BrokenPath => "broken-path",
            Self::ThroughWall => "through-wall",
            Self::Crash => "crash",
            Self::Incomplete => "incomplete",
            Self::Unknown => "unknown",
        }
    }
}
