use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{Theme, User, key};

const KEYS: &str = "left right right right up down home end enter esc tab space backspace shift-left \
    shift-up shift-down 1 2 3 5 0 + + R r : n N f b c C B m a a d o k x i z Z Z w H J F s p v e t g u U y ? [ ]";

fn events() -> impl Strategy<Value = Event> {
    let left = MouseButton::Left;
    let kinds = select(vec![
        MouseEventKind::Down(left),
        MouseEventKind::Drag(left),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ]);
    prop_oneof![
        16 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(|name| Event::Key(key(name))),
        4 => (kinds, 0..90u16, 0..28u16)
            .prop_map(|(kind, column, row)| Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })),
        1 => (55..130u16, 14..34u16).prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    /// Effects are dropped, so no file is touched.
    #[test]
    fn no_input_makes_the_app_panic_or_blanks_the_screen(
        maze in select(vec![".".to_owned(), ">.#<".into(), ".\n".repeat(150), ".".repeat(150), ">..\n.#.\n..<".into()]),
        events in prop::collection::vec(events(), 60),
    ) {
        let mut user = User::with_maze(&maze);
        for event in events {
            if let Event::Resize(width, height) = event {
                user.resize(width, height);
            }
            user.app.handle(&event);
            user.now += std::time::Duration::from_millis(200);
            user.app.tick(user.now);
            prop_assert!(user.buffer(Theme::Colour).content.iter().any(|cell| cell.symbol() != " "));
        }
    }
}
