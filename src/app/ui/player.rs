//! One track on the screen, and the work that goes on around it.

use super::{
    action::{Action, Setting},
    keymap::key_for,
    seek::{Progress, Seek},
    setting,
};
use crate::{
    app::{
        view::{
            job::{FoundPath, Job, Reach, Rerun, Solvability, Solving, Survey},
            replay::Replay,
            scene::Scene,
            track::Track,
        },
        words::{counted, grouped},
    },
    engine::{Corners, Maze, Mode, Outcome, Search, Timeline},
};

/// How many steps a track takes in one slice: a few milliseconds' worth at most.
pub const SLICE: usize = 20_000;

#[derive(Debug)]
pub struct Player {
    track: Box<dyn Track>,
    /// The seek under way, and the step where it began.
    seeking: Option<(Seek, usize)>,
    pub survey: Rerun<Survey>,
    /// What other searches of the same maze find: a shorter path, or one with more moves.
    shortest: Option<Solving>,
    with_all_moves: Option<Solvability>,
    shows_shortest: bool,
    /// What to tell the user until the next key.
    remark: Option<String>,
    /// The search and the step that this one took over from, until the user moves on.
    came_from: Option<(Search, usize)>,
}

impl Player {
    fn new(track: Box<dyn Track>) -> Self {
        let mut survey = Rerun::new(&*track, Survey::default());
        // A short run is then known in full for the first frame.
        survey.work();
        Self {
            track,
            seeking: None,
            survey,
            shortest: None,
            with_all_moves: None,
            shows_shortest: false,
            remark: None,
            came_from: None,
        }
    }

    pub fn of_search(maze: &Maze, search: Search) -> Self {
        Self::new(Box::new(Timeline::new(maze, search)))
    }

    pub fn of_replay(replay: &Replay) -> Self {
        Self::new(Box::new(replay.clone()))
    }

    pub fn track(&self) -> &dyn Track {
        &*self.track
    }

    /// Starts a seek. A short one is over when this returns, and a long one goes on at each tick.
    pub fn seek(&mut self, seek: Seek) {
        (self.seeking, self.came_from) = (Some((seek, self.track.step())), None);
        self.continue_seek();
    }

    /// Takes at most `steps` steps of `seek`, and does not go on with it at later ticks.
    pub fn advance(&mut self, seek: &Seek, steps: usize) -> Progress {
        self.came_from = None;
        self.take_steps(seek, steps)
    }

    fn take_steps(&mut self, seek: &Seek, steps: usize) -> Progress {
        let progress = seek.advance(&mut *self.track, steps);
        self.ask_for_alternatives();
        progress
    }

    pub fn stop(&mut self) {
        (self.seeking, self.remark) = (None, None);
    }

    pub fn say(&mut self, remark: impl Into<String>) {
        self.remark = Some(remark.into());
    }

    pub fn remark(&self) -> Option<String> {
        let has_none =
            self.shows_shortest && self.shortest.as_ref().is_some_and(Solving::has_failed);
        let none =
            || format!("There is no path to show; {} clears this.", key_for(Action::ShowShortest));
        self.remark.clone().or_else(|| has_none.then(none))
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// What the status line says of the seek that is under way.
    pub fn progress(&self) -> Option<String> {
        let (seek, from) = self.seeking.as_ref()?;
        Some(match seek.percent(*from, self.total(), self.track()) {
            Some(percent) => format!("seeking {percent}%"),
            None => "seeking".into(),
        })
    }

    /// Does a slice of its work, and tells whether there is anything new to see.
    pub fn tick(&mut self) -> bool {
        let was_seeking = self.is_seeking();
        self.continue_seek();
        was_seeking
            | self.survey.finishes()
            | self.shortest.finishes()
            | self.with_all_moves.finishes()
    }

    pub fn has_work(&self) -> bool {
        let are_done =
            self.survey.is_done() && self.shortest.is_done() && self.with_all_moves.is_done();
        self.is_seeking() || !are_done
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::of_track(self.track());
        scene.overlay = self.shortest().filter(|_| self.shows_shortest).map(|path| &path.cells);
        scene
    }

    pub fn shortest(&self) -> Option<&FoundPath> {
        self.shortest.as_ref()?.path()
    }

    pub fn all_moves_would_help(&self) -> bool {
        self.with_all_moves.as_ref().and_then(Solvability::reach) == Some(Reach::OnlyWithAllMoves)
    }

    pub fn toggle_shortest(&mut self) {
        self.shows_shortest ^= true;
        self.ask_for_alternatives();
    }

    /// The number of the last step, once it is known.
    pub fn total(&self) -> Option<usize> {
        self.track.total().or(self.survey.is_done().then_some(self.survey.steps))
    }

    pub fn known_steps(&self) -> usize {
        self.total().unwrap_or(self.survey.steps.max(self.track.step()))
    }

    /// Makes another search of the same maze. Where it discovers the same cells it keeps the
    /// place; otherwise it starts at step 0.
    pub fn set(&mut self, setting: Setting) {
        let Some(old) = self.track.search() else {
            return self.say("A recorded run cannot be changed.");
        };
        let search = match setting::apply(setting, old) {
            Ok(search) => search,
            Err(objection) => return self.say(objection),
        };
        let place = match self.came_from {
            Some((before, step)) if before == search => Seek::Step(step),
            _ if setting::discover_alike(old, search) => Seek::same_place(self.track()),
            _ => Seek::FIRST,
        };
        let came_from = setting::discover_alike(old, search).then(|| (old, self.track.step()));
        let (maze, steps_before) = (self.track.maze().clone(), self.total());
        // The old track goes first: on the largest maze, there is no memory for both.
        self.release();
        *self = Self::of_search(&maze, search);
        self.seek(place);
        self.came_from = came_from;
        match (setting, self.total()) {
            (Setting::FlipCorners, _) => self.say(match search.corners {
                Corners::Avoid => "A diagonal now needs both cells beside it open.",
                Corners::Cut => "A diagonal may now pass a wall.",
            }),
            (Setting::FlipDeadEnds, Some(total)) if search.keep_dead_ends => {
                let before = steps_before
                    .map_or(String::new(), |steps| format!(", against {}", grouped(steps)));
                self.say(format!(
                    "With dead ends kept, the whole run takes {}{before}.",
                    counted(total, "step")
                ));
            }
            _ => {}
        }
    }

    /// Gives up the history of a search, which can be huge. Only which search it was is kept.
    pub fn release(&mut self) {
        if let (Some(search), Ok(one_cell)) = (self.track.search(), Maze::empty(1, 1)) {
            *self = Self::of_search(&one_cell, search);
        }
    }

    fn ask_for_alternatives(&mut self) {
        let (maze, outcome) = (self.track.maze(), self.track.outcome());
        let Some(search) = self.track.search() else { return };
        if self.shows_shortest || outcome == Some(Outcome::Solved) {
            let mode = if search.mode.is_depth_first() { Mode::Bfs } else { search.mode };
            self.shortest.get_or_insert_with(|| Solving::new(maze, Search { mode, ..search }));
        }
        if outcome == Some(Outcome::Unsolvable) {
            self.with_all_moves.get_or_insert_with(|| Solvability::after_failure(maze, search));
        }
    }

    fn continue_seek(&mut self) {
        let Some((seek, from)) = self.seeking.take() else { return };
        match self.take_steps(&seek, SLICE) {
            Progress::UnderWay => self.seeking = Some((seek, from)),
            Progress::Arrived => {}
            Progress::RanOut => {
                self.remark = seek.ran_out_message().map(String::from).or(self.remark.take());
                // Whoever looks for something that is not there does not want to lose their place.
                if matches!(seek, Seek::Backtrack(_) | Seek::Fork) {
                    self.seek(Seek::Step(from));
                }
            }
        }
    }
}
