//! The app's host on a computer: the terminal, files and the clock.

mod background;
mod child;
pub mod class;
mod colours;
pub mod exam;
pub mod exercise;
pub mod files;
pub mod fonts;
mod keyboard;
pub mod language;
pub mod output;
pub mod record;
pub mod save;
pub mod screen;
pub mod signals;
mod terminal;
pub mod transcript_feed;
pub mod work;
pub mod workplace;
