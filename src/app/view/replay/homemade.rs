//! A stack or a queue that a student has built: an array with an index, or linked nodes.

use std::iter;

use itertools::Itertools;

use crate::app::{
    evidence::Inquiry,
    infer::FoundSearch,
    recording::{
        Expression, Form, Kind, Memory, ObjectId, Operator, Owner, Recording, Value, Write,
    },
};

/// A chain is counted anew at each change, so one that changes more often is not listed.
const MOST_CHAIN_CHANGES: usize = 4000;

/// An entry has a row and a column, and perhaps a direction and a length.
const WIDEST_ENTRY: usize = 4;

/// A variable or a field, with the value that it begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    owner: Owner,
    key: Value,
    first: i32,
}

#[derive(Debug)]
pub enum Homemade {
    /// Several arrays may share the index, as one of rows and one of columns do.
    Slots { arrays: Vec<ObjectId>, end: Counter, head: Option<Counter> },
    /// It has its length at each step that changes that.
    Chain { head: Write, link: Value, is_stack: bool, lengths: Vec<(u32, usize)> },
}

impl Homemade {
    pub fn find(recording: &Recording, search: &FoundSearch) -> Option<Self> {
        let last = Inquiry::new(recording, search).end();
        Self::slots(recording, search, last)
            .or_else(|| Self::chain(&recording.memory, search.first, last))
    }

    fn slots(recording: &Recording, search: &FoundSearch, last: u32) -> Option<Self> {
        let (memory, maze) = (&recording.memory, &search.layout.maze);
        let steps =
            (search.first..=last).rev().unique_by(|&it| recording.statement_at(it)).collect_vec();
        // Each array that is indexed by a counter, and is longer than a side of the maze.
        let indexed = |step: u32, whole: &Expression| {
            let moment = recording.after(step);
            let pair = |it: &Expression| {
                let (Form::Index, [array, key]) = (it.form, &it.parts[..]) else { return None };
                let is_flat = key.all().any(|it| it.operator() == Some(Operator::Multiply));
                let is_row = array.form == Form::Index || is_flat;
                let array = moment.value(array)?.object().filter(|&it| {
                    let first = memory.item(it, 0, step).and_then(|it| memory.width(it, step));
                    let is_grid = first.is_some_and(|width| width > WIDEST_ENTRY);
                    !is_row && !is_grid && memory.len(it, step) > maze.rows().max(maze.cols())
                })?;
                Some((Counter::of(memory, key.all().find_map(|it| moment.last_write(it))?)?, array))
            };
            whole.all().filter_map(pair).collect_vec()
        };
        let statements =
            || steps.iter().filter_map(|&step| Some((step, recording.after(step).statement()?)));
        let written = statements()
            .flat_map(|(step, it)| it.targets.iter().flat_map(move |it| indexed(step, it)));
        let written = written.sorted_by_key(|&(_, array)| array).unique().collect_vec();
        let &(end, array) = written.first()?;
        let arrays = written.iter().filter(|it| it.0 == end).map(|it| it.1).collect();
        let mut read = statements()
            .flat_map(|(step, it)| it.value.iter().flat_map(move |it| indexed(step, it)));
        let only_rises = |it: Counter| {
            history(memory, it.owner, it.key).is_sorted_by_key(|it| it.value.number())
        };
        let head = read.find(|&(counter, other)| other == array && counter != end).map(|it| it.0);
        Some(Self::Slots {
            arrays,
            end,
            head: head.filter(|&it| only_rises(it) && only_rises(end)),
        })
    }

    /// Its head is a place that keeps moving on to the node which its last node links to.
    fn chain(memory: &Memory, first: u32, last: u32) -> Option<Self> {
        let link_between = |from: Value, to: Value, step: u32| {
            let mut fields = memory
                .entries(Owner::object(from.object()?), step)
                .filter(|_| memory.kind(from) == Some(Kind::Object));
            fields.find(|&(_, it)| it == to && to.object().is_some()).map(|(name, _)| name)
        };
        let heads = memory
            .histories()
            .filter(|it| (3..MOST_CHAIN_CHANGES).contains(&it.len()))
            .filter_map(|writes| {
                let changes = writes
                    .iter()
                    .tuple_windows()
                    .filter(|(_, new)| (first..=last).contains(&new.step));
                let (mut pops, mut pushes, mut others) = (Vec::new(), Vec::new(), 0);
                for (old, new) in changes.filter(|(old, new)| {
                    old.value.object().is_some() && new.value.object().is_some()
                }) {
                    match (
                        link_between(old.value, new.value, new.step),
                        link_between(new.value, old.value, new.step),
                    ) {
                        (Some(link), _) => pops.push(link),
                        (_, Some(link)) => pushes.push(link),
                        _ => others += 1,
                    }
                }
                // A queue's tail moves along the links too, but it always stands at the last node.
                let link = *pushes.first().or(pops.first()).filter(|_| others == 0)?;
                let leads_on =
                    writes.iter().any(|it| nodes(memory, it.value, link, it.step).nth(1).is_some());
                leads_on.then_some((pops.len() + pushes.len(), writes, link, !pushes.is_empty()))
            });
        let (_, writes, link, is_stack) = heads.max_by_key(|it| it.0)?;
        let links = memory.histories().filter(|it| it[0].key == link).flatten();
        let steps = writes
            .iter()
            .chain(links)
            .map(|it| it.step)
            .sorted()
            .dedup()
            .take(3 * MOST_CHAIN_CHANGES);
        let head = writes[0];
        let length =
            |step: u32| nodes(memory, memory.get(head.owner, head.key, step), link, step).count();
        Some(Self::Chain {
            head,
            link,
            is_stack,
            lengths: steps.map(|it| (it, length(it))).collect(),
        })
    }

    pub fn is_stack(&self) -> bool {
        match self {
            Self::Slots { head, .. } => head.is_none(),
            Self::Chain { is_stack, .. } => *is_stack,
        }
    }

    pub fn len(&self, memory: &Memory, step: u32) -> usize {
        match self {
            Self::Slots { end, head, .. } => {
                end.at(memory, step).saturating_sub(head.map_or(0, |it| it.at(memory, step)))
            }
            Self::Chain { lengths, .. } => {
                lengths[..lengths.partition_point(|it| it.0 <= step)].last().map_or(0, |it| it.1)
            }
        }
    }

    /// The entry that `rank` others will leave before, as a value from each of its arrays.
    pub fn entry(&self, memory: &Memory, rank: usize, step: u32) -> Vec<Value> {
        match self {
            Self::Slots { arrays, end, head } => {
                let slot = head.map_or(end.at(memory, step).wrapping_sub(rank + 1), |it| {
                    it.at(memory, step) + rank
                });
                arrays.iter().filter_map(|&array| memory.item(array, slot, step)).collect()
            }
            Self::Chain { head, link, .. } => {
                nodes(memory, memory.get(head.owner, head.key, step), *link, step)
                    .skip(rank)
                    .take(1)
                    .collect()
            }
        }
    }
}

fn history(memory: &Memory, owner: Owner, key: Value) -> impl Iterator<Item = &Write> + Clone {
    memory.writes_of(owner).iter().filter(move |it| it.key == key)
}

fn nodes(memory: &Memory, head: Value, link: Value, step: u32) -> impl Iterator<Item = Value> {
    let next = move |node: &Value| Some(memory.get(Owner::object(node.object()?), link, step));
    iter::successors(Some(head), next)
        .take_while(|it| it.object().is_some())
        .take(MOST_CHAIN_CHANGES)
}

impl Counter {
    /// A place is a counter if it begins at 0 or -1, and then goes up and down by one.
    fn of(memory: &Memory, Write { owner, key, .. }: Write) -> Option<Self> {
        let values: Vec<i32> = history(memory, owner, key)
            .map(|it| it.value.number())
            .dedup()
            .collect::<Option<_>>()?;
        // A field of Java is 0 before its constructor sets it.
        let first = *values.iter().take(2).min().filter(|it| (-1..=1).contains(*it))?;
        let counts = values.len() > 2
            && values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1 || pair[1] == first);
        counts.then_some(Self { owner, key, first: first.min(0) })
    }

    /// How far it has counted.
    fn at(self, memory: &Memory, step: u32) -> usize {
        memory
            .get(self.owner, self.key, step)
            .number()
            .map_or(0, |it| (it - self.first).max(0) as usize)
    }
}
