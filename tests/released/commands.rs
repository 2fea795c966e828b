//! The commands, their options, their output and their exit status.

#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

const SEARCH: &str = "--mode stack recursive bfs astar --moves 4 8 --order --keep-dead-ends \
                      --corners cut avoid --start --goal --wall";
const EXERCISES: &str = "--exercise stack recursive any";

fn run(args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazestep"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/data"));
    command.args(args.split_whitespace()).write_stdin("").output().unwrap()
}

/// JSON may gain keys and rows, and a message may be reworded.
pub fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released.iter().all(|(key, old)| {
            now.get(key).is_some_and(|new| keeps(new, old) || (key == "message" && new.is_string()))
        }),
        (Value::Array(now), Value::Array(rows)) if rows.first().is_some_and(Value::is_object) => {
            now.len() >= rows.len() && now.iter().zip(rows).all(|(new, old)| keeps(new, old))
        }
        _ => now == released,
    }
}

/// Each case is `$ ARGUMENTS`, the standard output, and `exit STATUS`.
#[test]
fn commands_print_what_they_printed() {
    let cases: Vec<&str> = include_str!("data/commands.txt").split("$ ").skip(1).collect();
    assert!(cases.len() >= 22);
    for case in cases {
        let lines: Vec<&str> = case.lines().collect();
        let [args, released @ .., status] = &lines[..] else { panic!("not a case: {case}") };
        let output = run(args);
        assert_eq!(format!("exit {}", output.status.code().unwrap()), *status, "{args}");
        let stdout = String::from_utf8(output.stdout).unwrap();
        assert_eq!(stdout.lines().count(), released.len(), "{args}");
        for (now, released) in stdout.lines().zip(released) {
            if args.contains("--format json") {
                let json = |line| serde_json::from_str::<Value>(line).unwrap();
                assert!(keeps(&json(now), &json(released)), "{args}\n{now}\n{released}");
            } else {
                assert_eq!(now, *released, "{args}");
            }
        }
    }
}

#[test]
fn every_command_offers_its_options_and_values() {
    let styles = "--style letters corner gaps --algorithm backtracker prim scatter";
    for (command, options) in [
        ("", ["--play -h --help -V --version", SEARCH]),
        ("solve", ["--steps --format text json", SEARCH]),
        ("trace", ["--format text jsonl --max-steps", SEARCH]),
        ("menu", ["", SEARCH]),
        ("generate", ["--seed --loops --density --unsolvable -o --output", styles]),
        ("compare", ["--format text json --max-steps", SEARCH]),
        ("check", ["--run --format text json --view --timeout", SEARCH]),
        ("test", ["--seed --maze --format text json gradescope", EXERCISES]),
        ("grade", ["--seed --format text csv json -o --output", EXERCISES]),
        ("debug", ["--input --maze --run --max-steps --format text json -o --output", SEARCH]),
        ("export", ["-o --output --step --frames --light", SEARCH]),
        ("completions", ["bash elvish fish powershell zsh", ""]),
    ] {
        let output = run(&format!("{command} -h"));
        let help = String::from_utf8(output.stdout).unwrap();
        let usage = help.lines().find(|line| line.starts_with("Usage:")).unwrap();
        assert!(usage.contains(command), "{command} is no command");
        let words: Vec<&str> = help.split([' ', '\n', ',', '[', ']']).collect();
        for option in options.into_iter().flat_map(str::split_whitespace) {
            assert!(words.contains(&option), "{command} has lost {option}");
        }
    }
}
