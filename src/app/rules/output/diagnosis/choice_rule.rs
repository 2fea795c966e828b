//! Finds the rule behind a program's choices: another order, missing moves, or shunned cells.

use super::Diagnosis;
use crate::{
    app::{
        model::{Cause, Task},
        words::listed,
    },
    engine::{Direction, Maze, Order, Position},
};

// A *fork* is a decision with several ways open. These counts say when a pattern is more than
// chance, and were set by the tally of faulty programs in the tests.

/// With fewer forks, a straight move that is never made is likelier a slip in a bounds test.
const FORKS_TO_RULE_OUT_BOUNDS: usize = 3;
/// A direction that is merely last in the order gets its turn within this many forks.
const FORKS_TO_MISS_A_MOVE: usize = 4;
/// Any other order would have entered a shunned edge within this many forks.
const FORKS_TO_SHUN_AN_EDGE: usize = 6;

/// One choice that the program made.
#[derive(Debug)]
pub struct Decision {
    pub from: Position,
    /// The ways that were open, in the right order.
    pub open: Vec<Direction>,
    /// The one that it took, unless it backtracked.
    pub taken: Option<Direction>,
}

impl Decision {
    /// The open ways that should have come before what the program did.
    fn passed_over(&self) -> impl Iterator<Item = (Direction, Position)> {
        let earlier = self.open.iter().take_while(|&&way| Some(way) != self.taken);
        earlier.map(|&way| (way, self.from.step(way)))
    }
}

/// The simplest rule that accounts for every way passed over.
pub fn simplest_rule(
    task: Task<'_>,
    decisions: &[Decision],
    solved: Option<bool>,
) -> Option<Diagnosis> {
    let habits = Habits::of(decisions);
    if habits.passed.is_empty() {
        return None;
    }
    // A test that turns every cell away looks just like this, so no direction is to blame.
    if habits.taken.is_empty() {
        return Some(never_moves());
    }
    // Each rule that fits. No order backtracks from a cell with a way open.
    let order = seeming_order(task, decisions).filter(|_| habits.left_open.is_empty());
    let edges = shunned_edges(task.maze, &habits.passed, &habits.taken);
    let missing = habits.lack_moves(order.is_some()).then(|| never_goes(&habits.avoided));

    let passes_only_goal = habits.passed.iter().all(|&(_, cell)| cell == task.maze.goal());
    let could_not_enter_goal = solved == Some(false) && (edges.is_some() || missing.is_some());
    if passes_only_goal && order.is_none() && !could_not_enter_goal {
        return Some(searches_past_goal());
    }
    // One missing move, or all the diagonals, is a simpler story than an edge. Several are not.
    let moves_tell_it_simply =
        habits.pass_only_avoided() && (habits.avoided.len() == 1 || habits.avoid_diagonals());
    let edges_beat_order = order.is_none() || habits.forks >= FORKS_TO_SHUN_AN_EDGE;
    let has_few_forks = habits.forks < FORKS_TO_RULE_OUT_BOUNDS && !habits.avoid_diagonals();
    match (edges, missing) {
        (Some(edges), _) if !moves_tell_it_simply && edges_beat_order => Some(edges),
        (Some(edges), missing @ Some(_)) if has_few_forks => Some(with_rival(edges, missing)),
        (edges, Some(missing)) => Some(with_rival(missing, edges.or(order))),
        (_, None) => order,
    }
}

pub fn fits_order(order: Order, asked: Order) -> Diagnosis {
    let clue = format!("Its moves fit the order {order}; the order asked for is {asked}.");
    Cause::DirectionOrder.because(clue)
}

pub fn never_goes(ways: &[Direction]) -> Diagnosis {
    let clue = format!("It never goes {}, even where that is open.", listed(ways, "or"));
    Cause::MissingDirections.because(clue)
}

pub fn never_moves() -> Diagnosis {
    Cause::GivesUp.because(
        "It never leaves the start. Its test for an open cell, its bounds or its directions could each do that.",
    )
}

pub fn searches_past_goal() -> Diagnosis {
    Cause::RunsPastGoal.because("It comes to the goal, and searches on.")
}

fn with_rival(mut likely: Diagnosis, rival: Option<Diagnosis>) -> Diagnosis {
    if let (Some(clue), Some(other)) = (&mut likely.clue, rival.and_then(|rival| rival.clue)) {
        *clue = format!("{clue} Less likely, but it fits too: {other}");
    }
    likely
}

/// What the decisions add up to.
struct Habits {
    passed: Vec<Move>,
    taken: Vec<Move>,
    /// The ways that were open where it backtracked.
    left_open: Vec<Direction>,
    /// The directions that it passed over and never took.
    avoided: Vec<Direction>,
    forks: usize,
}

impl Habits {
    fn of(decisions: &[Decision]) -> Self {
        let passed: Vec<Move> = decisions.iter().flat_map(Decision::passed_over).collect();
        let made_move = |made: &Decision| made.taken.map(|way| (way, made.from.step(way)));
        let taken: Vec<Move> = decisions.iter().filter_map(made_move).collect();
        let has = |moves: &[Move], way: Direction| moves.iter().any(|&(it, _)| it == way);
        let is_avoided = |&way: &Direction| has(&passed, way) && !has(&taken, way);
        let backtracks = decisions.iter().filter(|made| made.taken.is_none());
        Self {
            left_open: backtracks.flat_map(|made| made.open.clone()).collect(),
            avoided: Direction::ALL.into_iter().filter(is_avoided).collect(),
            forks: decisions.iter().filter(|made| made.open.len() > 1).count(),
            passed,
            taken,
        }
    }

    fn pass_only_avoided(&self) -> bool {
        self.passed.iter().all(|(way, _)| self.avoided.contains(way))
    }

    fn avoid_diagonals(&self) -> bool {
        self.avoided.iter().any(|way| way.is_diagonal())
            && !self.taken.iter().any(|(way, _)| way.is_diagonal())
    }

    /// Whether some moves are missing. Backtracking with a way still open proves that. Otherwise
    /// the program must avoid them too regularly for another order to explain it.
    fn lack_moves(&self, fit_an_order: bool) -> bool {
        if !self.left_open.is_empty() {
            return self.left_open.iter().all(|way| self.avoided.contains(way));
        }
        let is_regular =
            self.pass_only_avoided() && self.passed.len() > 1 && self.forks >= FORKS_TO_MISS_A_MOVE;
        fit_an_order && self.taken.len() > 2 && (self.avoid_diagonals() || is_regular)
    }
}

/// A direction, and the cell that it leads to.
pub type Move = (Direction, Position);

/// The outer rows and columns that the program never enters, if all that it passed over is there.
pub fn shunned_edges(maze: &Maze, passed: &[Move], taken: &[Move]) -> Option<Diagnosis> {
    let is_on = |edge: Direction, &(_, cell): &Move| !maze.contains(cell.step(edge));
    let touch = |moves: &[Move], edge| moves.iter().any(|made| is_on(edge, made));
    let edges = [
        (Direction::Up, "first row"),
        (Direction::Down, "last row"),
        (Direction::Left, "first column"),
        (Direction::Right, "last column"),
    ];
    let (shunned, names): (Vec<_>, Vec<_>) =
        edges.into_iter().filter(|&(edge, _)| touch(passed, edge) && !touch(taken, edge)).unzip();
    let explains_all = passed.iter().all(|made| shunned.iter().any(|&edge| is_on(edge, made)));
    let clue = format!("It never enters the {}.", listed(names, "or"));
    explains_all.then(|| Cause::Bounds.because(clue))
}

/// One fixed order that would make every decision, if there is one. Where the transcript does
/// not tell, it keeps to the right order.
fn seeming_order(task: Task<'_>, decisions: &[Decision]) -> Option<Diagnosis> {
    let mut left = task.search.order.directions().to_vec();
    let mut order = Vec::new();
    while !left.is_empty() {
        let loses = |way: Direction| {
            decisions.iter().any(|made| {
                made.open.contains(&way)
                    && made.taken.is_some_and(|taken| taken != way && left.contains(&taken))
            })
        };
        order.push(left.remove(left.iter().position(|&way| !loses(way))?));
    }
    let order = Order::new(&order).ok().filter(|&order| order != task.search.order)?;
    Some(fits_order(order, task.search.order))
}
