//! How a replay answers the questions of [`Track`].

use std::rc::Rc;

use super::state::Replay;
use crate::{
    app::{
        infer::SearchKind,
        model::WalkEvent,
        rules::Analysis,
        view::track::{
            Attention, Frame, Glance, Holder, Method, Naming, Program, Sentence, Step, Steps, Tone,
            Trace, Track,
        },
    },
    engine::{CellSet, Counters, EventKind, Mark, Maze, Outcome, Position, Search},
};

impl Track for Replay {
    fn maze(&self) -> &Maze {
        &self.data.maze
    }

    fn has_maze(&self) -> bool {
        self.analysis().has_maze()
    }

    fn method(&self) -> Method<'_> {
        let holder = match self.analysis().search.as_ref().map(|search| search.kind) {
            Some(SearchKind::PathStack | SearchKind::WorkStack) => Holder::Stack,
            Some(SearchKind::Frontier) if self.data.own_list.is_some() => Holder::Queue,
            Some(SearchKind::Frontier) => Holder::HiddenQueue,
            Some(SearchKind::Calls | SearchKind::Marks) | None => Holder::CallStack,
        };
        Method {
            name: "your code",
            holder,
            order: self.data.order,
            ends: self.data.ends,
            avoids_corners: false,
            forgets_dead_ends: true,
            path_mark: '●',
            closed_mark: '-',
        }
    }

    fn search(&self) -> Option<Search> {
        None
    }

    fn step(&self) -> usize {
        self.step as usize
    }

    fn total(&self) -> Option<usize> {
        Some(self.data.recording().last_step() as usize)
    }

    fn seek(&mut self, step: usize) {
        let (data, from) = (&*self.data, self.step);
        self.step = step.min(data.recording().last_step() as usize) as u32;
        let passed = data.between(from.min(self.step), from.max(self.step));
        for &WalkEvent { kind, cell, .. } in passed {
            if kind != EventKind::Try && data.maze.contains(cell) {
                self.path.put(cell, data.marks.trace(cell, self.step).mark == Some(Mark::Path));
            }
        }
    }

    fn current(&self) -> Option<Step> {
        (self.step > 0).then(|| self.data.step(self.step, self.data.main_event(self.step)))
    }

    fn past(&self) -> Steps<'_> {
        Box::new((1..=self.step).rev().map(|step| self.data.step(step, self.data.main_event(step))))
    }

    fn replay(&self) -> Steps<'static> {
        let (data, mut number, mut next) = (Rc::clone(&self.data), 0, 0);
        Box::new(std::iter::from_fn(move || {
            let due =
                |number: u32| data.events().get(next).copied().filter(|event| event.step <= number);
            if number == 0 || due(number).is_none() {
                number =
                    Some(number + 1).filter(|&number| number <= data.recording().last_step())?;
            }
            let event = due(number);
            next += usize::from(event.is_some());
            Some(data.step(number, event))
        }))
    }

    fn depth(&self) -> usize {
        self.data.depth(self.step)
    }

    fn counters(&self) -> Counters {
        self.data.marks.counters(self.step)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.total() == Some(self.step())).then(|| match self.data.ending().tone {
            Tone::Success => Outcome::Solved,
            _ => Outcome::LimitReached,
        })
    }

    fn trace(&self, cell: Position) -> Trace {
        let layout = self.data.analysis.search.as_ref().map(|search| &search.layout);
        let given = layout
            .filter(|it| !it.is_confirmed || !it.is_plain)
            .and_then(|it| it.snapshot.text_at(cell));
        // A value of several characters is shown by its first.
        let given = given.and_then(|text| text.chars().next()).filter(char::is_ascii_graphic);
        Trace { given, ..self.data.marks.trace(cell, self.step) }
    }

    fn attention(&self) -> Attention {
        let walker = self.data.walker_at(self.step);
        let elsewhere = self.event().filter(|event| Some(event.position) != walker);
        let glance = elsewhere.and_then(|event| match event.kind {
            EventKind::Try => Some((event.position, Glance::Asked)),
            EventKind::Blocked(_) => Some((event.position, Glance::Refused)),
            EventKind::Pop => Some((event.position, Glance::Left)),
            _ => None,
        });
        Attention { walker, glance }
    }

    fn new_moves(&self) -> usize {
        self.counters().visited + self.data.marks.totals.at(self.step).dead_ends
    }

    fn path_cells(&self) -> &CellSet {
        &self.path
    }

    fn path_len(&self) -> usize {
        self.data.marks.totals.at(self.step).path_len
    }

    fn frames(&self, skip: usize) -> Box<dyn Iterator<Item = Frame> + '_> {
        let is_stack = self.method().holder.is_stack();
        match &self.data.own_list {
            Some(list) => Box::new(self.data.list_frames(list, is_stack, self.step, skip)),
            None => Box::new(self.data.call_frames(self.step, skip)),
        }
    }

    fn program(&self) -> Option<Program<'_>> {
        let recording = self.data.recording();
        Some(Program {
            listings: &self.data.listings,
            running: self.current().and_then(|step| step.line),
            variables: if self.step > 0 { self.data.variables(self.step) } else { Vec::new() },
            output: recording.output_until(self.step),
            ending: (self.step == recording.last_step()).then(|| self.data.ending()),
        })
    }

    fn analysis(&self) -> Option<&Analysis> {
        Some(&self.data.analysis)
    }

    fn tell(&self, step: Step, naming: Naming) -> Sentence {
        self.data.tell(step, naming)
    }
}
