//! Standard output and standard error: closed, huge, or asked to carry escape codes.

use std::{
    fs, io,
    process::{Command, Stdio},
};

use crate::program::{PROGRAM, data, run_with};

#[test]
fn a_closed_pipe_changes_no_status_that_is_known() {
    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.txt");
    fs::write(&large, format!(">{}#<", ".".repeat(100_000))).unwrap();
    for (args, status) in [
        ("solve 1", 0),
        ("solve 3", 1),
        ("solve -", 1),
        ("solve - --steps", 1),
        ("solve - --format json", 1),
        ("trace 3", 1),
        ("trace - --mode bfs", 1),
        ("trace - --format jsonl", 1),
        ("check 2 transcripts/2.gives-up.txt", 1),
        ("compare 1 --max-steps 5", 2),
        ("generate 5x5 -o /dev/stdout", 0),
    ] {
        let (_, unread) = io::pipe().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(args.split(' ')).current_dir(data("")).stdin(fs::File::open(&large).unwrap());
        let ended = command.stdout(unread).stderr(Stdio::null()).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{args}");
    }
}

#[test]
fn control_characters_are_never_passed_on() {
    let text = "a\x1b]0;title\x07\u{9b}2J\x08b";
    let transcript = format!("Trying the position of row 5 and column 5 {text}\n");
    for args in [
        &["solve", text][..],
        &["solve", "1", "--order", text],
        &["solve", "1", &format!("--{text}")],
        &["export", "1", "-o", text],
        &["check", "corner"],
        &["check", "corner", "--format", "json"],
    ] {
        let output = run_with(args, &*transcript);
        let printed = output.stdout + &output.stderr;
        assert!(output.status > 0 && printed.ends_with('\n'), "{printed:?}");
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
    run_with(&["solve", "a\x1bb"], "").assert_refused(r"a\u001bb: no such file");
}

/// A sixteenth of the tallest maze, in a sixteenth of 1 GiB.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; .ci/run runs it"]
fn json_for_a_tall_maze_is_not_held_in_memory() {
    use crate::program::run_script;

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tall"), format!(">\n{}<\n", ".\n".repeat((1 << 20) - 2)))
        .unwrap();
    let output = run_script(&folder, "ulimit -v 65536; $0 solve tall --format json | tail -c 10");
    assert_eq!(output.stdout, "\"x\",\"<\"]}\n", "{output:?}");
}
