//! Output in free forms, where any valid path will do.

use super::task;
use crate::app::{
    model::{Cause, Task},
    report::check::CheckReport,
    rules::output::judge_output,
    transcript::JudgeError,
};

const MAZE: &str = "S..#.\n#.#..\n#...G";

pub fn judge(maze: &str, output: &str, strict: bool) -> Result<CheckReport, JudgeError> {
    let maze = maze.parse().unwrap();
    let task = Task { strict, ..task(&maze, None) };
    Ok(CheckReport::new(task, &judge_output(task, output.as_bytes(), false)?))
}

#[test]
fn a_valid_path_passes_in_any_form() {
    for output in [
        "RDDRRR",
        "Enter the maze: RDDRRR",
        "How many rows? Enter the maze: S*.#.\n#*#..\n#***G",
        "Move right to (0, 1)\nMove down to (1, 1)\nMove down to (2, 1)\nMove right to (2, 2)\n\
         Move right to (2, 3)\nMove right to (2, 4)\nThe path takes 6 steps",
        "Moves: east, south, south, east, east, east",
        "→↓↓→→→",
        "1. Right\n2. Down\n3. Down\n4. Right\n5. Right\n6. Right",
        "Path: [0][0] -> [0][1] -> [1][1] -> [2][1] -> [2][2] -> [2][3] -> [2][4]",
        "3 5\n(0, 0)\n(2, 4)\nRDDRRR",
        "right\ndown\ndown\nright\nright\nright",
        "0,0 -> 0,1 -> 1,1 -> 2,1 -> 2,2 -> 2,3 -> 2,4",
        "[[2, 4], [2, 3], [2, 2], [2, 1], [1, 1], [0, 1], [0, 0]]",
        "(1,1) (2,1) (2,2) (2,3) (3,3) (4,3) (5,3)",
        "0 0\n0 1\n1 1\n2 1\n2 2\n2 3\n2 4",
        "S*.#.\n#*#..\n#***G\nPath length: 6",
        "S. #\n#.#\n#...G",
        "Sv.#.\n#v#..\n#>>>G",
        "S+o#o\n#+#oo\n#+++G",
        "1 1 0 0 0\n0 1 0 0 0\n0 1 1 1 1",
        "-----\n['S', '*', ' ', '#', ' ']\n['#', '*', '#', ' ', ' ']\n['#', '*', '*', '*', 'G']",
        "Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError\nRDDRRR",
        "Exploring 0, 0\nExploring 0, 1\nExploring 1, 1\nExploring 0, 2\nExploring 2, 1\n\
         Exploring 2, 2\nExploring 2, 3\nRDDRRR",
    ] {
        let report = judge(MAZE, output, true);
        assert!(report.as_ref().is_ok_and(|report| report.ok), "{output}: {report:?}");
    }
}

#[test]
fn a_fault_gets_its_cause_in_any_form() {
    for (output, cause) in [
        ("RDDRR", Cause::BrokenPath),
        ("RRRRDD", Cause::ThroughWall),
        ("(0,0) (0,1) (2,1) (2,2) (2,3) (2,4)", Cause::BrokenPath),
        ("S**#.\n#.*..\n#.**G", Cause::ThroughWall),
        ("S**#.\n#*#..\n#***G", Cause::DeadEndMarks),
        ("RDDRRR\nPath length: 9", Cause::StepCount),
        ("RDDRRR\nThe path takes 14 steps", Cause::StepCount),
        ("Enter the maze: No solution", Cause::GivesUp),
        ("Solved!", Cause::Incomplete),
        ("Solved!\nS..#.\n#.#..\n#...G", Cause::Incomplete),
        ("Trying 0, 0\nNo path", Cause::GivesUp),
        ("Try 0 0\nTry 0 1\nTry 0 2\nTry 0 3\nTry 0 4\nSolved", Cause::ThroughWall),
        ("Trying 0, 0\nTrying -1, 0\nTrying -2, 0\nSolved", Cause::Bounds),
        ("Trying 0, 0\nTrying 0, 1\nTrying 2, 3\nSolved", Cause::BrokenPath),
        (
            "Trying 0, 0\nTrying 0, 1\nTrying 0, 2\nTrying 0, 1\nTrying 0, 0\nNo path",
            Cause::MissingDirections,
        ),
        (
            "Try 0 0\nTry 0 1\nTry 1 1\nTry 2 1\nTry 2 2\nTry 2 3\nTry 2 4\nTry 1 4\nNo path",
            Cause::RunsPastGoal,
        ),
        ("IndexError: pop from empty list", Cause::Crash),
        ("RecursionError: maximum recursion depth exceeded", Cause::Revisits),
        ("Trying 0, 0\nTrying 0, 1\nRecursionError: maximum recursion depth", Cause::Crash),
    ] {
        assert_eq!(judge(MAZE, output, true).unwrap().cause, Some(cause), "{output}");
    }
}

#[test]
fn a_path_of_one_move_passes_in_any_form() {
    let maze = "..#.\n#SG.\n#..#";
    for output in [maze, "Move right to (1, 2)", "Shortest path (row, col): [(1, 1), (1, 2)]"] {
        let report = judge(maze, output, true);
        assert!(report.as_ref().is_ok_and(|report| report.ok), "{output}: {report:?}");
    }
    assert!(!judge(maze, &format!("{maze}\nNo path"), true).unwrap().ok);
}

#[test]
fn what_is_not_understood_is_never_passed_over() {
    let noise = "Solved\nPath: 0 1 6 11 12 13 14 99\n";
    assert_eq!(judge(MAZE, noise, false).unwrap_err(), JudgeError::NotUnderstood { line: 2 });
    let report = judge(MAZE, &format!("{noise}RDDRRR"), false).unwrap();
    assert!(report.ok && report.message.contains("Not judged: what looks like a path from line 2"));
}

#[test]
fn a_crash_keeps_its_file_and_line() {
    for (output, place) in [
        (
            "Traceback (most recent call last):\n  File \"a/m.py\", line 9, in <module>\n    \
             solve(0, 0)\n  File \"a/m.py\", line 4, in solve\nKeyError: (1, 2)",
            "KeyError: (1, 2) (at m.py:4)",
        ),
        (
            "Exception in thread \"main\" java.util.EmptyStackException\n\t\
             at java.base/java.util.Stack.peek(Stack.java:103)\n\tat M.go(M.java:31)\n\tat M.main(M.java:5)",
            "(at M.java:31)",
        ),
    ] {
        let report = judge(MAZE, output, false).unwrap();
        assert!(report.message.contains(place), "{report}");
        assert_eq!(report.moment.unwrap().step, 0);
    }
}
