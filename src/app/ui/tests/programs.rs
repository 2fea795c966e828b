//! Someone's own program on the screen.

use insta::assert_snapshot;

use super::User;
use crate::{
    app::{
        model::Cause,
        recording::RecordingReader,
        rules::{Analysis, Guidance, PrintedRun},
    },
    engine::{Builtin, Position, Search},
};

const DROPPED_RESULT: &str = include_str!("../../../../tests/data/recordings/dropped-result.jsonl");
const QUEUE: &str = include_str!("../../../../tests/data/recordings/queue.jsonl");
const QUEENS: &str = include_str!("../../../../tests/data/recordings/queens.jsonl");
const LINKED_STACK: &str = include_str!("../../../../tests/data/recordings/linked-stack.jsonl");
const NO_MAZE: &str = r#"{"mazestep":"recording","version":1,"language":"python"}
["source","sum.py","total = 1\nprint(total / 0)\n"]
["call","<module>",0,1,{}]
["line",0,1]
["global","total",1]
["line",0,2]
["unwind"]
["crash","other","ZeroDivisionError",0,2]"#;

impl User {
    fn with_recording(text: &str) -> Self {
        let mut reader = RecordingReader::saved();
        reader.feed(text.as_bytes()).unwrap();
        let mut user = Self::new();
        user.app
            .open_recording(Analysis::new(reader.finish().unwrap(), &Guidance::default()).unwrap());
        user
    }
}

#[test]
fn it_opens_on_the_first_finding_and_enter_comes_back_to_it() {
    let mut user = User::with_recording(DROPPED_RESULT);
    let opening = user.sees("Maze.java:19: a call returned true").screen();
    assert_snapshot!(opening);
    assert_eq!(
        user.press("end").sees("NOT SOLVED").sees("No path").press("enter").screen(),
        opening
    );
    user.press("enter").sees("are '#'").sees("nothing yet");
}

#[test]
fn a_step_looks_the_same_however_it_was_reached() {
    for recording in [DROPPED_RESULT, QUEUE] {
        let mut user = User::with_recording(recording);
        let direct = user.press(": 2 0 0 enter").screen();
        assert_eq!(user.press("end : 2 3 0 enter left*30").screen(), direct);
    }
}

#[test]
fn a_breakpoint_stops_on_a_line_or_on_a_cell() {
    let mut user = User::with_recording(DROPPED_RESULT);
    let line = user.find("maze[row][col] = '.'");
    user.click(line)
        .press("b")
        .sees("Breakpoint on line 21")
        .press("esc r c")
        .sees("!21▶")
        .sees("(5, 3)");
    user.press("B i up b esc r c").sees("(4, 3)");
}

#[test]
fn a_picked_cell_lists_the_lines_that_read_and_marked_it() {
    let mut user = User::with_recording(DROPPED_RESULT);
    user.resize(140, 40)
        .press("r pgdn pgdn i")
        .sees("Cell (2, 1)")
        .sees("Line 15: looks at it")
        .sees("Line 16: marks it");
}

#[test]
fn their_own_queue_and_their_call_tree_are_shown() {
    User::with_recording(QUEUE).press("pgdn*6").sees("Queue · depth").sees("'D");
    User::with_recording(DROPPED_RESULT).press("t").sees("× (2, 1) 6 cells");
}

#[test]
fn the_reference_runs_beside_it_in_its_order() {
    let mut user = User::with_recording(QUEUE);
    user.press("v enter").sees("bfs · ↑←↓→").sees("the same cells, in the same order");
    let mut user = User::with_recording(DROPPED_RESULT);
    user.press("v right").sees("recursive · ↓→↑←").press("esc enter").sees("a call returned true");
}

#[test]
fn with_no_maze_the_code_can_still_be_stepped_through_and_a_crash_is_never_solved() {
    let mut user = User::with_recording(NO_MAZE);
    user.sees("sum.py:2: line 2 crashes").misses("SOLVED").misses("Maze ");
    user.press("left").sees("total=1").press("v").sees("needs a maze");
}

#[test]
fn printed_tries_are_replayed_beside_the_reference_and_a_crash_is_never_solved() {
    let maze = Builtin::named("corner").unwrap().maze();
    let tries = [(0, 9), (1, 8), (0, 8), (1, 8)].map(|(row, col)| Position::new(row, col));
    let run = PrintedRun {
        text: "(0, 9)\n(1, 8)\n(0, 8)\n(1, 8)\nBoom".into(),
        search: Search::for_maze(&maze),
        maze,
        tries: (1..).zip(tries).collect(),
        finding: (3, Cause::DirectionOrder, "down comes first".into(), Some(tries[2])),
        crash: Some("Boom".into()),
    };
    let mut user = User::new();
    user.app.open_beside_reference(Analysis::of_printed("output", &run).unwrap());
    user.wait(0).sees("output:3: down comes first").sees("3 (0, 8)").sees("(2, 8) ");
    user.press("esc end").sees("CRASHED").sees("depth 2").misses("SOLVED");
}

#[test]
fn a_grid_whose_walls_are_not_known_shows_its_real_values() {
    let recording = include_str!("../../../../tests/data/recordings/unknown-walls.jsonl");
    User::with_recording(recording).sees("7    Q    Q");
}

#[test]
fn a_board_tells_apart_what_is_placed_taken_back_and_read() {
    let mut user = User::with_recording(QUEENS);
    assert_snapshot!(user.press("n n").sees("takes 'Q' back").screen());
    user.press("t").sees("failed").press("t end").sees("FINISHED");
}

#[test]
fn a_stack_of_linked_nodes_is_listed_as_the_stack() {
    let mut user = User::with_recording(LINKED_STACK);
    user.press("n").sees("Stack · depth 2").sees("2 (2, 1)").sees("1 (1, 1)");
}

#[test]
fn a_watched_variable_stays_in_view_and_is_run_to_in_both_directions() {
    let mut user = User::with_recording(QUEENS);
    user.press("W n o enter").sees("no variable named no").press("esc");
    let first = user.press("W c o l enter > >").sees("◆col=").screen();
    assert_ne!(user.press(">").screen(), first);
    assert_eq!(user.press("<").screen(), first);
}
