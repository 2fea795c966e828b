//! The debugger, with no I/O, clock, path or terminal of its own. A host gives it [`Input`] and
//! the time, and carries out its [`Effect`]s.

pub(crate) mod document;
pub(crate) mod export;
pub(crate) mod generate_command;
pub(crate) mod job;
pub(crate) mod judge;
pub(crate) mod numbers;
pub(crate) mod overrides;
pub(crate) mod scene;
pub(crate) mod track;
pub(crate) mod ui;

pub use document::{Document, FileName, Source};
pub use judge::{Demand, JudgeError, Report, Task, TranscriptReader};
pub use overrides::Overrides;
pub use ui::{
    Activity, App, Theme,
    effect::{Effect, Replace, Save, SaveError},
    input::{Gesture, Input, Key},
};
