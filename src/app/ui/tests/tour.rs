use super::User;
use crate::app::ui::input::Input;

#[test]
fn each_caption_comes_with_its_moment_and_brings_in_one_pane() {
    let mut user = User::new();
    user.press("t").sees("from S to G").misses("Stack ·");
    user.press("right").sees("Stack · depth 1").misses("Neighbours of");
    user.press("right").sees("pushes (0, 1)").sees("2nd▶chosen").misses("Log");
    user.press("right").sees("Press n").sees("row 2 and column 1").misses("Code");
    user.press("n").sees("a pop").sees("Pop (2, 1)");
    user.press("right").sees("the fork").sees("Push (0, 2)");
    user.press("right").sees("Steps in Path: 4");
    user.press("right").sees("Press m").sees("Pop (2, 1)");
    user.press("m").sees("Press v").sees("unmark (2, 1)");
    user.press("v").sees("Press p").sees("Pop (2, 1)").sees("unmark (2, 1)");
    user.press("p")
        .sees("(11 of 12)")
        .press("x")
        .sees("(11 of 12)")
        .press("1")
        .sees("Try again")
        .sees("step 12 ");
    user.press("2").sees("(12 of 12)").sees("Push (0, 2)");
    user.press("left*7").sees("(5 of 12)").press("right*8").sees("Maze 2");
}

#[test]
fn it_can_be_taken_and_left_by_mouse_and_has_an_address() {
    let mut user = User::new();
    user.app.welcome_newcomer();
    user.click_on("enter open")
        .click((5, 5))
        .click_on("→ next")
        .click_on("← back")
        .sees("(2 of 12)");
    let address = user.app.address().unwrap();
    user.click_on("esc mazes").sees("Select a Maze").misses("Back to the open");
    user.send(Input::Address(address)).sees("(2 of 12)");
}

#[test]
fn every_caption_shows_whole_on_the_smallest_screens() {
    for (width, height) in [(60, 16), (42, 26)] {
        let mut user = User::new();
        user.resize(width, height).press("t");
        for ending in
            "on. 0. 1). does. backtrack. O. S. recursion. both. predict. more. maze.".split(' ')
        {
            let screen = user.screen();
            assert!(screen.lines().nth_back(1).unwrap().ends_with(ending), "{screen}");
            user.press("right");
        }
    }
}
