//! The screen.
//!
//! ```text
//! Input --> Action --> App --> Effect, and draw(&App)
//! ```

mod action;
mod app;
mod dialog;
pub mod effect;
pub mod input;
mod keymap;
mod lane;
mod notice;
mod panes;
mod playback;
mod screens;
mod seek;
mod stage;
mod story;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;
mod yardstick;

pub use app::{Activity, App};
pub use screens::run::Pin;
pub use theme::Theme;
