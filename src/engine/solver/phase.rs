/// Where a search with a frontier has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FrontierPhase {
    EnqueueStart,
    Search,
    AtGoal,
    Done,
}
