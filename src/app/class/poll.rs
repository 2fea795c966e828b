//! Which exercise a class was set. Left to itself, a submission could pick an easier one.

use std::fmt::{self, Display, Formatter};

use super::assessment::Assessment;
use crate::app::{exam::exercise_name, judge::Exercise, words::counted};

/// A tie goes to the later. The recursive exercise has only four mazes, which are well known.
const EASIEST_FIRST: [Exercise; 3] = [Exercise::Recursive, Exercise::Any, Exercise::Stack];

#[derive(Debug)]
pub struct Poll {
    pub exercise: Exercise,
    votes: usize,
    examined: usize,
}

impl Poll {
    /// Takes submissions that were each examined as their own prompts suggest.
    pub fn of(class: &[Assessment]) -> Option<Self> {
        let outcomes = || class.iter().filter_map(Assessment::outcome);
        let examined = outcomes().count();
        // A stub has no menu either, so having none counts only if most mazes are solved that way.
        let telling =
            || outcomes().filter(|it| it.exercise != Exercise::Any || 2 * it.passed() > it.total());
        let tally = EASIEST_FIRST
            .map(|exercise| (exercise, telling().filter(|it| it.exercise == exercise).count()));
        let winner = tally.into_iter().max_by_key(|&(_, votes)| votes);
        let (exercise, votes) =
            winner.filter(|&(_, votes)| votes > 0).unwrap_or((Exercise::Any, examined));
        (examined > 0).then_some(Self { exercise, votes, examined })
    }
}

impl Display for Poll {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let name = exercise_name(self.exercise);
        if self.exercise == Exercise::Any {
            write!(out, "neither exercise's menu is in the majority")?;
        } else {
            let (votes, examined) = (self.votes, counted(self.examined, "program"));
            write!(out, "{votes} of {examined} showed the {name} exercise's menu")?;
        }
        write!(out, ", so all were graded as --exercise {name}")
    }
}
