//! Answers "why?" about a cell or a line of output, from the same evidence as findings.

use itertools::Itertools;

use super::Analysis;
use crate::{
    app::{
        evidence::{Concern, Inquiry, Moment},
        infer::{Board, FoundSearch, Partitions, Standing},
        recording::{Expression, Recording, SourceLine, Tested},
        words::listed,
    },
    engine::{EventKind, Position},
};

/// An answer about output names at most this many of the variables that were printed.
const MOST_VARIABLES: usize = 3;
/// This many cells have been entered by each of the moves, as a rule.
const CELLS_SAMPLED: usize = 16;

#[derive(Clone, Debug)]
pub struct Why {
    /// The line that did it, and when. There is none for a cell that was never looked at.
    pub cause: Option<(SourceLine, u32)>,
    pub is_entered: bool,
    pub message: String,
}

impl Analysis {
    /// Which line had marked a cell by step `last`, or had last turned it away.
    pub fn why_cell(&self, cell: Position, last: u32) -> Why {
        let last = last.min(self.recording.last_step());
        if let Some(board) = self.shown_board() {
            return self.placed(on_a_board(&self.recording, board, cell, last));
        }
        let asked = |search: &FoundSearch, cell: Position| {
            let inquiry = Inquiry::new(&self.recording, search);
            let last = last.min(search.last);
            entered(inquiry, cell, last).or_else(|| turned_away(inquiry, cell, last))
        };
        let answer = match (&self.among_rooms, Partitions::room_at(cell)) {
            (Some(search), Some(room)) => asked(search, room).map(|why| Why {
                message: format!("{}; the room {room} is drawn at {cell}", why.message),
                ..why
            }),
            (Some(_), None) => {
                let message = format!("{cell} stands between rooms, so ask about a room beside it");
                return Why { cause: None, is_entered: false, message };
            }
            (None, _) => self.search.as_ref().and_then(|search| asked(search, cell)),
        };
        let message = match &self.search {
            None => format!("no search was found, so nothing is known of {cell}"),
            Some(search) if !search.layout.maze.contains(cell) => {
                format!("{cell} is off the grid, and the search never looks at it")
            }
            _ if last < self.recording.last_step() => {
                format!("the search has not yet looked at {cell}")
            }
            _ => format!("the search never looks at {cell}"),
        };
        let why = answer.unwrap_or(Why { cause: None, is_entered: false, message });
        self.placed(why)
    }

    /// Where a line of the output came from. `number` counts from 0.
    pub fn why_output(&self, number: usize) -> Option<Why> {
        let recording = &self.recording;
        let start: usize = recording.output.split_inclusive('\n').take(number).map(str::len).sum();
        let line = recording.output.lines().nth(number)?;
        // Its last character tells, or else the line break of an empty line.
        let step = recording.step_printing(start + line.len().saturating_sub(1))?;
        let moment = recording.after(step);
        let printed = moment.expressions();
        let sources = printed.filter_map(|it| source_of(moment, it)).unique().take(MOST_VARIABLES);
        let sources = Some(listed(sources, "and")).filter(|it| !it.is_empty());
        let test =
            recording.governing_test(step).map(|it| format!(", as {}", recording.tell_test(it)));
        let message = format!(
            "this line prints it{}{}",
            test.unwrap_or_default(),
            sources.map_or(String::new(), |it| format!("; {it}"))
        );
        Some(self.placed(Why {
            cause: Some((recording.line_at(step), step)),
            is_entered: false,
            message,
        }))
    }

    fn placed(&self, why: Why) -> Why {
        let Some((line, _)) = why.cause else { return why };
        Why {
            message: format!("{}:{}: {}", self.recording.file_name(line), line.number, why.message),
            ..why
        }
    }
}

fn on_a_board(recording: &Recording, board: &Board, cell: Position, last: u32) -> Why {
    let told = |step: u32, is_entered: bool, what: String| {
        let because = if is_entered {
            reason(recording, recording.governing_test(step), step)
        } else {
            recording
                .last_test_at(step)
                .map_or(String::new(), |it| format!(": {}", recording.tell_test(it)))
        };
        let message = format!("this line {what}{because}");
        Why { cause: Some((recording.line_at(step), step)), is_entered, message }
    };
    let look = || board.events.iter().rfind(|it| it.cell == cell && it.step <= last);
    let held = board.content(&recording.memory, cell, last);
    match board.standing(cell, last) {
        Standing::OnBranch(it) | Standing::Kept(it) => {
            told(it.made, true, format!("puts {} at {cell}", it.new))
        }
        Standing::TakenBack(it) => {
            told(it.undone, true, format!("takes {} back from {cell}", it.new))
        }
        Standing::Given => look().map_or_else(
            || Why {
                cause: None,
                is_entered: false,
                message: format!("{cell} holds {held}, and no line has changed it"),
            },
            |it| {
                told(
                    it.step,
                    false,
                    format!("is the last to read {cell}, which holds {held} as given"),
                )
            },
        ),
    }
}

fn entered(inquiry: Inquiry<'_>, cell: Position, last: u32) -> Option<Why> {
    let Inquiry { recording, search, .. } = inquiry;
    let visit = search.walk.visits.iter().rfind(|it| it.cell == cell && it.step <= last);
    let since = visit.map_or(0, |it| it.chosen);
    let first = visit
        .and_then(|it| it.parent)
        .map_or(search.first, |it| search.walk.visits[it as usize].step);
    let events = search.walk.events.iter().filter(|it| it.cell == cell);
    let mut own = events.clone().filter(|it| (since..=last).contains(&it.step));
    // A cell may be marked just before it is put in the queue.
    let mut marks_before = events.filter(|it| it.is_mark && (first..since).contains(&it.step));
    let mark = own.clone().find(|it| it.is_mark).or_else(|| marks_before.next_back());
    let step = mark
        .or(own.find(|it| {
            matches!(it.kind, EventKind::Push | EventKind::PushAgain | EventKind::Return)
        }))?
        .step;
    let from =
        visit.and_then(|it| it.from).map_or(String::new(), |it| format!(", coming from {it}"));
    let verb = if mark.is_some() { "marks" } else { "enters" };
    let because = reason(recording, deciding(inquiry, cell, first, step), step);
    let message = format!("this line {verb} {cell}{from}{because}");
    Some(Why { cause: Some((recording.line_at(step), step)), is_entered: true, message })
}

fn turned_away(inquiry: Inquiry<'_>, cell: Position, last: u32) -> Option<Why> {
    let Inquiry { recording, search, .. } = inquiry;
    let look = search.walk.events.iter().rfind(|it| it.cell == cell && it.step <= last);
    let tested = deciding(inquiry, cell, search.first, last);
    let (line, step, what) = match (tested, look) {
        (_, Some(look)) if look.kind == EventKind::Enqueue => (
            recording.line_at(look.step),
            look.step,
            format!("keeps {cell} for later, and it is still waiting"),
        ),
        (Some(tested), _) if lets_others_in(inquiry, tested) => (
            recording.line_of(tested),
            tested.step,
            format!("is the last to test {cell}: {}", recording.tell_test(tested)),
        ),
        (Some(tested), _) => (
            recording.line_of(tested),
            tested.step,
            format!("turns {cell} away, as {}", recording.tell_test(tested)),
        ),
        (None, look) => {
            (recording.line_at(look?.step), look?.step, format!("is the last to look at {cell}"))
        }
    };
    Some(Why { cause: Some((line, step)), is_entered: false, message: format!("this line {what}") })
}

/// Whether a test came out in the same way at the first sight of a cell that was then entered.
fn lets_others_in(inquiry: Inquiry<'_>, tested: Tested) -> bool {
    let Inquiry { search, .. } = inquiry;
    let cells = search.walk.visits.iter().map(|it| it.cell).unique();
    let open = cells.filter(|&it| it != search.start && search.layout.maze.is_open(it));
    open.take(CELLS_SAMPLED).any(|cell| {
        let mut tests = inquiry.tests_about(cell, search.first, search.last);
        tests
            .find(|it| it.test() == tested.test())
            .is_some_and(|it| it.outcome() == tested.outcome())
    })
}

/// The last test about a cell that looks at values itself, and does not only ask a helper. One that
/// asks what the cell holds says more than one that asks where it is.
fn deciding(inquiry: Inquiry<'_>, cell: Position, first: u32, last: u32) -> Option<Tested> {
    let tests = || inquiry.tests_about(cell, first, last);
    let reads =
        tests().rfind(|&it| !matches!(inquiry.concern(it), Concern::Call(_) | Concern::Other));
    reads.or_else(|| tests().next_back())
}

fn reason(recording: &Recording, tested: Option<Tested>, step: u32) -> String {
    let Some(tested) = tested else { return String::new() };
    let line = recording.line_of(tested);
    let place = if line == recording.line_at(step) {
        String::new()
    } else {
        format!("on line {} ", line.number)
    };
    format!(", as {place}{}", recording.tell_test(tested))
}

/// Such as `` `steps` is 17, from line 40 ``. The counter of a printing loop says nothing.
fn source_of(moment: Moment<'_>, variable: &Expression) -> Option<String> {
    let recording = moment.recording;
    let name = recording.memory.plain(variable.name()?);
    let value = moment.value(variable).filter(|_| !["this", "self"].contains(&name.as_str()))?;
    let line = |step: u32| recording.line_at(step).number;
    let mut changes = recording.changes_during(0, moment.step);
    if let Some(change) = value.object().and_then(|id| changes.rfind(|it| it.object == id)) {
        return Some(format!("`{name}` was last changed on line {}", line(change.step)));
    }
    let set = moment.term(variable).origin().moment.step;
    let shown = recording.tell_value(value, moment.step);
    (!recording.is_loop_heading(set))
        .then(|| format!("`{name}` is {shown}, from line {}", line(set)))
}
