//! Giving a file's symbols their roles.

use super::*;
use crate::engine::Position;

fn ends(user: &User) -> (Position, Position) {
    let maze = &user.app.document().unwrap().maze;
    (maze.start(), maze.goal())
}

#[test]
fn a_grid_that_the_reader_refuses_opens_once_its_symbols_have_roles() {
    let mut user = User::new();
    user.paste("aabbb\ncabdd\ncaadd\nbcaaa").sees("What does each symbol stand for?");
    user.press("down*2 right down right").sees("--wall bdc --floor a");
    user.press("enter").sees("To read it this way again: --wall bdc --floor a");
    let walls = "aabbb\ncabdd\ncaadd\nbcaaa".lines().flat_map(str::chars).map(|it| it != 'a');
    let maze = &user.app.document().unwrap().maze;
    assert!(walls.eq((0..20).map(|index| maze.is_wall(Position::of_index(index, 5)))));
}

#[test]
fn a_stray_symbol_is_named_and_can_be_made_floor() {
    let mut user = User::new();
    user.paste(">..\n#.?\n..<").sees("line 2, column 3").sees("?     floor");
    user.press("enter end").sees("Path: ");
}

#[test]
fn the_ends_change_places_with_one_key() {
    let mut user = User::with_maze("#####\n#E.S#\n#####");
    let (start, goal) = ends(&user);
    user.sees("(press I").press("I down*2").sees("▶ E");
    user.press("left").sees("--start E").press("enter");
    assert_eq!(ends(&user), (goal, start));
}

#[test]
fn cancelling_keeps_the_maze_and_its_step_and_accepting_asks_about_edits() {
    let mut user = User::with_maze("#####\n#S.G#\n#####");
    user.press("right*2 I right esc").sees("step 2 of");
    user.press("e right space esc I enter").sees("lose the edits");
}

#[test]
fn a_built_in_maze_has_no_symbols_to_change() {
    User::new().press("1 I").sees("Only a maze from a text file");
}

#[test]
fn a_file_of_several_mazes_asks_which() {
    let mut user = User::new();
    user.paste("First maze\nS.#\n#.G\n\nSecond maze\n#.G\nS.#\n#.#\n").sees("Which one");
    user.press("3 enter").sees("mazes in the file is 2").press("backspace 2 enter").sees("step 0");
    assert_eq!(ends(&user), (Position::new(1, 0), Position::new(0, 2)));
}
