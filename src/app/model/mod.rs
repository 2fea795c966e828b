//! What the rest of the app shares: an open maze, an exercise, and the causes of a fault.

mod advice;
#[cfg(feature = "cli")]
pub(crate) mod backtracks;
mod cause;
mod exercise;
mod file_name;
pub(crate) mod generate_command;
mod overrides;
mod permalink;
pub(crate) mod reach;
mod roles;
mod source;
mod task;
pub(crate) mod verdict;
mod walk;

pub use cause::Cause;
pub use exercise::{
    AnswerForm, AnswerRules, BUILT_IN_EXERCISES, Case, Ends, Exercise, ExerciseError,
    ExerciseFolder, GridMarks, MazeRules, Part, Pause, Points, ProgramInput, RunRules, Want,
};
pub use file_name::FileName;
pub use overrides::Overrides;
pub use permalink::Permalink;
pub use reach::{Cells, Exploration};
pub use roles::Roles;
pub use source::{Document, Source, Unreadable};
pub use task::{Syntax, Task};
pub use walk::{Visit, Walk, WalkEvent};
