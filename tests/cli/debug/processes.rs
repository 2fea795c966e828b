//! The program shares our terminal, and nothing of it outlives us.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read},
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{CACHE, debug, folder_with, has_java, has_python, java, names_in};
use crate::{program::PROGRAM, terminal::Terminal};

/// Leaves a grandchild that would speak up later, and does as it is told.
const PARENT: &str = "\
import subprocess, sys
subprocess.Popen(['sh', '-c', 'sleep 20; echo survived >&2'])
print('ready', file=sys.stderr, flush=True)
input()
";

#[test]
fn no_descendant_and_no_temporary_file_is_left_on_any_way_out() {
    if !has_python() {
        return;
    }
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::KILL)] {
        let (folder, temporary) = (folder_with("main.py", PARENT), tempfile::tempdir().unwrap());
        let mut command = Command::new(PROGRAM);
        command.args(["debug", "main.py", "--format=json"]).current_dir(&folder);
        command.envs(CACHE).env("TMPDIR", temporary.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        errors.by_ref().lines().find(|line| line.as_ref().unwrap() == "ready").unwrap().unwrap();
        let _open_input = child.stdin.take().filter(|_| signal.is_some());
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }

        let errors = io::read_to_string(errors).unwrap();
        assert!(!errors.contains("survived"), "{signal:?}");
        let output = child.wait_with_output().unwrap();
        let fatal = signal.filter(|&signal| signal != Signal::INT);
        assert_eq!(output.status.signal(), fatal.map(Signal::as_raw), "{errors}");
        assert_eq!(output.stdout.is_empty(), fatal.is_some(), "{errors}");
        // Until the recorder has written to the file, it needs its name.
        assert!(signal == Some(Signal::KILL) || names_in(&temporary).is_empty(), "{signal:?}");
    }
}

#[test]
fn a_program_that_is_killed_still_leaves_a_recording() {
    if !has_python() {
        return;
    }
    let source = "import os\nfor n in range(50_000):\n    pass\nos.kill(os.getpid(), 9)\n";
    let folder = folder_with("main.py", source);
    let output = debug(&folder, "main.py --format json -o run.jsonl");
    assert!(output.stderr.contains("ended abruptly (signal: 9"), "{output:?}");
    assert_eq!(debug(&folder, "run.jsonl --format json").json(), output.json());
}

/// Programs that ask two questions.
fn dialogues() -> impl Iterator<Item = (TempDir, &'static str)> {
    let python = "name = input('Name? ')\ninput('Hello, ' + name + '. Age? ')\n";
    let statements = r#"java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.print("Name? ");
        System.out.print("Hello, " + in.nextLine() + ". Age? ");
        in.nextLine();"#;
    let python = has_python().then(|| (folder_with("main.py", python), "main.py"));
    python.into_iter().chain(has_java().then(|| (java(statements), "Main.java")))
}

fn start(folder: &TempDir, args: &str) -> Terminal {
    let (folder, (variable, cache)) = (folder.path().display(), CACHE[0]);
    Terminal::start(&format!("cd '{folder}'; export {variable}='{cache}'; exec $0 debug {args}"))
}

#[test]
fn answers_are_typed_as_usual_and_then_the_screen_opens() {
    for (folder, name) in dialogues() {
        let mut terminal = start(&folder, name);
        terminal.shows("Name?").press("Ada\r").shows("Hello, Ada. Age?").press("36\r");
        terminal.shows("step ").shows(name).press("q").assert_restored();
    }
}

#[test]
fn ctrl_c_at_a_prompt_keeps_the_run_and_prompts_stay_out_of_the_report() {
    for (folder, name) in dialogues() {
        let mut terminal = start(&folder, &format!("{name} --format json -o run.jsonl >report"));
        terminal.shows("Name?").press("Ada\r").shows("Age?").press("\x03");
        terminal.child.wait().unwrap();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let report: serde_json::Value = read("report").parse().unwrap();
        assert_eq!(report["output"], "Name? Hello, Ada. Age? ");
        assert_eq!(read("run.jsonl").lines().last(), Some(r#"["stop","interrupted"]"#));
    }
}
