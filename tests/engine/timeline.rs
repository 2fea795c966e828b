use mazestep::{
    Builtin, CellSet, Counters, Entry, Event, EventKind, Mark, Maze, Mode, Order, Outcome,
    Position, Search, Solver, Timeline, solve,
};
use proptest::prelude::*;

use crate::cases::{cells, config, mazes, searches};

#[derive(Debug, PartialEq)]
struct Board {
    event: Option<Event>,
    marks: Vec<(Option<Mark>, usize)>,
    entries: Vec<Entry>,
    counters: Counters,
    path_len: usize,
}

fn board(timeline: &Timeline) -> Board {
    let marks =
        cells(timeline.maze()).map(|cell| (timeline.mark(cell), timeline.times_entered(cell)));
    Board {
        event: timeline.event(),
        marks: marks.collect(),
        entries: timeline.entries(0).collect(),
        counters: timeline.counters(),
        path_len: timeline.path_len(),
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_step_looks_the_same_however_it_is_reached(
        maze in mazes(7),
        search in searches(Mode::ALL),
        jumps in prop::collection::vec(0..400usize, 8),
    ) {
        let mut timeline = Timeline::with_limit(&maze, search, 400);
        let mut boards = vec![board(&timeline)];
        while timeline.forward().is_some() {
            boards.push(board(&timeline));
        }
        while timeline.backward().is_some() {
            prop_assert_eq!(&board(&timeline), &boards[timeline.step()]);
        }
        prop_assert_eq!(timeline.step(), 0);
        for step in jumps {
            timeline.seek(step);
            prop_assert_eq!(&board(&timeline), &boards[step.min(boards.len() - 1)]);
        }
    }

    #[test]
    fn the_history_gives_back_the_solvers_events(maze in mazes(9), search in searches(Mode::ALL)) {
        let events: Vec<Event> = Solver::new(&maze, search).take(5000).collect();
        let mut timeline = Timeline::with_limit(&maze, search, 5000);
        for event in &events {
            prop_assert_eq!(timeline.forward(), Some(*event));
            prop_assert_eq!(timeline.entries(0).count(), event.depth);
        }
        prop_assert!(timeline.past().eq(events.iter().rev().copied()));

        let count = |kind| events.iter().filter(|event| event.kind == kind).count();
        let counters = timeline.counters();
        prop_assert_eq!(counters.backtracks, count(EventKind::Pop));
        prop_assert_eq!(counters.repeats, count(EventKind::PushAgain));
        prop_assert_eq!(Some(counters.deepest), events.iter().map(|event| event.depth).max());
    }

    #[test]
    fn the_last_board_shows_the_solution(maze in mazes(9), search in searches(Mode::ALL)) {
        let mut timeline = Timeline::with_limit(&maze, search, 20_000);
        timeline.seek(usize::MAX);
        prop_assume!(timeline.outcome() != Some(Outcome::LimitReached));
        let solution = solve(&maze, search);
        prop_assert_eq!(timeline.outcome() == Some(Outcome::Solved), solution.is_solved());
        prop_assert_eq!(timeline.counters().visited, solution.visited());
        prop_assert_eq!(timeline.path_len(), solution.path().len());
        prop_assert_eq!(timeline.path_cells(), &CellSet::of(&maze, solution.path()));
    }

    #[test]
    fn a_cell_set_touches_the_squares_that_hold_its_cells(
        maze in mazes(30),
        picks in prop::collection::vec((0..30, 0..30), 0..6),
        (top, left, side) in (-9..32, -9..32, 0..25),
    ) {
        let picks: Vec<Position> = picks.into_iter().map(|(row, col)| Position::new(row, col)).collect();
        let inside = |cell: &Position| {
            maze.contains(*cell) && (top..top + side).contains(&cell.row) && (left..left + side).contains(&cell.col)
        };
        let set = CellSet::of(&maze, picks.iter().copied());
        prop_assert_eq!(set.touches(Position::new(top, left), side as usize), picks.iter().any(inside));
    }
}

#[test]
fn a_run_that_ends_on_the_limit_is_not_cut_off() {
    let maze = Builtin::named("corner").unwrap().maze();
    for (limit, outcome) in [(64, Outcome::LimitReached), (65, Outcome::Solved)] {
        let mut timeline = Timeline::with_limit(&maze, Search::for_maze(&maze), limit);
        timeline.seek(usize::MAX);
        assert_eq!((timeline.step(), timeline.outcome()), (limit, Some(outcome)));
    }
}

/// Deep enough to pass the stack's checkpoints, and wide enough for costs to outgrow 32 bits.
#[test]
fn a_long_run_shows_the_right_entries_in_both_directions() {
    let mut maze = Maze::empty(14, 45).unwrap();
    for row in 1..14 {
        maze.set_wall(Position::new(row, 42), true).unwrap();
    }
    maze.set_wall(Position::new(0, 44), true).unwrap();
    // Down and up come first, so that a depth-first search winds through every column.
    let orders = ["s,n,e,w", "s,n,e,w,ne,se,nw,sw"].map(|order| order.parse::<Order>().unwrap());
    for (mode, order) in Mode::ALL.iter().flat_map(|&mode| orders.map(|order| (mode, order))) {
        let mut timeline = Timeline::with_limit(&maze, Search::new(mode, order), 3000);
        let look = |timeline: &Timeline| {
            (
                timeline.entries(0).next(),
                timeline.entries(timeline.depth() / 3).next(),
                timeline.counters(),
            )
        };
        let (mut seen, mut stack) = (vec![look(&timeline)], Vec::new());
        while let Some(event) = timeline.forward() {
            seen.push(look(&timeline));
            if mode.is_depth_first() {
                stack.resize(event.depth, event.position);
                let shown = seen[timeline.step()].1.map(|entry| entry.position);
                assert_eq!(shown.as_ref(), stack.iter().rev().nth(event.depth / 3));
            } else if event.kind == EventKind::Try {
                let next_out = seen[timeline.step() - 1].0.unwrap();
                assert_eq!(next_out.position, event.position);
                if event.position == maze.goal() {
                    let solution = solve(&maze, timeline.search());
                    let moves = (solution.path().len() - 1) as f64;
                    let cost = if mode == Mode::Bfs { moves } else { solution.distance().unwrap() };
                    assert!((next_out.costs.unwrap().so_far - cost).abs() < 1e-6);
                }
            }
        }
        assert!(!mode.is_depth_first() || timeline.counters().deepest > 256);
        while timeline.backward().is_some() {
            assert_eq!(look(&timeline), seen[timeline.step()]);
        }
    }
}

#[test]
fn a_star_takes_the_same_steps_when_it_sheds_old_entries_between_batches() {
    let mut maze = Maze::empty(60, 60).unwrap();
    for (row, col) in [(58, 58), (58, 59), (59, 58)] {
        maze.set_wall(Position::new(row, col), true).unwrap();
    }
    for order in [Order::FOUR, Order::EIGHT] {
        let search = Search::new(Mode::AStar, order);
        let mut timeline = Timeline::new(&maze, search);
        while timeline.total().is_none() {
            timeline.record(7);
        }
        assert!(std::iter::from_fn(|| timeline.forward()).eq(Solver::new(&maze, search)));
    }
}
