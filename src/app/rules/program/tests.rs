//! Each rule has a folder of fixtures, and each fixture holds its program's source on its second
//! line. A program is right if its name begins with `right-`. Any other has `# fault: CAUSE` on its
//! wrong line.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::Answer;
use crate::{
    app::{
        recording::RecordingReader,
        rules::{Analysis, Guidance, Why},
    },
    engine::Position,
};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/rules/program/fixtures")
}

fn analyse(path: &Path) -> Analysis {
    let mut reader = RecordingReader::saved();
    reader.feed(&fs::read(path).unwrap()).unwrap();
    Analysis::new(reader.finish().unwrap(), &Guidance::default()).unwrap()
}

fn fixture(name: &str) -> Analysis {
    analyse(&fixtures().join(name).with_extension("jsonl"))
}

/// The cause and the line number of each `# fault:` comment.
fn marked_faults(analysis: &Analysis) -> Vec<(String, u32)> {
    let lines = analysis.recording.sources[0].lines.iter().zip(1..);
    let marked = lines.filter_map(|(line, number)| Some((line.split_once("# fault:")?.1, number)));
    marked.map(|(cause, number)| (cause.trim().into(), number)).collect()
}

/// Holds the findings of each fixture in a rule's folder against its marks.
fn check_folder(rule: &str) {
    let paths = fs::read_dir(fixtures().join(rule)).unwrap().map(|it| it.unwrap().path());
    let paths = paths.sorted().collect_vec();
    let is_right = |path: &Path| path.file_name().unwrap().to_string_lossy().starts_with("right-");
    assert!(paths.iter().any(|it| is_right(it)), "{rule} has no right program");
    assert!(paths.iter().any(|it| !is_right(it)), "{rule} has no faulty program");
    for path in &paths {
        let (analysis, name) = (analyse(path), path.display());
        let (marked, findings) = (marked_faults(&analysis), &analysis.examination.findings);
        let found = findings.iter().map(|it| (it.cause.to_string(), it.line.number)).collect_vec();
        assert!(analysis.has_grid(), "{name} has no search");
        assert_eq!(marked.is_empty(), is_right(path), "{name}: its name and its marks disagree");
        assert_eq!(found, marked, "{name}: {findings:#?}");
    }
}

#[test]
fn wrong_start() {
    check_folder("wrong_start");
}

#[test]
fn bad_move() {
    check_folder("bad_move");
}

#[test]
fn off_course() {
    check_folder("off_course");
}

#[test]
fn missed_goal() {
    check_folder("missed_goal");
}

#[test]
fn false_success() {
    check_folder("false_success");
}

#[test]
fn gives_up() {
    check_folder("gives_up");
}

#[test]
fn wrong_path() {
    check_folder("wrong_path");
}

#[test]
fn mirrored_path() {
    check_folder("mirrored_path");
}

#[test]
fn wrong_marks() {
    check_folder("wrong_marks");
}

#[test]
fn wrong_number() {
    check_folder("wrong_number");
}

#[test]
fn endless() {
    check_folder("endless");
}

#[test]
fn crash() {
    check_folder("crash");
}

#[test]
fn own_rules() {
    check_folder("own_rules");
}

#[test]
fn reading() {
    check_folder("reading");
}

#[test]
fn slips() {
    check_folder("slips");
}

/// The hint about a program that has no finding.
fn only_hint(name: &str) -> String {
    let analysis = fixture(name);
    assert!(!analysis.has_findings(), "{name}");
    analysis.examination.hints.iter().exactly_one().unwrap().what.clone()
}

#[test]
fn a_rule_of_the_puzzles_own_turns_a_finding_into_a_hint() {
    assert_eq!(
        only_hint("own_rules/right-traps"),
        "unless your rule on line 9 allows it, the search fails though there is a path: it never \
         enters (1, 2), which is open and next to (1, 1)"
    );
}

#[test]
fn a_hint_names_the_line_of_a_budget_or_a_portal() {
    assert!(only_hint("own_rules/right-budget").starts_with("unless your rule on line 8 "));
    assert!(only_hint("own_rules/right-portal").starts_with("unless your rule on line 10 "));
}

#[test]
fn a_start_in_a_wall_is_only_a_hint() {
    assert_eq!(
        only_hint("bad_move/right-start-is-never-tested"),
        "the search goes on from its start, (0, 0), which seems to be a wall"
    );
}

#[test]
fn cells_with_a_gap_get_a_hint_if_nothing_says_what_they_are() {
    assert!(
        only_hint("wrong_path/right-unnamed-cells").starts_with("if the printed cells are meant")
    );
    assert!(fixture("wrong_path/right-visits-by-name").examination.hints.is_empty());
}

#[test]
fn a_test_that_is_always_true_gets_a_hint_even_with_no_walls_known() {
    let name = "slips/right-by-luck-with-a-settled-test";
    assert_eq!(only_hint(name), "a test may be wrong");
    assert!(fixture(name).search.unwrap().layout.wall_symbols.is_empty());
}

#[test]
fn a_maze_is_read_as_it_was_meant() {
    for (name, size, start, goal) in [
        ("right-one-flat-text", (5, 5), (1, 1), (3, 3)),
        ("right-flat-with-a-table-of-distances", (3, 5), (0, 0), (2, 4)),
        ("right-rows-and-columns-on-two-stacks", (4, 5), (0, 0), (2, 4)),
        ("right-linked-queue-with-no-diagonals", (5, 5), (1, 1), (3, 3)),
        ("right-edges-by-equality", (3, 4), (0, 0), (2, 1)),
        ("right-two-small-tables-of-walls", (7, 9), (1, 1), (5, 7)),
    ] {
        let analysis = fixture(&format!("reading/{name}"));
        let (search, pair) = (analysis.search.as_ref().unwrap(), |it: Position| (it.row, it.col));
        assert_eq!((search.layout.maze.rows(), search.layout.maze.cols()), size, "{name}");
        assert_eq!((pair(search.start), analysis.goal().map(pair)), (start, Some(goal)), "{name}");
        assert!(matches!(analysis.examination.answer, Answer::Right(_)), "{name}");
        assert!(search.walk.directions().iter().all(|way| !way.is_diagonal()), "{name}");
    }
}

#[test]
fn a_search_that_never_gets_going_gets_a_hint_and_is_not_cleared() {
    let name = "slips/right-for-all-that-a-standstill-shows";
    assert_eq!(only_hint(name), "the search never looks beyond its start");
    assert_eq!(answer(name), Answer::Unchecked);
    assert!(!fixture(name).search.unwrap().layout.is_confirmed);
}

#[test]
fn of_two_equal_moves_both_are_named() {
    assert_eq!(
        fixture("gives_up/one-move-twice").examination.findings[0].because,
        "it never looks down, and either this line or line 7 is wrong, as both make the same move"
    );
}

#[test]
fn heights_are_no_walls() {
    assert!(!fixture("reading/right-heights").search.unwrap().layout.is_confirmed);
}

#[test]
fn a_rule_of_the_puzzles_own_leaves_the_run_unchecked() {
    assert_eq!(answer("own_rules/right-budget-that-is-enough"), Answer::Unchecked);
    assert_eq!(
        fixture("own_rules/right-budget-that-is-enough").examination.own_rule.unwrap().number,
        4
    );
}

fn answer(name: &str) -> Answer {
    fixture(name).examination.answer
}

#[test]
fn a_right_answer_names_the_parts_that_were_checked() {
    let right = |part: &str| Answer::Right(vec![part.into()]);
    assert_eq!(answer("wrong_path/right-whole-path"), right("the path"));
    assert_eq!(answer("gives_up/right-there-is-no-path"), right("the verdict"));
}

#[test]
fn an_answer_is_wrong_if_a_finding_refutes_it() {
    assert_eq!(answer("gives_up/last-column-is-kept-out"), Answer::Wrong);
    assert_eq!(answer("wrong_number/counts-every-visit"), Answer::Wrong);
}

#[test]
fn an_answer_is_wrong_if_it_was_found_through_a_wall() {
    assert_eq!(answer("bad_move/or-lets-walls-in"), Answer::Wrong);
}

#[test]
fn an_answer_that_only_a_hint_doubts_is_unchecked() {
    assert_eq!(answer("own_rules/right-traps"), Answer::Unchecked);
}

#[test]
fn a_run_that_does_not_finish_has_no_answer_to_check() {
    assert_eq!(answer("crash/text-plus-number"), Answer::Unchecked);
    assert_eq!(answer("endless/right-stopped-at-the-limit"), Answer::Unchecked);
}

fn why_cell(row: i32, col: i32, last: u32) -> Why {
    fixture("wrong_path/right-whole-path").why_cell(Position::new(row, col), last)
}

#[test]
fn why_names_the_line_that_marked_a_cell() {
    let why = why_cell(2, 0, u32::MAX);
    assert!(why.is_entered);
    assert_eq!(
        why.message,
        "right-whole-path.py:8: this line marks (2, 0), coming from (2, 1), as on line 6 \
         `(r, c) in seen` is false (it looks for (2, 0))"
    );
}

#[test]
fn why_names_the_test_that_turned_a_cell_away() {
    let why = why_cell(2, 2, u32::MAX);
    assert!(!why.is_entered);
    assert_eq!(
        why.message,
        "right-whole-path.py:6: this line turns (2, 2) away, as `maze[r][c] == \"#\"` is true \
         (it compares '#' with '#')"
    );
}

#[test]
fn why_names_the_move_that_is_still_on_a_board_at_the_end() {
    let why = fixture("reading/right-fills-a-board").why_cell(Position::new(0, 1), u32::MAX);
    assert!(
        why.message.starts_with("right-fills-a-board.py:4: this line puts 7 at (0, 1)"),
        "{why:?}"
    );
}

#[test]
fn why_has_no_line_for_a_cell_that_was_not_looked_at() {
    let (never, not_yet) = (why_cell(0, 3, u32::MAX), why_cell(2, 0, 10));
    assert_eq!((never.cause, not_yet.cause), (None, None));
    assert_eq!(never.message, "the search never looks at (0, 3)");
    assert_eq!(not_yet.message, "the search has not yet looked at (2, 0)");
}

#[test]
fn why_follows_a_line_of_output_back_to_what_it_prints() {
    let analysis = fixture("wrong_path/right-whole-path");
    assert_eq!(
        analysis.why_output(0).unwrap().message,
        "right-whole-path.py:17: this line prints it, as `solve(0, 0)` is true; `path` was last \
         changed on line 8"
    );
    assert!(analysis.why_output(1).is_none());
}

#[test]
fn why_names_a_mark_that_was_made_before_the_cell_was_queued() {
    let analysis = fixture("gives_up/right-queue-and-a-report-in-pieces");
    let why = analysis.why_cell(Position::new(0, 1), u32::MAX);
    assert_eq!(why.cause.map(|(line, _)| line.number), Some(9));
}

#[test]
fn why_places_an_empty_line_and_one_with_no_line_break() {
    let analysis = fixture("gives_up/right-queue-and-a-report-in-pieces");
    let printer = |number| analysis.why_output(number).unwrap().cause.unwrap().0.number;
    assert_eq!([0, 1, 2].map(printer), [11, 12, 13]);
}
