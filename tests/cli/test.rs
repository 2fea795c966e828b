//! `mazestep test`. As with `debug`, a test says so and passes where its tools are missing.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    debug::{folder_with, names_in},
    program::{CACHE, Output, PROGRAM, data, finish, fixture},
    tools::{has_c, has_cpp, has_java, has_python},
};

/// Whatever is kept goes into a folder that the build owns.
fn mazestep(folder: impl AsRef<Path>, args: &[&str]) -> Output {
    let temporary = ["TMPDIR", "TMP"].map(|name| (name, env!("CARGO_TARGET_TMPDIR")));
    let mut command = assert_cmd::Command::new(PROGRAM);
    finish(command.args(args).current_dir(&folder).envs(CACHE).envs(temporary))
}

fn report(folder: impl AsRef<Path>, args: &[&str]) -> Value {
    let output = mazestep(folder, &[&["test", "--format", "json"], args].concat());
    let report = output.json();
    assert_eq!(output.status, i32::from(report["ok"] != true), "{output:?}");
    report
}

#[track_caller]
fn assert_passes(report: &Value, exercise: &str) {
    assert!(report["ok"] == true && report["smallest"].is_null(), "{report:#}");
    assert_eq!((&report["exercise"], &report["passed"]), (&json!(exercise), &report["total"]));
}

/// A right program with one fault put in.
fn mutant(name: &str, right: &str, wrong: &str) -> TempDir {
    let source = fixture(&format!("exam/{name}"));
    assert!(source.contains(right));
    folder_with(name, source.replace(right, wrong))
}

fn open_cells(report: &Value) -> usize {
    let rows = report["smallest"]["grid"].as_array().unwrap();
    rows.iter().flat_map(|row| row.as_str().unwrap().chars()).filter(|&cell| cell != '#').count()
}

#[test]
fn our_own_answers_pass_as_each_exercise() {
    assert_passes(&report(data(""), &["--", PROGRAM, "menu"]), "recursive");
    assert_passes(&report(data(""), &["--", PROGRAM, "menu", "--mode", "stack"]), "stack");
    assert_passes(&report(data(""), &["--seed", "7", "--", PROGRAM, "solve", "{}"]), "any");
}

#[test]
fn one_answer_for_every_maze_fails() {
    for (exercise, maze) in [("stack", "corner"), ("recursive", "1"), ("any", "3")] {
        let report = report(data(""), &["--exercise", exercise, "--", PROGRAM, "solve", maze]);
        assert_eq!(report["ok"], false, "{exercise}");
    }
}

#[test]
fn a_wrong_order_is_shrunk_within_the_stack_exercise() {
    let order = "sw,s,w,nw,n,ne,e,se";
    let report = report(data(""), &["--", PROGRAM, "menu", "--mode", "stack", "--order", order]);
    let (down, corner) = ("##########", "<#########");
    let grid = ["#########>", "########..", down, down, down, down, down, down, down, corner];
    assert_eq!(report["smallest"]["grid"], json!(grid));
    assert_eq!(report["smallest"]["cause"], "direction-order");
    assert_eq!(report["smallest"].get("line"), Some(&Value::Null));
}

#[test]
fn the_recursive_exercise_says_that_it_cannot_shrink() {
    let output = mazestep(data(""), &["test", "--", PROGRAM, "menu", "--order", "down,right"]);
    assert!(output.status == 1 && output.stdout.contains("cannot be shrunk"), "{output:?}");
    assert!(output.stderr.contains("--exercise recursive"), "{output:?}");
}

#[test]
fn given_mazes_replace_the_set_if_they_suit_the_exercise() {
    let report = report(data(""), &["--maze", "2", "--maze", "3", "--", PROGRAM, "solve", "{}"]);
    assert_passes(&report, "any");
    assert_eq!((&report["total"], &report["cases"][1]["name"]), (&json!(2), &json!("3")));
    mazestep(data(""), &["test", "--maze", "2", "--", PROGRAM, "menu", "--mode", "stack"])
        .assert_refused("10 x 10");
    mazestep(data(""), &["test", "--maze", "corner", "--", PROGRAM, "menu"])
        .assert_refused("only its own mazes");
}

#[test]
fn what_cannot_be_run_is_refused() {
    for (args, message) in [
        ("test", "required"),
        ("test Missing.java", "Missing.java: "),
        ("test exam", "not a file"),
        ("test typed/spreadsheet.csv", "mazestep test -- COMMAND"),
        ("test -- no-such-solver", "cannot run no-such-solver"),
        ("test --exercise stack -- solver {}", "no file for {}"),
    ] {
        mazestep(data(""), &args.split(' ').collect::<Vec<_>>()).assert_refused(message);
    }
}

#[test]
fn java_is_built_from_its_package_and_leaves_nothing() {
    if has_java() {
        assert_passes(&report(data(""), &["exam/lab/Solver.java"]), "any");
        assert_eq!(names_in(data("exam/lab")), ["Solver.java", "Step.java"]);
    }
}

#[test]
fn java_is_built_out_of_its_package_and_under_another_name() {
    if has_java() {
        let solver = fixture("exam/lab/Solver.java").replace("public final class", "final class");
        let folder = folder_with("Homework.java", [b"// caf\xe9\n", solver.as_bytes()].concat());
        fs::write(folder.path().join("Parts.java"), fixture("exam/lab/Step.java")).unwrap();
        assert_passes(&report(&folder, &["--maze", "2", "Homework.java"]), "any");
    }
}

#[test]
fn each_java_run_begins_afresh_and_may_use_two_scanners() {
    if !has_java() {
        return;
    }
    let source = r#"import java.util.Scanner;
        class Twice {
            static int runs;
            public static void main(String[] args) {
                String top = new Scanner(System.in).nextLine(), rest = new Scanner(System.in).nextLine();
                System.out.println(runs++ > 0 ? "" : (top + rest).contains("SG") ? "(1, 0) (1, 1)" : "No path");
                System.out.close();
            }
        }"#;
    let folder = folder_with("Twice.java", source);
    fs::write(folder.path().join("yes"), "###\nSG#").unwrap();
    fs::write(folder.path().join("no"), "###\nS#G").unwrap();
    assert_passes(&report(&folder, &["--maze", "yes", "--maze", "no", "Twice.java"]), "any");
}

#[test]
fn recited_answers_fail_the_recursive_exercise() {
    if !has_python() {
        return;
    }
    let key = |number: u8| {
        let output = crate::program::run("menu", format!("{number}\n0\n")).stdout;
        format!("'{number}': {output:?}")
    };
    let keys = [1, 2, 3, 4].map(key).join(",\n");
    let source =
        format!("keys = {{{keys}}}\nfor choice in iter(input, '0'):\n    print(keys[choice])");
    let report = report(folder_with("keys.py", source), &["--exercise", "recursive", "keys.py"]);
    assert!(
        report["smallest"]["message"].as_str().unwrap().contains("does not come from a search"),
        "{report:#}"
    );
}

#[test]
fn a_compiler_error_is_passed_on() {
    for (name, has_tools) in [("A.java", has_java()), ("a.py", has_python()), ("a.c", has_c())] {
        if has_tools {
            let output = mazestep(folder_with(name, "class {"), &["test", name]);
            output.assert_refused("does not compile");
            output.assert_refused(&format!("{}{name}", std::path::MAIN_SEPARATOR));
        }
    }
}

#[test]
fn a_missing_move_is_shown_in_two_cells_by_commands_that_work() {
    if !has_python() {
        return;
    }
    assert_passes(&report(data("exam"), &["solver.py"]), "any");
    let folder = mutant("solver.py", ", (0, 1)]", "]");
    let text = mazestep(&folder, &["test", "solver.py"]).stdout;
    assert!(text.contains("2 open cells") && text.contains("SG"), "{text}");
    assert!(
        text.contains("answer:\n    No path") && text.contains("answer:\n    Path: "),
        "{text}"
    );
    let commands: Vec<_> =
        text.lines().filter_map(|line| line.strip_prefix("    mazestep ")).collect();
    assert_eq!(commands.len(), 2, "{text}");
    for command in commands {
        let words = shlex::split(&command.replace('\\', "/")).unwrap();
        let words: Vec<_> = words.iter().map(String::as_str).filter(|&it| it != "--view").collect();
        let output = mazestep(&folder, &words);
        assert_eq!(output.status, 1, "{command}: {output:?}");
    }
    assert_eq!(names_in(&folder), ["solver.py"]);
}

#[test]
fn the_smallest_failure_names_its_line_in_a_program_that_reads_its_argument() {
    if !has_python() {
        return;
    }
    let source = "import sys\nrows = open(sys.argv[1]).read().split()\nprint(rows[len(rows)])\n";
    let folder = folder_with("solver.py", source);
    let smallest = &report(&folder, &["--maze", "2", "solver.py"])["smallest"];
    assert_eq!((&smallest["file"], &smallest["line"]), (&json!("solver.py"), &json!(3)));
    let text = mazestep(&folder, &["test", "--debug", "--maze", "2", "solver.py"]).stdout;
    assert_eq!(text.matches("\n  3 | print(").count(), 2, "{text}");
}

#[test]
fn c_and_cpp_are_built_with_their_other_files() {
    for (extension, has_tools) in [("c", has_c()), ("cpp", has_cpp())] {
        if has_tools {
            let main = format!("main.{extension}");
            let folder = folder_with(&main, "int run(void);\nint main(void) { return run(); }\n");
            let rest = fixture("exam/stack.c").replace("int main(", "int run(");
            fs::write(folder.path().join(format!("rest.{extension}")), rest).unwrap();
            fs::write(folder.path().join(format!("other.{extension}")), "int main() {}").unwrap();
            assert_passes(&report(&folder, &[&main]), "stack");
        }
    }
}

#[test]
fn endless_output_is_cut_off_and_explained() {
    if has_c() {
        let report = report(mutant("stack.c", "size--;", ""), &["--maze", "corner", "stack.c"]);
        assert_eq!((&report["smallest"]["cause"], open_cells(&report)), (&json!("no-pop"), 2));
    }
}

#[cfg(unix)]
#[test]
fn neither_a_crash_nor_a_hang_loses_buffered_output() {
    for (fault, words) in [("*(volatile int *)0 = 1;", "segmentation"), ("for (;;);", "not end")] {
        if has_c() {
            let text = mazestep(mutant("stack.c", "size--;", fault), &["test", "stack.c"]).stdout;
            let answer = "Your program's answer:\n    Trying the position of row 0 and column 9\n";
            assert!(text.contains(words) && text.contains(answer), "{text}");
            assert_eq!(text.contains("crash: "), words == "segmentation", "{text}");
            assert!(text.contains("\nstack.c:29: "), "{text}");
        }
    }
}

#[cfg(unix)]
#[test]
fn what_a_program_starts_ends_with_it() {
    use std::io::Read;

    let folder = TempDir::new().unwrap();
    let fifo = folder.path().join("held");
    assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    // A fifo ends only once all that hold it are gone, and this end keeps it from ending early.
    let ours = fs::File::options().read(true).write(true).open(&fifo).unwrap();
    let mut reader = fs::File::open(&fifo).unwrap();
    let script = "exec 3>held; (sleep 30; echo survived >&3) & \"$0\" solve \"$1\"";
    assert_passes(
        &report(&folder, &["--maze", "2", "--", "sh", "-c", script, PROGRAM, "{}"]),
        "any",
    );
    drop(ours);
    assert_eq!(reader.read(&mut [0]).unwrap(), 0);
}

/// There the session's leader is out of sight, so the session has the number 0.
#[cfg(target_os = "linux")]
#[test]
fn it_works_in_a_container() {
    let contained = |args: &[&str]| {
        let mut command = assert_cmd::Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork", "--mount-proc"]).args(args);
        command
    };
    if contained(&["true"]).ok().is_err() {
        return crate::tools::say_skipped("`unshare`, and the right to use it");
    }
    let args = [PROGRAM, "test", "--format=json", "--maze=2", "--", PROGRAM, "solve", "{}"];
    assert_passes(&finish(&mut contained(&args)).json(), "any");
}
