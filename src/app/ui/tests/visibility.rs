//! Whether backtracking can be seen.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::User;
use crate::{
    app::{Colours, Theme, ui::input::Input, view::scene::Background},
    engine::Recipe,
};

#[test]
fn maze_1_at_step_200_shows_its_trail_and_the_refused_call() {
    let mut user = User::new();
    assert_snapshot!(user.press("1 : 2 0 0 enter").screen());
    let (x, y) = user.find("[O]");
    assert_eq!(user.find("✕"), (x + 1, y - 1));
    assert_eq!(user.press("left").find("[O]"), (x, y));
    assert_snapshot!(user.press("right").resize(120, 36).screen());
}

#[test]
fn a_frame_shows_what_failed_what_is_in_progress_and_what_is_to_come() {
    let mut user = User::new();
    user.press("5 : 3 1 enter").sees("(7, 6) ×↙←↖↑↗→↘ on top");
    user.press("right").sees("(7, 6) ×↙←↖↑↗→↘ on top").press("right").sees("(7, 6) ××××↑↗→↘ up");
}

#[test]
fn a_frontier_search_shows_distances_and_where_each_cell_was_reached_from() {
    let mut user = User::with_maze("S...\n.#.#\n.#..\n.##G");
    user.resize(60, 16).press("a a end left").sees("S  1← 2← 3←").sees("4↑ 5←");
}

#[test]
fn a_maze_opens_whole_whenever_every_cell_can_be_seen() {
    let mut user = User::with_maze(&Recipe::new(21, 41, 1).generate().unwrap().to_text());
    user.sees("All 21 x 41 ·").resize(120, 36).misses("21 x 41").sees("20│");
}

#[test]
fn a_click_on_a_drop_in_the_chart_goes_to_its_backtrack() {
    let mut user = User::new();
    user.app.theme = Theme::PLAIN;
    let drop = user.press("1").find("▼");
    let first_backtrack = user.press("n").screen();
    assert_eq!(user.press("r").click(drop).screen(), first_backtrack);
    user.drag_to((79, 0)).sees("step 408 ").drag_to((0, 0)).sees("step 0 ");
}

#[test]
fn the_call_tree_folds_corridors_closes_failures_and_goes_to_a_node() {
    let mut user = User::new();
    user.press("1 : 2 0 0 enter t").sees("● (4, 0)…(8, 4) 15 cells").sees("├× (8, 5) 12 cells");
    let failed = user.sees("└▶ (8, 3)…(6, 1) 5 cells").find("(8, 5)");
    user.click(failed).sees("Mark (8, 5)").sees("▶ (4, 0)…(8, 5) 16 cells");
    user.press(": 2 0 0 enter up enter").sees("Mark (8, 3)").press("t").sees("Call stack");
    user.press("3 t G").sees("× (4, 0)").press("a").misses("Call tree");
}

#[test]
fn the_page_keys_go_move_by_move() {
    let mut user = User::new();
    user.press("2 pgdn").sees("Mark (6, 0)").press("pgdn").sees("Mark (6, 1)").sees("step 6 ");
    user.press("pgup").sees("step 2 ").press("pgup").sees("step 0 ");
    user.press("G pgup").sees("▶   mark this cell O").press("pgdn").sees("step 111 ");
}

#[test]
fn ascii_leaves_nothing_else_on_any_screen() {
    for keys in [
        "",
        "t right*9",
        "1 : 2 0 0 enter",
        "1 G t ? ?",
        "5 a a G s",
        "5 n v",
        "5 p",
        "r enter Z*9 G",
    ] {
        for (width, height) in [(80, 24), (200, 55)] {
            let mut user = User::new();
            user.app.theme.is_ascii = true;
            let screen = user.resize(width, height).press(keys).screen();
            assert!(screen.is_ascii(), "{screen}");
        }
    }
}

#[test]
fn the_colours_follow_the_terminal() {
    let mut user = User::new();
    let unknown = user.press("1 n").buffer();
    assert_ne!(user.send(Input::Background(Background::Light)).buffer(), unknown);
    user.app.theme.colours = Colours::Sixteen;
    let is_basic = |colour| !matches!(colour, Color::Indexed(_) | Color::Rgb(..));
    assert!(user.buffer().content.iter().all(|cell| is_basic(cell.fg) && is_basic(cell.bg)));
}

#[test]
fn the_tree_on_the_grid_is_the_same_backwards_as_forwards() {
    for keys in ["m", "m k", "d", "d a a", "d a a a"] {
        let mut user = User::with_maze("S...#.\n.#..#.\n....#G");
        user.resize(120, 36).press(keys);
        let screens: Vec<String> = (0..25).map(|_| user.press("pgdn").screen()).collect();
        let last = screens.iter().position(|screen| screen.contains("SOLVED")).unwrap_or(24);
        for screen in screens[..last].iter().rev() {
            assert_eq!(&user.press("pgup").screen(), screen);
        }
    }
}
