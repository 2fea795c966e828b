//! An open maze, where it came from, and the options that apply to it.

#[cfg(feature = "cli")]
pub(crate) mod backtracks;
mod file_name;
pub(crate) mod generate_command;
mod overrides;
mod permalink;
mod roles;
mod source;

pub use file_name::FileName;
pub use overrides::Overrides;
pub use permalink::Permalink;
pub use roles::Roles;
pub use source::{Document, Source, Unreadable};
