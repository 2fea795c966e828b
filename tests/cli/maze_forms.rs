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
    assert_eq!(cases.lines().count(), 35);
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
    run("solve - --start q", "S.G").assert_refused("--start: the grid has no 'q'");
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
fn pick_chooses_among_several_mazes() {
    for file in [
        "char[][] a = {{'S','.','#'}, {'#','.','G'}};\nchar[][] b = {{'#','.','G'}, {'S','.','#'}, {'#','.','#'}};",
        "First maze\nS.#\n#.G\n\nSecond maze\n#.G\nS.#\n#.#\n",
    ] {
        run("solve -", file).assert_refused("--pick N");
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
