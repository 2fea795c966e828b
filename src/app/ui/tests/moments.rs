//! `m`, `v`, `n` and `j` keep or find the moment.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{TRAP, User};
use crate::{
    app::ui::{action::Setting, player::Player, seek::Seek},
    engine::{Algorithm, Event, EventKind, Mode, Order, Recipe, Search, Solver},
};

fn settled(player: &mut Player) -> usize {
    while player.is_seeking() {
        player.tick();
    }
    player.track().step()
}

/// The step of `other` that matches the last of `past`, as the manual defines it.
fn matching_step(past: &[Event], other: &[Event], is_over: bool) -> usize {
    let kind = |event: &Event| match event.kind {
        EventKind::Push | EventKind::PushAgain => Some(EventKind::Push),
        kind => (kind == EventKind::Pop).then_some(kind),
    };
    let Some(last) = past.iter().rfind(|event| kind(event).is_some()) else { return 0 };
    let same = other.iter().position(|it| kind(it) == kind(last) && it.position == last.position);
    if is_over { other.len() } else { same.unwrap() + 1 }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_other_mode_opens_at_the_same_push_or_pop_and_leads_back(
        (seed, solvable, from_stack, diagonals) in any::<(u64, bool, bool, bool)>(),
        share in 0.0..1.02,
    ) {
        let recipe = Recipe { algorithm: Algorithm::Scatter, density: 40, solvable, ..Recipe::new(4, 5, seed) };
        let Ok(maze) = recipe.generate() else { return Err(TestCaseError::reject("no maze")) };
        let order = if diagonals { Order::EIGHT } else { Order::FOUR };
        let modes = if from_stack { [Mode::Stack, Mode::Recursive] } else { [Mode::Recursive, Mode::Stack] };
        let [own, other] = modes.map(|mode| Solver::new(&maze, Search::new(mode, order)).take(50_000).collect::<Vec<_>>());
        prop_assume!(own.len().max(other.len()) < 50_000);
        let step = own.len().min((share * own.len() as f64) as usize);
        let is_over = step == own.len() || own[..step].iter().any(|it| it.position == maze.goal());

        let mut player = Player::of_search(&maze, Search::new(modes[0], order));
        player.seek(Seek::Step(step));
        settled(&mut player);
        player.set(Setting::FlipMode);
        prop_assert_eq!(settled(&mut player), matching_step(&own[..step], &other, is_over));
        player.set(Setting::FlipMode);
        prop_assert_eq!(settled(&mut player), step);
    }
}

#[test]
fn a_backtrack_is_seen_as_a_return_and_as_a_pop() {
    let mut user = User::new();
    user.press("1 n").sees("step 111 ").press("m").sees("step 49 ").press("m").sees("step 111 ");
    user.press("v").sees("step 49 ").sees("step 111 ").press("n esc").sees("unmark (10, 2)");
    User::with_maze(TRAP).press("n").tap("end m").tap("m").wait(0).sees("stack");
}

#[test]
fn a_search_for_what_is_not_there_stays_and_says_so() {
    let mut user = User::with_maze("S...G");
    user.press("right*2 n").sees("step 2 ").sees("no backtrack after");
    user.press("N").sees("step 2 ").sees("no backtrack before");
    user.press("j").sees("step 2 ").sees("never comes back");
}

#[test]
fn the_next_fork_is_the_first_push_after_a_pop() {
    User::with_maze("S..G\n#.##\n#.##").press("j").sees("step 13 ").sees("Push (0, 2)");
}
