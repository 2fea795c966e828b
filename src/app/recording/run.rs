//! What a program did, step by step.

use std::iter;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::Deserialize;

use super::{Code, Memory, ObjectId, StatementId, TestId, Value};
use crate::engine::Position;

/// A step is a line. A line that calls, or that touches several cells, has a step for each.
#[derive(Debug, Default)]
pub struct Recording {
    /// Whether a negative index counts from the end.
    pub is_python: bool,
    pub sources: Vec<RecordedSource>,
    pub code: Code,
    /// Step 1 comes first. Each has its place in `sites`, and its call.
    pub(super) steps: Vec<(u32, CallId)>,
    pub(super) sites: IndexSet<Site, RandomState>,
    /// In the order that they begin. The first stands for all that lies outside any call.
    pub calls: Vec<Call>,
    pub functions: Vec<Function>,
    pub(super) arguments: Vec<Value>,
    pub accesses: Vec<Access>,
    pub tested: Vec<Tested>,
    pub memory: Memory,
    pub output: String,
    /// Each step that prints, and how long the output then is.
    pub(super) printed: Vec<(u32, usize)>,
    pub ending: Ending,
    /// What the recorder says that it could not record.
    pub notes: Vec<String>,
    /// Whether it lacks some of what the program read and wrote.
    pub has_gaps: bool,
    /// The calls that run off the end of a function that should give a value.
    pub without_result: Vec<CallId>,
    pub stray: Option<Stray>,
}

/// The first index that is out of range, in a language that goes on regardless.
#[derive(Debug)]
pub struct Stray {
    pub step: u32,
    pub text: String,
    pub line: SourceLine,
}

/// A line, and the statement on it if that is described.
pub(super) type Site = (SourceLine, Option<StatementId>);

/// One run of a test.
#[derive(Clone, Copy, Debug)]
pub struct Tested {
    pub step: u32,
    /// The test's number, with its outcome in the lowest bit. A long run has millions of these.
    test_and_outcome: u32,
    /// What a comparison compared. Any other test has `ABSENT` for both.
    pub operands: [Value; 2],
}

impl Tested {
    pub(super) fn new(step: u32, test: TestId, outcome: bool, operands: [Value; 2]) -> Self {
        Self { step, test_and_outcome: test << 1 | u32::from(outcome), operands }
    }

    pub fn test(self) -> TestId {
        self.test_and_outcome >> 1
    }

    pub fn outcome(self) -> bool {
        self.test_and_outcome & 1 == 1
    }
}

#[derive(Debug)]
pub struct RecordedSource {
    pub name: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    pub file: u32,
    /// From 1.
    pub number: u32,
}

impl SourceLine {
    pub fn index(self) -> usize {
        (self.number as usize).saturating_sub(1)
    }
}

#[derive(Debug, Default)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// Whether it is ever called while it is running.
    pub is_recursive: bool,
}

pub type CallId = u32;

#[derive(Clone, Copy, Debug, Default)]
pub struct Call {
    pub function: u32,
    pub parent: CallId,
    pub depth: u32,
    /// Its first step and its last.
    pub first: u32,
    pub last: u32,
    pub exit: Exit,
    pub(super) arguments: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    /// The recording ends before the call does.
    #[default]
    Never,
    Thrown,
    /// The value is `ABSENT` if the call returns nothing.
    Returned(Value),
}

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub step: u32,
    pub object: ObjectId,
    pub act: Act,
}

#[derive(Clone, Copy, Debug)]
pub enum Act {
    /// A read of a grid's cell, as in `maze[r][c]`.
    Read(Index),
    Write(Index, Value),
    /// A lookup of a key in a map or a set, or of an element in a list.
    Test(Value),
    /// A key of a map or a set, or a field, and its value.
    Put(Value, Value),
    Add(Value),
    Remove(Value),
}

/// Two indices as the program gave them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Index([i16; 2]);

impl Index {
    /// Stands for the second index when the first was out of range, so that it was never read.
    pub const UNKNOWN: i32 = i16::MIN as i32;

    pub(super) fn new(first: i32, second: i32) -> Self {
        Self([first, second].map(|index| index.clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }

    pub fn position(self) -> Position {
        Position::new(self.0[0].into(), self.0[1].into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Finished,
    Crashed {
        kind: CrashKind,
        text: String,
        line: SourceLine,
    },
    Stopped(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CrashKind {
    Index,
    Overflow,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Limit,
    Circle,
    Interrupted,
}

impl Recording {
    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32
    }

    /// The site and the call of a step, or of the nearest one that there is.
    fn moment(&self, step: u32) -> (Site, CallId) {
        let step = self.steps.get(step.min(self.last_step()).saturating_sub(1) as usize);
        step.map_or_else(Default::default, |&(site, call)| (self.sites[site as usize], call))
    }

    pub fn line_at(&self, step: u32) -> SourceLine {
        self.moment(step).0.0
    }

    pub fn statement_at(&self, step: u32) -> Option<StatementId> {
        self.moment(step).0.1
    }

    pub fn accesses_during(&self, first: u32, last: u32) -> &[Access] {
        let rest = &self.accesses[self.accesses.partition_point(|access| access.step < first)..];
        &rest[..rest.partition_point(|access| access.step <= last)]
    }

    /// The step that prints the byte of the output at `offset`.
    pub fn step_printing(&self, offset: usize) -> Option<u32> {
        Some(self.printed.get(self.printed.partition_point(|&(_, length)| length <= offset))?.0)
    }

    /// The tests that run from step `first` to step `last`.
    pub fn tested_during(&self, first: u32, last: u32) -> &[Tested] {
        let rest = &self.tested[self.tested.partition_point(|tested| tested.step < first)..];
        &rest[..rest.partition_point(|tested| tested.step <= last)]
    }

    pub fn call_at(&self, step: u32) -> CallId {
        self.moment(step).1
    }

    /// How many calls are running at a step.
    pub fn depth_at(&self, step: u32) -> u32 {
        self.call(self.call_at(step)).depth
    }

    pub fn call(&self, id: CallId) -> &Call {
        &self.calls[id as usize]
    }

    pub fn function_of(&self, id: CallId) -> &Function {
        &self.functions[self.call(id).function as usize]
    }

    pub fn arguments(&self, id: CallId) -> &[Value] {
        &self.arguments[self.call(id).arguments as usize..][..self.function_of(id).parameters.len()]
    }

    /// A call and its callers, without the one that stands for the outside.
    pub fn callers(&self, id: CallId) -> impl Iterator<Item = CallId> {
        iter::successors(Some(id), |&id| Some(self.call(id).parent)).take_while(|&id| id > 0)
    }

    /// The innermost call that runs from one step to the other.
    pub fn call_spanning(&self, first: u32, last: u32) -> CallId {
        self.callers(self.call_at(last)).find(|&id| self.call(id).first <= first).unwrap_or(0)
    }

    /// Whether a call returns true, or a list with something in it.
    pub fn succeeds(&self, id: CallId) -> bool {
        let Call { exit: Exit::Returned(result), last, .. } = *self.call(id) else { return false };
        result == Value::TRUE || result.object().is_some_and(|list| self.memory.len(list, last) > 0)
    }

    /// The line that makes a call.
    pub fn call_site(&self, id: CallId) -> SourceLine {
        self.line_at(self.call(id).first.saturating_sub(1))
    }

    pub fn output_until(&self, step: u32) -> &str {
        let prints = &self.printed[..self.printed.partition_point(|&(at, _)| at <= step)];
        &self.output[..prints.last().map_or(0, |&(_, length)| length)]
    }

    pub fn file_name(&self, line: SourceLine) -> &str {
        self.sources.get(line.file as usize).map_or("", |source| &source.name)
    }

    /// A line's text, without its indent.
    pub fn text_of(&self, line: SourceLine) -> &str {
        let text =
            self.sources.get(line.file as usize).and_then(|source| source.lines.get(line.index()));
        text.map_or("", |text| text.trim())
    }
}
