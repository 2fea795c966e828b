//! Follows tries as they come, in every way that a right program might print them.

use super::follow::{Announces, Follower};
use crate::{
    app::{
        model::{Task, walk::Trail},
        transcript::Transcript,
    },
    engine::Mode,
};

#[derive(Debug)]
pub struct Watch<'a> {
    task: Task<'a>,
    /// The exercise's own way comes first. There are none until there is a try.
    pub(super) followers: Vec<Follower<'a>>,
    /// Where the program may search as it likes.
    pub(super) trail: Option<Trail<'a>>,
    says_trying: bool,
    /// How many tries there have been, and how many of the first could be a right program's.
    seen: usize,
    sound: usize,
}

impl<'a> Watch<'a> {
    pub fn new(task: Task<'a>) -> Self {
        Self { task, followers: Vec::new(), trail: None, says_trying: false, seen: 0, sound: 0 }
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
        if let Some(trail) = &mut self.trail {
            for tried in &tries[self.seen..] {
                trail.follow(tried.value);
            }
            if !trail.goes_round() {
                self.sound = self.sound.max(trail.joined);
            }
        }
        self.seen = tries.len();
    }

    pub fn followed(&self) -> usize {
        self.sound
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
        let (ways, is_free) = match task.exercise.mode {
            Some(Mode::Recursive) if says_trying => (both(task).to_vec(), false),
            Some(Mode::Recursive) => ([both(task), both(keeping)].concat(), task.any_order),
            Some(_) => (vec![stack], false),
            None => ([&[stack][..], &both(recursive), &both(keeping)].concat(), task.any_order),
        };
        *self = Self {
            followers: ways.into_iter().map(|(task, way)| Follower::new(task, way)).collect(),
            trail: is_free.then(|| Trail::new(task)),
            says_trying,
            ..Self::new(task)
        };
    }
}
