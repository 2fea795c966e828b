use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::json;

use crate::program::{PROGRAM, data, fixture, run};

#[test]
fn each_sample_gets_its_own_cause() {
    let names: Vec<String> = fs::read_dir(data("transcripts"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(names.len(), 15);
    for name in names {
        let [maze, cause, _] = name.split('.').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let output = run(&format!("check {maze} transcripts/{name} --format json"), "");
        let expected = if cause == "ok" { (json!(null), 0) } else { (json!(cause), 1) };
        assert_eq!((output.json()["cause"].clone(), output.status), expected, "{name}");
    }
}

#[test]
fn other_courses_outputs_get_their_verdicts() {
    let files: Vec<_> = fs::read_dir(data("outputs")).unwrap().map(Result::unwrap).collect();
    assert!(files.len() > 20);
    for file in files {
        let name = file.file_name().into_string().unwrap();
        let [maze, verdict, ..] = name.split('.').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let output = run(&format!("check {maze} outputs/{name} --format json"), "");
        let status = ["right", "wrong", "never-right"].iter().position(|&it| it == verdict);
        assert_eq!(Some(output.status as usize), status, "{name}: {output:?}");
        assert_eq!(output.json()["ok"], verdict == "right", "{name}");
    }
}

#[test]
fn strict_wants_every_part_of_the_exercise() {
    for maze in ["2", "3", "corner"] {
        let key = run(&format!("solve {maze} --steps"), "").stdout;
        assert_eq!(run(&format!("check {maze} --strict"), key).status, 0);
    }
    for (maze, output) in [("2", "SOLVED".into()), ("corner", run("solve corner", "").stdout)] {
        let json = run(&format!("check {maze} --strict --format json"), output).json();
        assert_eq!(json["cause"], "incomplete");
    }
}

#[test]
fn runs_are_told_apart_without_their_openings() {
    let runs = fixture("expected/menu-recursive.out").replace("BEFORE TRAVERSAL:", "");
    for runs in [runs.replace("Select a Maze", ""), runs] {
        for number in 1..=4 {
            let output = run(&format!("check {number} --run {number}"), runs.clone());
            assert_eq!(output.status, 0, "{number}: {output:?}");
        }
    }
}

#[test]
fn the_first_wrong_line_is_named() {
    for (name, line) in [
        ("corner.direction-order", 3),
        ("corner.coordinates", 1),
        ("corner.gives-up", 14),
        ("corner.no-pop", 13),
        ("corner.runs-past-goal", 33),
        ("2.broken-path", 22),
        ("2.dead-end-marks", 21),
        ("2.step-count", 25),
    ] {
        let maze = name.split('.').next().unwrap();
        assert_eq!(
            run(&format!("check {maze} transcripts/{name}.txt --format json"), "").json()["line"],
            line,
            "{name}"
        );
    }
}

#[test]
fn the_report_says_why_and_shows_the_moment() {
    let key = run("solve corner --steps", "").stdout;
    let wrong = key.replacen("row 6 and column 6", "row 6 and column 7", 1);
    insta::assert_snapshot!(
        run("check corner", wrong).stdout
            + &run("check corner transcripts/corner.direction-order.txt", "").stdout
    );
}

#[test]
fn our_own_output_is_right_in_every_form() {
    for maze in [
        "1",
        "2",
        "3",
        "4",
        "corner",
        "2 --mode stack",
        "corner --mode recursive",
        "corner --moves 4",
    ] {
        for command in ["solve", "solve --steps", "trace"] {
            let output =
                run(&format!("check {maze}"), run(&format!("{command} {maze}"), "").stdout);
            assert_eq!(output.status, 0, "{command} {maze}: {output:?}");
        }
    }
}

#[test]
fn spacing_case_line_ends_and_short_positions_do_not_matter() {
    let right = fixture("transcripts/corner.ok.txt");
    let pairs = right.replace("Trying the position of row ", "(").replace(" and column ", ", ");
    let pairs: Vec<String> = pairs
        .lines()
        .map(|line| if line.starts_with('(') { format!("{line})") } else { line.into() })
        .collect();
    let utf16: Vec<u8> =
        format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        right.to_uppercase(),
        right.to_lowercase(),
        right.replace(' ', " \t "),
        right.replace('\n', "\r\n"),
        right.replace('\n', "\n\n"),
        pairs.join("\r"),
    ];
    for transcript in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            run("check corner", transcript).stdout,
            "Right: 32 \"Trying\" lines, the verdict, the path and the final grid.\n"
        );
    }
}

#[test]
fn any_valid_path_passes_the_recursive_exercise_unless_an_order_is_given() {
    let json =
        run("check 2 transcripts/2.ok.txt --order down,right,up,left --format json", "").json();
    assert_eq!(json["cause"], "direction-order");

    // No fixed order winds like this.
    let folder = tempfile::tempdir().unwrap();
    let room = folder.path().join("room.txt");
    fs::write(&room, "S....\n.....\n.....\n.....\n....G\n").unwrap();
    let check =
        |grid: &str| run(&format!("check {} --mode recursive", room.display()), grid).status;
    assert_eq!(check("SOLVED\nOOO..\nOOOO.\n.OOO.\n.OOOO\n...OO\nSteps in Path: 16"), 1);
    assert_eq!(check("SOLVED\nOO...\n.OO..\n..OOO\n...OO\n...OO\nSteps in Path: 11"), 0);
}

#[test]
fn a_recursive_program_may_announce_only_the_cells_it_enters() {
    let trace = run("trace 1 --order n,e,s,w", "").stdout;
    let entries: Vec<&str> = trace
        .lines()
        .filter_map(|line| Some(line.strip_prefix("Mark ")?.split_once(':')?.0))
        .collect();
    assert_eq!(run("check 1", entries.join("\n")).status, 0);
    assert_eq!(run("check 1", entries[1..].join("\n")).status, 1);
}

#[test]
fn several_runs_need_a_choice() {
    run("check expected/menu-stack.in expected/menu-stack.out", "").assert_refused("--run N");
    run("check 2 expected/menu-recursive.out", "").assert_refused("--run N");
    for number in 1..=3 {
        assert_eq!(
            run(
                &format!("check expected/menu-stack.in expected/menu-stack.out --run {number}"),
                ""
            )
            .status,
            0
        );
        assert_eq!(
            run(&format!("check {number} expected/menu-recursive.out --run {number}"), "").status,
            0
        );
    }
    assert_eq!(run("check 1 expected/menu-recursive.out --run 4", "").status, 1);
    run("check 1 expected/menu-recursive.out --run 5", "").assert_refused("only 4 runs");
}

#[test]
fn a_menu_input_may_have_any_encoding_and_line_ends() {
    let input = fixture("expected/menu-stack.in");
    let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for input in [utf16, input.replace('\n', "\r").into_bytes()] {
        let output = run("check - expected/menu-stack.out --run 2", input);
        assert_eq!(output.status, 0, "{output:?}");
    }
}

#[test]
fn nothing_to_judge_is_an_error_and_an_early_stop_is_a_difference() {
    for transcript in [
        "",
        "Choice\nE\tEnter Maze Information\nQ\tQuit\n",
        &fixture("../../assets/mazes/corner.txt"),
    ] {
        run("check corner", transcript).assert_refused("nothing to judge");
    }
    let json =
        run("check corner --format json", "Trying the position of row 0 and column 9\n").json();
    assert_eq!((&json["ok"], &json["cause"]), (&json!(false), &json!("unknown")));
}

#[test]
fn a_crash_is_quoted() {
    let output = run(
        "check corner",
        "(0, 9)\nTraceback (most recent call last):\n  File \"m.py\"\nIndexError: list index out of range\n",
    );
    assert!(
        output.stdout.contains("IndexError: list index out of range")
            && output.stdout.contains("cause: bounds"),
        "{output:?}"
    );
}

#[test]
fn a_program_that_never_ends_gets_its_answer() {
    let start =
        fixture("transcripts/corner.gives-up.txt").lines().take(12).collect::<Vec<_>>().join("\n")
            + "\n";
    for endless in
        ["Trying the position of row 9 and column 9\n", "Unknown action\n", "no line end", ""]
    {
        let mut command = Command::new(PROGRAM);
        command
            .args(["check", "corner", "--timeout", "1"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(start.as_bytes()).unwrap();
        while !endless.is_empty() && input.write_all(endless.repeat(100).as_bytes()).is_ok() {}
        let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(
            report.contains("cause: no-pop") && report.contains("did not end"),
            "{endless:?}: {report}"
        );
    }
}

#[test]
fn a_part_that_makes_no_sense_is_wrong_and_not_skipped() {
    let (stack, recursive) = (run("solve corner", "").stdout, run("solve 2", "").stdout);
    for (maze, wrong) in [
        ("2", recursive.replace("Path: 17", "Path: -1")),
        ("2", recursive.replace("Path: 17", "Path: None")),
        ("2", "Solved: False".into()),
        ("2", recursive.clone() + &"Steps in Path: 17\n".repeat(60_000)),
        ("corner", stack.replace("go to Up\n", "go to null\n")),
        ("corner", stack.replace("The maze content:", "").replace('O', "0")),
    ] {
        assert_eq!(run(&format!("check {maze}"), wrong).status, 1);
    }
    let as_list = |line: &str| {
        if line.len() == 10 {
            format!("{:?}\n", line.chars().collect::<Vec<_>>())
        } else {
            format!("{line}\n")
        }
    };
    assert!(
        run("check corner", stack.lines().map(as_list).collect::<String>())
            .stdout
            .starts_with("Right: the verdict, the path and the final grid")
    );
    assert_eq!(run("check 2", recursive + "Maze solved in 17 steps").status, 0);
    run("check corner", stack.repeat(2)).assert_refused("--run N");
}
