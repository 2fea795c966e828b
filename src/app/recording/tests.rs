use super::{Ending, RecordingReader, Stop};

/// Feeds 40,000 rounds of a loop that counts `n`, and tells why it was stopped.
fn stop_of(kind: &str, condition: &str, test: fn(usize) -> String) -> Option<Stop> {
    let mut reader = RecordingReader::live(usize::MAX);
    let head = format!(
        r#"{{"mazestep":"recording","version":2}}
           ["source","a",""]
           ["statement",0,0,1,"{kind}",null,0,[],["test",0,1,"",{condition}]]
           ["statement",1,0,2,"assign",0,0,[["global","n"]],null]
           ["global","input",{{"opaque":"Scanner"}}]
        "#
    );
    reader.feed(head.as_bytes()).unwrap();
    let round =
        |n| format!("[\"at\",0]\n[\"test\",0,{}]\n[\"at\",1]\n[\"global\",\"n\",{n}]\n", test(n));
    (0..40_000).find_map(|n| reader.feed(round(n).as_bytes()).unwrap())
}

#[test]
fn a_loop_is_a_circle_unless_something_that_it_tests_is_getting_somewhere() {
    let comparison = r#"["op","<",[]]"#;
    let call = |receiver| format!(r#"["call","ask",["global","{receiver}"],[]]"#);
    assert_eq!(stop_of("loop", comparison, |_| "true,3,9".into()), Some(Stop::Circle));
    assert_eq!(stop_of("loop", &call("stack"), |_| "true".into()), Some(Stop::Circle));
    assert_eq!(stop_of("loop", comparison, |n| format!("true,{n},50000")), None);
    assert_eq!(stop_of("loop", &call("input"), |_| "true".into()), None);
    assert_eq!(stop_of("each", comparison, |_| "true,3,9".into()), None);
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

#[test]
fn statements_or_tests_that_nest_without_end_are_refused() {
    let error = |statements: String| {
        let head = "{\"mazestep\":\"recording\",\"version\":2}\n[\"source\",\"a\",\"\"]\n";
        RecordingReader::saved().feed((head.to_owned() + &statements).as_bytes()).unwrap_err()
    };
    let statement = |id: usize, value: &str| {
        let parent = id.checked_sub(1).map_or("null".into(), |parent| parent.to_string());
        format!("[\"statement\",{id},0,1,\"if\",{parent},0,[],{value}]\n")
    };
    let wide = format!(r#"["other",[{}null]]"#, "null,".repeat(60_000));
    let tests = (0..100).rev().fold(wide, |inner, id| format!(r#"["test",{id},1,"",{inner}]"#));
    for statements in [(0..4000).map(|id| statement(id, "null")).collect(), statement(0, &tests)] {
        assert!(error(statements).to_string().contains("nests too deeply"));
    }
}
