//! A variable, found by the name that the user gives it, such as `row` or `self.steps`.

use itertools::Itertools;

use super::{Act, Owner, Recording, Value};

const RECEIVERS: [&str; 2] = ["this", "self"];
/// How deep into a value a change is looked for.
const DEPTH: usize = 2;

impl Recording {
    pub fn has_variable(&self, name: &str) -> bool {
        let last = name.rsplit('.').next().unwrap_or(name);
        let keys = [name, last].map(|it| self.memory.literals.find_text(it));
        self.functions.iter().any(|it| it.parameters.iter().any(|it| it == name))
            || self.memory.histories().any(|writes| keys.contains(&Some(writes[0].key)))
    }

    /// Its value in the running call, or else among the globals, or else in the nearest caller.
    pub fn variable(&self, name: &str, step: u32) -> Option<Value> {
        let get = |owner: Owner, name: &str| {
            let value = self.memory.get(owner, self.memory.literals.find_text(name)?, step);
            Some(value).filter(|&it| it != Value::ABSENT)
        };
        let local = |call, name: &str| {
            let place = self.function_of(call).parameters.iter().position(|it| it == name);
            get(Owner::call(call), name).or(place.map(|at| self.arguments(call)[at]))
        };
        let field = |object: Value, name: &str| get(Owner::object(object.object()?), name);
        let in_call = |call| {
            local(call, name)
                .or_else(|| field(RECEIVERS.iter().find_map(|it| local(call, it))?, name))
        };
        let mut calls = self
            .callers(self.call_at(step))
            .dedup_by(|&a, &b| self.call(a).function == self.call(b).function);
        let found = (calls.next().and_then(in_call))
            .or_else(|| get(Owner::GLOBALS, name))
            .or_else(|| calls.find_map(in_call));
        found.or_else(|| {
            name.rsplit_once('.')
                .and_then(|(object, last)| field(self.variable(object, step)?, last))
        })
    }

    /// Whether `step` gives it another value, or changes what it holds.
    pub fn changes(&self, name: &str, step: u32) -> bool {
        let shown = |step: u32| Some(self.memory.describe(self.variable(name, step)?, step, DEPTH));
        let Some(now) = shown(step) else { return false };
        // A long list or a grid is not described in full.
        let object = self.variable(name, step).and_then(Value::object);
        let mut accesses = self.accesses_during(step, step).iter();
        shown(step.saturating_sub(1)) != Some(now)
            || accesses.any(|it| {
                Some(it.object) == object && !matches!(it.act, Act::Read(_) | Act::Test(_))
            })
    }
}
