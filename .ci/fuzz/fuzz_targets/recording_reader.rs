//! Any bytes are reported on or refused, in the same words however they are cut into chunks. What
//! is saved of a live run opens again, and gives the same report.

#![no_main]

use libfuzzer_sys::fuzz_target;
use mazestep::app::{
    recording::{RecordingReader, Stop, is_recording},
    rules::{Analysis, Guidance},
};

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
    let json = serde_json::to_string(&analysis).expect("a report is plain data");
    Ok(format!("{}\n{analysis}\n{json}", analysis.guesses()))
}
