//! Gathers events into a recording.

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use serde_json::Value as Json;

use super::{
    SourceLine,
    circle::CircleWatch,
    event::{FormatError, Parser, RecordedEvent},
    heap::Heap,
    memory::Owner,
    run::{Access, Act, Call, CallId, Ending, Exit, Function, Index, RecordedSource, Recording},
    value::Value,
};

/// A list is growing for ever once it has gained 5000 entries, and 20 for each cell touched.
const RUNAWAY_LIST: (usize, usize) = (5000, 20);

#[derive(Debug, Default)]
pub struct Builder {
    recording: Recording,
    heap: Heap,
    /// The calls that are running, each with the line that it has reached.
    stack: Vec<(CallId, SourceLine)>,
    functions: HashMap<(SourceLine, usize), u32>,
    /// How many calls of each function are running.
    running: Vec<u32>,
    /// The cell that the latest step has touched.
    touched: Option<Index>,
    cells: HashSet<Index>,
    watch: CircleWatch,
    pub lines: usize,
    pub is_in_a_circle: bool,
    pub ending: Option<Ending>,
}

impl Builder {
    pub fn new(is_python: bool) -> Self {
        let mut builder = Self { running: vec![0], ..Self::default() };
        (builder.heap.is_python, builder.recording.is_python) = (is_python, is_python);
        // Call 0 of function 0 stands for all that runs outside any call.
        builder.recording.calls.push(Call { last: u32::MAX, ..Call::default() });
        builder.recording.functions.push(Function::default());
        builder
    }

    /// How many steps, accesses and writes it holds, as a measure of its memory.
    pub fn size(&self) -> usize {
        self.recording.steps.len() + self.recording.accesses.len() + self.heap.memory.writes.len()
    }

    pub fn add(&mut self, fields: &[Json]) -> Result<(), FormatError> {
        let event = Parser { memory: &mut self.heap.memory, files: self.recording.sources.len() }
            .event(fields)?;
        // An exception leaves the run at the line that raised it, unless it is caught.
        if !matches!(
            event,
            RecordedEvent::Exit(Exit::Thrown)
                | RecordedEvent::Line(_)
                | RecordedEvent::Source { .. }
                | RecordedEvent::End(_)
                | RecordedEvent::New { .. }
        ) {
            self.resume();
        }
        match event {
            RecordedEvent::Source { name, text } => {
                let lines = text
                    .replace("\r\n", "\n")
                    .split_terminator(['\n', '\r'])
                    .map(String::from)
                    .collect();
                self.recording.sources.push(RecordedSource { name: name.into(), lines });
            }
            RecordedEvent::Line(line) => self.begin_line(line),
            RecordedEvent::Call { name, line, parameters, arguments } => {
                self.call(name, line, &parameters, arguments);
            }
            RecordedEvent::Exit(exit) => self.exit(exit)?,
            RecordedEvent::Local(name, value) => {
                self.assign(Owner::call(self.current().0), name, value);
            }
            RecordedEvent::Global(name, value) => self.assign(Owner::GLOBALS, name, value),
            RecordedEvent::New { kind, type_name, content } => {
                self.heap.create(kind, type_name, content)?;
            }
            RecordedEvent::Get(target, key) => self.heap.get(target, key),
            RecordedEvent::Put(id, key, value) => {
                self.watch.assign(key, value);
                self.heap.put(id, key, value);
            }
            RecordedEvent::Splice { list, index, count, items } => {
                self.watch.growth += items.len() as isize - count as isize;
                self.heap.splice(list, index, count, &items)?;
            }
            RecordedEvent::Out(text) => {
                self.recording.output.push_str(text);
                self.recording.printed.push((self.heap.step, self.recording.output.len()));
            }
            RecordedEvent::End(ending) => self.ending = Some(ending),
        }
        self.take_acts();
        Ok(())
    }

    pub fn finish(mut self, ending: Ending) -> Recording {
        self.heap.memory.seal();
        Recording { memory: self.heap.memory, ending, ..self.recording }
    }

    fn current(&self) -> (CallId, SourceLine) {
        self.stack.last().copied().unwrap_or_default()
    }

    fn begin_step(&mut self) {
        let (call, line) = self.current();
        let (line, _) = self.recording.lines.insert_full(line);
        self.recording.steps.push((line as u32, call));
        (self.heap.step, self.touched) = (self.recording.last_step(), None);
    }

    /// A line that goes on after a call has returned gets another step.
    fn resume(&mut self) {
        if self.recording.steps.last().is_none_or(|&(_, call)| call != self.current().0) {
            self.begin_step();
        }
    }

    fn begin_line(&mut self, line: SourceLine) {
        match self.stack.last_mut() {
            Some((_, reached)) => *reached = line,
            None => self.stack.push((0, line)),
        }
        self.begin_step();
        self.lines += 1;
        let (entries, per_cell) = RUNAWAY_LIST;
        let is_runaway = !self.cells.is_empty()
            && self.heap.most_regrowth > entries.max(per_cell * self.cells.len());
        self.is_in_a_circle |= is_runaway;
        if self.watch.is_full() {
            let (depth, memory) = (self.stack.len(), &self.heap.memory);
            self.is_in_a_circle |= self.watch.is_circle(
                depth,
                |line| self.recording.text_of(line),
                |name| memory.plain(name),
            );
            self.watch.restart(depth, memory.objects.len());
        }
        self.watch.begin_line(line);
    }

    fn call(&mut self, name: &str, line: SourceLine, parameters: &[&str], arguments: Vec<Value>) {
        let (parent, _) = self.current();
        let first_argument = self.recording.arguments.len() as u32;
        let Recording { functions, calls, .. } = &mut self.recording;
        let function = *self.functions.entry((line, parameters.len())).or_insert_with(|| {
            functions.push(Function {
                name: name.into(),
                parameters: parameters.iter().map(ToString::to_string).collect(),
                is_recursive: false,
            });
            self.running.push(0);
            functions.len() as u32 - 1
        });
        functions[function as usize].is_recursive |= self.running[function as usize] > 0;
        self.running[function as usize] += 1;
        self.stack.push((calls.len() as CallId, line));
        let (depth, first) = (calls[parent as usize].depth + 1, self.heap.step + 1);
        calls.push(Call {
            function,
            parent,
            depth,
            first,
            last: u32::MAX,
            exit: Exit::Never,
            arguments: first_argument,
        });
        self.begin_step();

        self.recording.arguments.extend(arguments);
    }

    fn exit(&mut self, exit: Exit) -> Result<(), FormatError> {
        let (id, _) = self.stack.pop().filter(|&(id, _)| id > 0).ok_or("no call is running")?;
        let call = &mut self.recording.calls[id as usize];
        (call.last, call.exit) = (self.heap.step, exit);
        self.running[call.function as usize] -= 1;
        Ok(())
    }

    fn assign(&mut self, owner: Owner, name: Value, value: Value) {
        self.watch.assign(name, value);
        self.heap.write(owner, name, value);
    }

    fn take_acts(&mut self) {
        let mut acts = mem::take(&mut self.heap.acts);
        for access in acts.drain(..) {
            if let Act::Read(index) | Act::Write(index, _) = access.act {
                if self.touched.is_some_and(|touched| touched != index) {
                    self.begin_step();
                }
                self.touched = Some(index);
                self.cells.insert(index);
                self.watch.touch(index);
            }
            self.recording.accesses.push(Access { step: self.heap.step, ..access });
        }
        self.heap.acts = acts;
    }
}
