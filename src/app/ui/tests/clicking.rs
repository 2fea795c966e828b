//! A mouse is enough.

use super::User;
use crate::app::{Host, ui::input::Input};

#[test]
fn the_key_bar_can_be_clicked() {
    let mut user = User::new();
    user.click_on("1  Maze 1")
        .click_on("→ step")
        .click_on("step  n")
        .click_on("←→")
        .sees("step 1 ");
    user.click_on("next backtrack").sees("step 111 ").click_on("reset").sees("step 0 ");
    user.click_on("space play").sees("playing").click_on("esc mazes").sees("Select a Maze");
}

#[test]
fn the_help_can_be_clicked() {
    let mut user = User::new();
    user.press("1 n").click_on("? help").click_on("same moment").sees("step 49 ").misses("Keys");
    user.click_on("? help")
        .click_on("more keys")
        .sees("breakpoint")
        .click_on("closes")
        .misses("Keys");
}

#[test]
fn every_screen_and_question_can_be_left_by_mouse() {
    for keys in ["1 v", "1 p", "1 e", "1 i", "1 tab tab", "1 :", "1 e down space q", "r", "t", "o"]
    {
        for (width, height) in [(80, 24), (42, 26)] {
            let mut user = User::new();
            let before = user.resize(width, height).press(keys).app.all_buttons();
            let bar = user.screen().lines().last().unwrap().to_owned();
            let column = bar[..bar.find("esc").expect(keys)].chars().count() as u16;
            assert_ne!(user.click((column, height - 1)).app.all_buttons(), before, "{keys}");
        }
    }
}

#[test]
fn the_arrows_still_step_after_a_click_on_the_grid() {
    let mut user = User::new();
    user.press("1").click_on(" G ").sees("(8, 11)").press("right*3 left").sees("step 2 ");
    user.press("i").sees(",. step").press("left").sees("(8, 10)").sees("step 2 ");
}

#[test]
fn the_page_has_the_promised_buttons_and_names_no_option() {
    let mut user = User::new();
    user.app.host = Host::Browser;
    let names: Vec<String> =
        user.press("1").app.main_buttons().into_iter().map(|it| it.name).collect();
    for name in ["Step forward", "Step back", "Next backtrack", "Play", "Reset", "Mazes"] {
        assert!(names.iter().any(|it| it == name), "{name} in {names:?}");
    }
    user.press("esc r").misses("--").press("enter").misses("--").press("esc");
    user.paste("0 1\n0 0\n")
        .misses("--")
        .press("esc")
        .paste("S.?\n#?G")
        .sees("Symbols")
        .misses("--");
    user.send(Input::Address("maze=5".into())).sees("corner");
}

#[test]
fn a_click_on_the_help_never_reaches_the_key_bar_under_it() {
    let mut user = User::new();
    user.press("1 v ? ?").click_on("closes").misses("Keys").sees("side by side");
    assert_eq!(user.effects, []);
    user.press("esc e ?").click_on("→ resize by one").sees("12 x 13");
}

#[test]
fn a_narrow_key_bar_keeps_the_way_on() {
    let mut user = User::new();
    user.resize(42, 26).press("r").click_on("enter open").press("e").sees("w save");
    user.resize(80, 24).press("esc p").click_on("answer").misses(" No ");
}
