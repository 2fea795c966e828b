//! `mazestep grade`

use std::fs;

use tempfile::TempDir;

use crate::{
    program::{CACHE, Output, PROGRAM, finish, fixture},
    tools::{has_java, has_python},
};

/// A folder that holds `class`, with these files in it, and `tmp`.
fn class(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for folder in ["class", "tmp"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    for (name, text) in files {
        let path = home.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

fn grade(home: &TempDir, options: &str) -> Output {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.current_dir(home).envs(["TMPDIR", "TMP"].map(|name| (name, home.path().join("tmp"))));
    let output = finish(command.arg("grade").args(options.split_whitespace()).envs(CACHE));
    assert_no_scratch(home);
    output
}

fn assert_no_scratch(home: &TempDir) {
    assert_eq!(fs::read_dir(home.path().join("tmp")).unwrap().count(), 0);
}

fn statuses(output: &Output) -> Vec<String> {
    let line =
        |row: &serde_json::Value| format!("{} {}", row["name"], row["status"]).replace('"', "");
    output.json().as_array().unwrap().iter().map(line).collect()
}

fn read(home: &TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn one_that_hangs_floods_or_does_not_build_leaves_the_rest_alone() {
    if !has_python() {
        return;
    }
    let right = fixture("solvers/any/solver.py");
    let home = class(&[
        ("broken.py", "def (:"),
        ("empty/notes.txt", ""),
        ("floods.py", "while True: print('x' * 999)"),
        ("hangs.py", "import time; time.sleep(600)"),
        ("right/work/maze.py", &format!("open('litter', 'w').close()\n{right}")),
        ("right/work/._maze.py", "\0"),
        ("__MACOSX/right/maze.py", ""),
        (".hidden.py", ""),
        ("late.zip", ""),
    ]);
    let output = grade(&home, "class --exercise any --format json -o class/feedback");
    let expected = [
        "broken.py not-built",
        "empty not-built",
        "floods.py failed",
        "hangs.py failed",
        "right passed",
    ];
    assert_eq!(statuses(&output), expected);
    assert!(output.status == 1 && output.stderr.contains("late.zip"), "{output:?}");
    assert!(read(&home, "class/feedback/broken.py.txt").contains("SyntaxError"));
    assert!(read(&home, "class/feedback/floods.py.txt").lines().count() < 100);
    assert_eq!(fs::read_dir(home.path().join("class/feedback")).unwrap().count(), 5);
    assert_eq!(fs::read_dir(home.path().join("class/right/work")).unwrap().count(), 2);
}

#[test]
fn the_class_decides_the_exercise() {
    if !has_python() {
        return;
    }
    let (stack, recursive) =
        (fixture("solvers/stack/solver.py"), fixture("solvers/recursive/solver.py"));
    let home = class(&[("=a,1.py", &stack), ("b.py", &stack), ("c.py", &recursive)]);
    let output = grade(&home, "class --format csv");
    let lines: Vec<&str> = output.stdout.lines().collect();
    assert_eq!(lines[0], "name,status,passed,total,cause");
    assert!(lines[1].starts_with("\"'=a,1.py\",passed,"), "{output:?}");
    assert!(lines[3].starts_with("c.py,failed,0,"), "{output:?}");
    assert!(output.stderr.contains("--exercise stack"), "{output:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_main_file_is_found_whatever_it_is_called() {
    if !has_java() || !has_python() {
        return;
    }
    let (java, python) = (fixture("solvers/any/Solver.java"), fixture("solvers/any/solver.py"));
    let home = class(&[
        ("ann_1042_Solver-2.java", &java),
        ("bo/src/maze/Solver.java", &format!("package maze;\n{java}")),
        ("bo/src/maze/Cell.java", "package maze; class Cell {}"),
        ("cy/a_draft.py", "print('to do')"),
        ("cy/cells.py", ""),
        ("cy/solver.py", &format!("import cells\n{python}")),
    ]);
    let output = grade(&home, "class --exercise any --format json");
    assert_eq!(statuses(&output), ["ann_1042_Solver-2.java passed", "bo passed", "cy passed"]);
    assert_eq!(output.status, 0);
}

#[test]
fn a_folder_with_nothing_to_grade_is_refused() {
    let home = class(&[("all.zip", "")]);
    grade(&home, "class").assert_refused("class holds no folder or source file");
    grade(&home, "absent").assert_refused("cannot read absent");
    grade(&class(&[("a.py", ""), ("notes", "")]), "class -o class/notes")
        .assert_refused("cannot write");
}

#[cfg(unix)]
#[test]
fn links_out_and_huge_files_are_left_out_and_named() {
    use std::os::unix::fs::symlink;

    if !has_python() {
        return;
    }
    let home = class(&[("ann/maze.py", &fixture("solvers/any/solver.py")), ("bo/notes", "")]);
    let at = |path: &str| home.path().join("class").join(path);
    symlink("../ann/maze.py", at("bo/maze.py")).unwrap();
    symlink(".", at("ann/loop")).unwrap();
    fs::File::create(at("ann/film.mp4")).unwrap().set_len(1 << 30).unwrap();
    let output = grade(&home, "class --exercise any --format json -o out");
    assert_eq!(statuses(&output), ["ann passed", "bo not-built"]);
    assert!(read(&home, "out/ann.txt").contains("film.mp4: it is larger than"));
    assert!(read(&home, "out/bo.txt").contains("maze.py: it links to something outside"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_process_and_no_copy() {
    use std::{
        os::unix::process::ExitStatusExt,
        process::{Command, Stdio},
        thread,
        time::Duration,
    };

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    if !has_python() {
        return;
    }
    let notes = TempDir::new().unwrap();
    let program = format!(
        "import os, time\nopen(f'{}/{{os.getpid()}}', 'w')\ntime.sleep(600)",
        notes.path().display()
    );
    let home = class(&["a.py", "b.py", "c.py"].map(|name| (name, program.as_str())));
    let mut command = Command::new(PROGRAM);
    command.args(["grade", "class"]).current_dir(&home).env("TMPDIR", home.path().join("tmp"));
    let mut grader = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let started = || fs::read_dir(&notes).unwrap().map(|entry| entry.unwrap().file_name());
    while started().count() == 0 {
        assert_eq!(grader.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
    assert_eq!(grader.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_no_scratch(&home);
    for id in started() {
        let id = Pid::from_raw(id.to_str().unwrap().parse().unwrap()).unwrap();
        assert!(test_kill_process(id).is_err(), "{id:?} lives on");
    }
}
