//! The real program, run as users and their scripts run it.

#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod check;
mod commands;
mod corpus;
mod debug;
mod export;
mod generate;
mod grade;
mod gradescope;
mod maze_files;
mod maze_forms;
mod mutants;
mod powershell;
mod program;
#[cfg(unix)]
mod replacing;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod streams;
#[cfg(unix)]
mod terminal;
mod test;
mod tools;
#[cfg(windows)]
mod windows;
mod worksheet;
