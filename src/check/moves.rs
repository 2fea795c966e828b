//! Diagnoses a stack program from the moves that it made, and the open ways that it passed over.

use mazestep::{Direction, Maze, Mode, Order, Position, solve};

use super::{
    Task,
    any_path::{self, Cells},
    cause::{Cause, Diagnosis},
    difference::{cells, marked},
    explain::listed,
    follow::Follower,
    transcript::Transcript,
};

/// One choice that the program made.
#[derive(Debug)]
struct Decision {
    from: Position,
    /// The ways that were open, in the right order.
    open: Vec<Direction>,
    /// The one that it took, unless it backtracked.
    taken: Option<Direction>,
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

fn open_ways(task: Task<'_>, from: Position, visited: &Cells) -> Vec<Direction> {
    let fresh = any_path::neighbours(task, from).into_iter().filter(|cell| !visited.contains(cell));
    fresh.filter_map(|cell| from.direction_to(cell)).collect()
}

/// From the "Trying" lines.
pub fn diagnose(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let (follower, solved) =
        (Follower::after(task, tried.iter().copied()), transcript.said_solved());
    if !follower.has_strayed() {
        return stopped_early(task, transcript);
    }
    let found = replay(task, &tried, solved)
        .map_or_else(|found| found, |made| explain(task, &made, solved));
    let is_past_goal = follower.expected.is_none() && solve(task.maze, task.search).is_solved();
    // A program that reports no path may have been unable to enter the goal, for another reason.
    match found {
        Some(Diagnosis { cause: Cause::Bounds | Cause::MissingDirections, .. })
            if solved == Some(false) =>
        {
            found
        }
        _ if is_past_goal => {
            Some(Cause::RunsPastGoal.because("It comes next to the goal, and searches on."))
        }
        _ => found,
    }
}

/// Every line is right, but there are too few.
fn stopped_early(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let tried = transcript.tried();
    let at_dead_end = open_ways(task, *tried.last()?, &tried.iter().copied().collect()).is_empty();
    match transcript.said_solved() {
        None if transcript.is_cut_short => {
            at_dead_end.then(|| Cause::NoPop.because("It never comes back from a dead end."))
        }
        Some(false) | None if at_dead_end => {
            Some(Cause::GivesUp.because("It stops at a dead end, instead of going back."))
        }
        // With one line, the start may have looked like a dead end to it.
        Some(false) if tried.len() == 1 => {
            explain(task, &replay(task, &tried, Some(false)).ok()?, Some(false))
        }
        Some(false) => Some(Cause::GivesUp.into()),
        _ => None,
    }
}

/// Rebuilds the program's stack. A move that no depth-first search could make ends that, with
/// its cause if it shows one.
fn replay(
    task: Task<'_>,
    tried: &[Position],
    solved: Option<bool>,
) -> Result<Vec<Decision>, Option<Diagnosis>> {
    let maze = task.maze;
    let Some(&start) = tried.first().filter(|&&first| first == maze.start()) else {
        let what = format!("It begins somewhere other than the start, {}.", maze.start());
        return Err(tried
            .first()
            .filter(|first| (first.row, first.col) == (maze.start().col, maze.start().row))
            .map(|_| Cause::Coordinates.because(what)));
    };
    let (mut stack, mut visited, mut decisions) = (vec![start], Cells::from([start]), Vec::new());
    for &next in &tried[1..] {
        let from = stack[stack.len() - 1];
        let open = open_ways(task, from, &visited);
        let taken = from.direction_to(next).filter(|way| open.contains(way));
        let wraps = |a: i32, b: i32, size: usize| size > 3 && a.abs_diff(b) as usize == size - 1;
        if taken.is_some() {
            stack.push(next);
            visited.insert(next);
        } else if stack.len() > 1 && stack[stack.len() - 2] == next {
            stack.pop();
        } else if next == from {
            return Err(open
                .is_empty()
                .then(|| Cause::NoPop.because(format!("It tries the dead end {next} again."))));
        } else if !maze.contains(next)
            || wraps(from.row, next.row, maze.rows())
            || wraps(from.col, next.col, maze.cols())
        {
            return Err(Some(
                Cause::Bounds.because(format!("From {from} it steps over the edge, to {next}.")),
            ));
        } else {
            let is_revisit = visited.contains(&next) && from.direction_to(next).is_some();
            return Err(is_revisit
                .then(|| Cause::Revisits.because(format!("It enters {next} a second time."))));
        }
        decisions.push(Decision { from, open, taken });
    }
    // The last line's decision shows only in the verdict.
    let from = stack[stack.len() - 1];
    let open = open_ways(task, from, &visited);
    let to_goal =
        from.direction_to(maze.goal()).filter(|way| open.contains(way) && solved != Some(false));
    if to_goal.is_some() || (stack.len() == 1 && solved.is_some()) {
        decisions.push(Decision { from, open, taken: to_goal });
    }
    Ok(decisions)
}

/// From a path and a grid alone, if they are a sound search but not the right one.
pub fn from_result(task: Task<'_>, transcript: &Transcript) -> Option<Diagnosis> {
    let (maze, is_stack) = (task.maze, task.search.mode == Mode::Stack);
    let mut path: Vec<Position> = transcript.path.iter().map(|at| at.value.0).collect();
    let dead_ends: Cells = cells(&transcript.grid)
        .filter(|at| is_stack && at.value.1 == b'O')
        .map(|at| at.value.0)
        .collect();
    if transcript.said_solved() == Some(false) {
        let mut seen = dead_ends.clone();
        seen.insert(maze.start());
        let backtrack =
            |&from: &Position| Decision { from, open: open_ways(task, from, &seen), taken: None };
        let is_exhausted =
            !dead_ends.is_empty() && cells(&transcript.grid).all(|at| at.value.1 != b'x');
        return explain(task, &seen.iter().map(backtrack).collect::<Vec<_>>(), Some(false))
            .filter(|_| is_exhausted);
    }
    if path.is_empty() {
        let on_path: Cells = if is_stack {
            cells(&transcript.grid)
                .filter(|at| b"x><SGE".contains(&at.value.1))
                .map(|at| at.value.0)
                .collect()
        } else {
            marked(task, &transcript.grid)
        };
        let any_path::Fit::Path(found) = any_path::find(task, on_path.len(), Some(&on_path)) else {
            return None;
        };
        path = found;
    } else if path.last() != Some(&maze.goal()) {
        path.push(maze.goal());
    }
    let right: Vec<Position> = solve(maze, task.search).path().collect();
    // The right path with a cell left out can be a path too, but not one that any search finds.
    if any_path::first_misstep(task, &path).is_some()
        || path.iter().all(|cell| right.contains(cell)) && path.len() + 2 > right.len()
    {
        return None;
    }
    if let Some(search) =
        any_path::searches(task).find(|&search| solve(maze, search).path().eq(path.iter().copied()))
    {
        return Some(Cause::DirectionOrder.because(order_sentence(search.order, task)));
    }
    // A neighbour may have been a dead end by then, unless it is later on the path or the grid clears it.
    let is_known_open = |cell: Position| {
        path.contains(&cell)
            || (is_stack && !transcript.grid.is_empty() && !dead_ends.contains(&cell))
    };
    let mut visited = Cells::new();
    let decide = |pair: &[Position]| {
        visited.insert(pair[0]);
        let mut open = open_ways(task, pair[0], &visited);
        open.retain(|&way| is_known_open(pair[0].step(way)));
        Decision { from: pair[0], open, taken: pair[0].direction_to(pair[1]) }
    };
    let decisions: Vec<Decision> = path.windows(2).map(decide).collect();
    explain(task, &decisions, Some(true))
}

/// The simplest rule that accounts for every way passed over.
fn explain(task: Task<'_>, decisions: &[Decision], solved: Option<bool>) -> Option<Diagnosis> {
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
        (Some(edges), Some(missing), _) if choices < 3 => {
            Cause::Unknown.because(format!("{edges} {missing} Either could be the cause."))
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
