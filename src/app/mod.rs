//! The debugger, with no I/O, clock, path or terminal of its own. A host gives it [`Input`] and
//! the time, and carries out its [`Effect`]s.
//!
//! Each folder uses only those that are listed before it here. `tests/layers.rs` holds that order.

pub(crate) mod words;

pub mod model;

pub mod recording;

pub(crate) mod infer;

pub(crate) mod evidence;

pub mod transcript;

pub mod rules;

// Only the command line can run a program.
#[cfg(feature = "cli")]
pub(crate) mod exam;

pub(crate) mod view;

pub mod report;

// Only the command line makes pictures, and their font would weigh on any other host.
#[cfg(feature = "cli")]
pub(crate) mod export;

pub(crate) mod ui;

pub use model::{Document, FileName, Overrides, Source};
pub use ui::{
    Activity, App, Button, Colours, Host, Theme,
    effect::{Effect, Place, Replace, Save, SaveError},
    input::{Gesture, Input, Key},
};
pub use view::scene::{Background, Colour};
