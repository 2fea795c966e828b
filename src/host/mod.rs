//! The app's host on a computer: the terminal, files and the clock.

pub mod background;
mod child;
pub mod class;
mod colours;
mod editor;
pub mod exam;
pub mod exercise;
pub mod files;
pub mod fonts;
pub mod kept_input;
mod keyboard;
pub mod language;
pub mod output;
mod pseudo_terminal;
pub mod record;
pub mod save;
pub mod screen;
pub mod signals;
mod terminal;
pub mod transcript_feed;
pub mod watcher;
pub mod work;
pub mod workplace;
