//! Why the right search does what it does next.

use itertools::Itertools;

use crate::{
    app::{
        view::track::{Choices, Neighbour},
        words::listed,
    },
    engine::{Direction, EventKind, Mode, Position, Timeline},
};

/// Why `next` is the try that follows the one at the timeline's step, or why none does.
pub fn next_try(timeline: &Timeline, next: Option<Position>) -> String {
    let Some(event) = timeline.event() else { return "The search begins at the start.".into() };
    let so = next.map_or("the search is over".into(), |next| format!("{next} comes next"));
    match timeline.search().mode {
        Mode::Recursive => format!("{}, so {so}.", next_call(timeline.clone())),
        Mode::Stack | Mode::Bfs | Mode::AStar => next_top(timeline, event.position, &so),
    }
}

fn next_top(timeline: &Timeline, top: Position, so: &str) -> String {
    let choices = Choices::new(timeline, top, 0);
    let looked_at = choices.neighbours.iter().take_while_inclusive(|(_, it)| !it.is_way_on());
    let mut groups: Vec<(Neighbour, Vec<Direction>)> = Vec::new();
    for &(direction, neighbour) in looked_at {
        match groups.iter_mut().find(|(same, _)| *same == neighbour) {
            Some((_, directions)) => directions.push(direction),
            None => groups.push((neighbour, vec![direction])),
        }
    }
    let clauses = groups.iter().map(|(neighbour, directions)| match **directions {
        [direction] => format!("{direction} is {}", neighbour.phrase()),
        _ => format!("{} are each {}", listed(directions, "and"), neighbour.phrase()),
    });
    let clauses: Vec<String> = clauses.collect();
    let facts = if groups.iter().all(|(_, directions)| directions.len() == 1) {
        listed(&clauses, "and")
    } else {
        clauses.join("; ")
    };
    let popped = if choices.chosen.is_none() { "it is popped and " } else { "" };
    format!("From {top}, {facts}, so {popped}{so}.")
}

fn next_call(mut timeline: Timeline) -> String {
    // A program that announces only its entries was last right at the push itself.
    let entry = timeline.event().filter(|event| event.kind != EventKind::Try);
    if let Some(entry) = entry {
        return format!("The calls after {} enter no other cell first", entry.position);
    }
    let Some(outcome) = timeline.forward() else { return "The run is cut off".into() };
    let here = outcome.position;
    let opening = match outcome.kind {
        EventKind::Blocked(obstacle) => {
            format!("{here} is {}", Neighbour::Blocked(obstacle).phrase())
        }
        EventKind::Return => return format!("{here} is the exit"),
        _ => format!("{here} is open"),
    };
    let call = std::iter::from_fn(|| timeline.forward()).find(|event| event.kind == EventKind::Try);
    match call.and_then(|call| Some((call.position, call.direction?))) {
        Some((to, way)) => format!(
            "{opening}, and the next direction to try is {way} from {}",
            to.step(way.opposite())
        ),
        None => format!("{opening}, and no call has a direction left"),
    }
}
