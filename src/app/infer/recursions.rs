//! The recursions that have a position among their arguments.

use std::{
    collections::{HashMap, HashSet},
    iter,
};

use itertools::Itertools;

use super::{
    cell_access::{AccessKind, CellAccess, are_neighbours, is_sweep},
    evidence::{SAMPLE, Sample, best_decoding},
    places::{Holder, Places},
    streams::{Candidate, Origin, Stream},
};
use crate::{
    app::recording::{Call, CallId, Exit, Expression, Form, Recording, StatementKind, Value},
    engine::Position,
};

pub fn recursions(places: &Places<'_>, probes: &[CellAccess]) -> Vec<Candidate> {
    let recording = places.recording;
    let calls = recursive_calls(recording);
    let mut samples: HashMap<u32, Vec<Sample>> = HashMap::new();
    for &id in &calls {
        let Call { function, first, .. } = *recording.call(id);
        let samples = samples.entry(function).or_default();
        if samples.len() < SAMPLE {
            samples.push(Sample { time: (first, 0), holder: Holder::Arguments(id) });
        }
    }
    let decodings: HashMap<u32, _> = samples
        .into_iter()
        .filter_map(|(function, it)| Some((function, best_decoding(places, probes, &[it])?)))
        .collect();
    let (mut candidates, mut root_ends) = (Vec::<Candidate>::new(), 0);
    for id in calls {
        let Call { function, first, last, .. } = *recording.call(id);
        let Some((decoding, evidence)) = decodings.get(&function) else { continue };
        let Some(cell) = places.decode(decoding, Holder::Arguments(id), first) else { continue };
        // A recursion that is better borne out is no part of the one that calls it, such as a menu.
        if first > root_ends || candidates.last().is_some_and(|root| root.evidence < *evidence) {
            root_ends = last;
            let stream = Stream { origin: Origin::Recursion(id), accesses: Vec::new() };
            candidates.push(Candidate { stream, evidence: *evidence, decoding: None });
        }
        if let Some(root) = candidates.last_mut().filter(|root| root.evidence == *evidence) {
            root.stream.accesses.push(beginning(recording, id, cell));
        }
    }
    // One that goes row after row before any call returns only prints or fills a grid.
    candidates.retain(|it| {
        !is_sweep(
            &with_exits(recording, &it.stream.accesses).take_while(CellAccess::adds).collect_vec(),
        )
    });
    let caller = |it: &Candidate| it.stream.root().map(|root| recording.call(root).parent);
    let mut joined = Vec::new();
    for (id, siblings) in &candidates.into_iter().chunk_by(caller) {
        joined.extend(with_starter(places, id.unwrap_or(0), siblings.collect()));
    }
    joined
}

fn beginning(recording: &Recording, id: CallId, cell: Position) -> CellAccess {
    CellAccess { step: recording.call(id).first, turn: 0, cell, kind: AccessKind::Call(id) }
}

/// A recursion's stream holds only its calls, to halve its size. This puts their ends between them.
pub fn with_exits(recording: &Recording, calls: &[CellAccess]) -> impl Iterator<Item = CellAccess> {
    let (mut calls, mut exits) = (calls.iter().peekable(), Vec::<CellAccess>::new());
    iter::from_fn(move || {
        exits.pop_if(|exit| calls.peek().is_none_or(|next| exit.step < next.step)).or_else(|| {
            let &call = calls.next()?;
            if let AccessKind::Call(id) = call.kind
                && recording.call(id).exit != Exit::Never
            {
                let (step, kind) = (recording.call(id).last, AccessKind::Exit(id));
                exits.push(CellAccess { step, turn: u32::MAX, kind, ..call });
            }
            Some(call)
        })
    })
}

/// A call that is given the start, and begins a recursion at each of its neighbours, makes one search.
fn with_starter(places: &Places<'_>, id: CallId, roots: Vec<Candidate>) -> Vec<Candidate> {
    let cells = || roots.iter().filter_map(|root| Some(root.stream.accesses.first()?.cell));
    if roots.len() < 2 || !cells().all_unique() {
        return roots;
    }
    let (holder, step) = (Holder::Arguments(id), places.recording.call(id).first);
    let mut given = places
        .decodings(holder, step)
        .into_iter()
        .filter_map(|it| places.decode(&it, holder, step));
    let Some(start) = given.find(|&start| cells().all(|cell| are_neighbours(start, cell))) else {
        return roots;
    };
    let evidence = roots[0].evidence;
    let below = roots.into_iter().flat_map(|root| root.stream.accesses);
    let accesses = [beginning(places.recording, id, start)].into_iter().chain(below).collect();
    vec![Candidate {
        stream: Stream { origin: Origin::Recursion(id), accesses },
        evidence,
        decoding: None,
    }]
}

/// The calls of functions that call themselves, in this run or in their text.
fn recursive_calls(recording: &Recording) -> Vec<CallId> {
    let (written, accesses) = (self_calls(recording), &recording.accesses);
    let is_recursive = recording.functions.iter().map(|function| {
        let given = function.parameters.iter().filter(|name| !is_receiver(name)).count();
        function.is_recursive || written.contains(&(&function.name, given))
    });
    let is_recursive = is_recursive.collect_vec();
    let (mut idle_until, mut busy_until, mut seen) = (0, 0, HashSet::new());
    // One that touches nothing, such as `equals`, may run thousands of times: its first run will do.
    let matters = |&id: &CallId| {
        let Call { function, first, last, .. } = *recording.call(id);
        if first > idle_until.max(busy_until) {
            let next = accesses.get(accesses.partition_point(|access| access.step < first));
            let is_busy = seen.insert(function) || next.is_some_and(|access| access.step <= last);
            *(if is_busy { &mut busy_until } else { &mut idle_until }) = last;
        }
        first <= busy_until
    };
    let calls = 1..recording.calls.len() as CallId;
    calls.filter(|&id| is_recursive[recording.call(id).function as usize]).filter(matters).collect()
}

fn is_receiver(name: &str) -> bool {
    name == "this" || name == "self"
}

/// The name of each function whose text calls that name, and the number of arguments that it gives.
fn self_calls(recording: &Recording) -> HashSet<(&str, usize)> {
    let (code, text) = (&recording.code, |name| recording.memory.literals.text(name));
    let mut found = HashSet::new();
    for (id, statement) in (0..).zip(&code.statements) {
        let mut holders = code.holders(id).map(|holder| code.statement(holder));
        let function = holders.find(|holder| holder.kind == StatementKind::Function);
        let Some(Form::Constant(name)) = function.and_then(|it| Some(it.value.as_ref()?.form))
        else {
            continue;
        };
        let mut waiting: Vec<&Expression> = statement.value.iter().collect();
        while let Some(Expression { form, parts }) = waiting.pop() {
            let is_own = parts.first().is_some_and(|receiver| match receiver.form {
                Form::Local(name) => text(name).is_some_and(is_receiver),
                form => form == Form::Constant(Value::NULL),
            });
            if *form == Form::Call(name) && is_own {
                found.extend(text(name).map(|name| (name, parts.len() - 1)));
            }
            waiting.extend(parts);
        }
    }
    found
}
