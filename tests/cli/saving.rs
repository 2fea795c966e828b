//! What a save keeps of the file that was there.

use std::{
    fs,
    os::unix::fs::{MetadataExt, chown},
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::{TempDir, tempdir};

use crate::program::{PROGRAM, run, run_script};

const SAVE: &str = "$0 generate 5x5 --seed 1 --force -o";

fn maze() -> String {
    run("generate 5x5 --seed 1", "").stdout
}

fn after(script: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let output = run_script(&folder, &format!("set -e; {script}"));
    assert_eq!(output.status, 0, "{output:?}");
    folder
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn the_mode_and_the_owner_are_kept() {
    let folder = after("echo old > a; chmod 664 a");
    let about = |name| {
        let found = fs::metadata(folder.path().join(name)).unwrap();
        (found.mode() & 0o777, found.uid(), found.gid())
    };
    // Only root may give a file away; for anyone else it stays their own.
    let _ = chown(folder.path().join("a"), Some(1234), Some(4321));
    let before = about("a");
    run_script(&folder, &format!("umask 027; {SAVE} a; {SAVE} new"));
    assert_eq!((about("a"), text(&folder, "a")), (before, maze()));
    assert_eq!(about("new").0, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn extended_attributes_are_kept() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    let folder = after("echo old > a");
    let path = folder.path().join("a");
    // Not every file system has them.
    let set = setxattr(&path, "user.week", b"2", XattrFlags::empty());
    run_script(&folder, &format!("{SAVE} a"));
    assert_eq!(getxattr(&path, "user.week", &mut [0_u8; 8]).is_ok(), set.is_ok());
    assert_eq!(text(&folder, "a"), maze());
}

#[test]
fn links_stay_links() {
    for link in ["seq 99 > a; ln a b", "echo old > a; ln -s a b", "ln -s a b"] {
        let folder = after(&format!("{link}; {SAVE} b"));
        assert_eq!([text(&folder, "a"), text(&folder, "b")], [maze(), maze()], "{link}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
    run_script(&after("ln -s a a"), &format!("{SAVE} a")).assert_refused("circle");
}

#[test]
fn a_descriptor_is_added_to() {
    let mut outputs = vec!["/dev/stdout >> log", "/dev/fd/1 >> log", "/dev/fd/7 7>> log"];
    if cfg!(target_os = "linux") {
        outputs.push("/proc/self/fd/7 7>> log");
    }
    for output in outputs {
        let folder = after(&format!("echo old > log; {SAVE} {output}"));
        assert_eq!(text(&folder, "log"), format!("old\n{}", maze()), "{output}");
    }
    let folder = after(&format!("(echo a; {SAVE} /dev/stdout; echo b) > log"));
    assert_eq!(text(&folder, "log"), format!("a\n{}b\n", maze()));
}

#[test]
fn a_limit_on_file_size_is_an_error_and_the_old_file_stays() {
    for (setup, files) in [("echo old > a", 1), ("echo old > a; ln a b", 2)] {
        let folder = after(setup);
        run_script(&folder, "ulimit -f 1; $0 generate 99x99 --force -o a")
            .assert_refused("cannot write a: file too large");
        assert_eq!(text(&folder, "a"), "old\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), files);
    }
    run_script(&after(":"), "ulimit -f 1; $0 trace 1 > a").assert_refused("too large");
}

#[test]
fn a_signal_during_a_save_leaves_no_temporary_file() {
    for signal in [Signal::INT, Signal::TERM] {
        // Copying a large old file that has a second name makes the save last.
        let folder = after("head -c 20000000 /dev/zero > a; ln a b");
        let files = || fs::read_dir(&folder).unwrap().count();
        let mut command = Command::new(PROGRAM);
        command.args(["generate", "5x5", "--seed", "1", "--force", "-o", "a"]).current_dir(&folder);
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if files() > 2 {
                kill_process(Pid::from_child(&child), signal).unwrap();
                break;
            }
        }
        child.wait().unwrap();
        assert_eq!((files(), text(&folder, "a")), (2, maze()));
    }
}
