//! The search ends without its goal, though there is a way there.

use itertools::Itertools;

use super::{
    answer::Judging,
    case::{Blame, Case, Finding},
    directions,
};
use crate::{
    app::{
        evidence::{Concern, Moment},
        infer::{AccessKind, FoundSearch, SearchKind},
        model::Cause,
        recording::{
            Act, Form, Kind, ObjectId, Statement, StatementId, StatementKind, Tested, Value,
        },
        rules::walk::{Opening, leaves_out},
        words::listed,
    },
    engine::{EventKind, Position, solve},
};

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let Case { recording, search, course, .. } = case;
    let is_maze = case.exercise.is_some()
        || (search.layout.is_confirmed && course.task.maze.is_open(search.start));
    // A search may stop as soon as it sees its goal.
    let sees_goal = |goal: Position| {
        search.walk.first_visits().any(|it| it == goal || it.direction_to(goal).is_some())
    };
    let has_failed = judging
        .claim
        .map_or_else(|| course.goal().is_some_and(|goal| !sees_goal(goal)), |claim| !claim);
    // A search that is tried again, deeper or from elsewhere, is allowed to fail.
    let is_retry = |later: &FoundSearch| {
        later.first > search.first
            && later.grid == search.grid
            && !later.has_failed(recording)
            && search.printed.is_none()
    };
    if !is_maze || !has_failed || !case.is_over() || case.all.iter().any(is_retry) {
        return None;
    }
    let is_solvable = course.knows_goal && solve(course.task.maze, course.task.search).is_solved();
    let is_plain = search.layout.is_plain || case.exercise.is_some();
    let opening =
        *leaves_out(course).first().filter(|_| is_plain && (is_solvable || !course.knows_goal))?;
    let Opening { from, to, .. } = opening;
    // A recursion may turn its very start away.
    let has_begun = search.kind != SearchKind::Calls
        || case
            .visits()
            .first()
            .is_some_and(|it| it.is_expanded || search.walk.events.iter().any(|it| it.is_mark));
    let refusal = case
        .evidence
        .tests_about(search.start, search.first, case.end())
        .rfind(|&it| !matches!(case.evidence.concern(it), Concern::Call(_)));
    let (cause, blame) = match refusal
        .filter(|_| !has_begun)
        .and_then(|it| turned_away(case, it, search.start))
    {
        Some(blame) => (
            Cause::GivesUp,
            Blame { because: format!("the start is tested first, and {}", blame.because), ..blame },
        ),
        None => kept_out(case, opening, case.end()),
    };
    let fails = if is_solvable {
        "the search fails though there is a path"
    } else {
        "the search may have failed too soon"
    };
    let what = format!("{fails}: it never enters {to}, which is open and next to {from}");
    Some(blame.proves(cause, to, &what).proved_if(is_solvable))
}

/// Why the search had not taken an opening by step `last`.
pub fn kept_out(case: Case<'_>, opening: Opening, last: u32) -> (Cause, Blame) {
    let Case { search, evidence, course, .. } = case;
    let Opening { from, to, .. } = opening;
    let events = || search.walk.events.iter().filter(|it| it.step <= last);
    let arrival = case
        .visits()
        .iter()
        .rfind(|it| it.cell == from && it.step <= last)
        .map_or(search.first, |it| it.chosen);
    let offer =
        events().rfind(|it| it.cell == to && it.kind == EventKind::Enqueue).map(|it| it.step);
    let tests = evidence.tests_about(to, offer.map_or(arrival, |step| step + 1), last);
    let looked =
        events().rfind(|it| it.cell == to && it.step > offer.unwrap_or(0)).map(|it| it.step);
    let decisive = tests.rev().find(|&it| {
        !matches!(evidence.concern(it), Concern::Call(_))
            && (offer.is_none() || evidence.event_at(it.step).is_some_and(|it| it.cell == to))
    });
    let blame = match (decisive, looked, offer) {
        (Some(tested), ..) => {
            turned_away(case, tested, to).unwrap_or_else(|| left_early(case, opening, last))
        }
        (None, _, Some(_)) if !case.recording.tested.is_empty() => left_waiting(case),
        (None, Some(step), _) => case.blame(step, "this is the last line that looks at it"),
        (None, None, Some(_)) => left_waiting(case),
        (None, None, None)
            if search.walk.has_looked(opening.direction) || search.walk.directions().len() < 2 =>
        {
            left_early(case, opening, last)
        }
        (None, None, None) => {
            let missing = course
                .task
                .search
                .order
                .directions()
                .iter()
                .filter(|&&way| !search.walk.has_looked(way));
            let last_look = search
                .walk
                .directions()
                .into_iter()
                .map(|way| evidence.site(search.walk.looks[way as usize].1))
                .max_by_key(|&step| case.recording.line_at(step));
            let blame = last_look
                .and_then(|step| directions::odd_move(case, step))
                .unwrap_or_else(|| left_early(case, opening, last));
            let because =
                format!("it never looks {}, and {}", listed(missing, "or"), blame.because);
            return (Cause::MissingDirections, Blame { because, ..blame });
        }
    };
    (Cause::GivesUp, blame)
}

/// `tested` is the last test about `cell`. It is at fault, unless what it read was already wrong.
/// There is no such line if the cell only went into a list of neighbours that was not used up.
fn turned_away(case: Case<'_>, tested: Tested, cell: Position) -> Option<Blame> {
    let Case { recording, evidence, .. } = case;
    let later = recording.tested_during(tested.step + 1, case.end()).iter();
    let next_test = later
        .into_iter()
        .find(|&&it| evidence.subject(it) != Some(cell))
        .map_or(case.end(), |it| it.step);
    let mut changes = recording.accesses_during(tested.step + 1, next_test).iter();
    if let Some(noted) = changes.rfind(|&&it| {
        evidence.cell_changed_by(it) == Some(cell)
            && recording.memory.kind(Value::of_object(it.object)) != Some(Kind::Object)
    }) {
        let is_listed = matches!(noted.act, Act::Add(_)) && evidence.site(noted.step) != noted.step;
        return (!is_listed).then(|| {
            case.blame(noted.step, "it passes its tests, but nothing here goes on from it")
        });
    }
    let earlier = match evidence.concern(tested) {
        Concern::Edge => wrong_limit(case, tested),
        Concern::Note(store) => marked_early(case, tested, store, cell),
        Concern::Symbol => marked_early(case, tested, case.search.grid, cell),
        Concern::Call(_) | Concern::Other => None,
    };
    Some(
        earlier.unwrap_or_else(|| {
            case.blame_test(case.or_its_caller(tested, true), "it is turned away")
        }),
    )
}

/// The line that had already marked a cell that was never entered.
fn marked_early(case: Case<'_>, tested: Tested, store: ObjectId, cell: Position) -> Option<Blame> {
    let Case { recording, evidence, search, .. } = case;
    let line = recording.code.test(tested.test()).line.number;
    let mut changes =
        recording.accesses_during(search.first, tested.step).iter().filter(|it| it.object == store);
    if let Some(mark) = changes.rfind(|&&it| evidence.cell_changed_by(it) == Some(cell)) {
        return Some(case.blame(
            mark.step,
            format!("this line has already marked it, so line {line} turns it away"),
        ));
    }
    let moment = Moment::after(recording, tested.step);
    let read = evidence
        .expression_of(tested)
        .all()
        .find(|it| it.form == Form::Index && it.parts[0].form == Form::Index)?;
    let write = moment.last_write(read).filter(|_| store != search.grid)?;
    let made = moment.term(&read.parts[0].parts[0]).copies().last()?.moment.step;
    if write.step >= search.first {
        Some(case.blame(
            made,
            "the rows that this line makes are all one list, so a mark in one shows in all",
        ))
    } else {
        let is_set = write.value == Value::TRUE || write.value.number() == Some(1);
        is_set.then(|| case.blame(made, format!("this line makes a table that has it marked before the search, so line {line} turns it away")))
    }
}

/// The line that set a variable which an edge test takes for the grid's size, if it is not that.
pub fn wrong_limit(case: Case<'_>, tested: Tested) -> Option<Blame> {
    let (snapshot, moment) =
        (&case.search.layout.snapshot, Moment::after(case.recording, tested.step));
    let sizes = [snapshot.rows as i32, snapshot.cols as i32];
    let variables = case.evidence.expression_of(tested).all().filter(|it| it.name().is_some());
    variables.into_iter().find_map(|variable| {
        let value = moment.number(variable).filter(|value| {
            !sizes.contains(value) && sizes.iter().any(|size| size.abs_diff(*value) <= 2)
        })?;
        let is_fixed = case
            .recording
            .tested_during(case.search.first, case.end())
            .iter()
            .filter(|it| it.test() == tested.test())
            .all(|it| Moment::after(case.recording, it.step).number(variable) == Some(value));
        let source = moment
            .term(variable)
            .copies()
            .last()
            .filter(|it| is_fixed && it.moment.step < case.search.first)?;
        let name = case.recording.memory.plain(variable.name()?);
        Some(case.blame(
            source.moment.step,
            format!(
                "this line sets `{name}` to {value}, but the grid is {} x {}",
                sizes[0], sizes[1]
            ),
        ))
    })
}

/// Why the search was finished with a cell before it had looked at one of its neighbours.
fn left_early(case: Case<'_>, Opening { from, to, .. }: Opening, last: u32) -> Blame {
    let Case { recording, evidence, search, .. } = case;
    let code = &recording.code;
    let mut events = search.walk.events.iter().filter(|it| it.step <= last);
    let last_look = events
        .rfind(|it| it.from == Some(from) || it.cell == from && it.kind != EventKind::Pop)
        .map_or(search.first, |it| it.step);
    let since = match case.visits().iter().rfind(|it| it.cell == from).and_then(|it| it.call) {
        Some(own) => recording
            .callers(recording.call_at(last_look))
            .find(|&it| recording.call(it).parent == own)
            .map_or(last_look, |it| recording.calling_step(it)),
        None => evidence.site(last_look),
    };
    let next_cell = search.walk.events.iter().find(|it| {
        it.step > last_look
            && it.kind == EventKind::Try
            && it.from != Some(from)
            && search.kind != SearchKind::Calls
    });
    let until = next_cell.map_or(last, |it| it.step).max(since);
    let rest = recording.own_steps_from(since).take_while(|&step| step <= until).collect_vec();
    let in_helper = (last_look..=until).take_while(|&step| {
        search.kind != SearchKind::Calls
            || recording.call_at(step) >= recording.call_at(last_look)
                && step <= recording.call(recording.call_at(last_look)).last
    });
    let because = format!("it is finished with {from} here");

    // The move may be written out in a statement that was cut short, or in a branch that did not run.
    let moment = Moment::after(recording, since);
    let function = recording.statement_at(since).map(|id| code.function_of(id));
    let names_it = |(id, it): &(StatementId, &Statement)| {
        Some(code.function_of(*id)) == function
            && it.value.iter().any(|it| evidence.cells_in(moment, it).any(|cell| cell == to))
    };
    let spelt = code.numbered().find(names_it);
    let cut_short = rest.iter().rev().filter(|&&step| {
        spelt.is_some_and(|(id, it)| {
            recording.statement_at(step) == Some(id)
                && it.value.iter().any(|it| it.operator().is_some())
        })
    });
    if let Some(&tested) =
        cut_short.filter_map(|&step| recording.tested_during(step, step).last()).next()
    {
        return case.blame_test(tested, "the rest of the line is skipped");
    }
    if let Some((_, branch)) = spelt.filter(|(_, it)| {
        it.arm > 0 && it.kind == StatementKind::If && search.kind != SearchKind::PathStack
    }) {
        return Blame {
            step: since,
            line: branch.line,
            because: "this `else` keeps it from trying more than one neighbour".into(),
        };
    }
    let is = |kind: StatementKind| move |step: &u32| recording.kind_at(*step) == Some(kind);
    let leaves_loop = |step: &u32| {
        is(StatementKind::Break)(step)
            || is(StatementKind::Return)(step)
                && recording.statement_at(*step).and_then(|id| code.loop_of(id)).is_some()
    };
    let exit = in_helper
        .filter(is(StatementKind::Break))
        .chain(rest.iter().copied().filter(leaves_loop))
        .min();
    let ended_loop = rest.iter().copied().find(|&step| {
        recording.kind_at(step).is_some_and(StatementKind::is_loop)
            && recording.steps_governed_by(step).next().is_none()
    });
    match (exit, ended_loop) {
        (Some(step), None) => stopping(case, step, &because),
        (Some(step), Some(ended)) if step < ended || is(StatementKind::Break)(&step) => {
            stopping(case, step, &because)
        }
        (_, Some(step)) => case.blame(step, "this loop ends before it gets there"),
        (None, None) => stopping(
            case,
            rest.iter()
                .copied()
                .find(is(StatementKind::Return))
                .or(rest.last().copied())
                .unwrap_or(since),
            &because,
        ),
    }
}

/// Blames a statement that ends the search's work, or else the goal test that wrongly led to it.
fn stopping(case: Case<'_>, step: u32, because: &str) -> Blame {
    let goal_test = case.evidence.goal_test().map(|it| it.statement);
    let test = case.recording.governing_test(step).filter(|it| {
        Some(case.recording.code.test(it.test()).statement) == goal_test
            || case.asks_for_goal(*it) && case.evidence.concern(*it) == Concern::Symbol
    });
    test.map_or_else(|| case.blame(step, because), |it| case.blame_test(it, "it stops"))
}

/// Why the search ended with cells still waiting on its stack or in its queue.
fn left_waiting(case: Case<'_>) -> Blame {
    let Case { recording, evidence, search, .. } = case;
    let takes = search
        .worklist
        .iter()
        .flat_map(|list| &list.accesses)
        .filter(|it| it.kind == AccessKind::Take);
    let since = evidence.site(takes.last().map_or(search.first, |it| it.step));
    let looping = recording.statement_at(since).and_then(|id| recording.code.loop_of(id));
    let is_inside = |step: &u32| {
        looping
            .zip(recording.statement_at(*step))
            .is_some_and(|(outer, id)| recording.code.holds(outer, id))
    };
    let last = recording.own_steps_from(since).take_while(is_inside).last().unwrap_or(since);
    let because = "this line ends the search while that cell is waiting";
    match recording.tested_during(last, last).last() {
        Some(&tested) => {
            let flag =
                Moment::after(recording, last).term(evidence.expression_of(tested)).copies().last();
            let set =
                flag.map(|it| it.moment.step).filter(|&step| step != last && step > search.first);
            set.map_or_else(
                || case.blame_test(tested, "the search ends"),
                |step| stopping(case, step, because),
            )
        }
        None => stopping(case, last, because),
    }
}
