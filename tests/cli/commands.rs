use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::json;

use crate::program::{PROGRAM, fixture, run};

/// The recursive mode never gets out of this room.
const CLOSED_ROOM: &str =
    ">.......#.\n........#.\n........#.\n........#.\n........#.\n........#<\n";

#[test]
fn solve_prints_what_the_exercises_print() {
    for (maze, status) in [("1", 0), ("2", 0), ("3", 1), ("4", 0), ("corner", 0)] {
        let output = run(&format!("solve {maze}"), "");
        assert_eq!(output.stdout, fixture(&format!("expected/solve-{maze}.txt")));
        assert_eq!((output.status, output.stderr.as_str()), (status, ""));
    }
}

#[test]
fn trace_prints_the_expected_events() {
    for (maze, status) in [("2", 0), ("3", 1), ("corner", 0)] {
        let output = run(&format!("trace {maze} --format jsonl"), "");
        assert_eq!(output.stdout, fixture(&format!("expected/trace-{maze}.jsonl")));
        assert_eq!(output.status, status);
    }
}

#[test]
fn the_menus_follow_the_exercises_dialogues() {
    for (args, name) in [("menu", "recursive"), ("menu --mode stack", "stack")] {
        let output = run(args, fixture(&format!("expected/menu-{name}.in")));
        assert_eq!(output.stdout, fixture(&format!("expected/menu-{name}.out")));
        assert_eq!(output.status, 0);
    }
}

#[test]
fn the_menus_go_on_after_a_mistake_and_end_with_their_input() {
    let output = run("menu", "7\n2\n");
    assert!(
        output.stdout.contains("Unknown option") && output.stdout.contains("Steps in Path: 17")
    );
    assert_eq!(output.status, 0);

    let good = fixture("../../assets/mazes/corner.txt");
    let output =
        run("menu --mode stack", format!("E\n{}E\n{good}E\n#", good.replace("#..#", "#?.#")));
    assert!(output.stderr.contains("line 3, column 8"), "{output:?}");
    assert!(output.stderr.contains("ended after 1 of"), "{output:?}");
    assert_eq!((output.stdout.matches("solution found").count(), output.status), (1, 0));
}

#[test]
fn solve_has_a_json_form() {
    let expected = json!({
        "solved": true, "mode": "stack", "moves": 8, "rows": 2, "cols": 3,
        "start": [0, 0], "goal": [1, 2], "path": [[0, 0], [0, 1], [1, 2]], "steps_in_path": 3,
        "distance": 1.0 + 2f64.sqrt(), "visited": 2, "grid": [">x#", "##<"],
    });
    assert_eq!(run("solve - --format json", ">.#\n##<").json(), expected);

    let unsolved = run("solve 3 --format json", "").json();
    assert_eq!((&unsolved["path"], &unsolved["distance"]), (&json!([]), &json!(null)));
}

#[test]
fn solve_with_steps_is_an_answer_key() {
    let key = run("solve corner --steps", "").stdout;
    assert!(key.starts_with("Trying the position of row 0 and column 9\n"));
    assert!(fixture("expected/menu-stack.out").contains(&key));
}

#[test]
fn options_change_the_search() {
    let path = |options: &str| {
        run(&format!("solve 2 --format json {options}"), "").json()["steps_in_path"].clone()
    };
    assert_eq!(path("--mode stack"), 17);
    assert_eq!(path("--order n,e,s,w"), 25);
    assert_eq!(path("--start 6,3 --goal 6,3"), 1);
    assert_eq!(
        [4, 8].map(|moves| run(&format!("solve - --moves {moves}"), ">#\n#<").status),
        [1, 0]
    );
}

#[test]
fn solve_does_not_repeat_the_recursive_modes_work() {
    assert_eq!(run("solve - --mode recursive", CLOSED_ROOM).status, 1);
    assert_eq!(run("trace - --mode recursive --keep-dead-ends", CLOSED_ROOM).status, 1);

    let cut_off = run("trace - --mode recursive --max-steps 5000", CLOSED_ROOM);
    cut_off.assert_refused("limit of 5,000 steps");
    cut_off.assert_refused("--keep-dead-ends");
    assert_eq!(cut_off.stdout.lines().count(), 5000);
    assert_eq!(run("trace corner --max-steps 65", "").status, 0);
}

#[test]
fn mistakes_get_a_short_message() {
    run("solve nowhere.txt", "").assert_refused("nowhere.txt: no such file");
    run("solve -", ">..\n.?<").assert_refused("standard input: line 2, column 2");
    run("solve 1 --order up,sideways", "").assert_refused("\"sideways\" is not a direction");
    run("solve 1 --order up,n", "").assert_refused("up is listed twice");
    run("solve 1 --moves 8 --order up,down", "").assert_refused("--order lists 2");
    run("1", "").assert_refused("mazestep solve");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["trace", "-", "--mode", "recursive"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(CLOSED_ROOM.as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "Trying the position of row 0 and column 0");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn completions_know_the_options() {
    assert!(run("completions bash", "").stdout.contains("--keep-dead-ends"));
}

#[test]
fn compare_has_a_row_for_each_mode() {
    insta::assert_snapshot!(run("compare corner", "").stdout);
    let rows = run("compare corner --format json", "").json();
    let column =
        |key: &str| json!(rows.as_array().unwrap().iter().map(|row| &row[key]).collect::<Vec<_>>());
    assert_eq!(column("mode"), json!(["stack", "recursive", "bfs", "astar"]));
    assert_eq!(column("steps_in_path"), json!([19, 19, 13, 13]));
    assert_eq!((&rows[0]["steps"], &rows[0]["max_depth"]), (&json!(65), &json!(18)));
}

#[test]
fn compare_says_when_a_run_hits_the_limit() {
    let output = run("compare - --max-steps 9000", CLOSED_ROOM);
    output.assert_refused("recursive: stopped at the limit of 9,000 steps");
    assert_eq!(output.stdout.lines().filter(|row| row.contains("(limit)")).count(), 1);
    assert_eq!(run("compare - --keep-dead-ends", CLOSED_ROOM).status, 0);
}

#[test]
fn the_frontier_modes_trace_and_print_like_the_others() {
    for mode in ["bfs", "astar"] {
        let trace = run(&format!("trace - --mode {mode} --format jsonl"), ">.<").stdout;
        let events: Vec<&str> = trace.lines().filter_map(|line| line.split('"').nth(5)).collect();
        assert_eq!(events, ["enqueue", "try", "enqueue", "try", "enqueue", "try", "solved"]);
        assert_eq!(
            run(&format!("solve 2 --mode {mode}"), "").stdout.lines().last(),
            Some("Steps in Path: 17")
        );
    }
}

#[test]
fn every_mode_can_avoid_corners() {
    for mode in ["stack", "recursive", "bfs", "astar"] {
        let cells = |rule| {
            run(
                &format!("solve - --mode {mode} --corners {rule} --order se,s,e --format json"),
                ">#\n.<",
            )
            .json()["steps_in_path"]
                .clone()
        };
        assert_eq!([cells("cut"), cells("avoid")], [2, 3], "{mode}");
    }
}
