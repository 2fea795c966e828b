//! A search whose walls stand between cells passes through one, or gives a wrong answer.

use itertools::Itertools;

use super::{
    answer::{Answer, Judging},
    finding::{Blame, Finding},
    trial::Trial,
};
use crate::{
    app::{
        infer::Partitions,
        model::{Cause, Cells, Visit},
        recording::StatementKind,
    },
    engine::{Maze, Mode, Order, Position, Search, solve},
};

pub struct AmongRooms<'a> {
    trial: Trial<'a>,
    judging: &'a Judging<'a>,
    maze: &'a Maze,
    /// The rooms of a shortest path, if the goal is known.
    path: Option<Vec<Position>>,
}

impl<'a> AmongRooms<'a> {
    pub fn new(trial: Trial<'a>, judging: &'a Judging<'a>) -> Option<Self> {
        let maze = &trial.search.layout.partitions.as_ref()?.maze;
        let path = trial.course.goal().and_then(|goal| {
            let mut maze = maze.clone();
            maze.set_ends(Partitions::cell_of(trial.search.start), Partitions::cell_of(goal))
                .ok()?;
            Some(
                solve(&maze, Search::new(Mode::Bfs, Order::FOUR))
                    .path()
                    .filter_map(Partitions::room_at)
                    .collect(),
            )
        });
        Some(Self { trial, judging, maze, path })
    }

    pub fn examine(&self) -> Option<Finding> {
        self.through_wall().or_else(|| self.wrong_verdict())
    }

    pub fn answer(&self) -> Answer {
        let shown = self
            .judging
            .transcript()
            .iter()
            .flat_map(|it| &it.path)
            .map(|at| at.value)
            .collect_vec();
        let is_whole = self.trial.course.task.is_whole_path(&shown);
        let crosses = is_whole
            && shown
                .iter()
                .tuple_windows()
                .any(|(&from, &to)| self.wall_between(from, to).is_some());
        match self.judging.claim.zip(self.path.as_ref()).filter(|_| self.trial.has_reported()) {
            Some((claim, path)) if crosses || claim == path.is_empty() => Answer::Wrong,
            Some(_) if is_whole => Answer::Right(vec!["the path".into()]),
            Some(_) => Answer::Right(vec!["the verdict".into()]),
            None => Answer::Unchecked,
        }
    }

    fn wall_between(&self, from: Position, to: Position) -> Option<Position> {
        Partitions::door(from, to).filter(|&door| self.maze.is_wall(door))
    }

    /// The line of the test that lets a move be made.
    fn guard_of(&self, visit: Visit) -> u32 {
        let (recording, site) = (self.trial.recording, self.trial.inquiry.site(visit.chosen));
        recording.governing_test(site).map_or(site, |it| it.step)
    }

    /// The call that stands in a room returns from within its loop, with what another call gave.
    fn returned_early(&self, room: Position) -> Option<Blame> {
        let recording = self.trial.recording;
        let call = self.trial.visits().iter().rfind(|it| it.cell == room)?.call?;
        let last = recording.call(call).last;
        let is_early =
            recording.is(last, StatementKind::Return) && recording.loop_at(last).is_some();
        is_early.then(|| recording.blame(last, "this line returns before the other ways are tried"))
    }

    fn through_wall(&self) -> Option<Finding> {
        let mut visits = self.trial.visits().iter().filter(|_| self.trial.shows_origins());
        let (&visit, wall) =
            visits.find_map(|it| Some((it, self.wall_between(it.from?, it.cell)?)))?;
        let [from, to] = [visit.from?, visit.cell].map(Partitions::cell_of);
        let what = format!("the search goes from {from} to {to}, through the wall at {wall}");
        let blame = self.trial.recording.blame(self.guard_of(visit), "this line lets it through");
        Some(blame.explains(Cause::ThroughWall, visit.cell, &what))
    }

    fn wrong_verdict(&self) -> Option<Finding> {
        let Self { trial, judging, path, .. } = self;
        let (claim, path) = (judging.claim.filter(|_| trial.has_reported())?, path.as_ref()?);
        let report = trial.recording.blame(judging.verdict_step(), "this line reports it");
        if claim {
            let what = "the program reports a path, but there is none";
            return path.is_empty().then(|| {
                report.explains(Cause::FalsePath, None, what).proved_if(judging.is_outright())
            });
        }
        let entered: Cells =
            trial.search.walk.first_visits().chain(trial.search.entered.iter().copied()).collect();
        let (&from, &to) = path.iter().tuple_windows().find(|(_, to)| !entered.contains(*to))?;
        // Where it makes the same move elsewhere, the same test has let it.
        let is_alike = |it: &&Visit| {
            it.from.and_then(|from| from.direction_to(it.cell)) == from.direction_to(to)
        };
        let alike = trial.visits().iter().find(is_alike).or(trial.visits().last());
        let last_test =
            trial.tests().last().map(|&it| trial.recording.blame_test(it, "it gets no further"));
        let (alike, report) = (alike.filter(|it| it.from.is_some()), last_test.unwrap_or(report));
        let decided = alike.map_or(report, |&it| {
            trial.recording.blame(self.guard_of(it), "this line decides such moves")
        });
        let blame = self.returned_early(from).unwrap_or(decided);
        let [here, there] = [from, to].map(Partitions::cell_of);
        let what = format!(
            "the search fails though there is a path: it never goes from {here} to {there}, where no wall stands"
        );
        Some(blame.explains(Cause::GivesUp, to, &what))
    }
}
