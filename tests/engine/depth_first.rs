use mazestep::{BUILTINS, EventKind, Maze, Mode, Order, Position, Search, Solver, Timeline, solve};
use proptest::prelude::*;

use crate::{
    cases::{config, maze_with_ends, mazes, searches},
    oracles::{self, Step},
};

const LIMIT: usize = 3000;

fn steps(maze: &Maze, search: Search) -> Vec<Step> {
    let events = Solver::new(maze, search).take(LIMIT);
    events.map(|event| (event.kind.name(), event.position, event.depth)).collect()
}

/// The stack at each discovery.
fn discoveries(maze: &Maze, search: Search) -> Vec<Vec<Position>> {
    let mut timeline = Timeline::new(maze, search);
    let mut stacks = Vec::new();
    while let Some(event) = timeline.forward() {
        if event.kind == EventKind::Push {
            stacks.push(timeline.entries(0).map(|entry| entry.position).collect());
        }
    }
    stacks
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn stack_mode_has_the_events_of_a_plain_loop(maze in mazes(12), search in searches(&[Mode::Stack])) {
        prop_assert_eq!(steps(&maze, search), oracles::stack(&maze, search));
    }

    #[test]
    fn recursive_mode_has_the_events_of_real_recursion(maze in mazes(9), search in searches(&[Mode::Recursive])) {
        prop_assert_eq!(steps(&maze, search), oracles::recursive(&maze, search, LIMIT));
    }

    #[test]
    fn both_modes_hold_the_same_stacks_and_find_the_same_path(maze in mazes(6), search in searches(&[Mode::Recursive])) {
        prop_assume!(Solver::new(&maze, search).nth(20_000).is_none());
        let mut stack = search;
        stack.mode = Mode::Stack;
        prop_assert_eq!(discoveries(&maze, search), discoveries(&maze, stack));

        let (slow, quick) = (Solver::new(&maze, search).finish(), solve(&maze, search));
        prop_assert!(slow.path().eq(quick.path()));
        prop_assert_eq!(slow.visited(), quick.visited());
    }
}

#[test]
fn the_built_in_mazes_have_their_known_results() {
    let results = BUILTINS.iter().map(|builtin| {
        let maze = builtin.maze();
        let search = Search::for_maze(&maze);
        (solve(&maze, search).path().len(), Solver::new(&maze, search).count())
    });
    assert_eq!(results.collect::<Vec<_>>(), [(38, 408), (17, 111), (0, 219), (36, 321), (19, 65)]);
}

#[test]
fn forgetting_dead_ends_repeats_work() {
    let room = ".....#.\n".repeat(5);
    let maze = maze_with_ends(&room, Position::new(0, 0), Position::new(0, 6));
    let calls =
        |search| Solver::new(&maze, search).filter(|event| event.kind == EventKind::Try).count();
    let mut search = Search::new(Mode::Recursive, Order::FOUR);
    assert_eq!(calls(search), 614_981);
    search.keep_dead_ends = true;
    assert_eq!(calls(search), 101);
}
