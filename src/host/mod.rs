//! The app's host on a computer: the terminal, files and the clock.

mod events;
pub mod files;
pub mod save;
pub mod screen;
pub mod stderr;
mod terminal;
pub mod transcript_feed;
