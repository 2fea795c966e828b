//! What a rule returns, and the line that it rests on.

use crate::{
    app::{
        model::Cause,
        recording::{Recording, SourceLine, Tested},
    },
    engine::Position,
};

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    pub line: SourceLine,
    pub step: u32,
    pub cell: Option<Position>,
    /// What is wrong, in plain words. It never says how to mend the program.
    pub what: String,
    /// What the line has to do with that. It may be empty.
    pub because: String,
    /// If not, this is only a hint.
    pub is_proved: bool,
    /// Whether the line is a test whose values decided the matter.
    pub is_decided_there: bool,
}

impl Finding {
    /// What is wrong, and what the line has to do with that.
    pub fn sentence(&self) -> String {
        let joint = if self.because.is_empty() { "" } else { "; " };
        format!("{}{joint}{}", self.what, self.because)
    }

    #[must_use]
    pub fn proved_if(self, is_proved: bool) -> Self {
        Self { is_proved, ..self }
    }

    /// Makes a hint of it, since the puzzle has a rule of its own on this `line`.
    #[must_use]
    pub fn unless_allowed_by(self, line: SourceLine) -> Self {
        let what = format!("unless your rule on line {} allows it, {}", line.number, self.what);
        Self { what, is_proved: false, ..self }
    }
}

/// The line that a fault was followed back to, and the step at which to show it.
#[derive(Clone, Debug)]
pub struct Blame {
    pub step: u32,
    pub line: SourceLine,
    /// A clause such as `this line makes the move`.
    pub because: String,
    pub is_decided_there: bool,
}

impl Blame {
    pub fn new(step: u32, line: SourceLine, because: impl Into<String>) -> Self {
        Self { step, line, because: because.into(), is_decided_there: false }
    }

    /// Makes a proved finding. `what` is the clause that says what is wrong.
    pub fn explains(self, cause: Cause, cell: impl Into<Option<Position>>, what: &str) -> Finding {
        let (Self { step, line, because, is_decided_there }, cell) = (self, cell.into());
        Finding {
            cause,
            line,
            step,
            cell,
            what: what.into(),
            because,
            is_proved: true,
            is_decided_there,
        }
    }

    /// Puts another clause before its own.
    pub fn after(self, clause: &str) -> Self {
        Self { because: format!("{clause}, and {}", self.because), ..self }
    }
}

impl Recording {
    pub(super) fn blame(&self, step: u32, because: impl Into<String>) -> Blame {
        Blame::new(step, self.line_at(step), because)
    }

    /// `effect` is a clause such as `it is turned away`.
    pub(super) fn blame_test(&self, tested: Tested, effect: &str) -> Blame {
        let because = format!("{effect} as {}", self.tell_test(tested));
        Blame { is_decided_there: true, ..Blame::new(tested.step, self.line_of(tested), because) }
    }
}
