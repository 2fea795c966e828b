//! The screens: each holds its state, acts on actions, and draws itself from panes.

pub mod editor;
pub mod generator;
pub mod import;
pub mod run;
pub mod selector;
pub mod side_by_side;
pub mod tour;
pub mod workspace;
