//! What a save keeps of the file that was there.

use std::{
    fs,
    os::unix::fs::{MetadataExt, chown},
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tempfile::{TempDir, tempdir};

use crate::{
    program::{PROGRAM, run, run_script},
    tools::say_skipped,
};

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
fn the_mode_is_kept() {
    let folder = after(&format!("echo old > a; chmod 664 a; umask 027; {SAVE} a; {SAVE} new"));
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().mode() & 0o777;
    assert_eq!((mode("a"), mode("new"), text(&folder, "a")), (0o664, 0o640, maze()));
}

#[test]
fn the_owner_is_kept() {
    let folder = after("echo old > a");
    let path = folder.path().join("a");
    if chown(&path, Some(1234), Some(4321)).is_err() {
        return say_skipped("root, to give a file away");
    }
    run_script(&folder, &format!("{SAVE} a"));
    let saved = fs::metadata(path).unwrap();
    assert_eq!((saved.uid(), saved.gid(), text(&folder, "a")), (1234, 4321, maze()));
}

#[cfg(target_os = "linux")]
#[test]
fn extended_attributes_are_kept() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};

    let folder = after("echo old > a");
    let path = folder.path().join("a");
    let set = setxattr(&path, "user.week", b"12", XattrFlags::empty());
    if crate::tools::is_met("a temporary folder with extended attributes", set.is_ok()) {
        run_script(&folder, &format!("{SAVE} a"));
        let mut value = [0_u8; 8];
        let length = getxattr(&path, "user.week", &mut value).unwrap();
        assert_eq!((&value[..length], text(&folder, "a")), (&b"12"[..], maze()));
    }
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
        let interrupted = (0..200).find_map(|_| signalled_while_saving(signal));
        let folder = interrupted.expect("every save was over before it could be stopped");
        assert_eq!((fs::read_dir(&folder).unwrap().count(), text(&folder, "a")), (2, maze()));
    }
}

/// The folder after such a save, or none if the save was too quick to be caught.
fn signalled_while_saving(signal: Signal) -> Option<TempDir> {
    // Copying a large old file that has a second name makes the save last.
    let folder = after("head -c 20000000 /dev/zero > a; ln a b");
    let is_saving = || fs::read_dir(&folder).unwrap().count() > 2;
    let mut command = Command::new(PROGRAM);
    command.args(["generate", "5x5", "--seed", "1", "--force", "-o", "a"]).current_dir(&folder);
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    while !is_saving() {
        if child.try_wait().unwrap().is_some() {
            return None;
        }
    }

    // While the program stands still, its save cannot end between our look and our signal.
    let pid = Pid::from_child(&child);
    kill_process(pid, Signal::STOP).unwrap();
    let stopped_or_ended = WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    waitid(WaitId::Pid(pid), stopped_or_ended).unwrap();
    let is_caught = is_saving();
    kill_process(pid, signal).unwrap();
    kill_process(pid, Signal::CONT).unwrap();
    child.wait().unwrap();
    is_caught.then_some(folder)
}
