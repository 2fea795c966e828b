//! What cannot be run is refused, with what to do about it.

use super::{command, debug, folder_with};
use crate::program::finish;

#[test]
fn mistakes_are_named_before_anything_runs() {
    let folder = folder_with("main.py", "");
    std::fs::write(folder.path().join("maze.rb"), "puts 1").unwrap();
    for (args, message) in [
        ("Maze.java", "Maze.java: "),
        ("maze.rb", "mazestep check"),
        ("main.py --input answers.txt", "answers.txt: "),
        ("main.py --input .", "this is a folder"),
        ("main.py --maze 9", "the built-in mazes are"),
        ("main.py --max-steps 5000001", "1..=5000000"),
        ("main.py --moves 8 --order n,s", "--moves says 8"),
    ] {
        debug(&folder, args).assert_refused(message);
    }
}

#[test]
fn a_missing_tool_is_named_with_where_to_get_it() {
    for (name, message) in [("Main.java", "there is no JDK"), ("main.py", "no working Python")] {
        let folder = folder_with(name, "");
        let mut command = command(&folder, &[name]);
        let output = finish(command.env("PATH", folder.path()).env_remove("JAVA_HOME"));
        output.assert_refused(message);
        output.assert_refused("https://");
    }
}

#[cfg(unix)]
#[test]
fn an_unfit_tool_is_named_with_its_fault() {
    let [old, new] = ["1.8.0_292", "21.0.2"].map(|it| format!("echo 'full version \"{it}\"' >&2"));
    let (old, new) = (old.as_str(), new.as_str());
    for (name, variable, tools, message) in [
        ("Main.java", "PATH", &[("java", new)][..], "is a JRE, with no compiler"),
        ("Main.java", "PATH", &[("java", old), ("javac", "")], "is Java 8, which is too old"),
        ("Main.java", "JAVA_HOME", &[("java", old), ("javac", "")], "is Java 8"),
        ("Main.java", "PATH", &[("java", "exit 1"), ("javac", "exit 1")], "there is no JDK"),
        ("main.py", "PATH", &[("python3", "exit 9"), ("py", "echo Python 3.8.1")], "Python 3.8"),
    ] {
        let folder = folder_with(name, "");
        for (tool, script) in tools {
            // A script that this process wrote could be busy in another test's fork.
            let write = r#"mkdir -p bin; printf '#!/bin/sh\n%s\n' "$2" >bin/$1; chmod +x bin/$1"#;
            let mut shell = assert_cmd::Command::new("sh");
            shell.args(["-c", write, "sh", tool, script]).current_dir(&folder).assert().success();
        }
        let mut command = command(&folder, &[name]);
        command.env("PATH", folder.path()).env_remove("JAVA_HOME");
        command.env(variable, folder.path().join(if variable == "PATH" { "bin" } else { "" }));
        finish(&mut command).assert_refused(message);
    }
}
