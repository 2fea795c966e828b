//! Which exercise a class was set. Left to itself, a submission could pick an easier one.

use super::assessment::Assessment;
use crate::app::model::Exercise;

#[derive(Debug)]
pub struct Poll {
    pub exercise: &'static Exercise,
    pub votes: usize,
    pub examined: usize,
}

impl Poll {
    /// Takes submissions that were each examined as their own prompts suggest.
    pub fn of(class: &[Assessment]) -> Option<Self> {
        let outcomes = || class.iter().filter_map(Assessment::outcome);
        let examined = outcomes().count();
        // A stub has no menu either, so having none counts only if most mazes are solved that way.
        let telling = || {
            outcomes().filter(|it| !it.exercise.prompts.is_empty() || 2 * it.passed() > it.total())
        };
        let tally = Exercise::built_in()
            .iter()
            .map(|exercise| (exercise, telling().filter(|it| it.exercise == exercise).count()));
        // A tie goes to the later, which is harder to pass by accident.
        let winner = tally.max_by_key(|&(_, votes)| votes);
        let (exercise, votes) =
            winner.filter(|&(_, votes)| votes > 0).unwrap_or((Exercise::for_mode(None), examined));
        (examined > 0).then_some(Self { exercise, votes, examined })
    }
}
