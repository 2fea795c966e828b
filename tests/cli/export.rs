use std::{fs, io::Cursor, path::Path};

use crate::program::{Output, run_with};

fn export(folder: &Path, name: &str, args: &[&str]) -> (Output, Vec<u8>) {
    let path = folder.join(name);
    let output = run_with(&[&["export", "-o", path.to_str().unwrap()], args].concat(), "");
    (output, fs::read(path).unwrap_or_default())
}

/// What is on show after each frame.
fn frames(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let mut frames: Vec<Vec<u8>> = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let mut pixels = frame.buffer.to_vec();
        for (pixel, &before) in pixels.iter_mut().zip(frames.last().into_iter().flatten()) {
            *pixel = if Some(*pixel) == frame.transparent { before } else { *pixel };
        }
        frames.push(pixels);
    }
    frames
}

#[test]
fn the_corner_mazes_gif_has_every_step_as_the_png_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    let (output, gif) = export(folder.path(), "run.gif", &["corner"]);
    let frames = frames(&gif);
    assert_eq!((frames.len(), output.stderr.as_str()), (66, ""));
    assert!(gif.len() < 1_000_000);

    let (_, png) = export(folder.path(), "step.png", &["corner", "--step", "33"]);
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert!(reader.next_frame(&mut pixels).unwrap().width >= 640);
    assert!(pixels == frames[33] && pixels != frames[32]);

    let in_readme = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/corner.gif")).unwrap();
    assert!(
        self::frames(&in_readme) == frames,
        "remake assets/corner.gif with the README's command"
    );
}

#[test]
fn a_long_run_is_thinned_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (output, gif) = export(folder.path(), "run.gif", &["1", "--frames", "10"]);
    assert_eq!(frames(&gif).len(), 10);
    assert!(
        output.stderr.contains("408 steps are thinned to 10 frames")
            && output.stderr.contains("frame 10 of 10")
    );
}

#[test]
fn an_svg_has_the_stack_and_the_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let svg = String::from_utf8(export(folder.path(), "step.svg", &["corner", "--step", "33"]).1)
        .unwrap();
    for text in [
        "Push (6, 6): up, the first way open",
        "Stack · depth 9",
        ">(7, 6) <",
        ">[x]<",
        "step 33 of 65",
    ] {
        assert!(svg.contains(text), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text_in_an_svg() {
    let folder = tempfile::tempdir().unwrap();
    let maze = folder.path().join("<script>&\u{1}.txt");
    fs::write(&maze, ">.<").unwrap();
    let svg =
        String::from_utf8(export(folder.path(), "step.svg", &[maze.to_str().unwrap()]).1).unwrap();
    assert!(svg.contains("&lt;script&gt;&amp;\u{fffd}.txt") && !svg.contains("<script"));
}

#[test]
fn a_failed_export_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "a.png", &["corner", "--step", "66"]).0.assert_refused("the last is 65");
    export(folder.path(), "a.jpg", &["corner"]).0.assert_refused(".gif, .svg or .png");
    export(folder.path(), "no/a.svg", &["corner"]).0.assert_refused("folder does not exist");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let maze = folder.path().join("maze.png");
    fs::write(&maze, ">.<").unwrap();
    let (output, kept) = export(folder.path(), "maze.png", &[maze.to_str().unwrap()]);
    output.assert_refused("replace the maze itself");
    assert_eq!(kept, b">.<");
}
