//! The app in a browser: addresses, buttons, and files that have no paths.

use super::{Effect, Input, Source, User};
use crate::app::Host;

fn visitor(address: &str) -> User {
    let mut user = User::new();
    user.app.host = Host::Browser;
    user.send(Input::Address(address.into())).wait(0);
    user
}

fn labels(user: &User) -> Vec<String> {
    user.app.main_buttons().into_iter().map(|button| button.label).collect()
}

#[test]
fn an_address_opens_its_moment() {
    visitor("maze=corner&step=65").sees("step 65 of 65").sees("*** SOLVED ***");
    visitor("maze=2&mode=bfs&moves=8&step=9").sees("bfs · 8 directions").sees("step 9 ");
    visitor("maze=S.X/X.G&name=Week%207").sees("Week 7").sees("step 0 of 7").misses("Note");
    visitor("maze=%5B%5B0,1%5D,%5B0,0%5D%5D").sees("the linked maze").sees("1 is the wall");
    visitor("maze=1&play").wait(1000).sees("playing");
    visitor("maze=1").send(Input::Address(String::new())).sees("Select a Maze").misses("Error");
    visitor("maze=..X/X../").misses("Note");
}

#[test]
fn the_address_of_any_moment_leads_back_to_it() {
    for (from, keys, address) in [
        ("", "5 end", "maze=corner&step=65"),
        ("", "1 k right*7", "maze=1&keep-dead-ends&step=7"),
        ("", "5 a a x right", "maze=corner&mode=bfs&corners=avoid&step=1"),
        ("", "2 d", "maze=2&moves=8&step=0"),
        ("maze=3&order=n,se", "right", "maze=3&order=up,down-right&step=1"),
        ("maze=>.%23%0A..<", "right", "maze=%3E.X/..%3C/&step=1"),
        ("maze=SG/&name=A%26B", "", "maze=SG/&name=A%26B&step=0"),
    ] {
        let mut user = visitor(from);
        assert_eq!(user.press(keys).app.address().as_deref(), Some(address));
        assert_eq!(visitor(address).screen(), user.screen(), "{address}");
    }
    assert_eq!(visitor("maze=1").press("esc").app.address(), None);
}

#[test]
fn a_bad_address_is_named_and_closes_nothing() {
    for (address, cause) in [
        ("maze=9", r#""9" is not 1 to 5, corner"#),
        ("maze=1&step=-1", r#""step": "-1" is not a step"#),
        ("maze=1&mode=%1B[31m", r#""\u{1b}[31m" is not stack"#),
        ("maze=1&order=up,up", "up is listed twice"),
        ("maze=S.?/..G", "line 1, column 3"),
        ("mase=1", r#""mase": it is none of maze"#),
        ("step=3", "names no maze"),
    ] {
        visitor("maze=corner&step=3")
            .send(Input::Address(address.into()))
            .sees(cause)
            .sees("step 3 ");
    }
}

#[test]
fn a_draft_brings_edits_back_as_edits() {
    let mut user = visitor("maze=corner");
    assert_eq!(user.app.draft(), None);
    let draft = user.press("e down down space").app.draft().unwrap();
    let mut back = visitor(&draft);
    assert_eq!(back.app.document().unwrap().maze, user.app.document().unwrap().maze);
    back.sees("corner (edited)").sees("Editor");
    back.send(Input::Address("maze=1".into())).sees("Lose your edits").press("s").sees("Maze 1");
    assert_eq!(back.files["maze.txt"], user.app.document().unwrap().maze.to_text());
}

#[test]
fn what_a_browser_cannot_do_is_not_offered() {
    let mut user = visitor("");
    user.misses("uit").press("? ").misses("uit").press("esc 0 q ctrl-c ctrl-z");
    user.press("1").misses("uit").press("?").misses("uit").press("esc e ?").misses("another name");
    assert_eq!(user.effects, []);
    assert_eq!(visitor("").press("o").effects, [Effect::Pick]);
}

#[test]
fn a_dropped_file_may_be_a_maze_or_a_recording() {
    let dropped = |bytes: &str| Input::Opened(Ok(Source::new("dropped", bytes)));
    visitor("maze=1").press(":").send(dropped("S.G")).sees("dropped").misses("Go to step");
    let cut_off = r#"{"mazestep":"recording","version":1}"#;
    visitor("maze=1").send(dropped(cut_off)).sees("dropped: the recording is cut off");
}

#[test]
fn the_buttons_follow_the_screen() {
    let mut user = visitor("maze=1");
    assert_eq!(labels(&user)[..4], ["Step back", "Step forward", "Next backtrack", "Next fork"]);
    assert_eq!(labels(user.press("space"))[4], "Pause");
    assert!(labels(user.press("e")).contains(&"Save".into()));
    let keys: Vec<_> = user.app.all_buttons().iter().map(|it| it.key.to_string()).collect();
    assert!(keys.contains(&"U".into()) && !keys.contains(&"ctrl-y".into()), "{keys:?}");
}

#[test]
fn on_a_phone_the_maze_has_the_whole_width() {
    insta::assert_snapshot!(visitor("maze=1&step=200").resize(60, 46).screen());
}

#[test]
fn a_question_that_wraps_stays_whole_above_its_answer() {
    visitor("maze=1").resize(60, 46).press("o u").sees("n,ne,e:").sees("│ u ");
}

#[test]
fn going_back_to_the_same_maze_keeps_its_edits() {
    let mut user = User::new();
    let before = user.press("1").app.address().unwrap();
    let run = user.app.place();
    assert_ne!(user.press("e right space").app.place(), run);
    user.send(Input::Address(before)).sees("(edited)").misses("Lose");
    assert_eq!(user.press("right m").app.place(), run);
    let address = user.press("v").app.address().unwrap();
    User::new().send(Input::Address(address)).sees("side by side");
}
