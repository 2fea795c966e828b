//! Public mazes with known answers. They are not ours to ship, so these tests are ignored unless
//! asked for, and find the files through `MAZESTEP_CORPUS`.

use std::{env, fs, path::PathBuf};

use serde_json::Value;

use crate::program::run_with;

fn corpus(path: &str) -> PathBuf {
    let folder = env::var_os("MAZESTEP_CORPUS").expect("MAZESTEP_CORPUS names the corpus's folder");
    fs::canonicalize(folder).unwrap().join(path)
}

fn solve(file: &str, options: &[&str]) -> Value {
    run_with(
        &[&["solve", corpus(file).to_str().unwrap(), "--format", "json"], options].concat(),
        "",
    )
    .json()
}

/// Each case's file, rows, columns, start, goal, and shortest paths with 4 and with 8 moves.
fn cases() -> Vec<Vec<String>> {
    let table = fs::read_to_string(corpus("cases.tsv")).unwrap();
    let cases: Vec<Vec<String>> =
        table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
#[ignore = "needs the corpus"]
fn every_file_reads_with_its_size_and_ends() {
    for case in cases() {
        let json = solve(&case[0], &[]);
        let found = ["rows", "cols", "start", "goal"]
            .map(|key| json[key].to_string().replace(['[', ']'], ""));
        assert_eq!(found, case[1..5], "{}", case[0]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn pac_man_takes_its_published_moves() {
    for (order, moves) in [("w,e,s,n", 130), ("n,s,e,w", 246)] {
        assert_eq!(
            solve("classroom/pacman_mediumMaze.lay", &["--order", order])["steps_in_path"],
            moves + 1
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn breadth_first_finds_each_shortest_length() {
    for case in cases() {
        for (moves, cells) in ["4", "8"].into_iter().zip(&case[5..]) {
            let found =
                solve(&case[0], &["--mode", "bfs", "--moves", moves])["steps_in_path"].to_string();
            assert_eq!(&found, cells, "{} with {moves} moves", case[0]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_star_finds_all_800_published_distances() {
    let mut problems = 0;
    for map in
        ["arena", "den009d", "den312d", "maze512-1-0"].map(|name| format!("movingai/{name}.map"))
    {
        let scenarios = fs::read_to_string(corpus(&format!("{map}.scen"))).unwrap();
        for line in scenarios.lines().skip(1).filter(|line| !line.trim().is_empty()) {
            let [.., x0, y0, x1, y1, published] = line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                panic!("{line}")
            };
            let json =
                solve(&map, &["--start", &format!("{y0},{x0}"), "--goal", &format!("{y1},{x1}")]);
            assert!(
                (json["distance"].as_f64().unwrap() - published.parse::<f64>().unwrap()).abs()
                    < 0.001,
                "{line}"
            );
            problems += 1;
        }
    }
    assert_eq!(problems, 800);
}
