//! Tells where one run ends and the next begins, and keeps the one that is wanted.

use std::mem;

use super::{
    At, JudgeError, Transcript,
    block::Block,
    crash::CrashReader,
    gather::Gatherer,
    line::{self, Said},
};
use crate::app::model::{Part, Task};

/// What a line has added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineNews {
    Nothing,
    /// Perhaps a row of a grid.
    Row,
    Claim,
    /// The wanted run is over.
    Done,
}

#[derive(Debug)]
pub struct Runs<'a> {
    task: Task<'a>,
    wanted: Option<usize>,
    number: usize,
    block: Block<'a>,
    crashes: CrashReader,
    run: Gatherer<'a>,
    signs: RunSigns,
}

/// What the output has shown of where this run begins and ends.
#[derive(Debug, Default)]
struct RunSigns {
    has_opened: bool,
    has_exercise_verdict: bool,
    /// The menu has come back after the verdict.
    has_closed: bool,
    /// A repeat of the verdict after a whole result. It begins a new run only if a result follows.
    echo: Option<At<bool>>,
}

impl<'a> Runs<'a> {
    /// Keeps the run with this number, or else the only one.
    pub fn new(task: Task<'a>, wanted: Option<usize>) -> Self {
        let (crashes, signs) = Default::default();
        let (block, run) = (Block::new(task), Gatherer::new(task));
        Self { task, wanted, number: 1, block, crashes, run, signs }
    }

    /// The run that is being read, so far.
    pub fn current(&self) -> &Transcript {
        &self.run.transcript
    }

    pub fn is_at_wanted(&self) -> bool {
        self.wanted.is_none_or(|wanted| wanted == self.number)
    }

    /// Reads one line, whose escape codes must already be removed.
    pub fn read_line(&mut self, line: usize, text: &str) -> Result<LineNews, JudgeError> {
        let is_crash = self.crashes.take(line, text);
        match if is_crash { Said::Nothing } else { line::read(text, self.task.maze) } {
            Said::Row => {
                let grids = self.block.add(line, text);
                self.run.prose.read(line, text);
                let least = if text.trim().is_empty() { LineNews::Nothing } else { LineNews::Row };
                Ok(self.add_all(grids)?.max(least))
            }
            value => {
                let may_prompt = !is_crash && matches!(value, Said::Opening | Said::Nothing);
                let grids = self.block.end();
                let is_prose = !is_crash && !matches!(value, Said::Try(_) | Said::Leg(..));
                let is_solved = matches!(value, Said::Verdict { solved: true, .. });
                let more = is_solved.then(|| line::after_verdict(text)).flatten();
                let said = [value].into_iter().chain(more).map(|value| At { line, value });
                let mut news = self.add_all(grids.into_iter().chain(said))?;
                if is_prose && news != LineNews::Done && self.run.prose.read(line, text) {
                    news = LineNews::Claim;
                }
                match may_prompt.then(|| line::after_prompt(text, self.task.maze)).flatten() {
                    Some(rest) if news != LineNews::Done => self.read_line(line, rest),
                    _ => Ok(news),
                }
            }
        }
    }

    pub fn finish(mut self) -> Result<Transcript, JudgeError> {
        let grids = self.block.end();
        self.add_all(grids)?;
        match self.wanted {
            Some(wanted) if wanted > self.number => {
                Err(JudgeError::NoSuchRun { wanted, runs: self.number })
            }
            _ => Ok(Transcript { crash: self.crashes.crash, ..self.run.finish() }),
        }
    }

    fn add_all(
        &mut self,
        said: impl IntoIterator<Item = At<Said>>,
    ) -> Result<LineNews, JudgeError> {
        let mut news = LineNews::Nothing;
        for said in said {
            // Before its maze, a prompt such as "See if it can be solved:" is no verdict.
            if matches!(said.value, Said::Opening | Said::Try(_))
                && self.task.exercise.mode().is_some()
                && !self.signs.has_exercise_verdict
                && self.current().claims().eq([Part::Verdict])
            {
                self.run.transcript.verdict = None;
            }
            // After the exercise's own verdict, "No more mazes to solve" is a farewell.
            if matches!(said.value, Said::Verdict { in_exercise_words: false, .. })
                && self.signs.has_exercise_verdict
                && self.task.exercise.mode().is_some()
            {
                continue;
            }
            if self.begins_a_run(&said.value) {
                match self.wanted {
                    None => return Err(JudgeError::SeveralRuns { line: said.line }),
                    Some(wanted) if wanted == self.number => return Ok(LineNews::Done),
                    Some(_) => self.next_run(),
                }
            }
            self.note_signs(&said);
            if !matches!(said.value, Said::Nothing | Said::Opening | Said::Menu) {
                news = LineNews::Claim;
            }
            self.run.add(said);
        }
        Ok(news)
    }

    fn next_run(&mut self) {
        (self.run, self.crashes) = (Gatherer::new(self.task), CrashReader::default());
        self.run.transcript.verdict = mem::take(&mut self.signs).echo;
        self.number += 1;
    }

    fn has_result(&self) -> bool {
        let run = self.current();
        run.has(Part::Count) || (run.has(Part::Verdict) && run.has(Part::Grid))
    }

    fn note_signs(&mut self, said: &At<Said>) {
        match said.value {
            Said::Opening => self.signs.has_opened = true,
            Said::Menu => self.signs.has_closed |= self.current().has(Part::Verdict),
            Said::Verdict { solved, in_exercise_words } => {
                self.signs.has_exercise_verdict |= in_exercise_words;
                if self.has_result() && self.current().said_solved() == Some(solved) {
                    self.signs.echo = Some(At { line: said.line, value: solved });
                }
            }
            _ => {}
        }
    }

    fn begins_a_run(&self, said: &Said) -> bool {
        let (run, signs, has_result) = (self.current(), &self.signs, self.has_result());
        let has_verdict = run.has(Part::Verdict);
        let restarts = |cell| run.tries.first().is_some_and(|first| first.value == cell);
        // Whoever asks for a run by number has said that there are several.
        let expects_several = self.wanted.is_some();
        match said {
            // `solve --steps` prints its tries before its opening.
            Said::Opening => has_verdict || (signs.has_opened && run.has_evidence()),
            Said::Try(cell) => signs.has_closed || has_result || (has_verdict && restarts(*cell)),
            Said::Place(place) => {
                (signs.has_closed || has_result) && !place.is_remark() && restarts(place.cell)
            }
            Said::Verdict { solved, in_exercise_words } => {
                signs.has_closed
                    || (has_result && run.said_solved() == Some(!solved))
                    || (expects_several && *in_exercise_words && signs.has_exercise_verdict)
            }
            Said::Leg(..) | Said::Cells(_) => signs.has_closed || signs.echo.is_some(),
            Said::Grid(grid) => {
                signs.has_closed
                    || signs.echo.is_some()
                    || (expects_several && has_verdict && run.has(Part::Grid) && grid.has_marks())
            }
            _ => false,
        }
    }
}
