//! A program's calls, its own stack or queue, and its variables, at one step.

use indexmap::IndexMap;
use itertools::Itertools;

use super::{
    homemade::Homemade,
    state::{OwnList, ReplayData},
};
use crate::app::{
    infer::Partitions,
    recording::{CallId, Exit, Kind, Owner, Value},
    view::track::Frame,
};
use crate::engine::Position;

const RECEIVERS: [&str; 2] = ["this", "self"];
/// More than any pane shows.
const MOST_VARIABLES: usize = 40;

impl ReplayData {
    pub fn call_frames(&self, step: u32, skip: usize) -> impl Iterator<Item = Frame> {
        let recording = self.recording();
        recording.callers(recording.call_at(step)).skip(skip).map(move |id| {
            let (call, function) = (recording.call(id), recording.function_of(id));
            let arguments = self.parameters(id).filter(|(name, _)| !RECEIVERS.contains(name));
            let arguments = arguments.map(|(name, value)| self.argument(name, value, call.first));
            let result = self.result(id, step).map(|result| format!("→ {result}"));
            Frame {
                number: call.depth as usize,
                cell: self.call_cells.get(&id).copied(),
                function: function.name.clone(),
                arguments: format!("({})", arguments.format(", ")),
                attempts: Vec::new(),
                detail: result.unwrap_or_default(),
            }
        })
    }

    /// A call's parameters, each with its argument.
    fn parameters(&self, id: CallId) -> impl Iterator<Item = (&str, Value)> {
        let names = self.recording().function_of(id).parameters.iter().map(String::as_str);
        names.zip(self.recording().arguments(id).iter().copied())
    }

    /// An argument as the stack shows it. A long value is shown as its parameter's name instead.
    fn argument(&self, name: &str, value: Value, step: u32) -> String {
        let memory = &self.recording().memory;
        let parts = memory.parts(value, step, 3);
        let is_pair = parts.len() == 2;
        let is_numeric = parts.iter().all(|part| part.number().is_some());
        let text = match memory.kind(value) {
            Some(Kind::Object) if is_pair => {
                format!("({}, {})", memory.plain(parts[0]), memory.plain(parts[1]))
            }
            Some(Kind::List) if is_pair && is_numeric => memory.describe(value, step, 1),
            Some(_) => return name.into(),
            None => memory.describe(value, step, 1),
        };
        if text.chars().count() > 10 { name.into() } else { text }
    }

    /// What a call gives back, if it ends at `step`.
    pub fn result(&self, id: CallId, step: u32) -> Option<String> {
        let call = self.recording().call(id);
        match call.exit {
            _ if call.last != step => None,
            Exit::Returned(Value::ABSENT) => Some("nothing".into()),
            Exit::Returned(value) => Some(self.show(value, step, 1)),
            Exit::Thrown => Some("an exception".into()),
            Exit::Never => None,
        }
    }

    pub fn list_frames(
        &self,
        list: &OwnList,
        is_stack: bool,
        step: u32,
        skip: usize,
    ) -> impl Iterator<Item = Frame> {
        let memory = &self.recording().memory;
        let length = memory.len(list.object, step);
        (skip..length).filter_map(move |rank| {
            let index = if list.leaves_at_end { length - 1 - rank } else { rank };
            let item = memory.item(list.object, index, step)?;
            let (cell, text) = (list.cells.get(&item).copied(), self.show(item, step, 2));
            let arguments = cell.map_or_else(String::new, |cell| cell.to_string());
            let detail = if text == arguments { String::new() } else { text };
            let number = if is_stack { length - rank } else { rank + 1 };
            Some(Frame { number, cell, arguments, detail, ..Frame::default() })
        })
    }

    pub fn homemade_frames(
        &self,
        homemade: &Homemade,
        step: u32,
        skip: usize,
    ) -> impl Iterator<Item = Frame> {
        let (moment, memory) = (self.recording().after(step), &self.recording().memory);
        let length = homemade.len(memory, step);
        (skip..length).map(move |rank| {
            let values = homemade.entry(memory, rank, step);
            let pair = values
                .iter()
                .filter_map(|it| it.number())
                .next_tuple()
                .map(|(row, col)| Position::new(row, col));
            let cell = pair
                .or_else(|| moment.position_in(*values.first()?))
                .zip(self.analysis.search.as_ref());
            let cell = cell.map(|(cell, search)| search.turned(cell));
            let cell = cell.map(|it| {
                if self.analysis.among_rooms.is_some() { Partitions::cell_of(it) } else { it }
            });
            let shown = || values.iter().map(|&it| self.show(it, step, 1)).join(", ");
            let number = if homemade.is_stack() { length - rank } else { rank + 1 };
            Frame {
                number,
                cell,
                arguments: cell.map_or_else(shown, |it| it.to_string()),
                ..Frame::default()
            }
        })
    }

    /// The running call's variables, then the fields of `this` or `self`, and then the globals.
    pub fn variables(&self, step: u32) -> Vec<(String, String)> {
        let (recording, memory) = (self.recording(), &self.recording().memory);
        let call = recording.call_at(step);
        let entries = |owner: Owner| {
            let entries = memory.entries(owner, step).take(MOST_VARIABLES);
            entries.map(|(name, value)| (memory.plain(name), value))
        };
        // A parameter that has been assigned to keeps its place, and shows its new value.
        let parameters = self.parameters(call).map(|(name, value)| (name.into(), value));
        let mut own: IndexMap<_, _> = parameters.chain(entries(Owner::call(call))).collect();
        let receiver = RECEIVERS.iter().find_map(|&name| own.shift_remove_entry(name));
        // Numbers and letters change from line to line, and take little room.
        own.sort_by_key(|_, value| value.object().is_some());
        let mut variables = Vec::from_iter(own);
        if let Some((receiver, Some(id))) = receiver.map(|(name, value)| (name, value.object())) {
            let fields = entries(Owner::object(id));
            variables.extend(fields.map(|(name, value)| (format!("{receiver}.{name}"), value)));
        }
        let shown = variables.into_iter().chain(entries(Owner::GLOBALS)).take(MOST_VARIABLES);
        shown.map(|(name, value)| (name, self.show(value, step, 2))).collect()
    }

    /// A value as the program's language would write it.
    pub fn show(&self, value: Value, step: u32, depth: usize) -> String {
        match value {
            Value::TRUE if self.recording().is_python => "True".into(),
            Value::FALSE if self.recording().is_python => "False".into(),
            Value::NULL if self.recording().is_python => "None".into(),
            _ => self.recording().memory.describe(value, step, depth),
        }
    }
}
