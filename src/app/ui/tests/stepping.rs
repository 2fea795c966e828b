use insta::assert_snapshot;

use super::{Activity, Effect, TRAP, User};

#[test]
fn the_selector_previews_the_highlighted_maze() {
    let mut user = User::new();
    assert_snapshot!(user.press("down").screen());
    user.press("enter").sees("Maze 2 · recursive").sees("step 0").press("esc").sees("▶ 2  Maze 2");
    assert_eq!(user.press("0").effects, [Effect::Quit]);
}

#[test]
fn the_stack_mode_midway() {
    let screen = User::new().press("5 right*33").screen();
    assert_snapshot!(screen);
    assert!(
        include_str!("../../../../docs/students.md").replace('\r', "").contains(&screen),
        "the manual shows an old screen"
    );
}

#[test]
fn the_recursive_mode_off_the_grid() {
    assert_snapshot!(User::new().press("3 end left*3").screen());
}

#[test]
fn the_tallest_built_in_at_its_end() {
    assert_snapshot!(User::new().press("1 end").screen());
}

#[test]
fn cells_grow_on_a_large_terminal() {
    assert_snapshot!(User::new().resize(150, 42).press("5 right*33").screen());
}

#[test]
fn stepping_back_shows_the_same_screens_as_stepping_forward() {
    let mut user = User::new();
    user.press("2");
    let screens: Vec<String> = (0..111).map(|_| user.press("right").screen()).collect();
    for screen in screens.iter().rev() {
        assert_eq!(&user.screen(), screen);
        user.press("left");
    }
    user.sees("step 0 ").press("left").sees("step 0 ").press("end right").sees("step 111 ");
    user.press("r").sees("step 0 ").misses("O↓");
}

#[test]
fn play_follows_the_clock_and_stops_at_the_end() {
    let mut user = User::new();
    user.press("5 space").sees("playing · step 1 ").wait(1010).sees("step 9 ");
    user.press("space").wait(1000).sees("paused · step 9 ");
    user.press("+ +")
        .sees("30 steps a second")
        .press("space")
        .wait(1000)
        .wait(1000)
        .sees("paused")
        .sees("step 65 ");
    assert_eq!(user.app.activity(), Activity::Idle);
}

#[test]
fn m_lands_where_the_other_mode_discovers_the_same_cell() {
    let mut user = User::new();
    user.press("5 m").sees("recursive").sees("step 0 ");
    user.press("m right*34 m").sees("Mark (6, 6)").sees("depth 9").sees("9 find_path(6, 6)");
    user.press("m").sees("stack").sees("step 34 ");
    user.press("2 end left*18").sees("row 1 and column 11").press("m").sees("*** SOLVED ***");
}

#[test]
fn a_key_stops_a_long_seek_and_then_does_its_job() {
    let mut user = User::with_maze(TRAP);
    user.press("end").sees("*** SOLVED ***").tap("m").sees("seeking").sees("step 20000 ");
    user.tap("left").sees("paused").sees("step 19999 ");
}

#[test]
fn no_size_of_terminal_breaks_a_screen() {
    for keys in [
        "",
        "?",
        "1 right*50",
        "3 end left*3 ?",
        "1 v right*9",
        "5 a a a end w",
        "5 p b",
        "5 i e r",
        "r",
    ] {
        let mut user = User::new();
        user.press(keys);
        for (width, height) in [(0, 0), (1, 1), (59, 25), (200, 15)] {
            let screen = user.resize(width, height).screen();
            assert!(width < 59 || screen.contains("too small"), "{screen}");
        }
        for (width, height) in
            [(42, 26), (49, 36), (60, 16), (61, 17), (79, 23), (119, 35), (120, 36), (400, 120)]
        {
            user.resize(width, height).misses("too small");
        }
    }
}
