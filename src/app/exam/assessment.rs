//! What came of one submission.

use super::{ExamError, ExamResult};

#[derive(Debug)]
pub struct Assessment {
    pub name: String,
    /// The file that was started.
    pub program: Option<String>,
    /// Each file that was not copied, with the reason.
    pub left_out: Vec<String>,
    pub examination: Result<ExamResult, ExamError>,
}

impl Assessment {
    pub fn result(&self) -> Option<&ExamResult> {
        self.examination.as_ref().ok()
    }
}
