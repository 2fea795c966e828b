//! Pictures of a run, for slides and handouts.
//!
//! ```text
//! Track -> Sheet (rectangles, lines and text) -> SVG, or pixels -> PNG or GIF
//! ```

mod animation;
mod compose;
mod grid;
mod inks;
mod marks;
mod raster;
mod sheet;
mod stack;
mod svg;
mod symbols;
mod worksheet;

pub use animation::gif;
pub use compose::{bare, slide};
pub use raster::png;
pub use sheet::{Paper, Sheet};
pub use svg::svg;
pub use symbols::Symbols;
pub use worksheet::worksheet;
