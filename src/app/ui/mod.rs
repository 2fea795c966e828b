//! The screen.
//!
//! ```text
//! Input --> Action --> App --> Effect, and draw(&App)
//! ```

mod action;
mod app;

mod dialog;
pub mod effect;
mod host;
pub mod input;
mod keymap;
mod notice;
mod panes;
mod playback;
mod player;
mod regions;
mod screens;
mod seek;
mod setting;

#[cfg(test)]
mod tests;
mod theme;
mod viewport;

pub use app::{Activity, App};
pub use host::Host;
pub use keymap::Button;
pub use theme::{Colours, Theme};
