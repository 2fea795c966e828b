use std::{fs, io::Cursor, path::Path};

use crate::program::{Output, run_with};

fn export(folder: &Path, name: &str, args: &[&str]) -> (Output, Vec<u8>) {
    let path = folder.join(name);
    let output = run_with(&[&["export", "-o", path.to_str().unwrap()], args].concat(), "");
    (output, fs::read(path).unwrap_or_default())
}

type Pixels = Vec<[u8; 3]>;

fn colours(palette: &[u8]) -> Pixels {
    palette.chunks(3).map(|rgb| rgb.try_into().unwrap()).collect()
}

/// What is on show after each frame.
fn frames(gif: &[u8]) -> Vec<Pixels> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let (width, palette) = (usize::from(decoder.width()), colours(decoder.palette().unwrap()));
    let mut shown = vec![[0; 3]; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &ink) in shown[y * width + usize::from(frame.left)..].iter_mut().zip(row) {
                if Some(ink) != frame.transparent {
                    *pixel = palette[usize::from(ink)];
                }
            }
        }
        frames.push(shown.clone());
    }
    frames
}

/// In hundredths of a second.
fn delays(gif: &[u8]) -> Vec<u16> {
    let frames = gif::DecodeOptions::new().read_info(gif).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

/// The width and height, and the pixels.
fn decode(png: &[u8]) -> ((u32, u32), Pixels) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut inks = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut inks).unwrap();
    let palette = colours(reader.info().palette.as_ref().unwrap());
    (reader.info().size(), inks.into_iter().map(|ink| palette[usize::from(ink)]).collect())
}

fn svg(args: &[&str]) -> String {
    String::from_utf8(export(tempfile::tempdir().unwrap().path(), "step.svg", args).1).unwrap()
}

pub fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_corner_mazes_gif_has_every_step_as_the_png_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    let (output, gif) = export(folder.path(), "run.gif", &["corner"]);
    let frames = frames(&gif);
    assert_eq!((frames.len(), output.stderr.as_str()), (66, ""));
    assert!(gif.len() < 1_000_000);

    let (_, png) = export(folder.path(), "step.png", &["corner", "--step", "33"]);
    let (size, pixels) = decode(&png);
    assert_eq!(size, (960, 540));
    assert!(pixels == frames[33] && pixels != frames[32]);

    let in_readme = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/corner.gif")).unwrap();
    assert!(
        self::frames(&in_readme) == frames,
        "remake it: mazestep export corner -o assets/corner.gif"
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
#[ignore = "slow; .ci/run runs it"]
fn maze_1s_gif_goes_move_by_move_in_under_600_kb() {
    let (output, gif) = export(tempfile::tempdir().unwrap().path(), "run.gif", &["1"]);
    let said = format!("408 steps go move by move, in {} frames", delays(&gif).len());
    assert!(output.stderr.contains(&said), "{}", output.stderr);
    assert!(gif.len() < 600_000, "{} bytes", gif.len());
}

#[test]
fn a_gif_keeps_the_pace_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    for (fps, expected) in [("20", [5, 5, 300]), ("0.2", [500; 3])] {
        let (_, gif) = export(folder.path(), "run.gif", &["1", "--frames", "3", "--fps", fps]);
        assert_eq!(delays(&gif), expected);
    }
}

#[test]
fn an_svg_has_the_stack_the_sentence_and_an_arrowhead_for_each_move() {
    let slide = svg(&["corner", "--step", "33"]);
    for text in
        ["Push (6, 6): up, the first way open", "Stack · depth 9", "(7, 6)", "[x]", "step 33 of 65"]
    {
        assert!(texts(&slide).contains(&text), "{text}");
    }
    assert_eq!(svg(&["corner", "--step", "33", "--bare"]).matches("<polygon").count(), 8);
}

/// Chromium drops such spaces, and spreads the letters over their room.
#[test]
fn no_text_in_an_svg_is_padded_with_spaces() {
    let svg = svg(&["1", "--step", "200"]);
    assert!(texts(&svg).contains(&"find_path(6, 1)"));
    for text in texts(&svg) {
        assert!(text == text.trim() && !text.contains("  "), "{text:?}");
    }
}

#[test]
fn a_bare_grid_has_only_its_numbers_and_ends_in_the_grids_shape() {
    let folder = tempfile::tempdir().unwrap();
    let maze = folder.path().join("maze.txt");
    fs::write(&maze, ">.<").unwrap();
    let args = [maze.to_str().unwrap(), "--bare", "--step", "0"];
    assert_eq!(texts(&svg(&args)), ["0", "0", "1", "2", "S", "G"]);
    assert_eq!(decode(&export(folder.path(), "a.png", &args).1).0, (264, 120));
}

#[test]
fn the_height_follows_the_width() {
    let (_, png) = export(tempfile::tempdir().unwrap().path(), "a.png", &["1", "--width", "320"]);
    assert_eq!(decode(&png).0, (320, 180));
    assert!(svg(&["1", "--width", "1920"]).contains(r#"width="1920" height="1080""#));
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
    export(folder.path(), "a.png", &["1", "--width", "159"]).0.assert_refused("160..=7680");
    export(folder.path(), "a.gif", &["1", "--fps", "nan"]).0.assert_refused("from 0.1 to 50");
    export(folder.path(), "a.png", &["1", "--fps", "5"]).0.assert_refused("pace of a .gif");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let maze = folder.path().join("maze.png");
    fs::write(&maze, ">.<").unwrap();
    let (output, kept) = export(folder.path(), "maze.png", &[maze.to_str().unwrap()]);
    output.assert_refused("reads that file");
    assert_eq!(kept, b">.<");

    fs::write(&maze, ">\n.\n<").unwrap();
    let tall = [maze.to_str().unwrap(), "--bare", "--width", "7680"];
    export(folder.path(), "a.png", &tall).0.assert_refused("16896 pixels high");
}
