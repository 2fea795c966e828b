//! Which part of a maze a pane shows, how large, and where on the screen.

mod geometry;
mod view;
mod zoom;

pub use geometry::{Geometry, nearest};
pub use view::View;
pub use zoom::Zoom;
