//! What a student is told about their submission.

use itertools::Itertools;

use crate::app::{
    exam::{ExamError, ExamResult},
    words::counted,
};

const MOST_REMARKS: usize = 10;
const SEAL: &str = "Written by mazestep ";

/// `remarks` say which file was started, and which were left out.
pub fn feedback(
    name: &str,
    remarks: &[String],
    outcome: Result<&ExamResult, &ExamError>,
) -> String {
    let more = remarks.len().saturating_sub(MOST_REMARKS);
    let more = (more > 0).then(|| format!("(and {})", counted(more, "more file")));
    let heading = [format!("Submission: {name}")];
    let heading = heading.iter().chain(remarks.iter().take(MOST_REMARKS)).chain(&more).join("\n");
    match outcome {
        Ok(result) => format!("{heading}\n\n{result}"),
        Err(ExamError::NotBuilt(reason)) => format!("{heading}\n\nNot built: {reason}\n"),
        Err(ExamError::Prevented(reason)) => format!("{heading}\n\nNot tested: {reason}\n"),
    }
}

/// Adds a last line with a checksum, which shows later whether a teacher has written in the file.
pub fn sealed(feedback: &[u8]) -> Vec<u8> {
    [feedback, format!("\n{SEAL}({:08x})\n", crc32fast::hash(feedback)).as_bytes()].concat()
}

/// Whether `file` is feedback as it was written, so that replacing it loses nothing.
pub fn is_untouched(file: &[u8]) -> bool {
    let length = file.len().saturating_sub(sealed(&[]).len());
    sealed(&file[..length]) == file
}
