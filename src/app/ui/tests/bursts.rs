//! Keys that arrive together.

use super::{Input, User};

const IGNORED: &str = "came all at once";

impl User {
    fn burst(&mut self, text: &str) -> &mut Self {
        self.send(Input::Burst(text.into())).wait(0)
    }
}

/// In the editor, with a wall added to the maze of a file.
fn editing() -> User {
    let mut user = User::new();
    user.files.insert("a.txt".into(), ">..<\n".into());
    user.press("o").burst("a.txt\n").press("e right space right").sees("(edited)");
    user
}

#[test]
fn harmless_keys_do_what_they_do_one_by_one() {
    for (before, text, keys) in [
        ("1", ":200\n", ": 2 0 0 enter"),
        ("", "5v", "5 v"),
        ("", "1+v", "1 + v"),
        ("1", "nNnNn", "n N n N n"),
        ("1", "nnnn", "n n n n"),
        ("", "\n:20\nv\ta", "enter : 2 0 enter v tab a"),
        ("", "r00", "r 0 0"),
        ("5", "i..", "i . ."),
        ("n right space right space", "uu", "u u"),
        ("1", "%%", "% %"),
    ] {
        let together = User::new().press(before).burst(text).screen();
        assert_eq!(together, User::new().press(before).press(keys).screen(), "{text:?}");
    }
}

#[test]
fn words_neither_save_nor_edit() {
    for text in ["slow", "wow\n", "ww", "sg", "cc", "  ", "Wb\n", "r2x2\n", "eew", "us", "eq"] {
        let mut user = editing();
        user.burst(text).sees(IGNORED).sees("Editor");
        assert_eq!(user.app.document().unwrap().maze.to_text(), ">#.<\n", "{text:?}");
        assert_eq!((user.files.len(), &*user.files["a.txt"]), (1, ">..<\n"), "{text:?}");
    }
}

#[test]
fn a_burst_never_quits() {
    for (before, text) in [("", "000"), ("", "5q"), ("1", "qq"), ("up up", "\n\n")] {
        assert_eq!(User::new().press(before).burst(text).sees(IGNORED).effects, [], "{text:?}");
    }
}

#[test]
fn a_burst_answers_no_question_even_one_that_it_brings_up() {
    for (before, text) in [("q", "yy"), ("q", "sure"), ("esc", "1s")] {
        let mut user = editing();
        user.press(before).burst(text).sees("Lose your edits");
        assert_eq!((user.effects.len(), &*user.files["a.txt"]), (0, ">..<\n"), "{text:?}");
    }
}

#[test]
fn one_unbound_key_stops_them_all() {
    User::new().burst("1n%").sees(IGNORED).sees("Select a Maze");
}

#[test]
fn a_maze_is_a_paste() {
    for text in ["0 1\n0 0\n", "\n>#\n.<", ">..<", "[[0,1],[0,0]]"] {
        User::new().burst(text).sees("the pasted maze").sees("step 0");
    }
    User::new().burst(">.\n?<").sees("line 2, column 1");
    editing().burst(">#\n.<").sees("2 x 2");
}
