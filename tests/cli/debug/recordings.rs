//! Saving a recording, and opening one.

use std::fs::{self, File};

use super::{debug, folder_with, has_python, names_in};
use crate::program::{data, fixture, run};

/// Saved by the first release that could, and never to be made anew.
const VERSION_1: &str = "recordings/version-1.jsonl";

#[test]
fn with_no_terminal_the_text_report_is_printed() {
    let output = debug(data(""), VERSION_1);
    assert!(output.stdout.contains("hw8.py:3"), "{output:?}");
    assert_eq!(output.stdout, debug(data(""), &format!("{VERSION_1} --format text")).stdout);
}

#[test]
fn a_saved_run_gives_the_same_report_without_its_program() {
    if !has_python() {
        return;
    }
    let folder = folder_with("rat.py", fixture("programs/python-int-negative-index-bounds/rat.py"));
    fs::write(folder.path().join("run.jsonl"), fixture(VERSION_1)).unwrap();
    let live = debug(&folder, "rat.py --format json -o run.jsonl");
    fs::remove_file(folder.path().join("rat.py")).unwrap();
    let saved = debug(&folder, "run.jsonl --format json");
    assert_eq!((saved.json(), saved.status), (live.json(), live.status));
    assert_eq!(names_in(&folder), ["run.jsonl"]);
}

#[test]
fn only_a_recording_is_saved_over_and_that_is_known_before_the_run() {
    let source = "open('ran', 'w')\n";
    let folder = folder_with("main.py", source);
    fs::write(folder.path().join("maze.txt"), "S.G").unwrap();
    fs::write(folder.path().join("__init__.py"), "").unwrap();
    for (target, message) in [
        ("./main.py", "a program's name"),
        ("__init__.py", "a program's name"),
        ("maze.txt", "is not a recording"),
        (".", "it is a folder"),
        ("nowhere/run.jsonl", "its folder does not exist"),
    ] {
        debug(&folder, &format!("main.py -o {target}")).assert_refused(message);
    }
    assert_eq!(names_in(&folder), ["__init__.py", "main.py", "maze.txt"]);
    assert_eq!(fs::read_to_string(folder.path().join("main.py")).unwrap(), source);
}

#[test]
fn a_damaged_recording_is_refused_with_its_line() {
    let whole = fixture(VERSION_1);
    let mut lines: Vec<_> = whole.lines().collect();
    lines[6] = r#"["line",0,"#;
    let output = debug(folder_with("run.jsonl", lines.join("\n")).path(), "run.jsonl");
    output.assert_refused("run.jsonl: ");
    output.assert_refused("line 7");
    let newer = whole.replacen(r#""version":1"#, r#""version":99"#, 1);
    debug(folder_with("run.jsonl", newer).path(), "run.jsonl").assert_refused("version 99");
}

#[test]
fn an_oversized_recording_is_refused_by_its_size() {
    let folder = folder_with("run.jsonl", fixture(VERSION_1));
    let file = File::options().write(true).open(folder.path().join("run.jsonl")).unwrap();
    file.set_len((1 << 30) + 1).unwrap();
    debug(&folder, "run.jsonl").assert_refused("larger than 1 GiB");
}

#[test]
fn a_recording_or_a_program_in_place_of_a_maze_points_to_debug() {
    for file in [VERSION_1, "programs/java-stdin-counts-all-paths/Main.java"] {
        run(file, "").assert_refused(&format!("mazestep debug {file}"));
    }
}
