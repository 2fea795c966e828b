//! Takes a program's output as it comes, and knows when to stop: the program may never end, or may
//! fall silent without ending.

use std::{num::NonZeroUsize, time::Duration};

use super::{
    diagnosis, difference,
    error::JudgeError,
    follow::Follower,
    line::{self, Said},
    report::Report,
    split::LineSplitter,
    task::Task,
    transcript::Transcript,
};
use crate::engine::Mode;

/// Once a line is wrong, the rest only helps to name the cause, and is not worth a long wait.
const GRACE: Duration = Duration::from_secs(2);
/// So many lines with nothing new to judge are a menu that has run out of input.
const MOST_IDLE_LINES: usize = 50_000;

/// What a [`TranscriptReader`] asks of its host next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Demand {
    /// More input, by the deadline that already stands.
    More,
    /// More input. There was something to judge, so the host's timeout starts again, but is to
    /// be no longer than this.
    MoreWithin(Duration),
    /// No more input: it would be ignored.
    Enough,
}

/// Judges the whole output of one run. `was_cut_short` says that the program had to be stopped.
///
/// # Errors
///
/// As [`TranscriptReader::finish`].
pub fn judge_output(
    task: Task<'_>,
    output: &[u8],
    was_cut_short: bool,
) -> Result<Report, JudgeError> {
    let mut reader = TranscriptReader::new(task, None)?;
    let mut demand = reader.feed(output);
    while was_cut_short && demand != Demand::Enough {
        demand = reader.time_out();
    }
    reader.finish()
}

/// Reads one run of a program, following its "Trying" lines as they come.
#[derive(Debug)]
pub struct TranscriptReader<'a> {
    task: Task<'a>,
    wanted: Option<usize>,
    splitter: LineSplitter,
    /// The numbers of the run and of the line that were read last.
    run: usize,
    line: usize,
    idle_lines: usize,
    transcript: Transcript,
    follower: Follower<'a>,
    /// Set once reading has stopped, with the error if one stopped it.
    stopped: Option<Result<(), JudgeError>>,
}

impl<'a> TranscriptReader<'a> {
    /// A reader of the run with this number, or else of the only one.
    ///
    /// # Errors
    ///
    /// If the task's mode is not one of the exercises.
    pub fn new(task: Task<'a>, run: Option<NonZeroUsize>) -> Result<Self, JudgeError> {
        if !task.search.mode.is_depth_first() {
            return Err(JudgeError::NotAnExercise);
        }
        Ok(Self {
            task,
            wanted: run.map(NonZeroUsize::get),
            splitter: LineSplitter::default(),
            run: 1,
            line: 0,
            idle_lines: 0,
            transcript: Transcript::default(),
            follower: Follower::new(task),
            stopped: None,
        })
    }

    /// Takes the next bytes, which may be cut anywhere.
    pub fn feed(&mut self, chunk: &[u8]) -> Demand {
        let lines = self.splitter.feed(chunk);
        self.read_lines(lines)
    }

    /// Hears that the deadline has passed. An unfinished line may yet earn the program more time.
    pub fn time_out(&mut self) -> Demand {
        let unfinished = self.splitter.take_unfinished();
        match self.read_lines(unfinished) {
            Demand::More => self.cut_short(),
            demand => demand,
        }
    }

    /// Judges the run, once the input has ended or the reader has had [`Demand::Enough`].
    ///
    /// # Errors
    ///
    /// If there is not exactly one run to judge, or it can be shown neither right nor wrong.
    pub fn finish(mut self) -> Result<Report, JudgeError> {
        let last_lines = self.splitter.finish();
        let _ = self.read_lines(last_lines);
        let Self { task, wanted, run, mut transcript, mut follower, stopped, .. } = self;
        stopped.transpose()?;
        transcript.end_grid(task.maze.rows());
        match wanted {
            Some(wanted) if wanted > run => {
                return Err(JudgeError::NoSuchRun { wanted, runs: run });
            }
            _ if transcript.has_evidence() => {}
            _ if transcript.is_cut_short => return Err(JudgeError::NoResultInTime),
            _ => return Err(JudgeError::NothingToJudge),
        }

        if task.search.mode == Mode::Recursive && follower.has_strayed() {
            follower.allow_entries_alone(&transcript.tried());
        }
        let Some(difference) = difference::first(task, &transcript, &follower)? else {
            return Ok(Report::right(&transcript));
        };
        let diagnosis = diagnosis::diagnose(task, &transcript, &follower, &difference);
        Ok(Report::wrong(task, &transcript, &difference, &diagnosis))
    }

    fn read_lines(&mut self, lines: impl IntoIterator<Item = String>) -> Demand {
        if self.stopped.is_some() {
            return Demand::Enough;
        }
        let mut demand = Demand::More;
        for text in lines {
            match self.read_line(&text) {
                Demand::More => {}
                Demand::Enough => return Demand::Enough,
                renewed @ Demand::MoreWithin(_) => demand = renewed,
            }
        }
        demand
    }

    fn read_line(&mut self, text: &str) -> Demand {
        let (rows, cols) = (self.task.maze.rows(), self.task.maze.cols());
        self.line += 1;
        let said = line::read(text, cols);
        if self.transcript.is_over_at(&said) {
            match self.wanted {
                None => return self.stop(Err(JudgeError::SeveralRuns { line: self.line })),
                Some(wanted) if wanted == self.run => return self.stop(Ok(())),
                Some(_) => (self.transcript, self.run) = (self.transcript.next_run(), self.run + 1),
            }
        }
        let Self { transcript, follower, .. } = self;
        let is_news =
            !follower.has_strayed() && !matches!(said, Said::Nothing | Said::Opening | Said::Crash);
        let tries = transcript.tries.len();
        transcript.add(said, self.line, text, rows);
        let is_wanted = self.wanted.is_none_or(|wanted| wanted == self.run);
        let new_try = transcript.tries.get(tries).filter(|_| is_wanted);
        if let Some(tried) = new_try {
            follower.follow(tried.value);
        }
        // An earlier run may repeat itself as much as the recursive exercise does.
        let weight = if is_wanted || transcript.tries.len() == tries {
            1 + text.len() / 100
        } else {
            usize::from(self.line.is_multiple_of(1000))
        };
        self.idle_lines =
            if new_try.is_some() && !follower.has_strayed() { 0 } else { self.idle_lines + weight };
        let strays = if is_wanted { transcript.tries.len() - follower.matched } else { 0 };
        // Enough for any search that ends to show how it goes wrong.
        let plenty = 10 * rows * cols + 500;
        if strays > plenty || self.idle_lines > MOST_IDLE_LINES + plenty {
            self.cut_short()
        } else if is_news {
            Demand::MoreWithin(if follower.has_strayed() { GRACE } else { Duration::MAX })
        } else {
            Demand::More
        }
    }

    fn cut_short(&mut self) -> Demand {
        self.transcript.is_cut_short = true;
        self.stop(Ok(()))
    }

    fn stop(&mut self, result: Result<(), JudgeError>) -> Demand {
        self.stopped = Some(result);
        Demand::Enough
    }
}
