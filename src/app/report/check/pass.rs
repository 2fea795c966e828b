//! What was judged and what was not, and how a program could let the judge say more.

use super::example::how_to_print;
use crate::app::{
    model::{Part, Syntax},
    transcript::{Notation, Transcript},
    words::{counted, listed},
};

pub fn sentences(
    syntax: Syntax,
    transcript: &Transcript,
    lacks_path: bool,
    tries_only_join_up: bool,
    figures: &[&str],
) -> Vec<String> {
    let judged = transcript.claims().map(|part| match part {
        Part::Tries => counted(transcript.tries.len(), "\"Trying\" line"),
        part => part.to_string(),
    });
    let judged = judged.chain(figures.iter().map(ToString::to_string));
    let mut sentences = vec![format!("Right: {}.", listed(judged, "and"))];
    if transcript.notation != Notation::default() {
        sentences.push(format!("Positions were read {}.", transcript.notation.phrase()));
    }
    if tries_only_join_up {
        sentences.push("Each try is next to an earlier one; their order was not judged.".into());
    }
    if lacks_path {
        sentences.push("Not judged: the path, which the output does not show.".into());
        sentences.push(how_to_print(Part::Path, syntax));
    }
    sentences.extend(unread(syntax, transcript));
    sentences
}

pub fn unread(syntax: Syntax, transcript: &Transcript) -> impl Iterator<Item = String> {
    transcript.unread.iter().flat_map(move |unread| {
        let what = match unread.value {
            Part::Tries => "tries",
            Part::Path => "a path",
            Part::Maze | Part::Grid | Part::Verdict | Part::Count => "a grid",
        };
        let line = unread.line;
        let note = format!(
            "Not judged: what looks like {what} from line {line} of the output, in a form that is not understood."
        );
        [note, how_to_print(unread.value, syntax)]
    })
}
