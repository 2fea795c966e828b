//! The traits that each type has, the variants of each enum, and the values of the constants.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use mazestep::*;

/// Compiles only if each type meets the bounds.
macro_rules! have {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

have!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
    Algorithm, Builtin, CellSet, Corners, Costs, Counters, Direction, Entry, Event, EventKind, Mark,
    Maze, Mode, Obstacle, Order, Outcome, Position, ReadError, ReadOptions, Reading, Recipe, Search,
    Solution, Solver, Style, Timeline, ValueError);
have!([Copy + Eq + Hash] Corners, Direction, Mode, Order, Position, Search);
have!([Copy + Eq]
    Algorithm, Builtin, Counters, Event, EventKind, Mark, Obstacle, Outcome, ReadOptions, Recipe,
    Style);
have!([Copy + PartialEq] Costs, Entry);
have!([Eq] CellSet, Maze);
have!([Ord] Position);
have!([Default] Counters, ReadOptions);
have!([Eq + Error] ReadError, ValueError);
have!([Display + FromStr<Err = ValueError>] Direction, Mode, Order, Position);
have!([FromStr<Err = ReadError>] Maze);
have!([FusedIterator<Item = Event>] Solver);

/// A caller may cast these enums, so each variant keeps its number.
macro_rules! assert_numbered {
    ($enum:ident: $($variant:ident),+) => {
        for (number, variant) in [$($enum::$variant),+].into_iter().enumerate() {
            assert_eq!(variant as usize, number, "{variant:?}");
        }
    };
}

#[test]
fn variants_keep_their_numbers() {
    assert_numbered!(Algorithm: Backtracker, Prim, Scatter);
    assert_numbered!(Corners: Cut, Avoid);
    assert_numbered!(Direction: Down, DownLeft, Left, UpLeft, Up, UpRight, Right, DownRight);
    assert_numbered!(Mark: Path, Closed, Frontier);
    assert_numbered!(Mode: Stack, Recursive, Bfs, AStar);
    assert_numbered!(Obstacle: OffGrid, Wall, Corner, OnPath, Visited);
    assert_numbered!(Outcome: Solved, Unsolvable, LimitReached);
    assert_numbered!(Style: Letters, Corner, Gaps, Unmarked, Map);
}

#[test]
fn events_keep_their_names() {
    for (kind, name) in [
        (EventKind::Try, "try"),
        (EventKind::Push, "push"),
        (EventKind::PushAgain, "push"),
        (EventKind::Pop, "pop"),
        (EventKind::Blocked(Obstacle::Wall), "blocked"),
        (EventKind::Return, "return"),
        (EventKind::Enqueue, "enqueue"),
        (EventKind::EnqueueAgain, "enqueue"),
        (EventKind::Solved, "solved"),
        (EventKind::Unsolvable, "unsolvable"),
    ] {
        assert_eq!(kind.name(), name);
    }
}

#[test]
fn constants_keep_their_values() {
    assert_eq!([MAX_BYTES, MAX_CELLS, MAX_STEPS], [64_usize << 20, 1 << 24, 100_000_000]);
    let (modes, builtins): (&[Mode], &[Builtin]) = (Mode::ALL, BUILTINS);
    assert!(modes.starts_with(&[Mode::Stack, Mode::Recursive, Mode::Bfs, Mode::AStar]));
    let names: Vec<_> = builtins.iter().map(|builtin| builtin.name()).collect();
    assert!(names.starts_with(&["1", "2", "3", "4", "corner"]));
    let directions: [Direction; 8] = Direction::ALL;
    assert_eq!(Order::EIGHT.directions(), directions);
    assert_eq!(Order::FOUR.to_string(), "down,right,up,left");
}
