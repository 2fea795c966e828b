//! `mazestep generate --min-backtracks`

use std::collections::HashSet;

use crate::program::run;

fn generate(options: &str) -> String {
    let output = run(&format!("generate {options}"), "");
    assert_eq!(output.status, 0, "{output:?}");
    output.stdout
}

/// The distinct cells that `trace` pops.
fn backtracks(maze: &str) -> usize {
    let trace = run("trace - --format jsonl", maze).stdout;
    let events = trace.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let pops = events.filter(|event| event["event"] == "pop");
    pops.map(|pop| (pop["row"].as_i64(), pop["col"].as_i64())).collect::<HashSet<_>>().len()
}

#[test]
fn a_seeds_maze_changes_only_if_it_has_too_few_backtracks() {
    for kind in [
        "11x11",
        "11x11 --style gaps --algorithm prim",
        "10x10 --style corner --algorithm scatter",
        "9x9 --algorithm scatter --unsolvable",
    ] {
        for seed in 1..=3 {
            let options = format!("{kind} --seed {seed}");
            let usual = generate(&options);
            let had = backtracks(&usual);
            assert_eq!(generate(&format!("{options} --min-backtracks {had}")), usual, "{options}");
            let harder = generate(&format!("{options} --min-backtracks {}", had + 1));
            assert!(backtracks(&harder) > had, "{options}");
        }
    }
}

#[test]
fn neighbouring_seeds_keep_mazes_of_their_own_in_every_release() {
    let kind = "10x10 --style corner --algorithm scatter --min-backtracks 20";
    let mazes = [1001, 1002, 1003].map(|seed| generate(&format!("{kind} --seed {seed}")));
    assert_eq!(mazes.iter().collect::<HashSet<_>>().len(), mazes.len());
    insta::assert_snapshot!(mazes.join("\n"));
}

#[test]
fn more_backtracks_than_the_size_allows_are_refused() {
    run("generate 10x10 --min-backtracks 100", "")
        .assert_refused("a maze of 100 cells cannot have 100 backtracks");
    run("generate 5x5 --seed 1 --min-backtracks 9", "")
        .assert_refused("none of 20,000 such mazes has 9 backtracks; the most is 2.");
}
