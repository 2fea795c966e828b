//! Works out which exercise a class was set, so that no submission can pick an easier one.

use crate::app::model::Exercise;

#[derive(Debug)]
pub struct ExerciseVote {
    pub exercise: &'static Exercise,
    pub votes: usize,
    pub examined: usize,
}

impl ExerciseVote {
    /// Takes the exercise that each program's own prompts suggest, and whether it mostly passes that.
    pub fn of(class: &[(&Exercise, bool)]) -> Option<Self> {
        // An unfinished program has no menu either, so it votes for `any` only if it mostly passes.
        let votes_for = |exercise: &Exercise| {
            let own = class.iter().filter(|(it, _)| it.name == exercise.name);
            own.filter(|(it, mostly_passes)| *mostly_passes || !it.run.menu.is_empty()).count()
        };
        let tally = Exercise::built_in().iter().map(|exercise| (exercise, votes_for(exercise)));
        // A tie goes to the later, which is harder to pass by accident.
        let (winner, examined) = (tally.max_by_key(|&(_, votes)| votes), class.len());
        let (exercise, votes) =
            winner.filter(|&(_, votes)| votes > 0).unwrap_or((Exercise::for_mode(None), examined));
        (examined > 0).then_some(Self { exercise, votes, examined })
    }
}
