//! What there is to show: tracks to step through, the scenes that they make, and the long jobs
//! that study them.

pub mod job;
pub mod replay;
pub mod scene;
pub mod track;
