//! Which files `-o` replaces.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::{program::run_script, tools::has_python};

fn after(script: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let output = run_script(&folder, &format!("set -e; {script}"));
    assert_eq!(output.status, 0, "{output:?}");
    folder
}

/// Runs `command`, and tells whether it changed `file`. If not, it must have said `refusal`.
#[track_caller]
fn replaces(folder: &TempDir, file: &str, command: &str, refusal: &str) -> bool {
    let content = || fs::read(folder.path().join(file)).unwrap();
    let (before, output) = (content(), run_script(folder, command));
    let is_replaced = content() != before;
    if !is_replaced {
        output.assert_refused(refusal);
    }
    is_replaced
}

#[test]
fn generate_replaces_only_a_plain_grid_unless_forced() {
    for (setup, is_replaced) in [
        (": > a", true),
        ("$0 generate 7x7 --style gaps > a", true),
        ("printf 'S.#\\r\\n..G\\r\\n' > a", true),
        ("echo 'class Maze { int[][] maze = {{0, 1}, {0, 0}}; }' > a", false),
        ("printf 'Week 2\\nS.#\\n..G\\n' > a", false),
        ("echo '# TODO' > a", false),
    ] {
        let folder = after(setup);
        let generate =
            |options| replaces(&folder, "a", &format!("$0 generate {options}"), "--force");
        assert_eq!(generate("5x5 -o a"), is_replaced, "{setup}");
        assert!(generate("9x9 -o a --force"), "{setup}");
    }
}

#[test]
fn export_replaces_a_picture_but_never_its_own_maze() {
    let folder = after("$0 export 2 -o m.png; ln m.png link.png; echo notes > n.png");
    for command in ["- -o m.png < m.png", "link.png -o m.png", "m.png -o link.png --force"] {
        assert!(!replaces(&folder, "m.png", &format!("$0 export {command}"), "reads that file"));
    }
    assert!(!replaces(&folder, "m.png", "cat m.png | $0 export - -o m.png", "the maze"));
    assert!(!replaces(&folder, "n.png", "$0 export 1 -o n.png", "not a picture"));
    assert!(replaces(&folder, "n.png", "$0 export 1 -o n.png --force", ""));
    assert!(replaces(&folder, "m.png", "$0 export 1 -o m.png", ""));
}

#[test]
fn debug_replaces_a_recording_but_nothing_that_the_run_reads() {
    if !has_python() {
        return;
    }
    let folder = after("echo 'print(input())' > a.py; echo one > in; echo two > notes");
    let debug = |file, options, refusal| {
        replaces(&folder, file, &format!("$0 debug {options} -o {file}"), refusal)
    };
    assert!(!debug("in", "a.py --force < in", "reads that file"));
    assert!(!debug("in", "a.py --force --input in", "reads that file"));
    assert!(!debug("notes", "a.py --input in", "not a recording"));
    assert!(debug("notes", "a.py --input in --force", ""));
    assert!(!debug("notes", "notes", "reads that file"));
    assert!(debug("notes", "a.py --input a.py", ""));
}

#[test]
fn grade_replaces_only_feedback() {
    if !has_python() {
        return;
    }
    let folder = after("mkdir -p class/bo out; echo '(' | tee class/al.py > class/bo/main.py");
    fs::write(folder.path().join("out/bo.txt"), "Submission: late, with a reason\n").unwrap();
    let grade = |options| {
        replaces(&folder, "out/bo.txt", &format!("$0 grade class -o {options}"), "not feedback")
    };
    assert!(!grade("out"));
    assert!(!folder.path().join("out/al.py.txt").exists());
    assert!(grade("out --force"));
    fs::write(folder.path().join("class/bo/main.py"), "\n\n(").unwrap();
    assert!(grade("out"));
    run_script(&folder, "$0 grade class -o class/bo").assert_refused("part of the submission bo");
}
