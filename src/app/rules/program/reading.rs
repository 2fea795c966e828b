//! Confirms the reading of a maze by the program's own tests, and settles what its search is held
//! against.

use std::collections::HashSet;

use itertools::Itertools;

use super::own_rules::TESTS_SAMPLED;
use crate::{
    app::{
        evidence::{Inquiry, MoveSet, move_sets, shifted},
        infer::{Clues, FoundSearch, Layout, Partitions, Snapshot},
        model::Exercise,
        recording::{Act, Expression, Form, Operator, Recording},
    },
    engine::{Corners, Direction, Maze, Mode, Order, Position, Search},
};

/// A program's copy of an exercise's maze may have this many cells typed wrongly.
const MOST_SLIPS: usize = 2;
/// Walls between cells are slow to find, so they are not sought in a run of more searches.
const MOST_AMONG_ROOMS: usize = 16;

/// Reads each search's grid again, with all that the program's tests show.
pub fn confirm(recording: &Recording, all: &mut Vec<FoundSearch>) {
    let (is_one_of_several, mut walls) = (all.len() > 1, Vec::new());
    let has_few = all.len() <= MOST_AMONG_ROOMS;
    for search in all.iter_mut() {
        let partitions = has_few.then(|| Partitions::find(recording, search)).flatten();
        if let Some(partitions) = &partitions {
            search.layout.snapshot = Snapshot::of_maze(&partitions.rooms());
        }
        let clues = Clues { is_one_of_several, walls, ..clues_in(recording, search) };
        let snapshot = search.layout.snapshot.clone();
        search.layout = Layout::read(snapshot, &search.walk, search.start, &clues);
        if partitions.is_some() {
            search.layout =
                Layout { partitions, is_plain: false, is_confirmed: true, ..search.layout.clone() };
        }
        // A search that succeeds on what seems a wall has other rules than walls.
        let goal =
            search.layout.marked_goal.or(clues.awaited).filter(|&it| clues.reached == Some(it));
        search.layout.is_confirmed &= goal.is_none_or(|it| search.layout.maze.is_open(it));
        let has_moved = search.walk.visits.len() > 1;
        walls = if has_moved { search.layout.wall_symbols.clone() } else { clues.walls };
    }
    // Before walls stand between the cells, a walk over the same grid is what carves the maze.
    let walled = all.iter().find(|it| it.layout.partitions.is_some()).map(|it| (it.grid, it.first));
    all.retain(|it| walled.is_none_or(|(grid, first)| it.grid != grid || it.first >= first));
}

fn clues_in(recording: &Recording, search: &FoundSearch) -> Clues {
    let inquiry = Inquiry::new(recording, search);
    Clues {
        compared: (!recording.code.tests.is_empty())
            .then(|| compared_constants(recording, search.last)),
        awaited: inquiry.goal_test().map(|test| test.cell).or_else(|| inquiry.cell_asked_after()),
        exits: inquiry.exit_cells(),
        reached: search.reached(recording),
        place_of_success: search.place_of_success(recording),
        reads_no_cell: (recording.accesses_during(search.first, inquiry.end()).iter())
            .all(|it| it.object != search.grid || matches!(it.act, Act::Write(..) | Act::Put(..))),
        only_compares_cells: only_compares_cells(inquiry),
        ..Clues::default()
    }
}

fn only_compares_cells(inquiry: Inquiry<'_>) -> bool {
    let tests = inquiry.recording.tested_during(inquiry.search.first, inquiry.end());
    let kinds = tests.iter().take(TESTS_SAMPLED).unique_by(|it| it.test());
    let counts = kinds.map(|&it| inquiry.cells_read_by(it)).filter(|&count| count > 0);
    counts.min() > Some(1)
}

fn compared_constants(recording: &Recording, step: u32) -> HashSet<String> {
    let tests = recording.code.tests.iter().map(|test| &test.expression);
    let comparisons = tests.filter(|it| it.operator().is_some_and(|it: Operator| !it.is_order()));
    let fixed = comparisons
        .flat_map(Expression::all)
        .filter(|it| matches!(it.form, Form::Constant(_) | Form::Global(_)));
    let symbols =
        fixed.filter_map(|it| recording.after(step).value(it)).map(|it| recording.memory.plain(it));
    // In `cell in "#*"`, each letter is a symbol.
    symbols
        .flat_map(|text| text.chars().map(String::from).chain([text.clone()]).collect::<Vec<_>>())
        .collect()
}

/// The maze, the moves and the exercise that a search is held against.
pub struct Setting {
    pub maze: Maze,
    pub knows_goal: bool,
    pub moves: Search,
    pub exercise: Option<&'static Exercise>,
}

impl Setting {
    pub fn new(inquiry: Inquiry<'_>, told: Option<&'static Exercise>) -> Self {
        let Inquiry { recording, search, .. } = inquiry;
        let prompted = || Some(Exercise::recognise(recording.output_until(search.first))?.0);
        let fitting = told.or_else(prompted).and_then(|it| Some((it, exercise_maze(it, inquiry)?)));
        if let Some((exercise, maze)) = fitting {
            return Self {
                maze,
                knows_goal: true,
                moves: moves_of(exercise),
                exercise: Some(exercise),
            };
        }
        let mut maze = search.layout.maze.clone();
        let goal = search.layout.marked_goal.filter(|&goal| maze.is_open(goal));
        let has_ends = maze
            .set_ends(search.start, goal.or(search.reached(recording)).unwrap_or(search.start))
            .is_ok();
        let knows_goal = has_ends && goal.is_some();
        let exercise = told.filter(|it| knows_goal && it.mode().is_none());
        let moves = exercise.map_or_else(|| own_moves(inquiry), moves_of);
        Self { maze, knows_goal, moves, exercise }
    }
}

fn moves_of(exercise: &Exercise) -> Search {
    Search { mode: Mode::Stack, ..exercise.search() }
}

/// Another course may use the same prompts, so the maze must be the exercise's too.
fn exercise_maze(exercise: &Exercise, inquiry: Inquiry<'_>) -> Option<Maze> {
    let snapshot = &inquiry.search.layout.snapshot;
    let (rules, size) = (&exercise.maze, (snapshot.rows, snapshot.cols));
    let holds = |cell: Position, symbol: &str| snapshot.text_at(cell) == Some(symbol);
    if exercise.is_held() {
        let slips = |maze: &Maze| {
            snapshot.positions().filter(|&it| maze.is_wall(it) != holds(it, &rules.wall)).count()
        };
        let mut mazes = exercise.cases.iter().map(|case| &case.maze);
        return mazes.find(|it| (it.rows(), it.cols()) == size && slips(it) <= MOST_SLIPS).cloned();
    }
    let end =
        |symbol: &str| snapshot.positions().filter(|&it| holds(it, symbol)).exactly_one().ok();
    let ends = [end(&rules.start)?, end(&rules.goal)?];
    let is_known =
        |cell| ends.contains(&cell) || holds(cell, &rules.wall) || holds(cell, &rules.floor);
    let walls = snapshot.positions().map(|cell| holds(cell, &rules.wall)).collect();
    // Where any search will do, it may have a wall of its own round the maze, or set out from the goal.
    (exercise.mode().is_some() && snapshot.positions().all(is_known))
        .then(|| Maze::from_parts(snapshot.cols, walls, ends, rules.style()))
}

/// The four or eight moves that the program means to make.
fn own_moves(inquiry: Inquiry<'_>) -> Search {
    let (walk, maze) = (&inquiry.search.walk, &inquiry.search.layout.maze);
    let (looked, sets) = (walk.directions(), move_sets(&inquiry.recording.code));
    let diagonals = looked.iter().filter(|way| way.is_diagonal()).count();
    let has_eight = diagonals > 0
        && (sets.is_empty() && looked.len() != 4
            || sets.iter().any(MoveSet::has_eight)
            || looked.len() > 4
            || diagonals > 2);
    // To move only down and right is a well-known exercise of its own.
    let only_descends = [Direction::Down, Direction::Right].iter().all(|way| looked.contains(way))
        && looked.iter().all(|way| way.offset().0 >= 0 && way.offset().1 >= 0)
        && sets.iter().flat_map(MoveSet::offsets).all(|offset| !offset.contains(&-1))
        && !steps_back_in_a_call(inquiry);
    let order = match Order::new(&looked) {
        Ok(order) if only_descends => order,
        _ if has_eight => Order::EIGHT,
        _ => Order::FOUR,
    };
    let cuts_a_corner = walk.visits.iter().any(|visit| {
        let way = visit.from.and_then(|from| Some((from, from.direction_to(visit.cell)?)));
        way.is_some_and(|(from, way)| {
            way.is_diagonal() && way.sides().iter().any(|&side| maze.is_wall(from.step(side)))
        })
    });
    let corners = if cuts_a_corner { Corners::Cut } else { Corners::Avoid };
    Search { corners, ..Search::new(Mode::Stack, order) }
}

/// As `solve(row--, col)` means to.
fn steps_back_in_a_call(inquiry: Inquiry<'_>) -> bool {
    let mut calls = inquiry.recording.code.statements.iter().filter(|it| !it.kind.is_loop());
    calls.any(|statement| {
        let mut inner =
            statement.expressions().filter(|it| it.form == Form::Other).flat_map(Expression::all);
        inner
            .any(|it| matches!(shifted(it), (variable, -1) if statement.targets.contains(variable)))
    })
}
