//! The path that the program lists is no path.

use itertools::Itertools;

use super::{
    answer::Judging,
    blame::{face, path},
    finding::Finding,
    trial::Trial,
};
use crate::{
    app::{
        model::{Cause, Exercise, Part},
        recording::{Act, Expression, Form, ObjectId, Operator, Recording, Statement},
        rules::output::FaultKind,
        transcript::{Notation, PathForm, Transcript},
    },
    engine::{Mode, Position, Search, solve},
};

/// The order of a search's visits looks just like a path that keeps its dead ends. Only a name, in
/// the output or of the variable that is printed, tells them apart.
const PATH_NAMES: [&str; 7] = ["path", "route", "sol", "camino", "caminho", "chemin", "weg"];
const OTHER_NAMES: [&str; 5] = ["visit", "explor", "order", "solver", "console"];

pub fn examine(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let is_about_path = |kind: FaultKind| {
        matches!(kind, FaultKind::Path | FaultKind::Misstep(_) | FaultKind::Lacks(Part::Path))
    };
    let Some((fault, cause)) = judging.fault().filter(|(it, _)| is_about_path(it.kind)) else {
        return gap_in_tries(trial, judging);
    };
    let (transcript, printing) = (judging.transcript()?, judging.printing(fault.line));
    let is_named = transcript.is_path_named
        || prints_a_path(trial.recording, printing)
        || prints_a_trail(trial, printing);
    let output = trial.recording.output_until(printing);
    let may_be_right = speaks_of_visits(output.lines().next_back().unwrap_or_default())
        || !is_wrong_in_any_notation(trial, transcript)
        || is_excerpt(trial, printing)
        || !(is_named || may_be_a_path(trial, &transcript.listed(), printing));
    if trial.exercise.is_none() && may_be_right {
        return None;
    }
    // If a line of the stack exercise's path has the right cell, its direction is wrong.
    let right = trial.course.task.right_path();
    let mut legs = transcript.path.iter().zip(right.windows(2));
    let leg = legs.find(|(listed, due)| Some(listed.line) == fault.line && listed.value == due[0]);
    let is_exact = trial.exercise.is_some_and(Exercise::is_exact);
    let blame = match leg.filter(|_| is_exact && fault.yours.is_some()) {
        Some((_, due)) => face::blame(trial, due[0], due[1], printing),
        None if is_exact => path::wrong_listing(trial, &transcript.listed(), printing),
        None => path::wrong_cells(trial, &transcript.listed(), fault.yours, printing),
    };
    let blame = blame.unwrap_or_else(|| trial.recording.blame(printing, "this line prints it"));
    let cause =
        if matches!(cause, Cause::NoPop | Cause::Unknown) { Cause::BrokenPath } else { cause };
    Some(if_a_path(
        blame.explains(cause, fault.yours, &fault.clause()),
        is_named || trial.exercise.is_some(),
    ))
}

/// Cells that nothing calls a path may be meant as something else, so they only get a hint.
fn if_a_path(finding: Finding, is_named: bool) -> Finding {
    let doubt = if is_named { "" } else { "if the printed cells are meant as the path, " };
    Finding { what: format!("{doubt}{}", finding.what), is_proved: is_named, ..finding }
}

/// Whether cells lead from the start to the goal, and no word says that they are the visits.
fn may_be_a_path(trial: Trial<'_>, cells: &[Position], printing: u32) -> bool {
    let Trial { recording, search, course, .. } = trial;
    let said = recording.output_until(printing).get(recording.output_until(search.first).len()..);
    let mut names = printed_names(recording, printing).filter_map(Expression::name);
    cells.first() == Some(&search.start)
        && cells.last().copied() == course.goal()
        && !said.is_some_and(speaks_of_visits)
        && !names.any(|it| speaks_of_visits(&recording.memory.plain(it)))
}

fn speaks_of_visits(text: &str) -> bool {
    let text = text.to_lowercase();
    OTHER_NAMES.iter().any(|it| text.contains(it))
}

/// Whether the statement at `step`, or the loop around it, uses a variable that is called a path.
pub fn prints_a_path(recording: &Recording, step: u32) -> bool {
    let moment = recording.after(step);
    let results =
        moment.expressions().flat_map(|it| moment.term(it).copies()).map(|it| it.expression);
    printed_names(recording, step).chain(results).filter_map(Expression::name).any(|name| {
        let name = recording.memory.plain(name).to_lowercase();
        PATH_NAMES.iter().any(|it| name.contains(it)) && !speaks_of_visits(&name)
    })
}

/// Whether it prints a list that a recursion adds to at each cell, and takes from on its way back.
/// Whatever its name, that is no record of the visits.
fn prints_a_trail(trial: Trial<'_>, step: u32) -> bool {
    let (recording, moment) = (trial.recording, trial.recording.after(step));
    let mut lists = printed_names(recording, step).filter_map(|it| moment.value(it)?.object());
    let follows_the_search = |list: ObjectId| {
        let changes = recording.changes_during(trial.search.first, trial.end());
        let own = changes.filter(|it| it.object == list);
        let counts = own.counts_by(|it| matches!(it.act, Act::Add(_)));
        // It may leave out the start and the goal.
        counts.contains_key(&false)
            && counts.get(&true).is_some_and(|added| added + 2 >= trial.visits().len())
    };
    trial.is_recursion() && step > trial.end() && lists.any(follows_the_search)
}

/// Whether the statement at `step`, or the loop around it, picks cells out of a list that has no
/// gap, or that is not the search's own.
fn is_excerpt(trial: Trial<'_>, step: u32) -> bool {
    let (recording, moment) = (trial.recording, trial.recording.after(step));
    let mut lists = printed_names(recording, step).filter_map(|it| moment.value(it)?.object());
    let is_slice = |it: &Expression| {
        it.form == Form::Index
            && matches!(&it.parts[1], Expression { form: Form::Other, parts } if parts.iter().any(|it| moment.number(it) > Some(1)))
    };
    moment.expressions().any(is_slice)
        || lists.any(|list| {
            let cells =
                recording.memory.items(list, step).map(|it| trial.inquiry.cell_held_by(moment, it));
            let cells: Option<Vec<Position>> = cells.collect();
            // A list that was there before the search was given to the program, to be checked.
            let is_given = || {
                recording.memory.len(list, trial.search.first) > 2
                    && recording
                        .changes_during(trial.search.first, step)
                        .all(|it| it.object != list)
            };
            cells.is_some_and(|it| trial.course.task.is_whole_path(&it) || is_given())
        })
}

/// The variables of the statement at `step`, and of the loop around it.
fn printed_names(recording: &Recording, step: u32) -> impl Iterator<Item = &Expression> {
    // A helper may print one cell for each turn of its caller's loop.
    let caller = recording.calling_step(recording.call_at(step));
    let is_helper = recording.loop_at(step).is_none()
        && recording.loop_at(caller).is_some()
        && !recording.function_of(recording.call_at(step)).is_recursive
        && recording.own_steps_before(step).nth(1).is_none();
    let step = if is_helper { caller } else { step };
    let statements = recording.statement_at(step).into_iter().chain(recording.loop_at(step));
    statements
        .flat_map(|id| recording.code.statement(id).expressions())
        .filter(|it| it.name().is_some())
}

/// The judge takes a list with gaps for tries, unless the output names it.
fn gap_in_tries(trial: Trial<'_>, judging: &Judging<'_>) -> Option<Finding> {
    let transcript = judging.transcript().filter(|it| !it.has(Part::Path) && trial.is_plain())?;
    let mut pairs = transcript.tries.iter().tuple_windows();
    let (one, next) = pairs.find(|(one, next)| is_gap(trial, one.value, next.value))?;
    let printing = judging.printing(Some(next.line));
    let is_after_search =
        trial.visits().last()?.step < judging.printing(Some(transcript.tries[0].line));
    let is_named = prints_a_path(trial.recording, printing);
    if !is_after_search || !(is_named || may_be_a_path(trial, &transcript.tried(), printing)) {
        return None;
    }
    let what = format!("the path goes from {} to {}, which is not one move", one.value, next.value);
    let blame = path::wrong_cells(trial, &transcript.tried(), Some(next.value), printing)?;
    Some(if_a_path(blame.explains(Cause::BrokenPath, next.value, &what), is_named))
}

fn is_gap(trial: Trial<'_>, one: Position, next: Position) -> bool {
    let has_diagonals = trial.course.task.search.order.has_diagonals();
    let maze = trial.course.task.maze;
    let spans = |one: i32, next: i32, size: usize| one.abs_diff(next) as usize + 1 == size;
    let crosses = (one.row == next.row && spans(one.col, next.col, maze.cols()))
        || (one.col == next.col && spans(one.row, next.row, maze.rows()));
    let may_wrap = crosses && takes_remainders(trial.recording);
    one != next
        && !may_wrap
        && one.direction_to(next).is_none_or(|way| way.is_diagonal() && !has_diagonals)
}

/// That is how a maze joins its opposite edges.
fn takes_remainders(recording: &Recording) -> bool {
    let statements = recording.code.numbered().map(|(_, it)| it);
    statements.flat_map(Statement::expressions).any(|it| it.operator() == Some(Operator::Remainder))
}

/// Programs count from 0 or 1, put either number first, and may leave out the ends or list only the
/// turns. A gap, or too few cells, is wrong in all of these.
fn is_wrong_in_any_notation(trial: Trial<'_>, transcript: &Transcript) -> bool {
    let (task, listed) = (trial.course.task, transcript.listed());
    let moves = || listed.iter().copied().tuple_windows::<(_, _)>();
    let gaps = moves().filter(|&(one, next)| is_gap(trial, one, next)).count();
    let lists_turns = 2 * gaps > listed.len()
        && moves().all(|(one, next)| one.row == next.row || one.col == next.col);
    // Lines such as "from A to B" give nearly every cell twice.
    let stutters = moves().filter(|(one, next)| one == next).count() == 1 && listed.len() > 4;
    let shortest = solve(task.maze, Search { mode: Mode::Bfs, ..task.search }).path().count();
    let is_open =
        |notation: &Notation| listed.iter().all(|&it| task.maze.is_open(notation.read(it)));
    match transcript.path_form {
        _ if !trial.is_plain() || !trial.is_over() => false,
        _ if !trial.has_one_goal() => !lists_turns && gaps > 0,
        // In a grid that is held sideways, "down" may mean either.
        PathForm::Moves => {
            let arrives =
                listed.last().copied() == trial.course.goal() && Notation::ALL.iter().any(is_open);
            let only_turns = listed.len() < shortest
                && moves()
                    .map(|(one, next)| one.direction_to(next))
                    .tuple_windows()
                    .all(|(one, next)| one != next);
            !arrives && !only_turns && !trial.search.is_transposed
        }
        // It may list the offsets of its moves.
        _ if listed.len() > 2 && listed.iter().all(|it| it.row.abs().max(it.col.abs()) == 1) => {
            false
        }
        PathForm::Cells | PathForm::Legs => {
            !lists_turns && (gaps > 0 || stutters || listed.len() + 2 < shortest)
        }
    }
}
