//! A class's results: which exercise it was set, each one's feedback, and the sheet of grades.

mod assessment;
mod names;
mod poll;
mod sheet;

pub use assessment::{Assessment, Attempt, rows};
pub use names::feedback_files;
pub use poll::Poll;
pub use sheet::{Row, Standing, records, table};
