//! Mending a program and running it again, in a pseudo-terminal.

use std::{fs, os::unix::fs::PermissionsExt};

use tempfile::TempDir;

use super::{folder_with, has_python};
use crate::terminal::Terminal;

const F5: &str = "\x1b[15~";
const EXAMPLE: &str = include_str!("../../../web/python/example.py");
const FAULT: &str = "    find_path(row - 1, col)";
const MENDED: &str = "    if find_path(row - 1, col): return True";

/// The example, which first asks for a name. An `editor` beside it saves `next.py` by renaming.
fn start(options: &str) -> (TempDir, Terminal) {
    let folder = folder_with("lab.py", format!("{EXAMPLE}print('Bye, ' + input('Name? '))\n"));
    let editor = folder.path().join("editor");
    fs::write(&editor, "#!/bin/sh\necho \"$@\" >given; mv next.py lab.py\n").unwrap();
    fs::set_permissions(&editor, fs::Permissions::from_mode(0o700)).unwrap();
    let mut terminal = Terminal::start(&format!(
        "cd '{}'; VISUAL=./editor exec $0 debug lab.py {options}",
        folder.path().display()
    ));
    terminal.shows("Name?").press("Ada\r").shows("lab.py:24: ");
    (folder, terminal)
}

fn prepare(folder: &TempDir, line: &str) {
    let text = fs::read_to_string(folder.path().join("lab.py")).unwrap();
    fs::write(folder.path().join("next.py"), text.replace(FAULT, line)).unwrap();
}

#[test]
fn e_edits_the_line_and_runs_again_with_the_same_input() {
    if has_python() {
        let (folder, mut terminal) = start("");
        prepare(&folder, MENDED);
        terminal.press("e").shows("the finding is gone").press("\x1b[F").shows("Bye, Ada");
        assert_eq!(fs::read_to_string(folder.path().join("given")).unwrap(), "+24 ./lab.py\n");
        terminal.press("q").assert_restored();
        assert!(terminal.child.wait().unwrap().success());
    }
}

#[test]
fn a_compile_error_keeps_the_last_run_and_quitting_prints_its_finding() {
    if has_python() {
        let (folder, mut terminal) = start("");
        terminal.press(F5).shows("still there");
        prepare(&folder, "    find_path(row - 1 col)");
        terminal.press("e").shows("The last good run stays").shows("Call stack");
        terminal.press("q").assert_restored();
        terminal.shows("lab.py:24: a call returned true");
        assert_eq!(terminal.child.wait().unwrap().exit_code(), 1);
    }
}

#[test]
fn watch_runs_again_on_a_save_by_renaming() {
    if has_python() {
        let (folder, mut terminal) = start("--watch");
        prepare(&folder, MENDED);
        fs::rename(folder.path().join("next.py"), folder.path().join("lab.py")).unwrap();
        terminal.shows("the finding is gone").press("q").assert_restored();
    }
}
