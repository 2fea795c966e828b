use insta::assert_snapshot;

use super::User;
use crate::{
    app::Theme,
    engine::{Builtin, Direction, EventKind, Mode, Search, Solver},
};

/// What the search does at each decision: a move, or `None` for a backtrack.
fn answers(name: &str) -> Vec<Option<Direction>> {
    let maze = Builtin::named(name).unwrap().maze();
    let events =
        Solver::new(&maze, Search::new(Mode::Stack, Search::for_maze(&maze).order)).skip(1);
    let decides = |kind| matches!(kind, EventKind::Push | EventKind::Pop | EventKind::Solved);
    events
        .filter(|event| decides(event.kind))
        .map(|event| event.direction.filter(|_| event.kind != EventKind::Pop))
        .collect()
}

fn keys(answer: Option<Direction>) -> String {
    answer.map_or("b".into(), |direction| format!("{direction} enter"))
}

#[test]
fn a_round_is_played_to_its_score_in_both_modes() {
    for (name, open) in [("corner", "5"), ("corner", "5 m"), ("2", "2"), ("2", "2 m"), ("3", "3")] {
        let mut user = User::new();
        user.press(open).press("p up enter").sees("\n No ");
        for answer in answers(name) {
            user.misses("Score").press(&keys(answer)).misses("\n No ");
        }
        let decisions = answers(name).len();
        user.sees(&format!("Score  {} of {decisions} decisions", decisions - 1)).sees("SOLVED ***");
        user.press("p").sees("score 0 of 0");
    }
}

#[test]
fn a_wrong_pick_is_told_why() {
    let mut user = User::new();
    user.press("5 p down enter").sees("(1, 9) is a wall").press("up enter").sees("is off the grid");
    assert_snapshot!(user.press("left enter").sees("another direction comes first").screen());
    user.press("b")
        .sees("not a dead end yet")
        .press("space")
        .sees("Shown")
        .press("up right enter")
        .sees("already visited");
    user.press("esc").sees("0 of 2 decisions").sees("space play");
}

#[test]
fn the_mouse_picks_a_cell_or_backtracks() {
    let mut user = User::new();
    let (x, y) = user.press("5 : 2 2 enter p").find("[x]");
    user.click((x - 9, y)).sees("not a neighbour").click((x + 4, y)).sees(" Yes ");
    let button = user.find("backtrack ");
    user.click(button).sees("(9, 9) was a dead end").sees("score 2 of 2");
}

#[test]
fn the_digits_that_label_the_choices_answer() {
    let mut user = User::new();
    user.press("5 p 1").sees("(1, 9) is a wall").press("2 1").sees("score 1 of 2");
    user.press("esc 2 p 7").sees("only 4 moves").sees("score 0 of 0");
}

#[test]
fn the_chart_gives_no_answer_away() {
    let mut user = User::new();
    user.app.theme = Theme::PLAIN;
    user.press("5").sees("▼").press("p").misses("▼");
}
