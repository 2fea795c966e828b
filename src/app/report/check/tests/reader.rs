//! What the reader asks of its host, and what it lets into a report.

use std::{num::NonZeroUsize, sync::LazyLock, time::Duration};

use super::task;
use crate::{
    app::{
        model::Cause,
        report::check::CheckReport,
        rules::output::{Demand, TranscriptReader, judge_output},
        transcript::JudgeError,
    },
    engine::{Maze, Mode},
};

static MAZE: LazyLock<Maze> = LazyLock::new(|| ">..#\n##.#\n##.<".parse().unwrap());

fn reader(run: usize) -> TranscriptReader<'static> {
    TranscriptReader::new(task(&MAZE, Some(Mode::Stack)), NonZeroUsize::new(run))
}

fn report(reader: TranscriptReader<'_>) -> Result<CheckReport, JudgeError> {
    Ok(CheckReport::new(task(&MAZE, Some(Mode::Stack)), &reader.finish()?))
}

fn judge<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Result<CheckReport, JudgeError> {
    let mut reader = reader(0);
    for chunk in chunks {
        let _ = reader.feed(chunk);
    }
    report(reader)
}

#[test]
fn only_news_renews_the_timeout_and_a_wrong_line_shortens_it() {
    let mut reader = reader(0);
    assert_eq!(reader.feed(b"Welcome\n(0, "), Demand::More);
    assert_eq!(reader.feed(b"0)\nThinking\n"), Demand::MoreWithin(Duration::MAX));
    assert_eq!(reader.feed(b"(2, 2)\n"), Demand::MoreWithin(Duration::from_secs(2)));
    assert_eq!(reader.feed(b"(2, 3)\n"), Demand::More);
    assert_eq!(reader.time_out(), Demand::Enough);
    assert!(report(reader).unwrap().to_string().contains("did not end"));
}

#[test]
fn an_unfinished_line_counts_at_a_timeout() {
    let mut reader = reader(0);
    assert_eq!(reader.feed(b"(0, 0)"), Demand::More);
    assert_eq!(reader.time_out(), Demand::MoreWithin(Duration::MAX));
    assert_eq!(reader.time_out(), Demand::Enough);
}

#[test]
fn a_goal_that_is_taken_out_of_its_turn_shows_another_order() {
    let maze = "#>\n<.".parse().unwrap();
    let output = b"Trying the position of row 0 and column 1\nsolution found";
    let judged = judge_output(task(&maze, Some(Mode::Stack)), output, false).unwrap();
    assert_eq!(judged.cause(), Some(Cause::DirectionOrder));
}

#[test]
fn silence_is_not_a_pass() {
    let mut reader = reader(0);
    assert_eq!(reader.time_out(), Demand::Enough);
    assert_eq!(report(reader).unwrap_err(), JudgeError::NoResultInTime);
}

#[test]
fn nothing_after_the_wanted_run_is_read() {
    let mut reader = reader(1);
    assert_eq!(reader.feed(b"Solved\nEnter the maze\n"), Demand::Enough);
    assert_eq!(reader.feed(b"No solution\n"), Demand::Enough);
    assert_eq!(reader.time_out(), Demand::Enough);
    assert!(report(reader).unwrap().to_string().starts_with("Right: the verdict.\nNot judged"));
}

#[test]
fn neither_the_encoding_nor_the_cuts_between_chunks_matter() {
    let text = "(0, 0)\r\n\r\n(0, 1)\rValueError: größer 🧱\n";
    let expected = judge([text.as_bytes()]).unwrap().to_string();
    assert!(
        expected.starts_with("Wrong at line 4") && expected.contains("größer 🧱"),
        "{expected}"
    );
    let marked = format!("\u{feff}{text}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.into()] {
        for size in [1, 2, 3, 1000] {
            assert_eq!(judge(bytes.chunks(size)).unwrap().to_string(), expected);
        }
    }
}

#[test]
fn no_escape_code_or_control_character_reaches_a_report() {
    for (transcript, quoted) in [
        ("\x1b[1;35mKeyError\x1b(B\x1b[m: \x1b]0;title\x07no\x1b[?25l", "message: KeyError: no "),
        ("KeyError: a\x08\x7f\u{9b}\x1b\u{85}b", "message: KeyError: ab "),
        ("Solved\n>x\x1b#\n##x#\n##x<", "has a stray character at (0, 2)"),
        ("Solved\n>x\u{9b}#\n##x#\n##x<", "has a stray character at (0, 2)"),
    ] {
        let report = judge([transcript.as_bytes()]).unwrap();
        let json = serde_json::to_value(&report).unwrap();
        let message = json["message"].as_str().unwrap();
        assert!(message.contains(quoted), "{message:?}");
        let shown =
            report.to_string().replace('\n', "") + message + &report.moment.unwrap().caption;
        assert!(!shown.contains(char::is_control), "{shown:?}");
    }
}
