//! Each fixture holds its program's source on its second line.

use itertools::Itertools;

use super::{FoundSearch, SearchKind, find_searches};
use crate::{
    app::recording::RecordingReader,
    engine::{Direction, Position},
};

fn searches(recording: &str) -> Vec<FoundSearch> {
    let mut reader = RecordingReader::saved();
    reader.feed(recording.as_bytes()).unwrap();
    find_searches(&reader.finish().unwrap(), None)
}

fn only_search(recording: &str) -> FoundSearch {
    searches(recording).into_iter().exactly_one().unwrap()
}

/// The visits in order. `21<11` is a visit to (2, 1) from (1, 1).
fn visits(search: &FoundSearch) -> String {
    let short = |cell: Position| format!("{}{}", cell.row, cell.col);
    let visits = search.walk.visits.iter();
    visits.map(|it| [it.cell].into_iter().chain(it.from).map(short).join("<")).join(" ")
}

const BREADTH_FIRST: &str = "11 21<11 12<11 31<21 13<12 32<31 23<13 33<32";

#[test]
fn a_graph_of_numbers_is_searched_in_the_maze_that_it_was_built_from() {
    let search = only_search(include_str!("fixtures/graph.jsonl"));
    assert_eq!(search.layout.snapshot.text_at(search.start), Some("S"));
    assert_eq!(visits(&search), BREADTH_FIRST);
}

#[test]
fn a_recursion_that_follows_parents_is_no_search() {
    let search = only_search(include_str!("fixtures/printing-recursion.jsonl"));
    assert_eq!(search.kind, SearchKind::Frontier);
    assert_eq!(visits(&search), BREADTH_FIRST);
}

#[test]
fn variables_show_where_a_search_stands_when_its_queue_never_shrinks() {
    let search = only_search(include_str!("fixtures/queue-read-in-place.jsonl"));
    assert_eq!(visits(&search), BREADTH_FIRST);
    assert_eq!(search.walk.directions().len(), 3);
    assert!(!search.walk.has_looked(Direction::Up));
}

#[test]
fn a_walker_needs_neither_marks_nor_a_list() {
    let search = only_search(include_str!("fixtures/wall-follower.jsonl"));
    assert_eq!(visits(&search), "11 12<11 13<12 23<13 33<23");
}

#[test]
fn a_flat_list_is_as_wide_as_the_search_leaps() {
    let search = only_search(include_str!("fixtures/flat-list.jsonl"));
    assert_eq!((search.kind, search.layout.snapshot.cols), (SearchKind::PathStack, 5));
    assert_eq!(visits(&search), "11 12<11 13<12 23<13 33<23");
}

#[test]
fn a_start_in_a_wall_is_a_search_that_enters_nothing() {
    let found = searches(include_str!("fixtures/start-in-a-wall.jsonl"));
    let found = found.iter().map(|it| (it.start, it.entered.is_empty())).collect_vec();
    assert_eq!(found, [(Position::new(0, 2), true), (Position::new(1, 2), false)]);
}

#[test]
fn a_search_that_turns_back_before_it_reads_the_maze_is_found() {
    let search = only_search(include_str!("fixtures/never-looks.jsonl"));
    assert_eq!((search.kind, search.start), (SearchKind::Calls, Position::new(1, 1)));
}

#[test]
fn recursions_from_each_neighbour_of_the_start_are_one_search() {
    let search = only_search(include_str!("fixtures/starter.jsonl"));
    assert!(visits(&search).contains("52<51 53<52 12<11"));
}

#[test]
fn a_list_of_names_and_a_matrix_are_no_maze() {
    assert!(searches(include_str!("fixtures/no-maze.jsonl")).is_empty());
}

#[test]
fn a_recording_of_format_1_has_its_search() {
    let search = only_search(include_str!("../../../tests/data/recordings/dropped-result.jsonl"));
    assert_eq!(search.kind, SearchKind::Calls);
}
