use insta::assert_snapshot;

use super::{TRAP, User};

/// The positions in the two stacks, from the top down.
fn stacks(user: &User) -> [Vec<String>; 2] {
    let screen = user.screen();
    [29, 41].map(|left| {
        let rows = screen
            .lines()
            .skip(2)
            .take(14)
            .map(|line| line.chars().skip(left).take(10).collect::<String>());
        rows.filter_map(|row| Some(row.split_once(')')?.0.trim().to_owned())).collect()
    })
}

#[test]
fn it_opens_on_stack_against_recursive_at_the_same_place() {
    let mut user = User::new();
    assert_snapshot!(user.press("5 : 3 3 enter v").screen());
    user.press("esc").sees("Code").sees("step 33 ");
}

#[test]
fn the_two_stacks_agree_at_every_move_in_both_directions() {
    let mut user = User::new();
    user.press("1 v");
    for key in ["right"; 60].into_iter().chain(["left"; 59]) {
        let [left, right] = stacks(user.press(key));
        assert!(!left.is_empty() && left == right, "{}", user.screen());
    }
    assert_snapshot!(user.press("end").screen());
}

#[test]
fn each_side_has_its_own_search() {
    let mut user = User::new();
    user.press("5 v end tab a")
        .sees("▶ bfs · ↓↙←↖↑↗→↘")
        .sees("Steps in Path: 19")
        .sees("Steps in Path: 13");
    user.press("tab d").sees("▶ stack · ↓→↑←").sees("NOT SOLVED").sees("Steps in Path: 13");
    user.press("r t right*7").sees("step for step");
    assert_eq!(user.screen().matches("step 7 of").count(), 2);
    user.click((60, 5)).sees("▶ bfs").press("space").wait(30_000).sees("paused").sees("*** SOLVED");
}

#[test]
fn going_to_a_step_brings_the_other_side_along() {
    let mut user = User::new();
    let [left, right] = stacks(user.press("5 v : 3 3 enter").sees("step 33 of"));
    assert_eq!((left.len(), &left), (9, &right));
}

#[test]
fn a_side_that_takes_for_ever_leaves_the_keys_alive() {
    User::with_maze(TRAP).tap("v end").sees("seeking").tap("r").sees("paused");
}

#[test]
fn breadth_first_shows_its_queue_and_a_star_its_costs() {
    let mut user = User::new();
    assert_snapshot!(user.press("5 a a : 3 0 enter").screen());
    assert_snapshot!(user.press("a : 3 0 enter").screen());
    user.press("f")
        .sees("▶   try")
        .press("n")
        .sees("never backtracks")
        .press("end")
        .sees("Steps in Path: 13")
        .sees("Distance: 14.49");
    user.press("i b r esc c").sees("Enqueue (9, 0)").press("m").sees("· stack ·").sees("step 0 ");
}

#[test]
fn a_depth_first_path_is_measured_against_the_shortest() {
    let mut user = User::new();
    user.press("5 end").sees("Steps in Path: 19").sees("Shortest: 13").misses(".*");
    user.press("s").sees(".* shortest").press("s").misses(".*");
    user.press("3 s").sees("There is no path to show").misses("shortest");
    user.press("2 end").sees("17 cells, the fewest");
}

#[test]
fn x_avoids_corners() {
    User::with_maze(">#\n#<")
        .press("end")
        .sees("*** SOLVED")
        .press("x right right")
        .sees("avoids corners")
        .sees("8th: tight")
        .press("end")
        .sees("NOT SOLVED");
}

#[test]
fn every_pop_is_shown_or_counted() {
    let mut user = User::with_maze("S..#\n...#\n###G");
    user.press("v");
    let (mut shown, mut passed) = ([0; 2], 0);
    while !user.press("right").screen().contains("NOT SOLVED") {
        let screen = user.screen();
        shown = [
            shown[0] + screen.matches("Pop (").count(),
            shown[1] + screen.matches("unmark").count(),
        ];
        let count = screen.split_once("Passed ").and_then(|(_, rest)| rest.split(' ').next());
        passed += count.map_or(0, |count| count.parse().unwrap());
    }
    assert_eq!(shown, [6, 6]);
    assert!(passed > 0);
    user.sees(&format!("backtracks {} ", 6 + passed));
    assert!((0..12).any(|_| user.press("left").screen().contains("Passed")));
    user.press("r n").sees("Pop (").sees("unmark");
}

#[test]
fn the_legends_tell_the_two_meanings_of_o_apart_and_a_large_screen_has_the_code() {
    let mut user = User::new();
    user.press("5 : 3 3 enter v").sees("╌O╌ dead end").sees("O→ path").misses("push start");
    user.resize(120, 36).sees("push start").sees("find_path(row, col):");
}
