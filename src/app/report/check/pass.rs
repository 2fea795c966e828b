//! What was judged and what was not, and how a program could let the judge say more.

use crate::app::{
    model::Part,
    transcript::{Notation, Transcript},
    words::{counted, listed},
};

pub fn sentences(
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
        sentences.push(how_to_print(Part::Path));
    }
    sentences.extend(unread(transcript));
    sentences
}

pub fn unread(transcript: &Transcript) -> impl Iterator<Item = String> {
    transcript.unread.iter().flat_map(|unread| {
        let what = match unread.value {
            Part::Tries => "tries",
            Part::Path => "a path",
            Part::Maze | Part::Grid | Part::Verdict | Part::Count => "a grid",
        };
        let line = unread.line;
        let note = format!(
            "Not judged: what looks like {what} from line {line} of the output, in a form that is not understood."
        );
        [note, how_to_print(unread.value)]
    })
}

/// A print statement for `part`. It is in Java, as the exercises are.
pub fn how_to_print(part: Part) -> String {
    match part {
        Part::Tries => {
            r#"Print each try like this: System.out.println("Trying the position of row " + row + " and column " + col);"#
        }
        Part::Path => {
            r#"After the verdict, print each cell of the path like this: System.out.println("(" + row + ", " + col + ")");"#
        }
        Part::Maze | Part::Grid => {
            "Print each row on a line, with one character to a cell: System.out.println(new String(grid[row]));"
        }
        Part::Verdict => {
            r#"Print it like this: System.out.println(solved ? "solution found" : "solution not found");"#
        }
        Part::Count => r#"Print it like this: System.out.println("Steps in Path: " + steps);"#,
    }
    .into()
}
