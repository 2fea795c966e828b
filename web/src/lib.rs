//! The browser as a host for the app. This is the half that needs no browser; `page/` is the rest.

mod frame;
mod keys;
#[expect(clippy::float_cmp, reason = "it is in what wasm-bindgen writes for an enum")]
mod session;
mod workbench;

pub use frame::Frame;
pub use session::{Button, Download, Pace, Session};
pub use workbench::Mark;
