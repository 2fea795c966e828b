use std::fs;

use crate::program::{fixture, run, run_with};

#[test]
fn each_broken_sample_is_refused_with_its_own_cause() {
    for (name, cause) in [
        ("empty.txt", "it is empty"),
        ("header-disagrees.txt", "line 1, column 1: this size disagrees"),
        ("no-goal.txt", "line 2, column 2: this is the start, but there is no goal"),
        ("short-row.txt", "line 3, column 4: short row"),
        ("stray-letter-in-first-row.txt", "line 1, column 6: stray 'l'"),
        (
            "stray-letter.txt",
            "line 2, column 3: stray '?': it is not a wall, floor, start or goal\n  .#?.\n    ^\n--wall '#' --floor '?' reads it as",
        ),
        ("table-of-hex-walls.txt", "this is a table of each room's walls"),
        ("table-of-walls.csv", "this is a table of each room's walls"),
        ("table-of-walls.num", "this is a table of each room's walls"),
        (
            "word-in-first-row.txt",
            "line 1, column 2: this looks like a row of the maze, but it has a word",
        ),
        ("two-starts.txt", "line 2, column 4: a second start"),
        ("which-is-wall.json", "cannot tell which digit is the wall\n--wall"),
    ] {
        run(&format!("solve broken/{name}"), "").assert_refused(&format!("broken/{name}: {cause}"));
    }
}

#[test]
fn guesses_are_said_in_one_line_with_their_flags() {
    let output = run("solve typed/spreadsheet.csv", "");
    assert_eq!(output.stdout, fixture("expected/solve-2.txt"));
    assert_eq!(output.stderr.lines().count(), 1);
    assert!(["--wall", "--start", "--goal"].iter().all(|flag| output.stderr.contains(flag)));
    assert_eq!(run("solve typed/spreadsheet.csv --wall 1 --start 6,0 --goal 1,11", "").stderr, "");
}

#[test]
fn a_path_that_needs_diagonals_is_pointed_out() {
    assert!(run("solve -", "S#\n#G").stderr.contains("there is one with 8"));
    assert_eq!(run("solve -", "S#G").stderr, "");
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    run("solve /dev/zero", "").assert_refused("64 MiB");
}

#[test]
fn generate_shows_a_seed_that_makes_the_maze_again() {
    let first = run("generate 21x41 --algorithm prim", "");
    let seed = first.stderr.trim().rsplit(' ').next().unwrap();
    assert_eq!(
        run(&format!("generate 21x41 --algorithm prim --seed {seed}"), "").stdout,
        first.stdout
    );
    assert_eq!(run("solve -", first.stdout).status, 0);
    assert_eq!(run("solve -", run("generate 9x9 --unsolvable", "").stdout).status, 1);
}

#[test]
fn the_stack_exercise_reads_a_generated_corner_maze() {
    let maze = run("generate 10x10 --style corner --algorithm scatter --seed 3", "").stdout;
    assert!(
        maze.starts_with(['#', '.']) && maze[9..].starts_with(">\n") && maze[99..].starts_with('<')
    );
    assert!(run("menu --mode stack", format!("E\n{maze}Q\n")).stdout.contains("solution found"));
}

#[test]
fn generate_writes_a_file_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let to = |name: &str| {
        run_with(
            &["generate", "5x7", "--seed", "1", "-o", folder.path().join(name).to_str().unwrap()],
            "",
        )
    };
    assert_eq!(to("maze.txt").stdout, "");
    assert_eq!(
        fs::read_to_string(folder.path().join("maze.txt")).unwrap(),
        run("generate 5x7 --seed 1", "").stdout
    );
    to("no/maze.txt").assert_refused("its folder does not exist");
    run("generate 5000x5000", "").assert_refused("limit");
    run("generate 21", "").assert_refused("such as 21x41");
}

/// Each example is a fenced block whose first line is ```` ```text maze ````.
#[test]
fn every_example_in_the_manual_is_the_same_maze() {
    let manual = include_str!("../../docs/maze-files.md").replace('\r', "");
    let examples: Vec<&str> = manual
        .split(" maze\n")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once("```")?.0))
        .collect();
    assert!(examples.len() >= 4);
    for example in examples {
        let json = run("solve - --mode recursive --moves 4 --format json", example).json();
        assert_eq!(
            json["grid"].to_string(),
            r########"["#######","OO#OOO#","#O#O#O#","#OOO#OO","#######"]"########,
            "{example}"
        );
    }
}
