//! However a program ends, there is a recording of it.

use std::fs;

use super::{command, debug, folder_with, has_java, has_python, java, names_in};
use crate::program::finish;

const COUNTER: &str = "print('go')\ncount = 0\nwhile True:\n    count += 1\n";

#[test]
fn a_python_program_may_exit_crash_or_never_end() {
    if !has_python() {
        return;
    }
    for (source, options, ending, last_line) in [
        ("print('go')\nraise SystemExit(2)\n", "", "finished", r#"["end",2]"#),
        ("print('go')\nprint(1 / 0)\n", "", "crashed", r#"["crash","other","#),
        (
            "def dive():\n    dive()\nprint('go')\ndive()\n",
            "",
            "crashed",
            r#"["crash","overflow","#,
        ),
        (COUNTER, "--max-steps 1000", "limit", r#"["stop","limit"]"#),
        ("print('go')\nwhile True:\n    pass\n", "", "limit", r#"["stop","circle"]"#),
    ] {
        assert_ends(
            &folder_with("main.py", source),
            &format!("main.py {options}"),
            ending,
            last_line,
        );
    }
}

#[test]
fn a_java_program_may_exit_crash_or_never_end() {
    if !has_java() {
        return;
    }
    for (statements, options, ending, last_line) in [
        ("System.exit(2);", "", "finished", r#"["end",2]"#),
        ("args[0] = null;", "", "crashed", r#"["crash","index","#),
        ("for (long n = 0; ; ) { n++; }", "--max-steps 1000", "limit", r#"["stop","limit"]"#),
        ("while (true) { int n = 0; }", "", "limit", r#"["stop","circle"]"#),
    ] {
        let folder = java(&format!("System.out.println(\"go\");\n{statements}"));
        assert_ends(&folder, &format!("Main.java {options}"), ending, last_line);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_flood_of_output_and_of_strings_fits_in_a_gibibyte() {
    if !has_python() {
        return;
    }
    let source = "n = 0\nwhile True:\n    n += 1\n    row = str(n) + 'x' * 99999\n    print(row)\n";
    let script = "ulimit -v 1048576; $0 debug main.py --format json 2> /dev/null";
    let report = crate::program::run_script(&folder_with("main.py", source), script).json();
    assert_eq!(report["ending"], "limit");
    assert!(report["notes"][0].as_str().unwrap().contains("16 MB"));
}

#[track_caller]
fn assert_ends(folder: &tempfile::TempDir, args: &str, ending: &str, last_line: &str) {
    let live = debug(folder, &format!("{args} --format json -o run.jsonl"));
    let report = live.json();
    assert_eq!((report["ending"].as_str(), live.status), (Some(ending), 2), "no maze: {live:?}");
    assert_eq!(report["output"].as_str().unwrap().trim_end(), "go");
    let saved = fs::read_to_string(folder.path().join("run.jsonl")).unwrap();
    let last = saved.lines().last().unwrap();
    assert!(last.starts_with(last_line), "{last} is not {last_line}");
    assert_eq!(debug(folder, "run.jsonl --format json").json(), report);
}

#[test]
fn a_compile_error_is_the_compilers_own() {
    let python =
        has_python().then(|| (folder_with("main.py", "if True\n"), "main.py", "SyntaxError"));
    let java = has_java().then(|| (java("int n = 1"), "Main.java", "Main.java:2: error"));
    for (folder, name, message) in python.into_iter().chain(java) {
        let output = debug(&folder, &format!("{name} -o run.jsonl"));
        output.assert_refused(message);
        output.assert_refused("mend the error above");
        assert_eq!((output.stdout.as_str(), names_in(&folder)), ("", vec![name.into()]));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn input_arguments_and_paths_with_spaces_reach_the_program_and_leave_nothing_behind() {
    let python = has_python().then(|| {
        (folder_with("my maze.py", "import sys\nprint(input(), sys.argv[2])\n"), "my maze.py")
    });
    let echo = "System.out.println(new java.util.Scanner(System.in).nextLine() + ' ' + args[1]);";
    for (folder, name) in python.into_iter().chain(has_java().then(|| (java(echo), "Main.java"))) {
        let program = folder.path().join(name);
        let here = folder_with("the answers.txt", "typed\n");
        let blocked = folder_with("in the way", "");
        // The second cache cannot be made, so the recorder goes to the temporary folder.
        for cache in [env!("CARGO_TARGET_TMPDIR").into(), blocked.path().join("in the way")] {
            let args = ["--format=json", "--input", "the answers.txt", "--", "-x", "a b"];
            let mut command = command(&here, &[program.to_str().unwrap()]);
            command.args(args).envs(["TMPDIR", "TMP"].map(|name| (name, here.path())));
            command.envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, &cache)));
            let report = finish(&mut command).json();
            assert_eq!(report["output"].as_str().unwrap().trim_end(), "typed a b");
            assert_eq!(names_in(&here), ["the answers.txt"]);
        }
    }
}
