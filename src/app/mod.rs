//! The debugger, with no I/O, clock, path or terminal of its own. A host gives it [`Input`] and
//! the time, and carries out its [`Effect`]s.

#[cfg(feature = "cli")]
pub(crate) mod class;
pub mod debug;
pub(crate) mod document;
// Only the command line can run a program.
#[cfg(feature = "cli")]
pub(crate) mod exam;
// Only the command line makes pictures, and their font would weigh on any other host.
#[cfg(feature = "cli")]
pub(crate) mod export;

pub(crate) mod job;
pub(crate) mod judge;
pub(crate) mod words;

pub(crate) mod scene;
pub(crate) mod track;
pub(crate) mod ui;

pub use document::{Document, FileName, Overrides, Source};
pub use judge::{Demand, Exercise, JudgeError, Report, Task, TranscriptReader, judge_output};
pub use scene::{Background, Colour};

pub use ui::{
    Activity, App, Button, Colours, Host, Pin, Theme,
    effect::{Effect, Replace, Save, SaveError},
    input::{Gesture, Input, Key},
};
