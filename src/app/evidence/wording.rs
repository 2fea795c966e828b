//! A test, and the values that decided it, in words.

use crate::app::{
    recording::{Recording, Tested, Value},
    words::beginning,
};

/// A longer test or value is cut short, so that a message fits on a few lines.
const LONGEST_QUOTE: usize = 48;

impl Recording {
    /// Such as ``"`row < 9` is false (it compares 9 with 9)"``.
    pub fn tell_test(&self, tested: Tested) -> String {
        let test = self.code.test(tested.test());
        let [left, right] = tested.operands.map(|value| self.tell_value(value, tested.step));
        let values = match test.expression.operator() {
            _ if tested.operands[0] == Value::ABSENT => String::new(),
            Some(operator) if operator.is_membership() => format!(" (it looks for {left})"),
            _ => format!(" (it compares {left} with {right})"),
        };
        format!("`{}` is {}{values}", beginning(&test.text, LONGEST_QUOTE), tested.outcome())
    }

    pub fn tell_value(&self, value: Value, step: u32) -> String {
        beginning(&self.memory.describe(value, step, 1), LONGEST_QUOTE)
    }
}
