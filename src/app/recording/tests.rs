use super::{Ending, RecordingReader, Stop};

/// Feeds 40,000 rounds of a two-line loop, in which `n` counts, and tells why it was stopped.
fn stop_of(test: &str, body: &str) -> Option<Stop> {
    let mut reader = RecordingReader::live(usize::MAX);
    let head = format!(
        "{{\"mazestep\":\"recording\",\"version\":1}}\n[\"source\",\"a\",\"{test}\\n{body}\"]\n"
    );
    reader.feed(head.as_bytes()).unwrap();
    let round = |n| format!("[\"line\",0,1]\n[\"line\",0,2]\n[\"global\",\"n\",{n}]\n");
    (0..40_000).find_map(|n| reader.feed(round(n).as_bytes()).unwrap())
}

#[test]
fn a_loop_is_a_circle_unless_something_that_it_tests_is_getting_somewhere() {
    assert_eq!(stop_of("while row == 3:", "n += 1"), Some(Stop::Circle));
    assert_eq!(stop_of("while (row == 3) { n++; }", ""), Some(Stop::Circle));
    assert_eq!(stop_of("while n < 50000:", "n += 1"), None);
    assert_eq!(stop_of("while True:", "if n > 50000: break"), None);
    assert_eq!(stop_of("while time.time() < end:", "n += 1"), None);
}

#[test]
fn a_recording_reads_the_same_however_it_is_cut_and_damage_is_placed() {
    let text = include_str!("../../../tests/data/recordings/dropped-result.jsonl");
    let read = |text: &str, size: usize| {
        let mut reader = RecordingReader::saved();
        text.as_bytes().chunks(size).try_for_each(|chunk| reader.feed(chunk).map(drop))?;
        reader.finish().map(|recording| (recording.last_step(), recording.output, recording.ending))
    };
    for size in [1, 7, 100_000] {
        assert_eq!(read(text, size), Ok((361, "No path\n".into(), Ending::Finished)));
    }
    let error = |text: &str| read(text, 64).unwrap_err().to_string();
    assert!(error(&text[..text.len() / 2]).contains("cut off"));
    assert!(
        error(&text.replacen("[\"line\",0,", "[\"line\",9,", 1))
            .contains("no source with that number")
    );
    assert!(error(&text.replacen("\"version\":1", "\"version\":3", 1)).contains("has version 3"));
}

#[test]
fn what_follows_the_end_of_a_live_run_is_not_saved() {
    let whole = "{\"mazestep\":\"recording\",\"version\":1}\n[\"end\",0]\n";
    let mut reader = RecordingReader::live(usize::MAX);
    reader.feed(format!("{whole}[\"out\",\"late\"]\n").as_bytes()).unwrap();
    assert_eq!(reader.bytes_taken, whole.len() as u64);
}
