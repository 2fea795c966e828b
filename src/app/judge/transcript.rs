//! Gathers what one run of a program printed.

use std::{
    mem,
    time::{Duration, Instant},
};

use color_eyre::eyre::{Result, bail};

use super::{
    Task,
    follow::Follower,
    line::{self, Said, Way},
    stream::{Next, Stream},
};
use crate::{app::numbers::counted, engine::Position};

/// Once a line is wrong, the rest only helps to name the cause, and is not worth a long wait.
const GRACE: Duration = Duration::from_secs(2);
/// So many lines with nothing new to judge are a menu that has run out of input.
const MOST_IDLE_LINES: usize = 50_000;

/// Something, and the number of the line that said it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct At<T> {
    pub line: usize,
    pub value: T,
}

pub type Grid = Vec<At<Vec<u8>>>;

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub tries: Vec<At<Position>>,
    pub verdict: Option<At<bool>>,
    pub path: Vec<At<(Position, Way)>>,
    /// The line that announces a path.
    pub path_heading: Option<usize>,
    /// The untouched maze, if it was printed first.
    pub before: Grid,
    pub grid: Grid,
    /// The line that announces the final grid.
    pub grid_heading: Option<usize>,
    pub count: Option<At<Option<usize>>>,
    pub crash: Option<At<String>>,
    /// Whether the program was still going, or hanging, when reading stopped.
    pub is_cut_short: bool,
    has_opened: bool,
    /// The same verdict again, after a whole result: a summary, unless another result follows.
    echo: Option<At<bool>>,
    /// The rows of a grid that is still being printed.
    rows: Grid,
}

impl Transcript {
    pub fn has_evidence(&self) -> bool {
        !(self.tries.is_empty() && self.path.is_empty() && self.grid.is_empty())
            || self.verdict.is_some()
            || self.count.is_some()
            || self.crash.is_some()
    }

    pub fn tried(&self) -> Vec<Position> {
        self.tries.iter().map(|tried| tried.value).collect()
    }

    pub fn said_solved(&self) -> Option<bool> {
        self.verdict.map(|verdict| verdict.value)
    }

    fn has_result(&self) -> bool {
        self.count.is_some()
            || (self.verdict.is_some() && !(self.grid.is_empty() && self.rows.is_empty()))
    }

    /// Whether `said` belongs to the next run.
    fn is_over_at(&self, said: &Said) -> bool {
        let has_result = self.has_result();
        let restarts =
            |cell: &Position| self.tries.first().is_some_and(|first| first.value == *cell);
        match said {
            // `solve --steps` prints its tries before its opening.
            Said::Opening => self.verdict.is_some() || (self.has_opened && self.has_evidence()),
            Said::Try(cell) => has_result || (self.verdict.is_some() && restarts(cell)),
            Said::Cells(cells) => has_result && cells.first().is_some_and(restarts),
            Said::Verdict(value) => has_result && self.said_solved() == Some(!value),
            Said::Leg(..) | Said::GridRow(_) => self.echo.is_some(),
            _ => false,
        }
    }

    fn add(&mut self, said: Said, line: usize, text: &str, rows: usize) {
        if !matches!(said, Said::GridRow(_)) && !text.trim().is_empty() {
            self.end_grid(rows);
        }
        match said {
            Said::Try(value) => self.add_try(At { line, value }),
            Said::Cells(cells) => match *cells {
                [value] if self.verdict.is_none() && self.path_heading.is_none() => {
                    self.add_try(At { line, value });
                }
                _ => {
                    self.path.extend(
                        cells.into_iter().map(|cell| At { line, value: (cell, Way::Unsaid) }),
                    );
                }
            },
            Said::Leg(cell, direction) => self.path.push(At { line, value: (cell, direction) }),
            Said::PathHeading => self.path_heading = Some(line),
            // Of two that disagree, the program has the last word.
            Said::Verdict(value) if self.said_solved() != Some(value) => {
                self.verdict = Some(At { line, value });
            }
            Said::Verdict(value) if self.has_result() => self.echo = Some(At { line, value }),
            Said::Count(value) => self.count = Some(At { line, value }),
            Said::GridRow(value) => {
                self.rows.push(At { line, value });
                // An extra row stays with its grid; only a line that is not a row, or a gap, ends it.
                if self.rows.len() == rows + 1 && line > self.rows[rows - 1].line + 1
                    || self.rows.len() == 2 * rows
                {
                    let next = self.rows.split_off(rows);
                    self.end_grid(rows);
                    self.rows = next;
                }
            }
            Said::GridHeading => self.grid_heading = Some(line),
            Said::Opening => self.has_opened = true,
            // Python names the error last, and Java first.
            Said::Crash
                if self.crash.as_ref().is_none_or(|crash| crash.value.starts_with("Traceback")) =>
            {
                let line = self.crash.as_ref().map_or(line, |crash| crash.line);
                self.crash = Some(At {
                    line,
                    value: text
                        .trim()
                        .chars()
                        .filter(|letter| !letter.is_control())
                        .take(200)
                        .collect(),
                });
            }
            Said::Verdict(_) | Said::Crash | Said::Nothing => {}
        }
    }

    fn add_try(&mut self, tried: At<Position>) {
        self.tries.push(tried);
        // A grid that is followed by more searching was only a progress report.
        self.grid.clear();
    }

    fn end_grid(&mut self, rows: usize) {
        let grid = mem::take(&mut self.rows);
        let has_marks = grid.iter().any(|row| row.value.iter().any(|mark| b"xO".contains(mark)));
        if grid.is_empty() || (2 * grid.len() <= rows && self.grid_heading.is_none()) {
            return;
        }
        if has_marks || self.verdict.is_some() || self.grid_heading.is_some() {
            self.grid = grid;
        } else if self.before.is_empty() && grid.len() == rows {
            self.before = grid;
        }
    }
}

/// Reads run number `wanted`, or the only run, following its "Trying" lines as they come.
pub fn read(
    task: Task<'_>,
    mut stream: Stream,
    wanted: Option<usize>,
) -> Result<(Transcript, Follower<'_>)> {
    let (rows, cols) = (task.maze.rows(), task.maze.cols());
    // Enough for any search that ends to show how it goes wrong.
    let plenty = 10 * rows * cols + 500;
    let (mut transcript, mut follower, mut run) = (Transcript::default(), Follower::new(task), 1);
    let patience = stream.patience;
    let wait = |most: Duration| patience.map(|patience| Instant::now() + patience.min(most));
    let (mut deadline, mut idle_lines) = (wait(Duration::MAX), 0);

    for line in 1.. {
        let text = match stream.next(deadline)? {
            Next::Line(text) => text,
            next => {
                transcript.is_cut_short = matches!(next, Next::TimedOut);
                break;
            }
        };
        let said = line::read(&text, cols);
        if transcript.is_over_at(&said) {
            match wanted {
                None => bail!(
                    "the transcript holds several runs, the second from line {line}: pick one with --run N"
                ),
                Some(wanted) if wanted == run => break,
                Some(_) => {
                    (transcript, run) =
                        (Transcript { verdict: transcript.echo, ..Transcript::default() }, run + 1);
                }
            }
        }
        let (was_right, tries) = (!follower.has_strayed(), transcript.tries.len());
        let is_news = !matches!(said, Said::Nothing | Said::Opening | Said::Crash);
        transcript.add(said, line, &text, rows);
        let is_wanted = wanted.is_none_or(|wanted| wanted == run);
        let new_try = transcript.tries.get(tries).filter(|_| is_wanted);
        if let Some(tried) = new_try {
            follower.follow(tried.value);
        }
        if was_right && is_news {
            deadline = wait(if follower.has_strayed() { GRACE } else { Duration::MAX });
        }
        // An earlier run may repeat itself as much as the recursive exercise does.
        let weight = if is_wanted || transcript.tries.len() == tries {
            1 + text.len() / 100
        } else {
            usize::from(line % 1000 == 0)
        };
        idle_lines =
            if new_try.is_some() && !follower.has_strayed() { 0 } else { idle_lines + weight };
        let strays = if is_wanted { transcript.tries.len() - follower.matched } else { 0 };
        if strays > plenty || idle_lines > MOST_IDLE_LINES + plenty {
            transcript.is_cut_short = true;
            break;
        }
    }
    transcript.end_grid(rows);
    match wanted {
        Some(wanted) if wanted > run => {
            bail!("--run {wanted}: the transcript holds only {}", counted(run, "run"))
        }
        _ if transcript.has_evidence() => Ok((transcript, follower)),
        _ if transcript.is_cut_short => bail!(
            "nothing to judge: the program kept running without printing a result (see --timeout)"
        ),
        _ => bail!(
            "nothing to judge: the transcript has no \"Trying\" line, path, final grid, verdict or step count"
        ),
    }
}
