use std::{fs, path::Path};

use mazestep::{
    BUILTINS, MAX_BYTES, Maze, Mode, Position, ReadOptions, Search, Solver, Style, read, solve,
};
use proptest::prelude::*;

use crate::cases::{cells, config, maze_with_ends, mazes};

/// A maze that is not square, in the form that the others must match.
const PLAIN: &str = "S.#..\n#...#\n..#.G\n";

/// The walls and ends, whatever the style.
fn picture(maze: &Maze) -> String {
    let letter = |cell: Position| {
        let end = [(maze.start(), "S"), (maze.goal(), "G")].into_iter().find(|end| end.0 == cell);
        let letter = end.map_or(if maze.is_wall(cell) { "#" } else { "." }, |end| end.1);
        [letter, if cell.col as usize == maze.cols() - 1 { "\n" } else { "" }]
    };
    cells(maze).flat_map(letter).collect()
}

#[track_caller]
fn reads_as(text: impl AsRef<[u8]>, expected: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let reading = read(text.as_ref(), ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}\nin:\n{shown}"));
    assert_eq!(picture(&reading.maze), expected, "in:\n{shown}");
}

#[track_caller]
fn is_refused(text: impl AsRef<[u8]>, cause: &str) {
    let shown = String::from_utf8_lossy(&text.as_ref()[..text.as_ref().len().min(300)]);
    match read(text.as_ref(), ReadOptions::default()) {
        Ok(reading) => panic!("read as:\n{}from:\n{shown}", picture(&reading.maze)),
        Err(error) => assert!(
            error.to_string().contains(cause),
            "wanted {cause:?}, got {error}\nin:\n{shown}"
        ),
    }
}

fn samples() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/typed");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn png(width: u32, height: u32, colour: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    let mut writer = encoder.write_header().unwrap();
    if pixels.is_empty() {
        writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    } else {
        writer.write_image_data(pixels).unwrap();
    }
    drop(writer);
    bytes
}

#[test]
fn maze_2_reads_however_it_was_saved() {
    assert_eq!(samples().len(), 11);
    for sample in samples() {
        reads_as(sample, &picture(&BUILTINS[1].maze()));
    }
}

#[test]
fn every_set_of_characters_reads() {
    for wall in ["#", "█", "@", "%", "+", "X", "*", "x"] {
        for floor in [".", "-", " "] {
            for (start, goal) in [(">", "<"), ("S", "G"), ("s", "e"), ("A", "B")] {
                reads_as(
                    PLAIN
                        .replace('#', wall)
                        .replace('.', floor)
                        .replace('S', start)
                        .replace('G', goal),
                    PLAIN,
                );
            }
        }
    }
    reads_as("XXXXX\nS XFX\nX   X\nXXXXX", "#####\nS.#G#\n#...#\n#####\n");
    reads_as("P %  \n%   %\n  % .", PLAIN);
    reads_as("Sx#OO\n#X*+#\n..#.G", PLAIN);
}

#[test]
fn cells_may_be_separated() {
    let spaced = |gap: &str, floor: &str| -> String {
        let row = |row: &str| {
            row.chars()
                .map(|cell| cell.to_string().replace('.', floor))
                .collect::<Vec<_>>()
                .join(gap)
        };
        PLAIN.lines().map(|line| row(line) + "\n").collect()
    };
    for gap in [" ", "  ", "\t", ",", ", ", ";", "\u{a0}"] {
        reads_as(spaced(gap, "."), PLAIN);
    }
    for (gap, floor) in [(",", ""), ("\t", ""), (",", "\".\"")] {
        reads_as(spaced(gap, floor), PLAIN);
    }
    reads_as("# # # #\n    # #\n#\n# # # #", "####\nS.##\n#..G\n####\n");
    reads_as("S,#,G\n,#,\n,,\n", "S#G\n.#.\n...\n");
    reads_as("S\t\t\n\t#\t\n\t\tG\n", "S..\n.#.\n..G\n");
    reads_as("Title,,,,\n,,,,\n,X,X,X,X\n,,,,\n,X,X,X,X\n", "####\nS..G\n####\n");
    reads_as("X  X  X  X\nS  O  O  X\nX  X     G", "####\nS..#\n##.G\n");
    reads_as("My maze,,,,,\n,,,,,\n,S,.,#,.,.,\n,#,.,.,.,#,\n,.,.,#,.,G,\n,,,,,\n", PLAIN);
    reads_as("0.0 0.0 1.0 0.0 0.0\n1.0 0.0 0.0 0.0 1.0\n0.0 0.0 1.0 0.0 0.0", PLAIN);
}

#[test]
fn arrays_read_in_many_languages() {
    for source in [
        "[[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]",
        "{\"name\": \"a base maze\", \"maze\": [[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]], \"n\": [3, 5]}",
        "int maze[3][5] = { /* rows */\n {0,0,1,0,0}, // top [1]\n {1,0,0,0,1},\n {0,0,1,0,0},\n};",
        "class A { static int[][] m = new int[][] { new int[] {1,1,0,1,1}, new int[] {0,1,1,1,0}, new int[] {1,1,0,1,1} }; }",
        "m = np.array([[0, 0, 1, 0, 0],  # Bob's row\n [1, 0, 0, 0, 1],\n [0, 0, 1, 0, 0]])\nprint(m[0][1])",
        "[[0 0 1 0 0]\n [1 0 0 0 1]\n [0 0 1 0 0]]",
        "m.add(List.of(0,0,1,0,0));\nm.add(List.of(1,0,0,0,1));\nm.add(List.of(0,0,1,0,0));",
        "rows, cols = 3, 5\nm = np.array([0,0,1,0,0,\n1,0,0,0,1,\n0,0,1,0,0]).reshape(3, 5)",
        "m = [[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]\nsol = [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]",
        "let m = [b\"S.#..\", b\"#...#\", b\"..#.G\"];",
        "m = \"\"\"S.#..\n#...#\n..#.G\"\"\"\nprint(m)",
        "const m = `S.#..\n#...#\n..#.G`;",
        r#"{"rows": 3, "cols": 5, "cells": [0,0,1,0,0,1,0,0,0,1,0,0,1,0,0]}"#,
        "int m[3][5] = {0,0,1,0,0,1,0,0,0,1,0,0,1,0,0};",
        "char m[3][6] = {{\"S.#..\"}, {\"#...#\"}, {\"..#.G\"}};",
        "[0, 0, 1, 0, 0]\n[1, 0, 0, 0, 1]\n[0, 0, 1, 0, 0]",
        "m = [0 0 1 0 0; 1 0 0 0 1; 0 0 1 0 0]",
        "int m[15] = {\n0,0,1,0,0,\n1,0,0,0,1,\n0,0,1,0,0\n};",
        "((False, False, True, False, False), (True, False, False, False, True), (False, False, True, False, False))",
        "[[S, ., #, ., .], [#, ., ., ., #], [., ., #, ., G]]",
        "[['S',' ','#',' ',' '], ['#',' ',' ',' ','#'], [' ',' ','#',' ','G']]",
        "String[] m = {\"S #  \", \"#   #\", \"  # G\"};",
        "char[][] m = {\"S.#..\".toCharArray(), \"#...#\".toCharArray(), \"..#.G\".toCharArray()};",
        "m = [list(“S.#..”), list(“#…#”), list(“..#.G”)]",
        "String m = \"S.#..\\n\" +\n \"#...#\\n\" +\n \"..#.G\\n\";",
        "[\"S . # . .\", \"# . . . #\", \". . # . G\"]",
        "maze = \"\"\"\nS.#..\n#...#\n..#.G\n\"\"\"",
    ] {
        reads_as(source, PLAIN);
    }
}

#[test]
fn what_lies_around_the_grid_changes_nothing() {
    for before in [
        "\u{feff}",
        "Maze 2 (week 7)\n\n",
        "# Bob's maze\n",
        "My maze\n-----\n",
        "My maze\n=====\n",
        "3 5\n",
        "3\n5\n",
        "3x5\n",
        "5 3\n",
        "rows: 3, cols: 5\n",
        "3 rows and 5 columns\n",
        "```text\n",
        "E\n",
        "*** Maze 1 ***\n",
        "Maze [draft]\n",
    ] {
        for after in ["", "\n\n  \n", "```\n", "Q\n", "Steps in Path: 7\n", "\u{1a}"] {
            for newline in ["\n", "\r\n", "\r"] {
                reads_as(format!("{before}{PLAIN}{after}").replace('\n', newline), PLAIN);
            }
        }
    }
    reads_as("\tS.#..\n\t#...#\n\t..#.G", PLAIN);
    reads_as("    S #\n    #   #\n      # G   ", PLAIN);
    reads_as(
        format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
        PLAIN,
    );
    reads_as(b"Labyrinthe d'\xE9t\xE9\nS.\xDB..\n\xDB...\xDB\n..\xDB.G", PLAIN);
    reads_as(
        format!("10 10\n{}", "0000000000\n".repeat(10)),
        &format!("S{}.........G\n", &"..........\n".repeat(9)[1..]),
    );
}

#[test]
fn ends_are_found_without_marks() {
    reads_as("#.###\n#....\n#####", "#S###\n#...G\n#####\n");
    reads_as("###.#\n....#\n#####", "###G#\nS...#\n#####\n");
    reads_as("#####\n##..#\n#..##\n#####", "#####\n##S.#\n#.G##\n#####\n");
    reads_as("#####\n#S...\n#####", "#####\n#S..G\n#####\n");
    reads_as("#####\n\n#####", "#####\nS...G\n#####\n");
    reads_as("....", "S..G\n");
    reads_as(".\n.\n.", "S\n.\nG\n");
}

#[test]
fn a_maze_with_no_path_is_not_turned_inside_out() {
    reads_as("00000\n11111\n00000\n00000", "S....\n#####\n.....\n....G\n");
    reads_as("11111\n00000\n11111\n11111", "S....\n#####\n.....\n....G\n");
    is_refused("Swc\ncwc\ncwG", "cannot tell which symbol is the wall");
}

#[test]
fn the_text_sets_the_search() {
    for (text, mode, moves) in
        [(">.<", Mode::Stack, 8), ("###\n...\n###", Mode::Recursive, 4), (PLAIN, Mode::Stack, 4)]
    {
        let search = Search::for_maze(&text.parse().unwrap());
        assert_eq!((search.mode, search.order.directions().len()), (mode, moves));
    }
}

#[test]
fn drawings_maps_and_pictures_read() {
    reads_as("Size 2x1\n+--+  +\n      |\n+--+--+", "###G#\nS...#\n#####\n");
    reads_as(
        "  +---+---+\n  | S | E |\n  +   +   +\n  | *   * |\n  +---+---+",
        "#####\n#S#G#\n#.#.#\n#...#\n#####\n",
    );
    reads_as(".--.  .\n      |\n.--.--.", "###G#\nS...#\n#####\n");
    reads_as("╔══╗  ║\n║  ║  ║\n║  ║  ║\n      ║\n══════╝", "###G#\n#.#.#\n#.#.#\nS...#\n#####\n");
    reads_as("type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.GT..\r\n@S..W\r\n..O..\r\n", PLAIN);
    let grey: Vec<u8> =
        PLAIN.replace('\n', "").bytes().map(|cell| if cell == b'#' { 90 } else { 200 }).collect();
    reads_as(png(5, 3, png::ColorType::Grayscale, &grey), PLAIN);
    let clear_floor: Vec<u8> =
        grey.iter().flat_map(|&light| [0, 0, 0, if light < 128 { 255 } else { 0 }]).collect();
    reads_as(png(5, 3, png::ColorType::Rgba, &clear_floor), PLAIN);
}

#[test]
fn a_damaged_row_is_never_dropped() {
    for damaged in [
        "..l..",
        "?....",
        "..lol..",
        ".....?",
        "..... top row",
        "_____",
        "..é..",
        ".,...",
        "....",
        "......",
    ] {
        for text in [
            format!("{damaged}\n{PLAIN}"),
            format!("{PLAIN}{damaged}"),
            PLAIN.replace("#...#", damaged),
        ] {
            let line = text.lines().position(|line| line == damaged).unwrap() + 1;
            is_refused(&text, &format!("line {line}, column"));
        }
    }
    is_refused("[[0,2,0],[0,1,1],[2,0,0]]", "column 5: stray '2'");
    is_refused("[\"S.?\", \"...\", \"..G\"]", "column 5: stray '?'");
    is_refused("+--+-?+\n|     |\n+--+--+\n|     |\n+--+--+", "line 1, column");
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("3 5\n0 1\n9 9\n..#..\n#...#\n..#..", "line 3, column 1: this should give the goal"),
        ("This maze is size: 4 x 5\nS.#..\n#...#\n..#.G", "has 3 rows and 5 columns"),
        ("S.#\n...", "there is no goal"),
        ("G.#\n...", "there is no start"),
        ("#..\n...\n...", "the corner (0, 0) is a wall"),
        ("###\n###", "every cell is a wall"),
        ("WWWWW\nWSccW\nWcW\nWccGW\nWWWWW", "line 3, column 4: short row"),
        ("0,0,1\n0,,0\n0,0,0", "empty cell"),
        ("[[0,0],[0,0],", "never closed"),
        ("[[0,0,0],[0,0],[0,0,0]]", "short row"),
        (
            "a = [[0,0,0],[0,1,0]]\nb = [[0,1,0],[0,0,0]]",
            "line 2, column 5: the file holds 2 mazes",
        ),
        ("E\n>.<\nE\n>#<\nQ", "between two grids"),
        ("+--+--+\n|   | |\n+--+--+", "does not line up"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "ends after 1"),
        ("m = [\n\"S..#\",\n\".#..,\n\"...G\"\n]", "line 3, column 1: this quote has no partner"),
        ("m = [\n\"S..#\",\n##..\",\n\"...G\"\n]", "line 3, column 1"),
        ("[0,1,0],\n[0,1,0],\n0,0,0]", "line 3, column 1: this looks like a row"),
        ("int m[R][C] = {0,1,0,0,0,0};", "one flat list"),
        ("5 3\n[0,1,0]\n[0,1,0]\n[0,0,0]", "size disagrees"),
        ("{\"rows\": 5, \"cols\": 3, \"maze\": [[0,1,0],[0,0,0]]}", "size disagrees"),
        ("#####\n    S   #\n    # # G\n    #####", "line 1, column 1: this row is out of line"),
        ("#####\nS   #\n # # G\n#####", "line 3, column 6: this row is out of line"),
        ("#####\nS   #\n# # G\n## ## <- bottom row", "line 4, column"),
        ("S--#\n-#-G\n——", "line 3, column 1"),
        (" * #####\n * S   G\n * #####", "as in a comment"),
        ("row col N E S W\n0 0 1 0 0 1\n0 1 1 1 0 0\n1 0 0 1 1 1", "each room's walls"),
        ("9 5 3 11\n10 13 6 10\n12 5 5 6", "each room's walls"),
        ("Wb", "no line is a row"),
        ("q\nw", "stray 'q'"),
        ("just some words", "no line is a row"),
        ("{\\rtf1 ###}", "rich text"),
    ] {
        is_refused(text, cause);
    }
}

#[test]
fn limits_are_named() {
    is_refused(vec![b'.'; MAX_BYTES + 1], "64 MiB");
    is_refused("[".repeat(1000), "nest deeper");
    is_refused("type octile\nheight 4097\nwidth 4096\nmap\n", "16,777,216 cells");
    is_refused("type octile\nheight 4294967296\nwidth 4294967296\nmap\n", "16,777,216 cells");
    is_refused(png(100_000, 100_000, png::ColorType::Rgba, &[]), "16,777,216 cells");
    is_refused(png(4096, 4096, png::ColorType::Rgba, &[]), "is damaged");
    is_refused(format!("S{}G\n{}", " ".repeat(5000), "#\n".repeat(5000)), "16,777,216 cells");
}

#[test]
fn options_override_the_guesses() {
    let with = |text: &str, change: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        change(&mut options);
        read(text.as_bytes(), options).map(|reading| (picture(&reading.maze), reading.guesses))
    };
    assert_eq!(
        with("S.▓..\n▓...▓\n..▓.G", |options| options.wall = Some('▓')),
        Ok((PLAIN.into(), None))
    );
    assert_eq!(with("S 1 0\n0 1 G", |options| options.wall = Some('0')).unwrap().0, "S.#\n#.G\n");
    assert_eq!(
        with("SS.G", |options| options.start = Some(Position::new(0, 2))).unwrap().0,
        "..SG\n"
    );
    assert_eq!(
        with("###\n...\n###", |options| options.start = Some(Position::new(1, 2))).unwrap().0,
        "###\nG.S\n###\n"
    );
    assert!(
        with(PLAIN, |options| options.goal = Some(Position::new(0, 2)))
            .unwrap_err()
            .to_string()
            .contains("goal (0, 2) is on a wall")
    );
    assert!(
        with(PLAIN, |options| options.start = Some(Position::new(4, 2)))
            .unwrap_err()
            .to_string()
            .contains("start (4, 2) is off the grid")
    );
}

#[test]
fn a_boxed_in_start_has_no_path_and_a_start_on_the_goal_has_one_cell() {
    let boxed: Maze = "S#.\n##.\n..G".parse().unwrap();
    let same = maze_with_ends("..", Position::new(0, 1), Position::new(0, 1));
    for &mode in Mode::ALL {
        let search = Search::new(mode, mazestep::Order::EIGHT);
        assert_eq!((solve(&boxed, search).path().len(), solve(&same, search).path().len()), (0, 1));
    }
}

#[test]
fn a_path_250_000_cells_deep_needs_no_real_recursion() {
    let maze: Maze = ".".repeat(250_000).parse().unwrap();
    let search = Search::for_maze(&maze);
    assert_eq!((search.mode, maze.style()), (Mode::Recursive, Style::Gaps));
    assert_eq!(Solver::new(&maze, search).finish().path().len(), 250_000);
}

/// Whole files of every kind, to be damaged.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = samples();
    seeds.push(b"+--+--+\n|S    |\n+  +--+\n|    G|\n+--+--+".into());
    seeds.push(b"type octile\nheight 2\nwidth 3\nmap\n.T.\n...".into());
    seeds.push(png(2, 2, png::ColorType::Grayscale, &[255, 0, 255, 255]));
    seeds
}

fn read_is_sound(bytes: &[u8], wall: Option<char>) -> bool {
    let mut options = ReadOptions::default();
    options.wall = wall;
    match read(bytes, options) {
        Ok(reading) => {
            reading.maze.is_open(reading.maze.start()) && reading.maze.is_open(reading.maze.goal())
        }
        Err(error) => !error.to_string().is_empty(),
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn arbitrary_input_never_panics(
        bytes in prop::collection::vec(any::<u8>(), 0..60),
        text in "[-#.01SGPE<>x█é+|,;\"'\\[\\](){}/*\\\\n \t\r\n]{0,40}",
        wall in prop::option::weighted(0.2, prop::sample::select(vec!['1', ' ', 'é', '\n', '['])),
    ) {
        prop_assert!(read_is_sound(&bytes, wall) && read_is_sound(text.as_bytes(), wall));
    }

    #[test]
    fn mutated_files_never_panic(
        mut bytes in prop::sample::select(seeds()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[ -~\n\té█]{0,2}"), 1..4),
    ) {
        for (at, length, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), text.bytes());
        }
        prop_assert!(read_is_sound(&bytes, None));
    }

    #[test]
    fn a_written_maze_reads_back(maze in mazes(7)) {
        let back: Maze = maze.to_text().parse()?;
        prop_assert_eq!((picture(&back), back.goal()), (picture(&maze), maze.goal()));
    }
}

#[test]
fn every_line_end_keeps_blank_rows_and_line_numbers() {
    for end in ["\r", "\r\n", "\r\r\n"] {
        let read = |text: &str| text.parse::<Maze>().map_err(|error| error.to_string());
        for text in ["S #\n\n# G\n", "Title\n\n\nS.#\n#?.\n#.G\n"] {
            assert_eq!(read(&text.replace('\n', end)), read(text), "{end:?} in {text:?}");
        }
    }
}

#[test]
fn ends_that_the_file_states_by_name_are_never_dropped() {
    let stated = "G.#\n#..\n#.S\n";
    let rows = "[[0, 0, 1], [1, 0, 0], [1, 0, 0]]";
    reads_as("Start: row 2, column 2\nFinish at (0, 0)\n..#\n#..\n#..\n", stated);
    reads_as("Goal: find the way\n..#\n#..\n#..\n", "S.#\n#..\n#.G\n");
    reads_as("start: 2 2\ngoal: 0 0\n..#\n#..\n#..\n", stated);
    reads_as(format!("maze = {rows}\nstart = (2, 2)\nend = (0, 0)\n"), stated);
    reads_as(format!(r#"{{"grid": {rows}, "start": [2, 2], "goal": [0, 0]}}"#), stated);
    let other = "..#\n#.S\n#G.\n";
    for ends in [
        r#""start": {"x": 2, "y": 1}, "end": {"x": 1, "y": 2}"#,
        r#""start": {"row": 1.0, "col": 2.0}, "exit": {"col": 1, "row": 2}"#,
        r#""start": "1,2", "end": "2,1""#,
        r#""startRow": 1, "startCol": 2, "goal_row": 2, "goal_col": 1"#,
    ] {
        reads_as(format!(r#"{{{ends}, "grid": {rows}}}"#), other);
    }
    reads_as(format!("m = {rows};\nPoint start = new Point(1, 2), end = new Point(2, 1);"), other);
    for code in ["start, end = (1, 2), (2, 1)", "start: Cell = (1, 2)\ngoal_r, goal_c = 2, 1"] {
        reads_as(format!("maze = {rows}\n{code}\n"), other);
    }
    is_refused(format!(r#"{{"start": {{"row": 0, "col": 2}}, "grid": {rows}}}"#), "column 3");
    is_refused(format!(r#"{{"start": {{"cell": 4}}, "grid": {rows}}}"#), "should give the start");
}

#[test]
fn the_rest_of_a_program_is_neither_a_maze_nor_its_ends() {
    for code in [
        "START, END = 2, 3",
        "dfs(maze, end, 1, 1)",
        "# start = (1, 1)",
        "if start == (1, 1): pass",
        "input('Enter start: 1 1')",
        "START = (0, 255, 0)",
        "target = [1, 1]",
        "start = (0, 0)\nend = (9, 9)",
        "int endX = 2 - 1, endY = 1;",
        "class A { int[] dr = {-1, 1, 0, 0}; int[] dc = {0, 0, -1, 1}; }",
        "colours = {'a': (0, 0, 1), 'b': (1, 0, 0)}",
        "WIDTH = 800",
        "seen = [\n[0,0,0,0,0],\n[0,0,0,0,0]]",
    ] {
        reads_as(format!("{code}\nmaze = [[0,0,1,0,0],[1,0,0,0,1],[0,0,1,0,0]]\n"), PLAIN);
    }
}

#[test]
fn a_file_of_several_mazes_never_opens_as_one() {
    let (small, large) = ("[[0,1,0],[0,0,0]]", format!("[{}]", ["[0,0,1,0,0,0,0]"; 7].join(",")));
    for text in [
        format!("a = {large}\nb = {small}"),
        format!("a = \"\"\"\n{PLAIN}\"\"\"\nb = {large}"),
        "..#\n#..\n#..\n\n.##\n...\n##.\n".into(),
        "..#\n#..\n#..\n---\n.##\n...\n##.\n".into(),
        "3 3\n..#\n#..\n#..\n3 3\n.##\n...\n##.\n".into(),
        " _____\n|   | |\n|_|___|\n\n _____\n| |   |\n|___|_|\n".into(),
        ",A,B,C,D\n1,S,,X,\n2,X,,,G\n\n,A,B,C,D\n1,S,X,,\n2,,,,G\n".into(),
    ] {
        is_refused(text, "the file holds 2 mazes");
    }
}

#[test]
fn open_ground_of_0_with_no_path_is_not_taken_for_a_frame() {
    let text = "001000\n011010\n001010\n101110\n001000\n";
    reads_as(text, "S.#...\n.##.#.\n..#.#.\n#.###.\n..#..G\n");
}
