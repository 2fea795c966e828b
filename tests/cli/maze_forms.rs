//! The kinds of maze file, and the options that open the rest.

use serde_json::{Value, json};

use crate::program::{fixture, run, run_with};

/// The size, the ends and the cells on a shortest path.
fn facts(arguments: &str, input: &str) -> Value {
    let json = run(&format!("solve {arguments} --mode bfs --moves 4 --format json"), input).json();
    let length = json["path"].as_array().unwrap().len();
    json!([json["rows"], json["cols"], json["start"], json["goal"], length])
}

#[test]
fn every_sample_form_reads_as_its_case_says() {
    let cases = fixture("forms/cases.tsv");
    assert_eq!(cases.lines().count(), 60);
    for case in cases.lines().skip(1) {
        let [file, options, rows, cols, start, goal, length] =
            *case.split('\t').collect::<Vec<_>>()
        else {
            panic!("{case}");
        };
        let expected = format!("[{rows},{cols},[{start}],[{goal}],{length}]");
        assert_eq!(
            facts(format!("forms/{file} {options}").trim(), "").to_string(),
            expected,
            "{file}"
        );
    }
}

#[test]
fn options_open_any_rectangle_of_symbols() {
    for (options, grid) in [
        ("--wall kw --floor ac --start q --goal z", "qakw\nwcaz\n"),
        ("--wall , --floor ; --start [ --goal ]", "[;,,\n,;;]\n"),
        ("--wall . --floor # --start G --goal S", "G#..\n.##S\n"),
        ("--wall 墙 --floor 路 --start 起 --goal 终", "起路墙墙\n墙路路终\n"),
        ("--wall +-| --start 0,0 --goal 1,3", "..+-\n|...\n"),
    ] {
        assert_eq!(facts(&format!("- {options}"), grid), json!([2, 4, [0, 0], [1, 3], 5]));
    }
    run("solve - --floor ab --start b", "baG").assert_refused("'b' two roles");
    run("solve - --start q", "S.G").assert_refused("the grid has no 'q' to be the start");
}

#[test]
fn the_options_that_a_refusal_gives_work() {
    for (grid, options) in [
        ("S.?\n#?G", "--wall '#' --floor '?'"),
        ("111111\n1P0CC1\n100CE1\n100001\n111111", "--wall 1 --floor C"),
        ("Swkw\nkwkk\nwkwG", "--wall k"),
        ("XXXXXXX\nXS x  X\nX   x G\nXXXXXXX", "--wall Xx"),
        ("#####\n#.*..\n#####", "--wall '#' --start '*'"),
    ] {
        run("solve -", grid).assert_refused(options);
        let options = options.replace('\'', "");
        let arguments: Vec<&str> = ["solve", "-"].into_iter().chain(options.split(' ')).collect();
        assert!(run_with(&arguments, grid).status < 2, "{grid}");
    }
}

#[test]
fn advice_says_what_it_gave_and_is_left_out_where_it_gave_nothing() {
    let advice = run("solve -", "S.?\n#?G").stderr;
    assert!(advice.contains("--wall '#?' reads it as 2 x 3, with no path from (0, 0) to (1, 2)"));
    let advice = run("solve -", "##.\n.?.\n..#").stderr;
    assert!(advice.contains("--floor '?' --start R,C --goal R,C reads it as 3 x 3"), "{advice}");
    assert!(!run("solve - --goal 5,5", "S.?\n#?G").stderr.contains("--"));
}

#[test]
fn an_exported_picture_is_never_read_by_its_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bare.png");
    let file = file.to_str().unwrap();
    for theme in [&["--step", "0"][..], &["--light"]] {
        assert_eq!(
            run_with(&[&["export", "2", "--bare", "-o", file], theme].concat(), "").status,
            0
        );
        run_with(&["solve", file], "").assert_refused("no grid was found");
    }
}

#[test]
fn pick_chooses_among_several_mazes() {
    for file in [
        "char[][] a = {{'S','.','#'}, {'#','.','G'}};\nchar[][] b = {{'#','.','G'}, {'S','.','#'}, {'#','.','#'}};",
        "S.#\n#.G\n\n#.G\nS.#\n#.#\n",
        "First maze\nS.#\n#.G\n\nSecond maze\n#.G\nS.#\n#.#\n",
    ] {
        run("solve -", file).assert_refused("--pick 2");
        assert_eq!(facts("- --pick 1", file), json!([2, 3, [0, 0], [1, 2], 4]));
        assert_eq!(facts("- --pick 2", file), json!([3, 3, [1, 0], [0, 2], 4]));
        run("solve - --pick 3", file).assert_refused("mazes in the file is 2");
    }
}

#[test]
fn s_with_e_is_always_said() {
    assert!(
        run("solve -", "E.S").stderr.contains("S is the start and E is the goal (--start, --goal)")
    );
    assert_eq!(run("solve - --start E --goal S", "E.S").stderr, "");
}

#[test]
fn cell_overrules_the_width_that_was_guessed() {
    let doubled = "XXXXXXXXXX\nS   XX  XX\nXX      G \nXX  XX  XX\n";
    assert!(run("solve -", doubled).stderr.contains("two characters wide (--cell)"));
    assert_eq!(facts("-", doubled), json!([4, 5, [1, 0], [2, 4], 6]));
    assert_eq!(facts("- --cell 1", doubled), json!([4, 10, [1, 0], [2, 8], 10]));
    assert_eq!(facts("- --cell 3", "### S ###\n###    G \n"), json!([2, 3, [0, 1], [1, 2], 3]));
    let padded = "   ###   \n S    ###\n   ### G \n";
    assert_eq!(facts("- --cell 3", padded), json!([3, 3, [1, 0], [2, 2], 0]));
    assert_eq!(facts("- --cell 2", "##.S..\n####G."), json!([2, 3, [0, 1], [1, 2], 3]));
    run("solve - --cell 2", "S..#\n#..G").assert_refused("line 1, column 3: the 2 characters");
    run("solve - --cell 1", "S..#\n#.\n#..G").assert_refused("short row");
    run("solve - --cell 2", "S,0\n1,G").assert_refused("width cannot be given");
}

#[test]
fn the_size_and_the_ends_may_share_a_line() {
    let grid = "1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 1 1 1 1 1\n";
    for numbers in ["4 6 2 1 2 4\n", "4 6\n2 1 2 4\n"] {
        assert_eq!(facts("-", &format!("{numbers}{grid}")), json!([4, 6, [2, 1], [2, 4], 6]));
    }
    let narrow = "2 4\n0 1 1 0\n0 0 0 0\n0 3 1 0\n";
    assert_eq!(facts("-", narrow), json!([2, 4, [0, 3], [1, 0], 5]));
    run("solve -", format!("4 6\n2 1\n9 9\n{grid}")).assert_refused("line 3, column 1");
}

#[test]
fn a_map_holds_one_maze_to_pick() {
    let map = "type octile\nheight 1\nwidth 3\nmap\n...\n";
    assert_eq!(facts("- --pick 1", map), json!([1, 3, [0, 0], [0, 2], 3]));
    run("solve - --pick 2", map).assert_refused("mazes in the file is 1");
}

#[test]
fn stated_ends_may_run_over_several_lines() {
    let file = json!({"start": [1, 0], "goal": [0, 2], "grid": [[0, 1, 0], [0, 0, 0]]});
    for text in [format!("{file}"), format!("{file:#}")] {
        assert_eq!(facts("-", &text), json!([2, 3, [1, 0], [0, 2], 4]));
    }
}
