//! Gathers events into a recording.

use std::{collections::HashMap, mem};

use foldhash::fast::RandomState;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::{
    Access, Act, Call, CallId, CrashKind, Ending, Exit, Index, Recording, SourceLine, Stop, Tested,
    Value,
    circle::CircleWatch,
    descriptions::Describer,
    fields::{Parsed, whole},
    heap::Heap,
    memory::{Kind, Object, Owner},
    run::{Function, RecordedSource, Site, Stray},
};

/// The events that are part of a running line.
const DOINGS: [&str; 10] =
    ["get", "test", "var", "global", "call", "return", "put", "drop", "splice", "out"];

#[derive(Debug, Default)]
pub struct Builder {
    recording: Recording,
    heap: Heap,
    /// The calls that are running, each with the site that it has reached.
    stack: Vec<(CallId, Site)>,
    functions: HashMap<(SourceLine, usize), u32, RandomState>,
    /// How many calls of each function are running.
    running: Vec<u32>,
    /// The cell that the latest step has touched.
    touched: Option<Index>,
    watch: CircleWatch,
    nesting: usize,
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

    /// How many steps, accesses, tests and writes it holds, as a measure of its memory.
    pub fn size(&self) -> usize {
        let Recording { steps, accesses, tested, .. } = &self.recording;
        steps.len() + accesses.len() + tested.len() + self.heap.memory.writes.len()
    }

    pub fn literal_bytes(&self) -> usize {
        self.heap.memory.literals.bytes
    }

    pub fn add(&mut self, name: &str, fields: &[Json]) -> Parsed<()> {
        use Json::{Array, String as Text};
        // An exception leaves the run at the line that raised it, unless it is caught.
        if DOINGS.contains(&name) {
            self.resume();
        }
        let memory = &mut self.heap.memory;
        match (name, fields) {
            ("at", [id]) => {
                let id = whole(id)?;
                let statement = self.recording.code.statements.get(id);
                let line = statement.ok_or("there is no statement with that number")?.line;
                self.begin_line((line, Some(id as u32)));
            }
            ("line", [file, line]) => self.begin_line((self.place(file, line)?, None)),
            ("test", [id, Json::Bool(outcome), operands @ ..]) => {
                self.test(id, *outcome, operands)?;
            }
            ("statement", [id, file, line, rest @ ..]) => {
                let line = self.place(file, line)?;
                let (code, memory) = (&mut self.recording.code, &mut self.heap.memory);
                Describer { code, memory, line, nesting: &mut self.nesting }.describe(id, rest)?;
            }
            ("get", [target, key]) => {
                let target = match target {
                    Text(text) => memory.literals.intern_text(text),
                    id => Value::of_object(memory.read_id(id)?),
                };
                let key = memory.read(key)?;
                self.heap.get(target, key);
            }
            ("var" | "global", [key @ Text(_), value]) => {
                let is_opaque = value.get("opaque").is_some();
                let (key, value) = (memory.read(key)?, memory.read(value)?);
                if is_opaque {
                    self.watch.hold_opaque(key);
                }
                let local = Owner::call(self.current().0);
                self.heap.write(if name == "var" { local } else { Owner::GLOBALS }, key, value);
            }
            ("call", [Text(function), file, line, Json::Object(parameters)]) => {
                self.call(function, self.place(file, line)?, parameters)?;
            }
            ("return", [] | [_]) => {
                let value = fields.first().map_or(Ok(Value::ABSENT), |it| memory.read(it))?;
                self.exit(Exit::Returned(value))?;
            }
            ("unwind", []) => self.exit(Exit::Thrown)?,
            ("put", [id, key, _]) | ("drop", [id, key]) => {
                let (id, key) = (memory.read_id(id)?, memory.read(key)?);
                let value = fields.get(2).map_or(Ok(Value::ABSENT), |it| memory.read(it))?;
                self.heap.put(id, key, value);
            }
            ("splice", [id, index, count, Array(items)]) => {
                let (id, count) = (memory.read_id(id)?, whole(count)?);
                let items = memory.read_all(items)?;
                self.watch.growth += items.len() as isize - count as isize;
                self.heap.splice(id, whole(index)?, count, &items)?;
            }
            ("new", [id, kind @ Text(_), Text(type_name), content]) => {
                if whole(id)? != memory.objects.len() + 1 {
                    return Err("objects are not numbered in order");
                }
                let kind = Kind::deserialize(kind).or(Err("the object's kind is unknown"))?;
                let content = memory.read_content(kind, content)?;
                let type_name = memory.literals.intern_text(type_name);
                self.heap.create(Object { kind, type_name }, content)?;
            }
            ("out", [Text(text)]) => {
                self.recording.output.push_str(text);
                self.recording.printed.push((self.heap.step, self.recording.output.len()));
            }
            ("source", [Text(name), Text(text)]) => {
                let text = text.replace("\r\n", "\n");
                let lines = text.split_terminator(['\n', '\r']).map(String::from).collect();
                self.recording.sources.push(RecordedSource { name: name.clone(), lines });
            }
            _ => self.remark(name, fields)?,
        }
        self.take_acts();
        Ok(())
    }

    /// Adds an event that says how the run goes, and changes nothing in the program.
    fn remark(&mut self, name: &str, fields: &[Json]) -> Parsed<()> {
        use Json::String as Text;
        match (name, fields) {
            ("note", [Text(note)]) => self.recording.notes.push(note.clone()),
            ("gap", [Text(note)]) => {
                self.recording.notes.push(note.clone());
                self.recording.has_gaps = true;
            }
            ("stray", [Text(text), file, line]) => {
                let stray = Stray {
                    step: self.heap.step,
                    text: text.clone(),
                    line: self.place(file, line)?,
                };
                self.recording.stray.get_or_insert(stray);
            }
            ("no-return", []) => self.recording.without_result.push(self.current().0),
            ("end", [_]) => self.ending = Some(Ending::Finished),
            ("crash", [kind @ Text(_), Text(text), file, line]) => {
                let kind = CrashKind::deserialize(kind).unwrap_or(CrashKind::Other);
                let line = self.place(file, line)?;
                self.ending = Some(Ending::Crashed { kind, text: text.clone(), line });
            }
            ("stop", [reason @ Text(_)]) => {
                let reason = Stop::deserialize(reason).unwrap_or(Stop::Interrupted);
                self.ending = Some(Ending::Stopped(reason));
            }
            _ => return Err("the event has an unknown name, or the wrong fields"),
        }
        Ok(())
    }

    pub fn finish(mut self, ending: Ending) -> Recording {
        let memory = self.heap.into_memory(&mut self.recording.accesses);
        Recording { memory, ending, ..self.recording }
    }

    fn place(&self, file: &Json, number: &Json) -> Parsed<SourceLine> {
        let file = whole(file)?;
        self.recording.sources.get(file).ok_or("there is no source with that number")?;
        Ok(SourceLine { file: file as u32, number: whole(number)? as u32 })
    }

    fn current(&self) -> (CallId, Site) {
        self.stack.last().copied().unwrap_or_default()
    }

    fn begin_step(&mut self) {
        let (call, site) = self.current();
        let (site, _) = self.recording.sites.insert_full(site);
        self.recording.steps.push((site as u32, call));
        (self.heap.step, self.touched) = (self.recording.last_step(), None);
    }

    /// A line that goes on after a call has returned gets another step.
    fn resume(&mut self) {
        if self.recording.steps.last().is_none_or(|&(_, call)| call != self.current().0) {
            self.begin_step();
        }
    }

    fn begin_line(&mut self, site: Site) {
        match self.stack.last_mut() {
            Some((_, reached)) => *reached = site,
            None => self.stack.push((0, site)),
        }
        self.begin_step();
        self.lines += 1;
        if self.watch.is_full() {
            let (depth, memory) = (self.stack.len(), &self.heap.memory);
            self.is_in_a_circle |= self.watch.is_circle(depth, &self.recording.code);
            self.watch.restart(depth, memory.objects.len());
        }
        self.watch.begin_line(site.1);
    }

    fn test(&mut self, id: &Json, outcome: bool, operands: &[Json]) -> Parsed<()> {
        let id = whole(id)?;
        self.recording.code.tests.get(id).ok_or("there is no test with that number")?;
        let operands = match operands {
            [] => [Value::ABSENT; 2],
            [left, right] => [self.heap.memory.read(left)?, self.heap.memory.read(right)?],
            _ => return Err("a comparison does not have two values"),
        };
        let tested = Tested::new(self.heap.step, id as u32, outcome, operands);
        self.watch.test(tested);
        self.recording.tested.push(tested);
        Ok(())
    }

    fn call(&mut self, name: &str, line: SourceLine, parameters: &Map<String, Json>) -> Parsed<()> {
        let (parent, _) = self.current();
        let arguments = self.recording.arguments.len() as u32;
        for argument in parameters.values() {
            self.recording.arguments.push(self.heap.memory.read(argument)?);
        }
        let Recording { functions, calls, .. } = &mut self.recording;
        let function = *self.functions.entry((line, parameters.len())).or_insert_with(|| {
            let parameters = parameters.keys().cloned().collect();
            functions.push(Function { name: name.into(), parameters, is_recursive: false });
            self.running.push(0);
            functions.len() as u32 - 1
        });
        functions[function as usize].is_recursive |= self.running[function as usize] > 0;
        self.running[function as usize] += 1;
        self.stack.push((calls.len() as CallId, (line, None)));
        let depth = calls[parent as usize].depth + 1;
        let (first, last, exit) = (self.heap.step + 1, u32::MAX, Exit::Never);
        calls.push(Call { function, parent, depth, first, last, exit, arguments });
        self.begin_step();
        Ok(())
    }

    fn exit(&mut self, exit: Exit) -> Parsed<()> {
        let (id, _) = self.stack.pop().filter(|&(id, _)| id > 0).ok_or("no call is running")?;
        let call = &mut self.recording.calls[id as usize];
        (call.last, call.exit) = (self.heap.step, exit);
        self.running[call.function as usize] -= 1;
        Ok(())
    }

    fn take_acts(&mut self) {
        let mut acts = mem::take(&mut self.heap.acts);
        for access in acts.drain(..) {
            if let Act::Read(index) | Act::Write(index, _) = access.act {
                if self.touched.is_some_and(|touched| touched != index) {
                    self.begin_step();
                }
                self.touched = Some(index);
                self.watch.touch(index);
            }
            self.recording.accesses.push(Access { step: self.heap.step, ..access });
        }
        self.heap.acts = acts;
    }
}
