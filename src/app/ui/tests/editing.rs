use insta::assert_snapshot;

use super::{Effect, User};
use crate::{app::Document, engine::Recipe};

impl User {
    fn maze(&self) -> String {
        self.app.document().unwrap().maze.to_text()
    }
}

#[test]
fn keys_draw_walls_and_the_badge_follows() {
    let mut user = User::new();
    user.press("n").sees("Has a path").press("right space down left space");
    assert_snapshot!(user.screen());
    user.sees("No path  unless all 8 directions");
    user.press("right space").sees("No path  from start to goal").press("u u").sees("Has a path");
    user.press("U").sees("No path").press("up left space").sees("cannot be walls");
}

#[test]
fn the_ends_move_and_the_maze_resizes() {
    let mut user = User::with_maze("S#.\n..G");
    user.press("e right s shift-down shift-right down*2 g");
    assert_eq!(user.maze(), ".S..\n....\n.G..\n");
    user.press("r")
        .paste("1 by 2")
        .press("enter")
        .sees("such as 21x41")
        .press("esc r")
        .paste("2x2")
        .press("enter");
    assert_eq!(user.maze(), ".S\n.G\n");
    user.press("r").paste("5000x5000").press("enter").sees("limit").press("esc u*9");
    assert_eq!(user.maze(), "S#.\n..G\n");
    assert_eq!(user.press("c").maze(), "S..\n..G\n");
}

#[test]
fn a_drag_draws_erases_or_carries_an_end_as_one_edit() {
    let mut user = User::new();
    let (x, y) = user.press("n").find("[S]");
    let cell = |row: u16, col: u16| (x + 3 * col, y + row);
    user.click(cell(1, 0)).drag_to(cell(1, 2)).drag_to(cell(1, 9)).sees("No path");
    assert!(user.maze().starts_with("S.........\n##########\n.........."));
    user.click(cell(1, 1)).drag_to(cell(1, 2)).click(cell(0, 0)).drag_to(cell(2, 0));
    assert!(user.maze().starts_with("..........\n#..#######\nS........."));
    user.press("u u u").misses("(edited)");
}

#[test]
fn a_pasted_maze_is_taken_or_refused_with_its_place() {
    let mut user = User::new();
    user.paste("[[0, 1],\r[0, 0]]").sees("the pasted maze").sees("1 is the wall");
    user.press("e")
        .paste(">.\r?<")
        .sees("line 2, column 1")
        .press("esc")
        .paste(">#\r#<")
        .sees("Has a path  with diagonals");
    user.press("esc").sees("8 directions").press("end").sees("Steps in Path: 2");
}

#[test]
fn leaving_the_editor_starts_a_fresh_run() {
    let mut user = User::new();
    user.press("5 m right*20 e down left space esc")
        .sees("step 0 ")
        .sees("recursive")
        .sees("depth 0");
    user.press("e u esc end").sees("Steps in Path: 19").misses("(edited)");
}

#[test]
fn unsaved_edits_are_never_lost_without_asking() {
    for leave in ["q", "ctrl-c", "esc 2", "esc esc n", "esc esc r enter"] {
        let mut user = User::new();
        let edited = user.press("5 e left space").maze();
        user.press(leave).sees("Unsaved edits").press("n");
        assert_eq!((user.maze(), &*user.effects), (edited, &[][..]));
    }
    assert_eq!(User::new().press("5 e left space q y").effects, [Effect::Quit]);
    User::new().press("5 e left space esc 2 y").sees("Maze 2");
    User::new().press("5 e left space esc esc b").sees("corner (edited)");
}

#[test]
fn saving_asks_before_it_replaces_anything_but_the_mazes_own_file() {
    let mut user = User::with_maze(">..\n..<");
    user.files.insert("mine.txt".into(), "notes".into());
    user.press("e right space w").paste("mine.txt").press("enter").sees("Replace it?");
    assert_eq!(user.files["mine.txt"], "notes");
    user.press("y").sees("Saved").press("right space w").sees("Saved");
    assert_eq!(user.files["mine.txt"], ">##\n..<\n");

    user.files.insert("mine.txt".into(), "changed elsewhere".into());
    user.press("space q s").sees("Replace it?").press("y");
    assert_eq!((&*user.files["mine.txt"], &*user.effects), (">#.\n..<\n", &[Effect::Quit][..]));
}

#[test]
fn a_failed_save_keeps_the_edits() {
    let mut user = User::with_maze(">..\n..<");
    user.press("e right space q s").paste("no/such.txt");
    user.press("enter").sees("Cannot save").press("esc").sees("(edited)");
    assert_eq!((user.maze().as_str(), &*user.effects), (">#.\n..<\n", &[][..]));
}

#[test]
fn the_selector_opens_a_file_by_its_path() {
    let mut user = User::new();
    user.files.insert("ragged.txt".into(), ">..\n#.\n..<".into());
    user.files.insert(
        "my maze.csv".into(),
        include_str!("../../../../tests/data/typed/spreadsheet.csv").into(),
    );
    user.press("o").paste("ragged.txt").press("enter").sees("ragged.txt: line 2").sees("    ^");
    user.press("ctrl-u").paste("'my maze.csv'").press("enter");
    user.sees("1 is the wall").press("end").sees("Steps in Path: 17");
}

#[test]
fn a_random_maze_shows_the_command_that_makes_it_again() {
    let mut user = User::new();
    user.press("r 1 3 up space 7").sees("mazestep generate 13x19 --seed 7");
    assert_eq!(
        user.press("enter").sees("--seed 7").maze(),
        Recipe::new(13, 19, 7).generate().unwrap().to_text()
    );
    user.press("esc r down 0").sees("at least one row").press("enter").sees("Random maze");
}

#[test]
fn a_path_may_be_quoted_or_escaped_as_a_terminal_drops_it() {
    for (typed, name) in [
        (r"my\ maze\ \(1\).txt", "my maze (1).txt"),
        (r"'it'\''s.txt'", "it's.txt"),
        ("Bob's and Ann's.txt", "Bob's and Ann's.txt"),
        (r#""C:\My mazes\a.txt""#, r"C:\My mazes\a.txt"),
    ] {
        let mut user = User::new();
        user.files.insert(name.into(), ">.<".into());
        user.press("o").paste(typed).press("enter").sees("step 0 of 5");
    }
}

#[test]
fn the_prompt_shows_the_end_of_a_long_path_of_wide_letters() {
    User::new().press("o").paste(&format!("{}/end.txt", "迷路".repeat(60))).sees("路 /end.txt");
}

#[test]
fn escape_codes_in_a_name_are_not_drawn() {
    let mut user = User::new();
    user.app.open(Document::new("a\x1b[2Jb\u{9b}c\x07", ">.<".parse().unwrap()));
    user.press("e right space q").sees("Lose your edits");
    assert!(!user.screen().contains(|letter: char| letter.is_control() && letter != '\n'));
}

#[test]
fn discarded_edits_take_their_screen_with_them() {
    User::new().press("5 e left space q y").sees("Select a Maze").sees("enter open").misses("undo");
}

#[test]
fn a_prompt_accepts_one_whole_pasted_line_but_not_several() {
    User::new().press("5 :").paste("33\r").sees("step 33 ");
    User::new().press("5 :").paste("3\r3\r").sees("Go to step").sees("step 0 ");
}

#[test]
fn a_saved_maze_opens_in_its_own_search_or_the_rest_is_said() {
    let mut user = User::with_maze("S..\n..G");
    user.press("d e w enter")
        .sees("Saved maze.txt. Its ends are marked > and <")
        .misses("cannot hold");
    assert_eq!(user.files["maze.txt"], ">..\n..<\n");
    user.press("esc m e down space w").sees("stack mode.");
    assert_eq!(user.files["maze.txt"], ">..\n#.<\n");
    let mut user = User::with_maze("###\nS.G\n###");
    assert_eq!(user.press("m e w enter").sees("stack mode").files["maze.txt"], "###\nS.G\n###\n");
}

#[test]
fn an_unclear_maze_that_is_pasted_into_the_editor_is_asked_about() {
    let mut user = User::new();
    user.press("1 e").paste("S.?\n#?G").sees("What does each symbol").press("enter");
    user.sees("Editor").sees("2 x 3").press("u").sees("12 x 12");
    user.paste("93B\nEC6\n\n0,0\n2,1\n").sees("table of each room").sees("Editor");
}
