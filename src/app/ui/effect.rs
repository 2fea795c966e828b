//! What the app asks of its host.

use crate::app::model::FileName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Read a file, and answer with `Input::Opened`.
    Open(FileName),
    /// Let the user pick a file, and answer with `Input::Opened` if they do.
    Pick,
    /// Write a file, and answer with `Input::Saved`.
    Save(Save),
    /// Let the user edit this place, if there is one. Then run the program again, and answer with
    /// `App::show_rerun`.
    Mend(Option<Place>),
}

/// A line of a source, which is named as in the recording.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Place {
    pub source: String,
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub file: FileName,
    pub text: String,
    pub replace: Replace,
}

/// Whether a file that exists may be replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replace {
    Never,
    /// Only while it holds this text and nothing else: no title, and no other program's change.
    IfItHolds(String),
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The file exists, and may not be replaced.
    Exists,
    /// With the cause in words.
    Failed(String),
}
