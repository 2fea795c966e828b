//! Works out which exercise a class was set, so that no submission can pick an easier one.

use super::assessment::Assessment;
use crate::app::model::Exercise;

#[derive(Debug)]
pub struct ExerciseVote {
    pub exercise: &'static Exercise,
    pub votes: usize,
    pub examined: usize,
}

impl ExerciseVote {
    /// Takes submissions that were each examined as their own prompts suggest.
    pub fn of(class: &[Assessment]) -> Option<Self> {
        let results = || class.iter().filter_map(Assessment::result);
        let examined = results().count();
        // An unfinished program has no menu either, so it votes for `any` only if it mostly passes.
        let eligible = || {
            results().filter(|it| !it.exercise.prompts.is_empty() || 2 * it.passed() > it.total())
        };
        let tally = Exercise::built_in()
            .iter()
            .map(|exercise| (exercise, eligible().filter(|it| it.exercise == exercise).count()));
        // A tie goes to the later, which is harder to pass by accident.
        let winner = tally.max_by_key(|&(_, votes)| votes);
        let (exercise, votes) =
            winner.filter(|&(_, votes)| votes > 0).unwrap_or((Exercise::for_mode(None), examined));
        (examined > 0).then_some(Self { exercise, votes, examined })
    }
}
