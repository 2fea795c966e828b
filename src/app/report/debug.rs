//! What `debug` prints, for a person and for a script.

use std::fmt;

use serde::Serialize;

use crate::{
    app::{
        model::Cause,
        recording::{Ending, Stop},
        rules::Analysis,
        words::counted,
    },
    engine::{Maze, Position},
};

/// A larger maze is left to the screen.
const LARGEST_SHOWN: usize = 60;

#[derive(Debug, Serialize)]
pub struct DebugReport<'a> {
    ending: &'static str,
    output: &'a str,
    rows: Option<usize>,
    cols: Option<usize>,
    grid: Vec<String>,
    start: Option<[i32; 2]>,
    entered: Vec<[i32; 2]>,
    findings: Vec<ReportedFinding<'a>>,
    #[serde(skip)]
    analysis: &'a Analysis,
}

#[derive(Debug, Serialize)]
struct ReportedFinding<'a> {
    cause: Cause,
    file: &'a str,
    line: u32,
    step: u32,
    message: String,
}

impl Analysis {
    pub fn report(&self) -> DebugReport<'_> {
        let (recording, search) = (&self.recording, self.search.as_ref());
        let maze = search.map(|search| &search.layout.maze);
        let pair = |cell: &Position| [cell.row, cell.col];
        let row =
            |walls: &[bool]| walls.iter().map(|&is_wall| if is_wall { '#' } else { '.' }).collect();
        DebugReport {
            ending: match recording.ending {
                Ending::Finished => "finished",
                Ending::Crashed { .. } => "crashed",
                Ending::Stopped(_) => "limit",
            },
            output: &recording.output,
            rows: maze.map(Maze::rows),
            cols: maze.map(Maze::cols),
            grid: maze.iter().flat_map(|maze| maze.wall_rows()).map(row).collect(),
            start: search.map(|search| pair(&search.start)),
            entered: search.iter().flat_map(|search| &search.entered).map(pair).collect(),
            findings: self
                .findings
                .iter()
                .map(|finding| ReportedFinding {
                    cause: finding.cause,
                    file: recording.file_name(finding.line),
                    line: finding.line.number,
                    step: finding.step,
                    message: self.message(finding),
                })
                .collect(),
            analysis: self,
        }
    }

    pub(crate) fn how_it_ends(&self) -> &'static str {
        match self.recording.ending {
            Ending::Finished => "It ran to its end.",
            Ending::Crashed { .. } => "It crashed.",
            Ending::Stopped(Stop::Circle) => {
                "It was stopped, since it was going round in a circle."
            }
            Ending::Stopped(Stop::Limit) => "It was stopped at the limit.",
            Ending::Stopped(Stop::Interrupted) => "It was interrupted.",
        }
    }
}

impl fmt::Display for DebugReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let analysis = self.analysis;
        let mut grid: Vec<Vec<u8>> = self.grid.iter().map(|row| row.clone().into_bytes()).collect();
        let fault = analysis.findings.first().and_then(|it| it.cell).map(|it| [it.row, it.col]);
        let entered = self.entered.iter().map(|&cell| (cell, b'o'));
        let marks = entered.chain(self.start.zip(Some(b'S'))).chain(fault.zip(Some(b'!')));
        for ([row, col], mark) in marks {
            if let Some(letter) =
                grid.get_mut(row as usize).and_then(|row| row.get_mut(col as usize))
            {
                *letter = mark;
            }
        }
        if self.rows.max(self.cols).is_some_and(|side| side <= LARGEST_SHOWN) {
            grid.iter().try_for_each(|row| writeln!(f, "  {}", String::from_utf8_lossy(row)))?;
            let fault = if fault.is_some() { "   ! fault" } else { "" };
            writeln!(f, "  S start   o entered{fault}\n")?;
        }
        let entered = self.rows.map_or(String::new(), |_| {
            format!(" Its search entered {}.", counted(self.entered.len(), "cell"))
        });
        writeln!(f, "{}{entered}", analysis.how_it_ends())?;
        for (finding, reported) in analysis.findings.iter().zip(&self.findings) {
            writeln!(
                f,
                "\n{} ({}, step {})",
                reported.message,
                finding.cause.name(),
                finding.step
            )?;
            writeln!(f, "  {} | {}", reported.line, analysis.recording.text_of(finding.line))?;
        }
        if self.findings.is_empty() && self.rows.is_some() {
            writeln!(f, "No fault was found in this run.")?;
        }
        Ok(())
    }
}
