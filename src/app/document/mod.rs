//! An open maze, where it came from, and the options that apply to it.

pub(crate) mod backtracks;
mod file_name;
pub(crate) mod generate_command;
mod overrides;
mod roles;
mod source;

pub use file_name::FileName;
pub use overrides::Overrides;
pub use roles::Roles;
pub use source::{Document, Source, Unreadable};
