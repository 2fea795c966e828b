//! Every cell that a depth-first run enters, under the cell that it came from.

use std::iter;

use super::rerun::Study;
use crate::{
    app::view::track::Step,
    engine::{EventKind, Position},
};

/// This many nodes take about 50 MB.
pub const MOST_NODES: usize = 1_000_000;

#[derive(Debug, Default)]
pub struct CallTree {
    /// In the order of entering, so a node's descendants follow it.
    nodes: Vec<Node>,
    /// Each step that changes the top of the stack, and the new top.
    tops: Vec<(u32, Option<u32>)>,
    steps: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    cell: Position,
    step: u32,
    parent: Option<u32>,
    /// Where its corridor begins: the highest node that leads here through first children alone.
    corridor: u32,
    /// The first node after its descendants, once it has failed.
    end: u32,
    /// How many of its descendants, or itself, lead nowhere.
    dead_ends: u32,
}

/// One row of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub first: Position,
    /// The step that enters `first`.
    pub step: usize,
    pub cells: usize,
    pub state: BranchState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchState {
    /// A corridor of the stack, which runs to its next fork or to the top.
    Live { last: Position },
    /// All that was found beyond `first`, closed.
    Failed { dead_ends: usize },
}

impl CallTree {
    pub fn covers(&self, step: usize) -> bool {
        step <= self.steps
    }

    /// The tree as it stands at `step`, from its last row up to its root.
    pub fn branches(&self, step: usize) -> impl Iterator<Item = Branch> {
        let changes = self.tops.partition_point(|&(at, _)| at as usize <= step);
        let entered = self.nodes.partition_point(|node| node.step as usize <= step) as u32;
        let top = self.tops[..changes].last().and_then(|&(_, top)| top);
        // Each fork, with the first node that is not among its failed descendants.
        let forks = iter::successors(top.map(|top| (top, entered)), |&(fork, _)| {
            let corridor = self.node(fork).corridor;
            Some((self.node(corridor).parent?, corridor))
        });
        let rooted =
            forks.flat_map(|(fork, end)| self.failed(fork + 1, end).chain([self.corridor(fork)]));
        rooted.chain(self.failed(0, if top.is_none() { entered } else { 0 }))
    }

    fn node(&self, index: u32) -> Node {
        self.nodes[index as usize]
    }

    /// The siblings from `first` up to `end`, the latest first.
    fn failed(&self, first: u32, end: u32) -> impl Iterator<Item = Branch> {
        let siblings =
            iter::successors(Some(first), |&index| (index < end).then(|| self.node(index).end));
        let siblings: Vec<u32> = siblings.filter(|&index| index < end).collect();
        siblings.into_iter().rev().map(|index| {
            let Node { cell, step, end, dead_ends, .. } = self.node(index);
            let state = BranchState::Failed { dead_ends: dead_ends as usize };
            Branch { first: cell, step: step as usize, cells: (end - index) as usize, state }
        })
    }

    fn corridor(&self, last: u32) -> Branch {
        let Node { cell, corridor, .. } = self.node(last);
        let first = self.node(corridor);
        Branch {
            first: first.cell,
            step: first.step as usize,
            cells: (last - corridor + 1) as usize,
            state: BranchState::Live { last: cell },
        }
    }
}

impl Study for CallTree {
    fn take(&mut self, Step { number, event, .. }: Step) -> bool {
        let Self { nodes, tops, .. } = self;
        let (top, next) = (tops.last().and_then(|&(_, top)| top), nodes.len() as u32);
        let step = number as u32;
        match (event.map(|event| (event.kind, event.position)), top) {
            (Some((EventKind::Push | EventKind::PushAgain, cell)), parent) => {
                let above = parent.filter(|parent| parent + 1 == next);
                let corridor = above.map_or(next, |parent| nodes[parent as usize].corridor);
                nodes.push(Node { cell, step, parent, corridor, end: u32::MAX, dead_ends: 0 });
                tops.push((step, Some(next)));
            }
            (Some((EventKind::Pop, _)), Some(top)) => {
                let node = &mut nodes[top as usize];
                (node.end, node.dead_ends) = (next, node.dead_ends.max(1));
                let Node { parent, dead_ends, .. } = *node;
                if let Some(parent) = parent {
                    nodes[parent as usize].dead_ends += dead_ends;
                }
                tops.push((step, parent));
            }
            _ => {}
        }
        self.steps = number;
        self.nodes.len() < MOST_NODES
    }
}
