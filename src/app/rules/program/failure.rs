//! Searches that fail while there is more to search.

use std::collections::{HashMap, HashSet};

use super::case::{Finding, SearchCase};
use crate::{
    app::{
        infer::{AccessKind, FoundSearch, SearchKind},
        model::WalkEvent,
        model::{Cause, reach::is_on_edge},
        recording::{CallId, Exit, Value},
        words::listed,
    },
    engine,
    engine::{Direction, EventKind, Mode, Order, Position},
};

/// An open cell that the search never enters, next to one that it does.
#[derive(Clone, Copy, Debug)]
struct Opening {
    from: Position,
    direction: Direction,
    to: Position,
}

pub fn unexplored(case: SearchCase<'_>) -> Option<Finding> {
    let SearchCase { recording, search, all } = case;
    let layout = &search.layout;
    // A search that is tried again, deeper or from elsewhere, is allowed to fail.
    let is_retry = |later: &&FoundSearch| {
        later.first > search.first
            && later.grid == search.grid
            && recording.call(later.root_call).function == recording.call(search.root_call).function
    };
    let is_retried = all.iter().filter(is_retry).any(|later| {
        !later.has_failed(recording) && later.layout.marked_goal == layout.marked_goal
    });
    // Without walls that fill a cell, there is no telling which ways are open.
    let has_walls =
        layout.is_plain() && layout.snapshot.positions().any(|cell| layout.maze.is_wall(cell));
    if !search.has_failed(recording)
        || is_retried
        || !has_walls
        || !layout.maze.is_open(search.start)
    {
        return None;
    }
    let openings = openings(case);
    // One cell that is turned down may be a goal that nothing marks.
    let may_be_goal = layout.marked_goal.is_none()
        && search.printed.is_none()
        && openings.iter().all(|opening| opening.to == openings[0].to);
    if openings.is_empty() || may_be_goal {
        return None;
    }
    let looked = search.walk.directions();
    let only_descends = looked.contains(&Direction::Down)
        && looked.contains(&Direction::Right)
        && looked.iter().all(|way| way.offset().0 >= 0 && way.offset().1 >= 0);
    match openings.iter().all(|opening| !search.walk.has_looked(opening.direction)) {
        // Moving only down and right is a well-known exercise of its own.
        true if only_descends => None,
        true if looked.len() >= 3 => missing_directions(case, &openings),
        _ => Some(gives_up(case, &openings)),
    }
}

fn openings(case: SearchCase<'_>) -> Vec<Opening> {
    let (search, layout) = (case.search, &case.search.layout);
    let tried: HashSet<Position> = search.walk.events.iter().map(|event| event.cell).collect();
    let own: Vec<Position> = search
        .walk
        .first_visits()
        .chain(search.entered.iter().copied())
        .chain([search.start])
        .collect();
    // The marks of an earlier search may still be there.
    let earlier = case
        .all
        .iter()
        .filter(|other| other.first < search.first && other.grid == search.grid)
        .flat_map(|other| &other.entered);
    let explored: HashSet<Position> =
        earlier.filter(|cell| tried.contains(cell)).chain(&own).copied().collect();
    let passes_wall = |from: Position, way: Direction| {
        way.is_diagonal() && way.sides().iter().any(|&side| layout.maze.is_wall(from.step(side)))
    };
    let cuts_corners = search.walk.visits.iter().any(|visit| {
        visit.from.is_some_and(|from| {
            from.direction_to(visit.cell).is_some_and(|way| passes_wall(from, way))
        })
    });
    let is_open = |&Opening { from, direction, to }: &Opening| {
        let is_shunned =
            layout.is_special(to) && Some(to) != layout.marked_goal && tried.contains(&to);
        layout.maze.is_open(to)
            && !explored.contains(&to)
            && !is_shunned
            && (cuts_corners || !passes_wall(from, direction) || !search.walk.has_looked(direction))
    };
    let order = search.walk.order(false);
    let around = |from: Position| {
        (0..order.directions().len())
            .map(move |rank| order.directions()[rank])
            .map(move |direction| Opening { from, direction, to: from.step(direction) })
    };
    let sources = own
        .into_iter()
        .filter(|&cell| layout.maze.is_open(cell) && Some(cell) != layout.marked_goal);
    sources.flat_map(around).filter(is_open).collect()
}

fn missing_directions(case: SearchCase<'_>, openings: &[Opening]) -> Option<Finding> {
    let (search, walk) = (case.search, &case.search.walk);
    if let Some(goal) = search.layout.marked_goal {
        let mut maze = search.layout.maze.clone();
        maze.set_ends(search.start, goal).ok()?;
        engine::solve(&maze, engine::Search::new(Mode::Stack, walk.order(false))).distance()?;
    }
    let sites: Vec<u32> =
        walk.directions().iter().map(|&way| case.site(walk.looks[way as usize].1)).collect();
    let line = |step: u32| case.recording.line_at(step);
    let last = sites.iter().copied().max_by_key(|&step| line(step))?;
    let is_loop =
        |&step: &u32| ["for", "while"].iter().any(|word| case.text_at(step).starts_with(word));
    let in_one_line = sites.iter().all(|&step| line(step) == line(last));
    let header =
        case.earlier_lines(last).take(20).find(is_loop).filter(|_| in_one_line && !is_loop(&last));
    let order: Order = walk.order(false);
    let missing = order.directions().iter().filter(|&&way| !walk.has_looked(way));
    let Opening { from, to, .. } = openings[0];
    let what = format!(
        "the search never looks {}, so it misses {to}, which is open next to {from}",
        listed(missing, "or")
    );
    Some(case.finding(
        Cause::MissingDirections,
        repeated_move(case).or(header).unwrap_or(last),
        to,
        what,
    ))
}

/// The second of two lines that make the same move.
fn repeated_move(case: SearchCase<'_>) -> Option<u32> {
    let recording = case.recording;
    let is_move = |event: &&WalkEvent| {
        event.kind == EventKind::Enqueue
            || (case.search.kind == SearchKind::Calls
                && recording.call(recording.call_at(event.step)).first == event.step)
    };
    let mut lines = HashMap::new();
    case.search.walk.events.iter().filter(is_move).take(1000).find_map(|event| {
        let (direction, site) = (event.from?.direction_to(event.cell)?, case.site(event.step));
        (*lines.entry(direction).or_insert(recording.line_at(site)) != recording.line_at(site))
            .then_some(site)
    })
}

fn gives_up(case: SearchCase<'_>, openings: &[Opening]) -> Finding {
    // Each opening costs a pass over the run, and a faulty test shows itself in the first few.
    let refusal =
        openings.iter().take(32).find_map(|opening| Some((refusal(case, opening.to)?, *opening)));
    if let Some((step, Opening { from, to, .. })) = refusal {
        return case.finding(Cause::GivesUp, step, to, format!("{to} is open and next to {from}, but it is turned down here, so the search fails too soon"));
    }
    let (step, Opening { from, to, .. }) =
        abandonment(case, openings).unwrap_or((case.search.first, openings[0]));
    case.finding(Cause::GivesUp, step, to, format!("the search is finished with {from} here, though {to} next to it is open and was never tried"))
}

/// The step at which an open cell is looked at, or handed to a test, and turned down.
fn refusal(case: SearchCase<'_>, cell: Position) -> Option<u32> {
    let SearchCase { recording, search, .. } = case;
    let look = search.walk.events.iter().rfind(|event| event.cell == cell);
    if look.is_some_and(|look| look.kind == EventKind::Enqueue) {
        return None;
    }
    let Position { row, col } = search.turned(cell);
    let turns_it_down = |&id: &CallId| {
        let numbers: Vec<i32> =
            recording.arguments(id).iter().filter_map(|argument| argument.number()).collect();
        let is_about_it = numbers.windows(2).any(|pair| pair == [row, col] || pair == [col, row]);
        recording.call(id).exit == Exit::Returned(Value::FALSE)
            && !recording.function_of(id).is_recursive
            && is_about_it
            && is_on_edge(&search.layout.maze, cell)
    };
    let tests = (search.root_call + 1..recording.calls.len() as CallId)
        .take_while(|&id| recording.call(id).first <= search.last);
    let step = look
        .map(|look| look.step)
        .or_else(|| tests.into_iter().find(turns_it_down).map(|id| recording.call(id).last))?;
    Some(case.deciding(step))
}

/// The step at which the search first leaves for good a cell that has an opening.
fn abandonment(case: SearchCase<'_>, openings: &[Opening]) -> Option<(u32, Opening)> {
    let SearchCase { recording, search, .. } = case;
    let by_cell: HashMap<Position, Opening> =
        openings.iter().rev().map(|&opening| (opening.from, opening)).collect();
    let at = |cell: Position| by_cell.get(&cell).copied();
    let events = &search.walk.events;
    let end = recording.call(search.root_call).last.min(search.last);
    if openings.iter().all(|opening| is_on_edge(&search.layout.maze, opening.to)) {
        let tests_bounds = |&step: &u32| {
            ["if", "elif", "return"].iter().any(|word| case.text_at(step).starts_with(word))
                && case.text_at(step).contains(['<', '>'])
                && case.text_at(step).contains('0')
        };
        if let Some(step) = (search.first..end).take(1000).find(tests_bounds) {
            return Some((step, openings[0]));
        }
    }
    if search.kind == SearchKind::Calls {
        return events
            .iter()
            .filter(|event| event.kind == EventKind::Pop)
            .find_map(|pop| Some((case.deciding(pop.step), at(pop.cell)?)));
    }
    let waiting = search
        .worklist
        .iter()
        .flat_map(|worklist| &worklist.accesses)
        .filter(|access| access.step <= end)
        .fold(0, |held, access| if access.kind == AccessKind::Take { held - 1 } else { held + 1 });
    let (last, opening) = events
        .iter()
        .rev()
        .find_map(|event| Some((event, at(event.walker?).or(at(event.cell))?)))?;
    if waiting == 0 && search.worklist.is_some() {
        // The list ran empty, so the opening was never put on it.
        return Some((case.site(last.step), opening));
    }
    let last_look = events.iter().rfind(|event| event.kind != EventKind::Pop)?.step;
    let leaves = |&step: &u32| {
        recording.call_at(step) == search.root_call
            && ["break", "return", "= true", "= false"]
                .iter()
                .any(|word| case.text_at(step).to_lowercase().contains(word))
    };
    Some(((last_look..=end).take(50).find(leaves).unwrap_or(case.site(last_look)), opening))
}
