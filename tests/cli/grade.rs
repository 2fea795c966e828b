//! `mazestep grade`

#[cfg(target_os = "linux")]
mod confinement;
mod downloads;
mod exercises;

use std::fs;

use tempfile::TempDir;

use crate::{
    program::{CACHE, GRADE, Output, PROGRAM, finish, fixture},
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
    grade_with(home, options, &[])
}

fn grade_with(home: &TempDir, options: &str, variables: &[(&str, &str)]) -> Output {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.current_dir(home).envs(["TMPDIR", "TMP"].map(|name| (name, home.path().join("tmp"))));
    command.args(GRADE).args(options.split_whitespace()).envs(CACHE);
    let output = finish(command.envs(variables.iter().copied()));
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
        "late.zip not-tested",
        "right passed",
    ];
    assert_eq!(statuses(&output), expected);
    assert_eq!(output.status, 2);
    assert!(read(&home, "class/feedback/late.zip.txt").contains("cannot be opened as a zip"));
    assert!(read(&home, "class/feedback/broken.py.txt").contains("SyntaxError"));
    assert!(read(&home, "class/feedback/floods.py.txt").lines().count() < 100);
    assert_eq!(fs::read_dir(home.path().join("class/feedback")).unwrap().count(), 6);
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
    assert_eq!(lines[0], "name,status,passed,total,cause,points,max_points");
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
fn what_the_machine_lacks_is_nobodys_zero() {
    let home = class(&[
        ("ann/A.java", "class A { public static void main(String[] a) {} }"),
        ("bo.rar", ""),
    ]);
    let output =
        grade_with(&home, "class --exercise any --format json", &[("PATH", ""), ("JAVA_HOME", "")]);
    assert_eq!(statuses(&output), ["ann not-tested", "bo.rar not-tested"]);
    output.assert_refused("no JDK");
    let row = &output.json()[0];
    assert!(row["passed"].is_null() && row["points"].is_null() && row["max_points"] == 21, "{row}");
}

#[cfg(unix)]
#[test]
fn a_compiler_that_fails_on_everything_is_nobodys_zero() {
    let home = class(&[("ann.c", "int main(void) {}")]);
    std::os::unix::fs::symlink("/usr/bin/false", home.path().join("cc")).unwrap();
    let output =
        grade_with(&home, "class --format json", &[("PATH", home.path().to_str().unwrap())]);
    assert_eq!(statuses(&output), ["ann.c not-tested"]);
    output.assert_refused("the tools for C do not work here");
}

#[test]
fn the_seed_is_drawn_once_and_the_environment_changes_nothing() {
    if !has_python() {
        return;
    }
    let home = class(&[("a.py", "import os\nprint(hash('a'), os.getenv('TEACHERS_TOKEN'))")]);
    let settings = home.path().join("settings");
    let run = |hash_seed| {
        let folders = ["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, settings.to_str().unwrap()));
        let variables =
            [&folders[..], &[("PYTHONHASHSEED", hash_seed), ("TEACHERS_TOKEN", "x")]].concat();
        (
            grade_with(&home, "class --exercise any -o out", &variables).stderr,
            read(&home, "out/a.py.txt"),
        )
    };
    let (first, second) = (run("1"), run("2"));
    let seed = format!("--seed {},", read(&home, "settings/mazestep/seed").trim());
    assert!(first.0.contains(&seed) && second.0.contains(&seed), "{first:?}");
    assert!(first.1 == second.1 && first.1.contains(" None\n"), "{first:?}");
}

#[test]
fn feedback_that_a_teacher_has_written_in_is_kept() {
    let home = class(&[("ann/notes.txt", "")]);
    assert_eq!([grade(&home, "class -o out").status, grade(&home, "class -o out").status], [1, 1]);
    let remarked = read(&home, "out/ann.txt").replace("Not built", "See me. Not built");
    fs::write(home.path().join("out/ann.txt"), &remarked).unwrap();
    grade(&home, "class -o out").assert_refused("--force");
    assert_eq!(read(&home, "out/ann.txt"), remarked);
}

#[test]
fn a_folder_with_nothing_to_grade_is_refused() {
    let home = class(&[("notes.pdf", "")]);
    grade(&home, "class").assert_refused("class holds no folder, zip or source file");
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
    command
        .args(["grade", "--unconfined", "--seed", "0", "class"])
        .current_dir(&home)
        .env("TMPDIR", home.path().join("tmp"));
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
