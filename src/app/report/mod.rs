//! Findings, verdicts and grades in words, for a person and for a script.

#[cfg(feature = "cli")]
pub(crate) mod assessment;
pub mod check;
pub mod debug;
#[cfg(feature = "cli")]
pub(crate) mod exam;
#[cfg(feature = "cli")]
mod exam_progress;
#[cfg(feature = "cli")]
pub(crate) mod feedback;
#[cfg(feature = "cli")]
pub(crate) mod feedback_names;
#[cfg(feature = "cli")]
pub(crate) mod grade_sheet;
#[cfg(feature = "cli")]
pub(crate) mod gradescope;
#[cfg(feature = "cli")]
mod right_answer;

const WIDTH: usize = 79;

/// Lines never break at a hyphen, so that a name such as `down-left` can be copied whole.
fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
