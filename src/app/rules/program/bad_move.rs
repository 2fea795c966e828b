//! The search enters a wall, leaves the grid or jumps.

use itertools::Itertools;

use super::{
    case::{Blame, Case, Finding},
    directions, gives_up,
};
use crate::{
    app::{
        evidence::{Concern, Moment},
        infer::SearchKind,
        model::{Cause, Visit},
        recording::{Operator, StatementKind, Tested},
        rules::walk::{WrongMove, into_wall, jump, off_grid},
    },
    engine::Position,
};

pub fn examine(case: Case<'_>) -> Option<Finding> {
    wrong_start(case).or_else(|| wrong_move(case))
}

/// The maze marks its start, and the run's only search begins somewhere else.
fn wrong_start(case: Case<'_>) -> Option<Finding> {
    let Case { recording, search, evidence, .. } = case;
    let snapshot = &search.layout.snapshot;
    let marked = snapshot
        .positions()
        .filter(|&it| matches!(snapshot.text_at(it), Some("S" | ">")))
        .exactly_one()
        .ok()?;
    let is_plain_cell = snapshot.counts()[snapshot.at(search.start)?] > 1;
    let is_met = search.start.direction_to(marked).is_some()
        || case.course.goal().is_none_or(|goal| goal == marked);
    let moment = Moment::after(recording, case.visits().first()?.chosen);
    let named = moment
        .statement()?
        .value
        .as_ref()
        .filter(|it| evidence.cells_in(moment, it).any(|cell| cell == search.start))?;
    let variable = named
        .all()
        .filter(|it| {
            moment.number(it).is_some()
                || it.name().is_some()
                    && moment
                        .value(it)
                        .is_some_and(|value| recording.memory.width(value, moment.step).is_none())
        })
        .last();
    let source = variable
        .and_then(|it| moment.term(it).copies().last())
        .map_or(moment.step, |it| it.moment.step);
    let what =
        format!("the search starts at {}, but the start is marked at {marked}", search.start);
    let step = if recording.kind_at(source).is_some_and(StatementKind::is_loop) {
        moment.step
    } else {
        source
    };
    (is_plain_cell && !is_met && case.all.len() == 1).then(|| {
        case.blame(step, "the position comes from this line").proves(
            Cause::Coordinates,
            search.start,
            &what,
        )
    })
}

fn wrong_move(case: Case<'_>) -> Option<Finding> {
    let layout = &case.search.layout;
    let mut operators = case
        .recording
        .code
        .statements
        .iter()
        .flat_map(|it| it.expressions())
        .filter_map(|it| it.operator());
    // A portal, or an edge that joins the opposite one, makes a right jump.
    let may_jump = !layout.is_plain
        || case.search.kind == SearchKind::Marks
        || operators.any(|it| it == Operator::Remainder);
    let wrong_moves = [
        off_grid(case.course).filter(|_| {
            case.recording.is_python
                && layout.snapshot.symbols.get_index_of("not in the set").is_none()
        }),
        into_wall(case.course),
        jump(case.course).filter(|_| !may_jump),
    ];
    let is_maze = layout.is_confirmed || case.exercise.is_some();
    let WrongMove { cause, visit, what } =
        wrong_moves.into_iter().flatten().filter(|_| is_maze).min_by_key(|it| it.visit.step)?;
    let blame = match cause {
        _ if visit.from.is_none() && visit.cell == case.search.start => {
            return start_on_wall(case, visit);
        }
        Cause::Bounds => let_off_the_grid(case, visit.cell, &case.tests_passed_by(visit))
            .unwrap_or_else(|| {
                case.blame(
                    case.evidence.site(case.taken(visit)),
                    "no test stops it, and a negative index counts from the end",
                )
            }),
        Cause::ThroughWall => let_into_the_wall(case, visit),
        // Only a recursion shows beyond doubt where a move comes from.
        _ => directions::odd_move(case, visit.chosen)
            .or_else(|| visit.call.map(|_| case.blame(visit.chosen, "this line makes the move")))?,
    };
    Some(blame.proves(cause, visit.cell, &what))
}

/// Many right programs never test their start, so this proves nothing.
fn start_on_wall(case: Case<'_>, visit: Visit) -> Option<Finding> {
    let mut later = case.visits().iter().skip(1);
    if let Some(&wall) = later.find(|it| {
        it.is_expanded && it.cell != visit.cell && case.course.task.maze.is_wall(it.cell)
    }) {
        let what = format!("the search goes into {}, which is a wall", wall.cell);
        return Some(let_into_the_wall(case, wall).proves(Cause::ThroughWall, wall.cell, &what));
    }
    let what =
        format!("the search goes on from its start, {}, which seems to be a wall", visit.cell);
    Some(
        case.blame(visit.chosen, "").proves(Cause::ThroughWall, visit.cell, &what).proved_if(false),
    )
}

/// The test that should have kept a cell out, among the `tests` about it.
pub fn let_off_the_grid(case: Case<'_>, cell: Position, tests: &[Tested]) -> Option<Blame> {
    let maze = case.course.task.maze;
    let stray = if (0..maze.rows() as i32).contains(&cell.row) { cell.col } else { cell.row };
    let edges = || tests.iter().copied().filter(|&it| case.evidence.concern(it) == Concern::Edge);
    let nearness = |tested: &Tested| {
        let distances =
            tested.operands.iter().filter_map(|it| it.number()).map(|it| it.abs_diff(stray));
        (distances.clone().min(), distances.sum::<u32>())
    };
    let tested = case.or_its_caller(edges().rev().min_by_key(nearness)?, false);
    Some(
        gives_up::wrong_limit(case, tested)
            .unwrap_or_else(|| case.blame_test(tested, "it gets through")),
    )
}

fn let_into_the_wall(case: Case<'_>, visit: Visit) -> Blame {
    let evidence = case.evidence;
    let tests = case.tests_passed_by(visit);
    let symbols = || tests.iter().copied().filter(|&it| evidence.concern(it) == Concern::Symbol);
    let sees_wall = symbols().find(|it| it.operands[0] == it.operands[1]);
    if let Some(tested) = sees_wall.or_else(|| symbols().find(|it| !case.asks_for_goal(*it))) {
        return case.blame_test(case.or_its_caller(tested, false), "it gets through");
    }
    let governing = case.recording.governing_test(visit.chosen);
    if let Some(other) = governing
        .and_then(|it| evidence.subject(it))
        .filter(|&it| it != visit.cell && Some(it) != visit.from)
    {
        let blame = case.blame(governing.map_or(visit.chosen, |it| it.step), "");
        let line = directions::odd_move(case, visit.chosen).map_or(blame.line, |it| it.line);
        return Blame {
            line,
            because: format!("the test before that move is about {other}"),
            ..blame
        };
    }
    let guard = tests.iter().copied().rfind(|&it| {
        !matches!(evidence.concern(it), Concern::Call(_) | Concern::Symbol | Concern::Other)
    });
    match guard.or(governing) {
        Some(tested) => case.blame(tested.step, "no test here asks whether that cell is one"),
        None => case.blame(visit.chosen, "this line makes the move"),
    }
}
