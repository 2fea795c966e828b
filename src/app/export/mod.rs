//! Pictures of a run, for slides and handouts.
//!
//! ```text
//! Track -> Sheet (rectangles and text) -> SVG, or pixels -> PNG or GIF
//! ```

mod animation;
mod compose;
mod raster;
mod sheet;
mod svg;

pub use animation::gif;
pub use compose::{Paper, compose};
pub use raster::png;
pub use svg::svg;
