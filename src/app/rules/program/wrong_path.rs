//! The path that the program lists is no path.

use itertools::Itertools;

use super::{
    answer::Judging,
    case::{Blame, Case, Finding},
};
use crate::{
    app::{
        evidence::Moment,
        infer::SearchKind,
        model::{Cause, Part},
        recording::{
            Access, Act, Expression, Form, Kind, ObjectId, Recording, StatementKind, Value,
        },
        rules::output::FaultKind,
        transcript::{Notation, PathForm, Transcript},
    },
    engine::{EventKind, Mode, Position, Search, solve},
};

const PATH_NAMES: [&str; 7] = ["path", "route", "sol", "camino", "caminho", "chemin", "weg"];

pub fn examine(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let fault = judging.fault().filter(|(it, _)| {
        matches!(it.kind, FaultKind::Path | FaultKind::Misstep(_) | FaultKind::Lacks(Part::Path))
    });
    let Some((fault, cause)) = fault else { return gap_in_tries(case, judging) };
    let (transcript, printing) = (judging.transcript()?, judging.printing(case, fault.line));
    let is_named = transcript.is_path_named || prints_a_path(case, printing);
    if case.exercise.is_none() && !(is_named && is_wrong_in_any_notation(case, transcript)) {
        return None;
    }
    let listed = transcript.listed();
    let names_direction = transcript.path_form == PathForm::Legs
        && fault.right.is_none()
        && fault.yours.is_some_and(|it| {
            case.course.task.right_path().contains(&it) && Some(it) != case.course.goal()
        });
    let blame = if names_direction {
        wrong_face(case, fault.yours?)
    } else {
        wrong_link(case)
            .or_else(|| wrong_entry(case, &listed, fault.yours, printing))
            .or_else(|| never_filled(case, printing))
    };
    let blame = blame.unwrap_or_else(|| case.blame(printing, "this line prints it"));
    let cause =
        if cause == Cause::NoPop || cause == Cause::Unknown { Cause::BrokenPath } else { cause };
    Some(blame.proves(cause, fault.yours, &fault.clause()))
}

/// The order of a search's visits looks just like a path that keeps its dead ends. The judge takes
/// such a list for tries, unless the output names it. Here the program's own variable may name it.
fn gap_in_tries(case: Case<'_>, judging: &Judging) -> Option<Finding> {
    let transcript =
        judging.transcript().filter(|it| !it.has(Part::Path) && case.search.layout.is_plain)?;
    let (one, next) = transcript
        .tries
        .iter()
        .tuple_windows()
        .find(|(one, next)| is_gap(case, (&one.value, &next.value)))?;
    let printing =
        Some(judging.printing(case, Some(next.line))).filter(|&step| prints_a_path(case, step))?;
    let is_after_search = case
        .visits()
        .last()
        .is_some_and(|it| it.step < judging.printing(case, Some(transcript.tries[0].line)));
    let blame = wrong_link(case)
        .or_else(|| wrong_entry(case, &transcript.tried(), Some(next.value), printing));
    let what = format!("the path goes from {} to {}, which is not one move", one.value, next.value);
    blame.filter(|_| is_after_search).map(|it| it.proves(Cause::BrokenPath, next.value, &what))
}

/// Whether the statement at `step`, or the loop around it, uses a variable that is called a path.
pub fn prints_a_path(case: Case<'_>, step: u32) -> bool {
    let Recording { code, memory, .. } = case.recording;
    let own = case.recording.statement_at(step);
    let statements = own.into_iter().chain(own.and_then(|id| code.loop_of(id)));
    let mut names =
        statements.flat_map(|id| code.statement(id).expressions()).filter_map(Expression::name);
    names.any(|name| {
        let name = memory.plain(name).to_lowercase();
        PATH_NAMES.iter().any(|it| name.contains(it))
            && !name.contains("visit")
            && !name.contains("explor")
    })
}

fn is_gap(case: Case<'_>, (one, next): (&Position, &Position)) -> bool {
    let has_diagonals = case.course.task.search.order.has_diagonals();
    one != next && one.direction_to(*next).is_none_or(|way| way.is_diagonal() && !has_diagonals)
}

/// Programs count from 0 or 1, put either number first, and may leave an end out. A gap, or too few
/// cells, is wrong in all of these.
fn is_wrong_in_any_notation(case: Case<'_>, transcript: &Transcript) -> bool {
    let (task, listed) = (case.course.task, transcript.listed());
    let shortest = solve(task.maze, Search { mode: Mode::Bfs, ..task.search }).path().count();
    let is_straight =
        |(one, next): (&Position, &Position)| one.row == next.row || one.col == next.col;
    let lists_turns = listed.iter().tuple_windows().all(is_straight)
        && listed.iter().tuple_windows().filter(|&it| is_gap(case, it)).count() * 2 > listed.len();
    let crosses_a_wall = Notation::ALL
        .iter()
        .all(|it| it.read_all(&listed).iter().any(|&cell| !task.maze.is_open(cell)));
    let is_sure = case.search.layout.is_plain && case.course.knows_goal && case.is_over();
    match transcript.path_form {
        _ if !is_sure => false,
        PathForm::Moves => {
            !case.search.is_transposed
                && (crosses_a_wall || listed.last() != case.course.goal().as_ref())
        }
        _ => {
            !lists_turns
                && (listed.iter().tuple_windows().any(|it| is_gap(case, it))
                    || listed.len() + 2 < shortest)
        }
    }
}

/// A link from a cell to the one that it was reached from, which names some other cell.
pub fn wrong_link(case: Case<'_>) -> Option<Blame> {
    let Case { recording, evidence, search, .. } = case;
    let links = recording.accesses_during(search.first, case.end()).iter().filter_map(|&access| {
        let (Act::Write(_, value) | Act::Put(_, value)) = access.act else { return None };
        let target = Moment::after(recording, access.step)
            .positions_in(value)
            .first()
            .map(|&it| evidence.oriented(it))?;
        let is_small = recording.memory.width(value, access.step).is_none_or(|length| length <= 3);
        Some((access.step, evidence.cell_changed_by(access).filter(|_| is_small)?, target))
    });
    let mut linked = std::collections::HashMap::new();
    let maze = case.course.task.maze;
    let mut back_to_start = None;
    let wrong = links
        .filter(|&(_, cell, target)| maze.contains(cell) && maze.contains(target))
        .find_map(|(step, cell, target)| {
            let is_reached = |cell: Position| cell == search.start || linked.contains_key(&cell);
            let because = match cell.direction_to(target) {
                None if cell == search.start => None,
                None => {
                    Some(format!("this line links {cell} to {target}, which is not its neighbour"))
                }
                Some(_) if linked.get(&target) == Some(&cell) && cell == search.start => {
                    back_to_start = Some(format!(
                        "the start is not marked here, so line {} links it back to {target}",
                        recording.line_at(step).number
                    ));
                    None
                }
                Some(_) if linked.get(&target) == Some(&cell) => {
                    Some(format!("this line links {cell} and {target} to each other"))
                }
                Some(_) if !is_reached(target) && cell == search.start => Some(format!(
                    "this line links {cell} on to {target}, and not {target} back to it"
                )),
                Some(_) => None,
            };
            linked.insert(cell, target);
            Some(case.blame(step, because?))
        });
    wrong.or_else(|| Some(case.blame(case.visits().first()?.chosen, back_to_start?)))
}

/// A collection or a grid that the statement at `step` reads, and that the search never writes to.
pub fn never_filled(case: Case<'_>, step: u32) -> Option<Blame> {
    let Case { recording, search, .. } = case;
    let moment = Moment::after(recording, step);
    let is_changed = |store: ObjectId| {
        let mut accesses = recording.accesses_during(search.first, step).iter();
        accesses.any(|it| it.object == store && !matches!(it.act, Act::Read(_) | Act::Test(_)))
    };
    let reads = moment.statement()?.expressions().filter(|it| it.name().is_some());
    let mut empty = reads.filter(|it| {
        moment.value(it).is_some_and(|value| {
            let is_small = |id| {
                recording
                    .memory
                    .entries(crate::app::recording::Owner::object(id), step)
                    .nth(1)
                    .is_none()
                    || recording.memory.kind(value) == Some(Kind::List)
                        && recording.memory.len(id, step) == 0
            };
            recording.memory.kind(value).is_some_and(|kind| kind != Kind::Object)
                && value.object().is_some_and(|id| is_small(id) && !is_changed(id))
        })
    });
    let name = recording.memory.plain(empty.next()?.name()?);
    let visit = *case.visits().get(1)?;
    let entry = if search.kind == SearchKind::Calls { case.entry_of(visit) } else { visit.chosen };
    Some(case.blame(entry, format!("nothing here adds the cell to `{name}`")))
}

/// What is wrong with the list that the printed cells come from.
fn wrong_entry(
    case: Case<'_>,
    listed: &[Position],
    stray: Option<Position>,
    printing: u32,
) -> Option<Blame> {
    let Case { recording, evidence, search, .. } = case;
    let changes =
        || recording.accesses_during(search.first.saturating_sub(1), printing).iter().copied();
    let is_frontier = |it: &Access| {
        search.kind != SearchKind::PathStack
            && search.worklist.as_ref().and_then(|it| it.list()) == Some(it.object)
    };
    let is_add = |it: &Access| matches!(it.act, Act::Add(_)) && !is_frontier(it);
    let is_listed = |it: &Access| {
        evidence.cell_changed_by(*it).is_none_or(|cell| {
            listed.contains(&cell) || listed.contains(&Position::new(cell.col, cell.row))
        })
    };
    let last = changes()
        .rfind(|it| is_add(it) && is_listed(it) && evidence.cell_changed_by(*it).is_some())
        .or_else(|| changes().rfind(is_add))?;
    wrong_list(case, last, printing).or_else(|| {
        let adding = changes()
            .rfind(|it| {
                it.object == last.object
                    && is_add(it)
                    && stray.is_some()
                    && evidence.cell_changed_by(*it) == stray
            })
            .unwrap_or(last);
        let looping =
            recording.statement_at(adding.step).and_then(|id| recording.code.loop_of(id)).filter(
                |_| adding.step > case.visits().last().map_or(0, |it| it.step) && listed.len() <= 2,
            );
        let step = looping.and_then(|id| {
            recording
                .own_steps_from(adding.step)
                .filter(|&it| recording.statement_at(it) == Some(id))
                .last()
        });
        Some(case.blame(step.unwrap_or(adding.step), "this line builds the path"))
    })
}

/// What keeps a list from following the search on and back. `last` adds its last entry.
pub fn wrong_list(case: Case<'_>, last: Access, printing: u32) -> Option<Blame> {
    let Case { recording, search, .. } = case;
    let is_add = |it: &Access| matches!(it.act, Act::Add(_));
    let changes =
        || recording.accesses_during(search.first.saturating_sub(1), printing).iter().copied();
    let own = || changes().filter(move |it| it.object == last.object);
    // A list that grows with a depth-first search should shrink as it goes back.
    let is_removal = |it: &Access| matches!(it.act, Act::Remove(_));
    let grows_with_search = own()
        .any(|it| is_add(&it) && case.visits().last().is_some_and(|visit| it.step < visit.chosen));
    let backtrack = search
        .walk
        .events
        .iter()
        .find(|it| it.kind == EventKind::Pop)
        .filter(|_| grows_with_search);
    if let Some(backtrack) =
        backtrack.filter(|_| !own().any(|it| is_removal(&it) && it.step <= case.end()))
    {
        let step = if search.kind == SearchKind::WorkStack { last.step } else { backtrack.step };
        return Some(case.blame(
            step,
            format!(
                "the search goes back from {} here, but that cell stays in the path",
                backtrack.cell
            ),
        ));
    }
    let mut held = Vec::new();
    let misplaced =
        own().filter(|it| it.step <= case.end() && grows_with_search).find(|it| match it.act {
            Act::Add(value) => {
                held.push(value);
                false
            }
            Act::Remove(value) => held.pop() != Some(value),
            _ => false,
        });
    Some(case.blame(misplaced?.step, "this line takes another cell out of the path than its last"))
}

/// The stack exercise's path names the wrong way out of `cell`.
fn wrong_face(case: Case<'_>, cell: Position) -> Option<Blame> {
    let Case { recording, evidence, .. } = case;
    let visit = case.visits().iter().rfind(|it| it.cell == cell)?;
    let onward = case.visits().iter().rfind(|it| it.from == Some(cell));
    let last = onward.map_or(case.end(), |it| {
        recording.own_steps_from(evidence.site(it.chosen)).nth(3).unwrap_or(it.chosen)
    });
    let is_face = |it: &&Access| {
        let is_setter = Moment::after(recording, it.step).statement().is_some_and(|it| {
            it.kind == StatementKind::Assign
                && it.targets.iter().any(|it| matches!(it.form, Form::Field(_)))
        });
        matches!(it.act, Act::Put(_, value) if value != Value::ABSENT)
            && is_setter
            && evidence.cell_changed_by(**it) == Some(cell)
    };
    let set = recording.accesses_during(visit.step + 1, last).iter().rfind(is_face);
    Some(match set {
        Some(set) => case.blame(evidence.site(set.step), "this line notes the direction"),
        None => case.blame(
            onward.map_or(evidence.site(case.search.walk.events.last()?.step), |it| it.chosen),
            "nothing here notes the direction in the cell that is left",
        ),
    })
}
