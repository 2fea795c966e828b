//! How a replay answers the questions of [`Track`].

use std::rc::Rc;

use super::{homemade::Homemade, state::Replay};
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

    fn has_grid(&self) -> bool {
        self.analysis().has_grid()
    }

    fn is_board(&self) -> bool {
        self.analysis().shown_board().is_some()
    }

    fn method(&self) -> Method<'_> {
        let holder = match self.analysis().search.as_ref().map(|search| search.kind) {
            _ if self.data.homemade.as_ref().is_some_and(Homemade::is_stack) => Holder::Stack,
            _ if self.data.homemade.is_some() => Holder::Queue,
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
        if let Some(board) = data.analysis.shown_board() {
            self.reading = data.reading(board, self.step);
            return;
        }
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
        if let Some(board) = self.analysis().shown_board() {
            let square = self.data.square(board, cell, self.step, self.reading.contains(&cell));
            return Trace { square: Some(square), ..Trace::default() };
        }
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
        if self.is_board() {
            let glance = |&cell: &Position| {
                let kind =
                    if self.data.maze.contains(cell) { Glance::Asked } else { Glance::Refused };
                (Position::new(cell.row, cell.col.max(-1)), kind)
            };
            return Attention { walker, glance: self.reading.last().map(glance) };
        }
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
        match (&self.data.own_list, &self.data.homemade) {
            (Some(list), _) => Box::new(self.data.list_frames(list, is_stack, self.step, skip)),
            (_, Some(homemade)) => Box::new(self.data.homemade_frames(homemade, self.step, skip)),
            _ => Box::new(self.data.call_frames(self.step, skip)),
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

    fn variable(&self, name: &str) -> Option<String> {
        Some(self.data.show(self.data.recording().variable(name, self.step)?, self.step, 2))
    }

    fn changes(&self, name: &str) -> bool {
        self.data.recording().changes(name, self.step)
    }

    fn analysis(&self) -> Option<&Analysis> {
        Some(&self.data.analysis)
    }

    fn tell(&self, step: Step, naming: Naming) -> Sentence {
        self.data.tell(step, naming)
    }
}
