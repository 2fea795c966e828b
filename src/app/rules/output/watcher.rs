//! Follows tries as they come, in every way that a right program might print them.

use super::follow::{Announces, Follower};
use crate::{
    app::{
        model::{Exploration, Task},
        transcript::Transcript,
    },
    engine::Mode,
};

#[derive(Debug)]
pub struct TryWatcher<'a> {
    task: Task<'a>,
    /// One for each way to print tries, the exercise's own first. It is empty until the first try.
    pub(super) followers: Vec<Follower<'a>>,
    /// This is there only if the exercise allows any search.
    pub(super) explored: Option<Exploration<'a>>,
    says_trying: bool,
    /// How many tries there have been, and how many of the first could be a right program's.
    seen: usize,
    pub(super) sound: usize,
}

impl<'a> TryWatcher<'a> {
    pub fn new(task: Task<'a>) -> Self {
        Self { task, followers: Vec::new(), explored: None, says_trying: false, seen: 0, sound: 0 }
    }

    /// Catches up with the transcript's tries.
    pub fn follow(&mut self, transcript: &Transcript) {
        let tries = &transcript.tries;
        if tries.is_empty() {
            return;
        }
        // "Trying" lines take the place of any tries in other words.
        if self.followers.is_empty() || self.says_trying != transcript.says_trying {
            self.begin(transcript.says_trying);
        }
        for follower in &mut self.followers {
            follower.follow(tries);
            self.sound = self.sound.max(follower.matched);
        }
        if let Some(explored) = &mut self.explored {
            for tried in &tries[self.seen..] {
                explored.follow(tried.value);
            }
            if !explored.goes_round() {
                self.sound = self.sound.max(explored.joined);
            }
        }
        self.seen = tries.len();
    }

    /// How many tries there have been since the last that could be right.
    pub fn strays(&self) -> usize {
        self.seen - self.sound
    }

    fn begin(&mut self, says_trying: bool) {
        let task = self.task;
        let mut recursive = task;
        recursive.search.mode = Mode::Recursive;
        let mut keeping = recursive;
        keeping.search.keep_dead_ends = true;
        let both = |task| [(task, Announces::Tries), (task, Announces::Entries)];
        // A stack's tries do not show its order one direction at a time, as calls do.
        let stack = (Task { any_order: false, ..task }, Announces::Tries);
        let (ways, is_free) = match task.exercise.mode() {
            Some(Mode::Recursive) if says_trying => (both(task).to_vec(), false),
            Some(Mode::Recursive) => ([both(task), both(keeping)].concat(), task.any_order),
            Some(_) => (vec![stack], false),
            None => ([&[stack][..], &both(recursive), &both(keeping)].concat(), task.any_order),
        };
        *self = Self {
            followers: ways.into_iter().map(|(task, way)| Follower::new(task, way)).collect(),
            explored: is_free.then(|| Exploration::new(task)),
            says_trying,
            ..Self::new(task)
        };
    }
}
