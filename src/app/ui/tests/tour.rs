use super::User;

#[test]
fn each_caption_comes_with_the_moment_that_it_describes() {
    let moments = [
        ("from S to G", "step 0 "),
        ("It pushes S", "Push (0, 0)"),
        ("so it goes right", "Push (0, 1): right"),
        ("(4 of 11)", "▶   try top"),
        ("a pop", "Pop (2, 1)"),
        ("another pop", "Pop (1, 1)"),
        ("Back at the fork", "Steps in Path: 4"),
        ("in recursion", "Mark (2, 1)"),
        ("is refused", "(2, 2) is a wall"),
        ("every way refused", "unmark (2, 1)"),
        ("Press 2", "*** SOLVED ***"),
    ];
    let mut user = User::new();
    user.sees("Tour").press("t");
    for (caption, moment) in moments {
        user.sees(caption).sees(moment).press("pgdn");
    }
    user.press("left*6").sees("(5 of 11)").sees("Pop (2, 1)").press("esc").sees("Select a Maze");
}
