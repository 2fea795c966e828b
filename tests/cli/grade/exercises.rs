//! A teacher's own exercise, in `grade`, `test` and `debug`.

use super::*;
use crate::program::run;

const EXERCISE: &str = r#"
    name = "Lab 7"
    maze = { wall = "1", floor = "0", start = "", goal = "", ends = "corners", sizes = ["3x3", "6x7"], generated = 4 }
    run = { args = ["{file}"], stdin = "", files = ["driver.py"] }
    answer = { form = "length", want = "shortest", no_path = "stuck" }
    case = [{ maze = "secret.txt", points = 2.5, hidden = true }]
"#;
const SECRET: &str = "000000000\n011111110\n000000000\n";
const DRIVER: &str = "import sys, lab
if __name__ == '__main__':
    moves = lab.moves(open(sys.argv[1]).read().split())
    print('stuck' if moves is None else f'Moves: {moves}')";
const SOLVER: &str = "def moves(rows):
    queue, seen = [(0, 0, 0)], {(0, 0)}
    while queue:
        r, c, far = queue.pop(0)
        if (r, c) == (len(rows) - 1, len(rows[0]) - 1):
            return far
        for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and rows[a][b] == '0' and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, far + 1))
";

fn course(files: &[(&str, &str)]) -> TempDir {
    let home = class(files);
    for (name, text) in [("lab.toml", EXERCISE), ("secret.txt", SECRET), ("driver.py", DRIVER)] {
        fs::write(home.path().join(name), text).unwrap();
    }
    home
}

fn mazestep(home: &TempDir, args: &str) -> Output {
    let mut command = assert_cmd::Command::new(PROGRAM);
    finish(command.current_dir(home).args(args.split(' ')).envs(CACHE))
}

#[test]
fn the_driver_replaces_a_students_and_a_hidden_maze_stays_hidden() {
    if !has_python() {
        return;
    }
    let tells = SOLVER.replace(
        "    queue, seen",
        "    if len(rows[0]) > 7: return print(*rows)\n    queue, seen",
    );
    let home = course(&[("ann/lab.py", SOLVER), ("ann/driver.py", "1 / 0"), ("bo/lab.py", &tells)]);
    let rows = grade(&home, "class --exercise lab.toml --format json -o out").json();
    assert!(
        rows[0]["points"] == 6.5 && rows[1]["points"] == 4 && rows[1]["max_points"] == 6.5,
        "{rows}"
    );
    let gradescope =
        mazestep(&home, "test class/bo/lab.py --exercise lab.toml --format gradescope");
    for shown in [read(&home, "out/bo.txt"), gradescope.stdout] {
        assert!(
            shown.contains("hidden-1") && !shown.contains("0111111") && !shown.contains("secret"),
            "{shown}"
        );
    }
}

#[test]
fn debug_gives_the_maze_as_the_exercise_does() {
    if !has_python() {
        return;
    }
    let home =
        course(&[("ann/lab.py", SOLVER), ("bo/lab.py", &SOLVER.replace("far + 1", "far + 2"))]);
    let report = |name: &str| {
        mazestep(&home, &format!("debug class/{name}/lab.py --exercise lab.toml --format json"))
            .json()
    };
    let (right, wrong) = (report("ann"), report("bo"));
    assert!(right["answer"] == "right" && right["findings"][0].is_null(), "{right}");
    assert!(
        wrong["findings"][0]["file"] == "lab.py" && wrong["findings"][0]["line"] == 10,
        "{wrong}"
    );
}

#[test]
fn a_class_that_fails_in_one_way_points_at_the_exercise() {
    if !has_python() {
        return;
    }
    let solver = SOLVER.replace("== '0'", "== '.'");
    let home = course(&["a/lab.py", "b/lab.py", "c/lab.py"].map(|name| (name, solver.as_str())));
    let notes = grade(&home, "class --exercise lab.toml").stderr;
    assert!(notes.contains("3 of 3 submissions") && notes.contains("exercise file"), "{notes}");
    assert!(
        notes.contains("The file maze.txt:\n    0") && notes.contains("What came back:\n    stuck"),
        "{notes}"
    );
}

#[test]
fn a_printed_built_in_is_the_same_exercise_as_a_file() {
    let home = class(&[]);
    for (name, solver) in
        [("any", "solve {}"), ("recursive", "menu"), ("stack", "menu --mode stack")]
    {
        fs::write(home.path().join("own.toml"), run(&format!("exercise {name}"), "").stdout)
            .unwrap();
        let [built_in, own] = [name, "own.toml"].map(|exercise| {
            let mut command = assert_cmd::Command::new(PROGRAM);
            command.current_dir(&home).args(["test", "--format", "json", "--exercise", exercise]);
            finish(command.args(["--", PROGRAM]).args(solver.split(' '))).json()
        });
        assert!(built_in == own && own["ok"] == true, "{own}");
    }
}

#[test]
fn a_mistake_in_the_file_is_told_before_anything_runs() {
    let home = course(&[("a.py", "")]);
    fs::write(home.path().join("lab.toml"), "\u{feff}name = 'Lab'\r\n[run]\r\nsecs = 2").unwrap();
    grade(&home, "class --exercise lab.toml")
        .assert_refused("lab.toml: line 3: unknown field `secs`");
    grade(&home, "class --exercise queue").assert_refused("no such exercise file");
}
