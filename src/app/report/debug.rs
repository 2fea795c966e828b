//! What `debug` prints, for a person and for a script.

use std::{collections::HashMap, fmt};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{
    app::{
        recording::{Ending, Stop},
        rules::{Analysis, program::Finding},
        words::counted,
    },
    engine::{Maze, Position},
};

/// A larger maze is left to the screen.
const LARGEST_SHOWN: usize = 60;

impl Analysis {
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

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Analysis { recording, search, findings, .. } = self;
        let maze = search.as_ref().map(|search| &search.layout.maze);
        let pair = |cell: &Position| [cell.row, cell.col];
        let finding = |finding: &Finding| {
            json!({
                "cause": finding.cause,
                "file": recording.file_name(finding.line),
                "line": finding.line.number,
                "step": finding.step,
                "message": self.message(finding),
            })
        };
        json!({
            "ending": match recording.ending {
                Ending::Finished => "finished",
                Ending::Crashed { .. } => "crashed",
                Ending::Stopped(_) => "limit",
            },
            "output": recording.output,
            "rows": maze.map(Maze::rows),
            "cols": maze.map(Maze::cols),
            "grid": maze.map_or(Vec::new(), |maze| drawn(maze, &HashMap::new())),
            "start": search.as_ref().map(|search| pair(&search.start)),
            "entered": search.iter().flat_map(|search| &search.entered).map(pair).collect::<Vec<_>>(),
            "findings": findings.iter().map(finding).collect::<Vec<_>>(),
        })
        .serialize(serializer)
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Analysis { recording, search, findings, .. } = self;
        let mut summary = String::from(self.how_it_ends());
        if let Some(search) = search {
            let (maze, fault) = (&search.layout.maze, findings.first().and_then(|it| it.cell));
            if maze.rows().max(maze.cols()) <= LARGEST_SHOWN {
                let mut marks: HashMap<_, _> = search.entered.iter().map(|&it| (it, 'o')).collect();
                marks.insert(search.start, 'S');
                marks.extend(fault.zip(Some('!')));
                drawn(maze, &marks).iter().try_for_each(|row| writeln!(f, "  {row}"))?;
                writeln!(f, "  S start   o entered{}\n", fault.map_or("", |_| "   ! fault"))?;
            }
            let entered = counted(search.entered.len(), "cell");
            summary = format!("{summary} Its search entered {entered}.");
        }
        writeln!(f, "{summary}")?;
        for finding @ Finding { cause, line, step, .. } in findings {
            writeln!(f, "\n{} ({cause}, step {step})", self.message(finding))?;
            writeln!(f, "  {} | {}", line.number, recording.text_of(*line))?;
        }
        if findings.is_empty() && search.is_some() {
            writeln!(f, "No fault was found in this run.")?;
        }
        Ok(())
    }
}

/// The maze's rows in `#` and `.`, with `marks` drawn over them.
fn drawn(maze: &Maze, marks: &HashMap<Position, char>) -> Vec<String> {
    let letter = |cell| *marks.get(&cell).unwrap_or(if maze.is_wall(cell) { &'#' } else { &'.' });
    let row = |row| (0..maze.cols() as i32).map(|col| letter(Position::new(row, col))).collect();
    (0..maze.rows() as i32).map(row).collect()
}
