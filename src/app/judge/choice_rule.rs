//! Finds the rule behind a program's choices: another order, missing moves, or shunned cells.

use super::{
    cause::{Cause, Diagnosis},
    task::Task,
};
use crate::{
    app::words::listed,
    engine::{Direction, Maze, Order, Position},
};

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
        self.open
            .iter()
            .take_while(|&&way| Some(way) != self.taken)
            .map(|&way| (way, self.from.step(way)))
    }
}

/// The simplest rule that accounts for every way passed over.
pub fn simplest_rule(
    task: Task<'_>,
    decisions: &[Decision],
    solved: Option<bool>,
) -> Option<Diagnosis> {
    let passed: Vec<Move> = decisions.iter().flat_map(Decision::passed_over).collect();
    let taken: Vec<Move> = decisions
        .iter()
        .filter_map(|made| made.taken.map(|way| (way, made.from.step(way))))
        .collect();
    let left_open: Vec<Direction> = decisions
        .iter()
        .filter(|made| made.taken.is_none())
        .flat_map(|made| made.open.clone())
        .collect();
    let is_unused = |way: &Direction| !taken.iter().any(|(used, _)| used == way);
    let avoided: Vec<Direction> = Direction::ALL
        .into_iter()
        .filter(|way| is_unused(way) && passed.iter().any(|(passed, _)| passed == way))
        .collect();
    let choices = decisions.iter().filter(|made| made.open.len() > 1).count();

    // What each rule would say, if it fits. No order backtracks from a cell with a way open.
    let order = seeming_order(task, decisions).filter(|_| left_open.is_empty());
    let edges = shunned_edges(task.maze, &passed, &taken);
    let only_avoids = passed.iter().all(|(way, _)| avoided.contains(way));
    let avoids_diagonals = avoided.iter().any(|way| way.is_diagonal())
        && !taken.iter().any(|(way, _)| way.is_diagonal());
    // A direction that is merely last in the order may go unused too, but not for long.
    let lacks_moves = if left_open.is_empty() {
        order.is_some()
            && taken.len() > 2
            && (avoids_diagonals || (only_avoids && passed.len() > 1 && choices > 3))
    } else {
        left_open.iter().all(is_unused)
    };
    let missing = lacks_moves
        .then(|| format!("It never goes {}, even where that is open.", listed(&avoided, "or")));
    let goal_alone = passed.iter().all(|&(_, cell)| cell == task.maze.goal());

    let edges_fit_best = (!only_avoids || (avoided.len() > 1 && !avoids_diagonals))
        && (order.is_none() || choices > 5);
    Some(match (edges, missing, order) {
        _ if passed.is_empty() => return None,
        (edges, missing, None)
            if goal_alone && (solved != Some(false) || edges.is_none() && missing.is_none()) =>
        {
            Cause::RunsPastGoal.because("It comes next to the goal, and searches on.")
        }
        (Some(edges), ..) if edges_fit_best => Cause::Bounds.because(edges),
        // A slip in a bounds test is commoner than a straight move left out.
        (Some(edges), Some(missing), _) if choices < 3 && !avoids_diagonals => {
            Cause::Bounds.because(format!("{edges} Less likely, but it fits too: {missing}"))
        }
        (edges, Some(missing), order) => {
            let rival = edges
                .or(order)
                .map_or(String::new(), |rival| format!(" Less likely, but it fits too: {rival}"));
            Cause::MissingDirections.because(missing + &rival)
        }
        (.., order) => Cause::DirectionOrder.because(order?),
    })
}

/// A direction, and the cell that it leads to.
type Move = (Direction, Position);

/// Says which outer rows and columns the program never enters, if all that it passed over is there.
fn shunned_edges(maze: &Maze, passed: &[Move], taken: &[Move]) -> Option<String> {
    let is_shunned = |(_, holds): &&Edge| {
        passed.iter().any(|&(_, cell)| holds(maze, cell))
            && !taken.iter().any(|&(_, cell)| holds(maze, cell))
    };
    let shunned: Vec<&Edge> = EDGES.iter().filter(is_shunned).collect();
    let explains_all =
        passed.iter().all(|&(_, cell)| shunned.iter().any(|(_, holds)| holds(maze, cell)));
    explains_all.then(|| {
        format!("It never enters the {}.", listed(shunned.iter().map(|(name, _)| name), "or"))
    })
}

type Edge = (&'static str, fn(&Maze, Position) -> bool);

const EDGES: [Edge; 4] = [
    ("first row", |_, cell| cell.row == 0),
    ("last row", |maze, cell| cell.row as usize == maze.rows() - 1),
    ("first column", |_, cell| cell.col == 0),
    ("last column", |maze, cell| cell.col as usize == maze.cols() - 1),
];

/// One fixed order that would make every decision, if there is one. Where the transcript does
/// not tell, it keeps to the right order.
fn seeming_order(task: Task<'_>, decisions: &[Decision]) -> Option<String> {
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
    Some(order_sentence(order, task))
}

pub fn order_sentence(seeming: Order, task: Task<'_>) -> String {
    format!("Its moves fit the order {seeming}; the order asked for is {}.", task.search.order)
}
