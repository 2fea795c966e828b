//! What Windows PowerShell makes of files, pipes and arguments.

use std::fs;

use crate::{
    debug::{command, folder_with, java},
    program::{finish, fixture, run, run_with},
    tools::{has_java, has_python},
};

/// As `>` writes it, and as `Set-Content -Encoding utf8` does.
fn as_written(text: &str) -> [Vec<u8>; 2] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into()]
}

#[test]
fn every_command_reads_what_it_writes() {
    let maze = run("generate 10x10 --seed 1 --style corner", "").stdout;
    for (args, text) in [
        ("solve -", maze.clone()),
        ("trace -", maze.clone()),
        ("compare -", maze.clone()),
        ("menu", "2\n0\n".into()),
        ("menu --mode stack", format!("E\n{maze}Q\n")),
        ("check 2", fixture("transcripts/2.gives-up.txt")),
    ] {
        let plain = run(args, &*text);
        assert!(plain.status < 2, "{plain:?}");
        for bytes in as_written(&text) {
            let marked = run(args, bytes);
            assert_eq!((&marked.stdout, marked.status), (&plain.stdout, plain.status), "{args}");
        }
    }
}

#[test]
fn a_recording_that_it_has_copied_opens() {
    let text = fixture("recordings/version-1.jsonl");
    let report = |bytes| {
        let folder = folder_with("run.jsonl", bytes);
        finish(&mut command(&folder, &["run.jsonl", "--format=json"])).json()
    };
    for bytes in as_written(&text) {
        assert_eq!(report(bytes), report(text.clone().into()));
    }
}

#[test]
fn a_program_gets_plain_input_and_may_print_any_character() {
    let python = "print(int(input()) + 1, '\\u2588')\n";
    let python = has_python().then(|| (folder_with("main.py", python), "main.py"));
    let sum = r#"System.out.println(new java.util.Scanner(System.in).nextInt() + 1 + " \u2588");"#;
    for (folder, name) in python.into_iter().chain(has_java().then(|| (java(sum), "Main.java"))) {
        let [utf16, utf8] = as_written("41\n");
        fs::write(folder.path().join("input.txt"), utf16).unwrap();
        let mut commands = vec![command(&folder, &[name, "--input", "input.txt"])];
        if cfg!(windows) {
            commands.push(command(&folder, &[name]));
        }
        for mut command in commands {
            let report = finish(command.arg("--format=json").write_stdin(&*utf8)).json();
            assert_eq!(report["output"].as_str().unwrap().trim_end(), "42 █", "{name}");
        }
    }
}

#[test]
fn braces_that_it_took_for_code_are_explained() {
    let block = ["-encodedCommand", "-inputFormat", "xml", "-outputFormat", "text"];
    run_with(&[&["test", "--", "solver"], &block[..]].concat(), "").assert_refused("'{}'");
}
