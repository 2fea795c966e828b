//! What is said while an exam runs.

use std::fmt::{self, Display, Formatter};

use crate::app::{
    exam::{ExamProgress, ExerciseVote},
    words::counted,
};

impl Display for ExamProgress {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Building => write!(out, "building"),
            Self::Recognised { exercise, prompt } => {
                let name = &exercise.name;
                match prompt {
                    Some(prompt) => write!(out, "the program's menu says \"{prompt}\""),
                    None => write!(out, "the program shows neither exercise's menu"),
                }?;
                let how = if prompt.is_none() { ", with each maze on standard input" } else { "" };
                write!(out, ", so it is tested as --exercise {name}{how}")
            }
            Self::Running { number, total, name } => {
                write!(out, "maze {number} of {total}: {name}")
            }
            Self::Recording => write!(out, "recording the program on that maze, to find the line"),
            Self::Shrinking { open_cells } => {
                write!(out, "shrinking a maze that fails: {}", counted(*open_cells, "open cell"))
            }
        }
    }
}

impl Display for ExerciseVote {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let name = &self.exercise.name;
        if self.exercise.run.menu.is_empty() {
            write!(out, "neither exercise's menu is in the majority")?;
        } else {
            let (votes, examined) = (self.votes, counted(self.examined, "program"));
            write!(out, "{votes} of {examined} showed the {name} exercise's menu")?;
        }
        write!(out, ", so all were graded as --exercise {name}")
    }
}
