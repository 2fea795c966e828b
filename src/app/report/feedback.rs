//! What a student is told about their submission.

use std::fmt::{self, Display, Formatter};

use crate::app::{
    exam::{Assessment, ExamError},
    words::counted,
};

const MOST_FILES_NAMED: usize = 10;
const OPENING: &str = "Submission: ";
const RESULTS: [&str; 3] = ["\n\nPassed ", "\n\nNot built: ", "\n\nNot tested: "];

/// Whether `text` is feedback that was written before, and no note of the teacher's own.
pub fn is_feedback(text: &str) -> bool {
    text.starts_with(OPENING) && RESULTS.iter().any(|result| text.contains(result))
}

impl Display for Assessment {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{OPENING}{}", self.name)?;
        if let Some(program) = &self.program {
            writeln!(out, "Program: {program}")?;
        }
        for file in self.left_out.iter().take(MOST_FILES_NAMED) {
            writeln!(out, "Left out {file}")?;
        }
        if let more @ 1.. = self.left_out.len().saturating_sub(MOST_FILES_NAMED) {
            writeln!(out, "Left out {}", counted(more, "more file"))?;
        }
        match &self.examination {
            Ok(result) => write!(out, "\n{result}"),
            Err(ExamError::NotBuilt(reason)) => writeln!(out, "\nNot built: {reason}"),
            Err(ExamError::Prevented(reason)) => writeln!(out, "\nNot tested: {reason}"),
        }
    }
}
