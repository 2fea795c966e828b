//! Answers in prose: lengths, numbers of paths, and what a path is called.

use super::{forms::judge, task};
use crate::app::{model::Cause, rules::output::judge_output};

/// Its two paths have 4 and 8 moves.
const LOOP: &str = "S...G\n.###.\n.....";
const SHUT: &str = "S..#G\n.#.#.\n...#.";
const SHORT: &str = "(0,0) (0,1) (0,2) (0,3) (0,4)";
const LONG: &str = "(0,0) (1,0) (2,0) (2,1) (2,2) (2,3) (2,4) (1,4) (0,4)";

/// Each output gets this cause, where `Unknown` stands for output that cannot be judged.
fn assert_all(maze: &str, cause: Option<Cause>, outputs: &[&str]) {
    let cause_of = |output: &str| {
        let output = output.replace("SHORT", SHORT).replace("LONG", LONG);
        judge(maze, &output, false).map_or(Some(Cause::Unknown), |report| report.cause)
    };
    let found = outputs.iter().map(|output| (output, cause_of(output)));
    let others: Vec<_> = found.filter(|(_, found)| *found != cause).collect();
    assert!(others.is_empty(), "not {cause:?}: {others:#?}");
}

#[test]
fn a_length_is_read_in_any_usual_words() {
    for wording in [
        "Path length: N",
        "Shortest path: N steps",
        "Shortest path: N",
        "shortest is N",
        "Minimum number of moves = N",
        "Distance to the exit is N",
        "Found the exit in N moves",
        "Reached the goal after N steps",
        "Shortest distance from (0, 0) to (0, 4) is N",
        "The shortest path has length N",
        "Tiles checked: 40, path length: N",
        "Path length: N Visited: 40",
        "Found a path of N steps (visited 12 rooms)",
        "Finish is N moves away",
        "The path has N squares",
        "Steps in Path: N",
        "Length: N.0",
        "Steps: N",
        "Path length (moves): N",
        "Solution found: N steps",
    ] {
        assert_all(LOOP, None, &[&wording.replace('N', "4"), &wording.replace('N', "5")]);
        assert_all(LOOP, Some(Cause::StepCount), &[&wording.replace('N', "2")]);
    }
}

#[test]
fn right_answers_pass() {
    let outputs = [
        "4",
        "1",
        "Path length: 8",
        "Path length: 3",
        "Steps taken: 9",
        "Shortest path:\n4",
        "Solved\nSteps: 57",
        "Solved\nVisited 2 cells in 57 steps\nCalls: 2\nCost: 1\nTime: 2 ms\nManhattan distance: 1",
        "Solved\nDistance: 0\nDistance: 1\nDistance: 2",
        "Shortest path for maze 1:\nSHORT",
        "Shortest path: LONG\nTotal cost: 11",
        "A path, not the shortest: LONG",
        "Number of paths from S to G: 2",
        "There are 2 solutions",
        "Shortest Path Finder\n\nLONG",
        "The robot can move in 4 ways\nLength of maze: 15\nSolved with 1 step per frame",
        "Found exit: [0, 4]",
        "Solved! Start -> Goal",
        "Shortest paths: 1",
        "Path: SHORT\n(0, 1)",
        "Path: SHORT\nPath: (0, 2) (0, 3) (0, 4)",
        "Path 1: LONG\nPath 2: SHORT\n2 paths, the shortest is 4",
        "DDRRRRUU RRRR",
        "RRRR\nDDRRRRUU",
        "Path found: RRRR",
        "Route: RRRR (4 moves)",
    ];
    assert_all(LOOP, None, &outputs);
    assert_all(LOOP, None, &[&format!("Paths found:\n{LONG} {SHORT}").replace(") ", ")\n")]);
    let outputs = ["-1", "0", "Shortest path: inf", "Distance: 2147483647", "Path length: -1"];
    assert_all(SHUT, None, &outputs);
    assert_all(SHUT, None, &["No path\nSteps: 8", "No path\nPath length: 0", "Total paths = 0"]);
    assert_all("S#G\n...", None, &["0 paths"]);
}

#[test]
fn wrong_answers_get_their_cause() {
    let outputs = [
        "Shortest path length: 8",
        "Fewest moves: 6",
        "Shortest path: LONG",
        "The optimal route:\n\nS...G\n*###*\n*****",
        "LONG\nMinimum steps: 8",
    ];
    assert_all(LOOP, Some(Cause::NotShortest), &outputs);
    let outputs = [
        "Path length: 12",
        "SHORT\nPath length: 8",
        "Found the exit in 3 moves",
        "Number of paths: 3",
        "Found 5 different routes",
    ];
    assert_all(LOOP, Some(Cause::StepCount), &outputs);
    assert_all(LOOP, Some(Cause::GivesUp), &["-1", "Shortest path: 9999", "Distance: Infinity"]);
    let outputs = ["Path found", "Path length: 4", "6", "Solved\n(0,0) (0,1) (0,2)"];
    assert_all(SHUT, Some(Cause::FalsePath), &outputs);
    assert_all(SHUT, Some(Cause::ThroughWall), &["Solved\nSHORT"]);
    assert_all(SHUT, Some(Cause::BrokenPath), &["Solved\nS**#G\n.#.#*\n...#."]);
    assert_all(LOOP, Some(Cause::Unknown), &["Steps: 57", "Cells visited: 12", "3\n5"]);
}

#[test]
fn a_path_that_is_garbage_never_passes() {
    let outputs = [
        "Path found: RRDD",
        "Solved! right right down down",
        "Found: [Cell@1b6d, Cell@4554]",
        "Solved\nRRXRR",
        "Solved\nright, right, banana, down, down",
        "Path found:\nnull null null",
        "Solved\nSolution: abcdefg",
        "Solved\nStep (2, 2)\nStep (0, 3)",
        "Solution:\n(0,0)\n(1,0)\n(0,1)\n(0,2)\n(0,3)\n(0,4)\nSolved",
        "On path: 0 0\nOn path: 1 0\nOn path: 0 1\nOn path: 0 2\nOn path: 0 3\nSolved",
        "(0,0) (1,1) (0,4)\nSHORT",
        "RRRR\nDRRRRU",
    ];
    for output in outputs {
        let report = judge(LOOP, &output.replace("SHORT", SHORT), false);
        assert!(!report.is_ok_and(|report| report.ok), "{output}");
    }
}

#[test]
fn a_length_is_not_the_path_that_a_strict_check_asks_for() {
    assert_eq!(judge(LOOP, "Path length: 4", true).unwrap().cause, Some(Cause::Incomplete));
}

#[test]
fn a_path_is_named_on_its_line_or_in_its_heading() {
    let maze = LOOP.parse().unwrap();
    for (before, is_named) in
        [("Route: ", true), ("The solution:\n\n", true), ("", false), ("Finding a path\n", false)]
    {
        let output = format!("{before}{SHORT}");
        let judged = judge_output(task(&maze, None), output.as_bytes(), false).unwrap();
        assert_eq!(judged.transcript.is_path_named, is_named, "{output}");
    }
}
