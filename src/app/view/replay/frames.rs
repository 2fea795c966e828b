//! A program's calls, its own stack or queue, and its variables, at one step.

use super::state::{OwnList, ReplayData};
use crate::app::{
    recording::{CallId, Exit, Kind, Owner, Value},
    view::track::Frame,
};

const RECEIVERS: [&str; 2] = ["this", "self"];
/// More than any pane shows.
const MOST_VARIABLES: usize = 40;

impl ReplayData {
    pub fn call_frames(&self, step: u32, skip: usize) -> impl Iterator<Item = Frame> {
        let recording = self.recording();
        recording.callers(recording.call_at(step)).skip(skip).map(move |id| {
            let (call, function) = (recording.call(id), recording.function_of(id));
            let arguments = self.parameters(id).filter(|(name, _)| !RECEIVERS.contains(name));
            let arguments: Vec<String> =
                arguments.map(|(name, value)| self.argument(name, value, call.first)).collect();
            Frame {
                number: call.depth as usize,
                cell: self.call_cells.get(&id).copied(),
                function: function.name.clone(),
                arguments: format!("({})", arguments.join(", ")),
                attempts: Vec::new(),
                detail: self
                    .result(id, step)
                    .map_or_else(String::new, |result| format!("→ {result}")),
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
        let text = match memory.kind(value) {
            Some(Kind::Object) if parts.len() == 2 => format!(
                "({})",
                parts.iter().map(|&part| memory.plain(part)).collect::<Vec<_>>().join(", ")
            ),
            Some(Kind::List)
                if parts.len() == 2 && parts.iter().all(|part| part.number().is_some()) =>
            {
                memory.describe(value, step, 1)
            }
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
            Some(Frame {
                number: if is_stack { length - rank } else { rank + 1 },
                cell,
                function: String::new(),
                arguments,
                attempts: Vec::new(),
                detail,
            })
        })
    }

    /// The running call's variables, then the fields of `this` or `self`, and then the globals.
    pub fn variables(&self, step: u32) -> Vec<(String, String)> {
        let (recording, memory) = (self.recording(), &self.recording().memory);
        let call = recording.call_at(step);
        let entries = |owner: Owner| {
            memory
                .entries(owner, step)
                .take(MOST_VARIABLES)
                .map(|(name, value)| (memory.plain(name), value))
        };
        let mut variables: Vec<(String, Value)> =
            self.parameters(call).map(|(name, value)| (name.into(), value)).collect();
        for (name, value) in entries(Owner::call(call)) {
            match variables.iter_mut().find(|(known, _)| *known == name) {
                Some((_, argument)) => *argument = value,
                None => variables.push((name, value)),
            }
        }
        // Numbers and letters change from line to line, and take little room.
        variables.sort_by_key(|(_, value)| value.object().is_some());
        let receiver = variables
            .iter()
            .position(|(name, _)| RECEIVERS.contains(&name.as_str()))
            .map(|place| variables.remove(place));
        if let Some((receiver, Some(id))) = receiver.map(|(name, value)| (name, value.object())) {
            variables.extend(
                entries(Owner::object(id))
                    .map(|(name, value)| (format!("{receiver}.{name}"), value)),
            );
        }
        variables.extend(entries(Owner::GLOBALS));
        variables
            .into_iter()
            .take(MOST_VARIABLES)
            .map(|(name, value)| (name, self.show(value, step, 2)))
            .collect()
    }

    /// A value as the program's language would write it.
    fn show(&self, value: Value, step: u32, depth: usize) -> String {
        match value {
            Value::TRUE if self.recording().is_python => "True".into(),
            Value::FALSE if self.recording().is_python => "False".into(),
            Value::NULL if self.recording().is_python => "None".into(),
            _ => self.recording().memory.describe(value, step, depth),
        }
    }
}
