use insta::assert_snapshot;
use ratatui::layout::Rect;

use super::{Gesture, Theme, User};
use crate::{
    app::ui::{notice::Notice, panes::Canvas, screens::run::lesson},
    engine::{Direction, Mode, Order, Recipe, Search, Timeline},
};

const CLOSED_ROOM: &str = "S...#.\n....#.\n....#G";

fn large_maze() -> User {
    User::with_maze(&Recipe::new(201, 301, 5).generate().unwrap().to_text())
}

#[test]
fn the_running_line_follows_the_step() {
    let mut user = User::new();
    user.press("5")
        .misses(" ▶ ")
        .press("right")
        .sees("▶ push start")
        .press("right")
        .sees("▶   try top");
    user.press("right")
        .sees("▶   if found")
        .press("n")
        .sees("▶   if none")
        .press("end")
        .sees("▶   if goal");
    user.press("2 right")
        .sees("▶ find_path")
        .press("right")
        .sees("▶   mark this cell O")
        .press("right*2")
        .sees("▶   if blocked");
    user.press(": 9 4 enter").sees("▶   if exit").press("right").sees("▶       return true");
    user.press("3 end left").sees("▶   erase the O").press("k end left").sees("▶   mark D");
}

#[test]
fn the_neighbours_explain_the_next_move() {
    let mut user = User::new();
    user.press("5 : 3 2 enter")
        .sees("1st: seen")
        .sees("2nd: wall")
        .sees("5th▶open")
        .sees("6th: seen");
    user.press("right").sees("  (7, 6)  ").sees("5th▶chosen");
    user.press("r right").sees("1st: wall").sees("2nd▶open").sees("5th: edge");
    User::with_maze(CLOSED_ROOM).press("m n").sees("unmark").misses("▶open");
}

#[test]
fn the_search_changes_without_leaving_the_screen() {
    let mut user = User::new();
    user.press("5 end d")
        .sees("4 directions")
        .sees("step 0 ")
        .press("end")
        .sees("NOT SOLVED")
        .sees("With diagonals there is one");
    user.press("2 o").paste("up,sideways").press("enter").sees("not a direction");
    user.press("ctrl-u").paste("n,e,s,w").press("enter end").sees("Steps in Path: 25");
    user.press("m k").sees("Only the recursive mode");
}

#[test]
fn repeated_work_becomes_a_lesson_and_k_ends_it() {
    let mut user = User::with_maze(CLOSED_ROOM);
    assert_snapshot!(user.press("m : 4 0 0 enter").sees("Cells entered again").screen());
    user.press("k")
        .sees("111 steps, against 2,784")
        .misses("entered again")
        .sees("Mark (0, 2)")
        .press("end")
        .sees("step 111 of 111");
}

#[test]
fn the_limit_is_named_and_explained() {
    let maze = CLOSED_ROOM.parse().unwrap();
    let mut track = Timeline::with_limit(&maze, Search::new(Mode::Recursive, Order::FOUR), 2000);
    track.seek(usize::MAX);
    let notice: Notice = lesson::about(&track).unwrap();
    let mut buffer = ratatui::buffer::Buffer::empty(Rect::new(0, 0, 300, 1));
    let area = buffer.area;
    notice.draw(
        &mut Canvas { buffer: &mut buffer, theme: Theme::PLAIN, host: crate::app::Host::Terminal },
        area,
    );
    let text: String = buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect();
    assert!(
        ["limit of 2,000 steps", "erases the mark", "Press k"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn time_travel_by_key() {
    let mut user = User::new();
    user.press("5 n").sees("step 25 ").press("n n").sees("step 29 ").press("N").sees("step 27 ");
    user.press(": 1 7 enter f")
        .sees("step 31 ")
        .sees("Pop (8, 6)")
        .press(": 9 9 9 enter")
        .sees("step 65 ");
    user.press("n").sees("no backtrack after").press(": x enter").sees("whole number").press("esc");
    user.press("R")
        .wait(1010)
        .sees("rewinding")
        .sees("step 56 ")
        .wait(8000)
        .sees("paused")
        .sees("step 0 ");
}

#[test]
fn a_picked_cell_tells_its_story_and_can_be_gone_to() {
    let mut user = User::new();
    assert_snapshot!(user.press("5 : 2 0 enter i up left").screen());
    user.press("enter").sees("step 17 ").press("] ]").sees("step 30 ").press("[").sees("step 18 ");
    let line = user.find("31 Pop");
    user.click(line).sees("step 31 ");
    let (x, y) = user.find("0│");
    user.click((x + 3, y))
        .sees("Cell (0, 0)")
        .sees("never comes here")
        .press("enter")
        .sees("no such step");
    user.press("esc").sees("Log").sees("step 31 ");
}

#[test]
fn a_story_with_more_events_than_are_kept_can_still_be_walked() {
    let mut user = User::with_maze(CLOSED_ROOM);
    user.press("m i down right right b end");
    let status = |user: &User| user.screen().lines().next().unwrap().to_owned();
    user.press("C");
    for _ in 0..250 {
        let by_breakpoint = status(user.press("C"));
        assert_eq!(status(user.press("c [")), by_breakpoint);
    }
}

#[test]
fn breakpoints_stop_a_continue_either_way_and_a_play() {
    let mut user = User::new();
    user.press("5 c").sees("no breakpoint yet").press(": 1 7 enter b r").sees(".! break");
    user.press("c").sees("step 17 ").press("c c").sees("step 30 ").press("end C").sees("step 31 ");
    user.press("r space")
        .wait(5000)
        .sees("paused")
        .sees("step 17 ")
        .press("B r")
        .misses(".! break");
}

#[test]
fn the_stack_and_the_log_scroll_and_show_a_rows_cell() {
    let mut user = User::new();
    user.press("5 end").misses("1 (0, 9)").press("down*30").sees("1 (0, 9)").sees("(S)");
    user.press("tab up*63")
        .sees("Log · step 2 ")
        .sees("Push (0, 9): the start")
        .press("enter")
        .sees("step 2 of");
    let entry = user.press("esc end").find("16 (7, 2)");
    user.click(entry).press("enter").sees("Cell (7, 2)").press("esc");
    let line = user.find("Solved");
    user.mouse(Gesture::Scroll(Direction::Up), line).sees("Log · step 64");
}

#[test]
fn a_step_looks_the_same_however_it_was_reached() {
    let mut user = large_maze();
    let direct = user.press(": 5 0 0 0 enter").screen();
    assert_eq!(user.press("end : 5 0 0 0 enter").screen(), direct);
    assert_eq!(user.press("r : 4 9 9 0 enter right*20 left*10").screen(), direct);
}

#[test]
fn the_view_follows_pans_and_zooms() {
    let mut user = large_maze();
    let following = user.press(": 5 0 0 0 enter").sees("[x]").sees("Part of 201 x 301").screen();
    user.press("L*4").misses("[x]").sees("F follows");
    assert_eq!(user.press("F").screen(), following);
    user.press("Z Z")
        .sees("▀")
        .press("Z")
        .sees("at 1:2")
        .press("Z*9")
        .sees("All 201 x 301 at 1:11")
        .press("z*6")
        .sees("[x]");
    assert_eq!(user.press("w").sees("All 201").press("w").screen(), following);
}

#[test]
fn the_overview_never_loses_a_thin_path() {
    let mut user =
        User::with_maze(&format!("S{}G", &(".".repeat(1000) + "\n").repeat(1000)[1..1_000_998]));
    user.app.theme = Theme::PLAIN;
    let buffer = user.press("end w").buffer();
    let rows = buffer.content.chunks(80).skip(2).take(13);
    let picture: Vec<String> =
        rows.map(|row| row[1..45].iter().map(ratatui::buffer::Cell::symbol).collect()).collect();
    assert_snapshot!(picture.join("\n"));
}
