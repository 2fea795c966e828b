//! Any bytes are reported on or refused, in the same words however they are cut into chunks. What
//! is saved of a live run opens again, and gives the same report.

#![no_main]

mod mutation;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use mazestep::{
    Position,
    app::{
        recording::{RecordingReader, Stop, is_recording},
        report::debug::DebugReport,
        rules::{Analysis, Guidance},
    },
};

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    match mutation::change_an_event(&bytes[..size], seed).filter(|it| it.len() <= most) {
        Some(changed) => {
            bytes[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});

fuzz_target!(|bytes: &[u8]| {
    let _ = is_recording(bytes);
    // A whole input is a recording, so that any recording is a seed. Its length doubles as options.
    let (chunk, max_lines) = (1 + bytes.len() % 7, 1 + bytes.len() % 500);
    assert_eq!(open(bytes.chunks(chunk)), open([bytes]));

    let mut live = RecordingReader::live(max_lines);
    let Ok(stop) = live.feed(bytes) else { return };
    let stop = stop.or((!live.has_ended()).then_some(Stop::Interrupted));
    let last_line = stop.map_or("", |stop| live.stop(stop));
    let taken = usize::try_from(live.bytes_taken).expect("it is within the input");
    if let Ok(report) = report(live) {
        assert_eq!(open([&bytes[..taken], last_line.as_bytes()]), Ok(report));
    }
});

fn open<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Result<String, String> {
    let mut reader = RecordingReader::saved();
    for chunk in chunks {
        if reader.feed(chunk).map_err(|error| error.to_string())?.is_some() {
            break;
        }
    }
    report(reader)
}

fn report(reader: RecordingReader) -> Result<String, String> {
    let recording = reader.finish().map_err(|error| error.to_string())?;
    let analysis =
        Analysis::new(recording, &Guidance::default()).map_err(|error| error.to_string())?;
    let report = DebugReport { analysis: &analysis, why: Some(Position::new(1, 1)) };
    let json = serde_json::to_string(&report).expect("a report is plain data");
    let cells = (-1..4).map(|row| analysis.why_cell(Position::new(row, 2), u32::MAX));
    let early = [0, 50].map(|step| analysis.why_cell(Position::new(0, 1), step));
    let printed = (0..3).filter_map(|line| analysis.why_output(line));
    let whys: Vec<_> = cells.chain(early).chain(printed).map(|why| why.message).collect();
    Ok(format!("{}\n{report}\n{json}\n{whys:?}", analysis.guesses()))
}
