use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{Gesture, Input, User, key};
use crate::engine::Direction;

const KEYS: &str = "left right right right up down home end enter esc tab space backspace shift-left \
    shift-up shift-down 1 2 3 5 0 + + R r : n N f b c C B m a a d o k x i z Z Z w H J F s p v e t g u U y ? [ ] pgdn pgup t G";

fn inputs() -> impl Strategy<Value = Input> {
    let gestures = select(vec![
        Gesture::Press,
        Gesture::Drag,
        Gesture::Scroll(Direction::Up),
        Gesture::Scroll(Direction::Down),
    ]);
    prop_oneof![
        16 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(|name| Input::Key(key(name))),
        4 => (gestures, 0..90u16, 0..44u16).prop_map(|(gesture, x, y)| Input::Pointer(gesture, (x, y).into())),
        1 => (55..130u16, 14..50u16).prop_map(|size| Input::Resize(size.into())),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_input_makes_the_app_panic_or_blanks_the_screen(
        maze in select(vec![".".to_owned(), ">.#<".into(), ".\n".repeat(150), ".".repeat(150), ">..\n.#.\n..<".into()]),
        inputs in prop::collection::vec(inputs(), 60),
    ) {
        let mut user = User::with_maze(&maze);
        for input in inputs {
            if let Input::Resize(size) = input {
                user.size = size;
            }
            user.send(input);
            user.now += std::time::Duration::from_millis(200);
            user.app.tick(user.now);
            prop_assert!(user.buffer().content.iter().any(|cell| cell.symbol() != " "));
        }
    }
}
