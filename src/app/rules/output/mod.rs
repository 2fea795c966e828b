//! Judges what a program printed. A host feeds the output to a [`TranscriptReader`], or hands
//! all of it to [`judge_output`].

mod any_path;
mod diagnosis;
mod follow;
mod judgement;
mod length;
mod marks;
mod path;
mod reader;
mod result;
mod routes;
mod stated;
mod tries;
mod watcher;

use judgement::Ruling;
pub use judgement::{Diagnosis, FaultKind, Judgement, OutputFault};
pub use reader::{Demand, Judged, TranscriptReader, judge_output};

use crate::app::{
    model::{AnswerForm, GridMarks, Part, Task},
    transcript::{Crash, JudgeError, Transcript},
};

/// Judges a transcript. It is an error if that can be shown neither right nor wrong.
fn judge(task: Task<'_>, transcript: &Transcript) -> Result<Judgement, JudgeError> {
    let whole = judge_whole(task, transcript);
    let is_right = |it: &Result<_, _>| matches!(it, Ok(Judgement::Right { .. }));
    // A last "Press Enter" finds no input left, and takes nothing from a whole answer.
    let waits_for_enter = transcript.crash.as_ref().is_some_and(Crash::is_end_of_input);
    let has_asides =
        task.only_answer && (transcript.has(Part::Tries) || transcript.has(Part::Maze));
    if is_right(&whole) || !(waits_for_enter || has_asides) {
        return whole;
    }
    let mut answer = transcript.clone();
    answer.crash.take_if(|_| waits_for_enter);
    if has_asides {
        answer.tries.clear();
        answer.before.take_if(|_| !task.exercise.answer.parts.contains(&Part::Maze));
    }
    Some(judge_whole(Task { strict: true, ..task }, &answer)).filter(is_right).unwrap_or(whole)
}

fn judge_whole(task: Task<'_>, transcript: &Transcript) -> Result<Judgement, JudgeError> {
    match task.exercise.answer.form {
        AnswerForm::Any => judge_any_form(task, transcript),
        _ => Ok(judge_stated_form(task, transcript)),
    }
}

fn judge_stated_form(task: Task<'_>, transcript: &Transcript) -> Judgement {
    // A crash explains an answer that is missing or cut short.
    let Some(fault) = bad_ending(transcript).or_else(|| stated::judge(task, transcript).err())
    else {
        let figures = Vec::from_iter(transcript.length.map(|_| "the length"));
        return Judgement::Right { lacks_path: false, tries_only_join_up: false, figures };
    };
    let diagnosis = diagnosis::diagnose(task, task.search, transcript, None, &fault);
    Judgement::Wrong { search: task.search, fault, diagnosis }
}

fn bad_ending(transcript: &Transcript) -> Option<OutputFault> {
    let goes_on = "What was printed is right, but the program goes on.";
    let crash =
        transcript.crash.as_ref().map(|it| FaultKind::Ending.at(it.line, "The program crashed."));
    crash.or_else(|| transcript.is_cut_short.then(|| FaultKind::Ending.at(None, goes_on)))
}

fn judge_any_form(task: Task<'_>, transcript: &Transcript) -> Result<Judgement, JudgeError> {
    let unread = transcript.unread.iter().map(|unread| unread.line).min();
    let nothing_to_judge = match unread {
        _ if transcript.is_cut_short => JudgeError::NoResultInTime,
        Some(line) => JudgeError::NotUnderstood { line },
        None => JudgeError::NothingToJudge,
    };
    if !transcript.has_evidence() && !transcript.has_figure() {
        return Err(nothing_to_judge);
    }
    let (follower, wrong_try) = tries::judge(task, transcript);
    let wrong = |search, fault: OutputFault| {
        let diagnosis = diagnosis::diagnose(task, search, transcript, follower.as_ref(), &fault);
        Ok(Judgement::Wrong { search, fault, diagnosis })
    };
    // The right search, in the program's order if its tries show that.
    let search = follower.as_ref().map_or(task.search, |follower| follower.search);
    if let Some(fault) = marks::other_maze(task, transcript).or(wrong_try) {
        return wrong(search, fault);
    }

    // Tries that follow the exercise's search leave only one path that can be right.
    let is_path_fixed = follower.is_some() && task.exercise.mode().is_some();
    let shown = Task { search, any_order: task.any_order && !is_path_fixed, ..task };
    let result::Outcome { search, mut faults, figures } = result::judge(shown, transcript)?;
    if !transcript.has_evidence() && faults.is_empty() && figures.is_empty() {
        return Err(nothing_to_judge);
    }
    faults.extend(bad_ending(transcript));
    if let Some(fault) = faults.into_iter().min_by_key(|it| it.line.unwrap_or(usize::MAX)) {
        return wrong(search, fault);
    }

    let cells = Task { search, ..task }.right_path().len();
    // Where the goal is next to the start, there is nothing between them to show.
    let shows_answer = match transcript.said_solved() {
        Some(_) if cells <= 2 => true,
        _ => cells > 0 && transcript.shows_path(),
    };
    let missing = missing_part(task, transcript, cells > 0, shows_answer);
    // A right figure says whether there is a path, though `--strict` wants that in words.
    if let Some(part) = missing.filter(|_| task.strict || figures.is_empty()) {
        return wrong(search, FaultKind::Lacks(part).at(None, format!("The output lacks {part}.")));
    }
    let may_be_answer = |part: Part| figures.is_empty() || part != Part::Tries;
    let unread = transcript.unread.iter().filter(|it| may_be_answer(it.value));
    match unread.map(|it| it.line).min() {
        // What was not understood may be the very answer, and wrong.
        Some(line) if !shows_answer => Err(JudgeError::NotUnderstood { line }),
        _ => Ok(Judgement::Right {
            lacks_path: cells > 0 && !shows_answer && !is_path_fixed,
            tries_only_join_up: follower.is_none() && transcript.has(Part::Tries),
            figures,
        }),
    }
}

fn missing_part(
    task: Task<'_>,
    transcript: &Transcript,
    is_solvable: bool,
    shows_answer: bool,
) -> Option<Part> {
    let parts = &task.exercise.answer.parts;
    let shows_dead_ends = task.exercise.marks() == GridMarks::PathAndDeadEnds;
    let is_due = |part: &Part| match part {
        Part::Tries | Part::Path if task.maze.start() == task.maze.goal() => false,
        Part::Path | Part::Count => is_solvable,
        Part::Grid => is_solvable || shows_dead_ends,
        Part::Maze | Part::Tries | Part::Verdict => true,
    };
    let missing = |part: &Part| !transcript.has(*part);
    if !task.strict {
        // If there is no path, marks alone are no answer: the program must say so.
        let needs_verdict = !is_solvable && !shows_dead_ends && transcript.has(Part::Grid);
        needs_verdict.then_some(Part::Verdict).filter(missing)
    } else if !parts.is_empty() {
        parts.iter().copied().filter(is_due).find(missing)
    } else if is_solvable {
        (!shows_answer).then_some(Part::Path).filter(missing)
    } else {
        Some(Part::Verdict).filter(missing)
    }
}
