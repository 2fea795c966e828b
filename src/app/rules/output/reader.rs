//! Takes a program's output as it comes, and knows when to stop: the program may never end, or may
//! fall silent without ending.

use std::{num::NonZeroUsize, time::Duration};

use super::{Judgement, watcher::TryWatcher};
use crate::app::{
    model::{AnswerForm, Cause, Task},
    transcript::{JudgeError, LineNews, LineSplitter, MOST_CELLS, Runs, Transcript, stated},
    words::without_escape_codes,
};

/// Once a line is wrong, the rest only helps to name the cause, and is not worth a long wait.
const GRACE: Duration = Duration::from_secs(2);
/// This many lines with nothing new to judge mean a menu that has run out of input.
const MOST_IDLE_LINES: usize = 50_000;
/// A long line counts as one more idle line for every this many bytes.
const BYTES_TO_A_LINE: usize = 100;
/// No more tries than this are read after a wrong one, however large the maze.
const MOST_STRAYS: usize = 50_000;
/// This much of the output is kept, to be shown beside its replay.
const MOST_KEPT_BYTES: usize = 4 << 20;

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

/// One run's output, and what was made of it.
#[derive(Clone, Debug)]
pub struct Judged {
    pub(crate) transcript: Transcript,
    pub(crate) judgement: Judgement,
    /// The start of the output.
    pub(crate) text: String,
}

impl Judged {
    /// The likely cause of the fault, or `None` if the output is right.
    pub fn cause(&self) -> Option<Cause> {
        match &self.judgement {
            Judgement::Right { .. } => None,
            Judgement::Wrong { diagnosis, .. } => Some(diagnosis.cause),
        }
    }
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
) -> Result<Judged, JudgeError> {
    let mut reader = TranscriptReader::new(task, None);
    let mut chunks = output.chunks(1 << 16);
    if chunks.all(|chunk| reader.feed(chunk) != Demand::Enough) && was_cut_short {
        // Its last line may end in the middle of a number, so that is left unread.
        let _ = reader.stop(StopReason::CutShort);
        reader.splitter = LineSplitter::default();
    }
    reader.finish()
}

/// Reads one run of a program, following its tries as they come.
pub struct TranscriptReader<'a> {
    task: Task<'a>,
    splitter: LineSplitter,
    runs: Runs<'a>,
    watcher: TryWatcher<'a>,
    text: String,
    /// The number of the last line, and how many lines have brought nothing new.
    line: usize,
    idle_lines: usize,
    /// How many lines could have been rows of a grid.
    rows: usize,
    stopped: Option<StopReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StopReason {
    RunIsOver,
    CutShort,
    Failed(JudgeError),
}

impl<'a> TranscriptReader<'a> {
    /// A reader of the run with this number, or else of the only one.
    pub fn new(task: Task<'a>, run: Option<NonZeroUsize>) -> Self {
        Self {
            task,
            splitter: LineSplitter::default(),
            runs: Runs::new(task, run.map(NonZeroUsize::get)),
            watcher: TryWatcher::new(task),
            text: String::new(),
            line: 0,
            idle_lines: 0,
            rows: 0,
            stopped: None,
        }
    }

    /// Takes the next bytes, which may be cut anywhere.
    pub fn feed(&mut self, chunk: &[u8]) -> Demand {
        let lines = self.splitter.feed(chunk);
        self.read_lines(lines)
    }

    /// Tells the reader that the deadline has passed. An unfinished line may still earn more time.
    pub fn time_out(&mut self) -> Demand {
        let unfinished = self.splitter.take_unfinished();
        match self.read_lines(unfinished) {
            Demand::More => self.stop(StopReason::CutShort),
            demand => demand,
        }
    }

    /// Judges the run, once the input has ended or the reader has had [`Demand::Enough`].
    ///
    /// # Errors
    ///
    /// If there is not exactly one run to judge, or it can be shown neither right nor wrong.
    pub fn finish(mut self) -> Result<Judged, JudgeError> {
        let last_line = self.splitter.take_unfinished();
        let _ = self.read_lines(last_line);
        let Self { task, runs, watcher, text, stopped, .. } = self;
        drop(watcher);
        if let Some(StopReason::Failed(error)) = stopped {
            return Err(error);
        }
        let mut transcript = match task.exercise.answer.form {
            AnswerForm::Any => runs.finish()?,
            _ => stated::read(task, &text),
        };
        transcript.is_cut_short = stopped == Some(StopReason::CutShort);
        let judgement = super::judge(task, &transcript)?;
        Ok(Judged { transcript, judgement, text })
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

    fn read_line(&mut self, raw: &str) -> Demand {
        // A C program may print a string's terminator, which nobody sees.
        let text = without_escape_codes(raw).replace('\0', "");
        self.line += 1;
        // An answer in a stated form is looked for at the end, in all of the output.
        let is_stated = self.task.exercise.answer.form != AnswerForm::Any;
        if is_stated || self.text.len() < MOST_KEPT_BYTES {
            self.text.extend([&text, "\n"]);
        }
        if is_stated {
            return Demand::More;
        }
        let (was_sound, run) = (self.watcher.strays() == 0, self.runs.current());
        let (tries, legs) = (run.tries.len(), run.path.len());
        let news = match self.runs.read_line(self.line, &text) {
            Ok(LineNews::Done) => return self.stop(StopReason::RunIsOver),
            Err(error) => return self.stop(StopReason::Failed(error)),
            Ok(news) => news,
        };
        let (maze, run) = (self.task.maze, self.runs.current());
        if self.runs.is_at_wanted() {
            self.watcher.follow(run);
        }
        let is_sound = self.watcher.strays() == 0;
        // A path that is still being printed moves on by one cell to a new one.
        let path_grows = run.path.len() > legs
            && run.path.len() <= maze.area()
            && run.path.last_chunk().is_some_and(|[two_back, last, new]| {
                last.value.direction_to(new.value).is_some() && two_back.value != new.value
            });
        self.rows += usize::from(news == LineNews::Row);
        // The untouched maze and the final grid, with as much again to spare.
        let is_due_row = news == LineNews::Row && self.rows <= 4 * maze.rows();
        if is_sound && (run.tries.len() > tries || path_grows) {
            self.idle_lines = 0;
        } else if !is_due_row {
            self.idle_lines += 1 + raw.len() / BYTES_TO_A_LINE;
        }

        // This many tries are enough for any search that ends to show how it goes wrong.
        let plenty = MOST_STRAYS.min(10 * maze.area() + 500);
        // Each try may get a remark as the calls return, and the path may be on one line.
        let most_idle = MOST_IDLE_LINES + plenty + self.watcher.sound + run.path.len().min(plenty);
        if run.tries.len() + run.path.len() >= MOST_CELLS {
            self.stop(StopReason::Failed(JudgeError::TooLong))
        } else if self.watcher.strays() > plenty || self.idle_lines > most_idle {
            self.stop(StopReason::CutShort)
        } else if was_sound && (news == LineNews::Claim || is_due_row) {
            Demand::MoreWithin(if is_sound { Duration::MAX } else { GRACE })
        } else {
            Demand::More
        }
    }

    fn stop(&mut self, stop: StopReason) -> Demand {
        self.stopped = Some(stop);
        Demand::Enough
    }
}
