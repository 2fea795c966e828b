//! The judgement, for a person and for a script.

use std::fmt;

use serde::Serialize;

use super::{example, explain, pass, picture::picture};
use crate::{
    app::{
        model::{AnswerForm, Cause, Part, Task},
        report::wrapping,
        rules::{
            PrintedRun,
            output::{Diagnosis, FaultKind, Judged, Judgement, OutputFault},
        },
        transcript::{JudgeError, Transcript},
        view::scene::{Flag, Scene},
    },
    engine::{Position, Search, Solver, Timeline},
};

/// A search with more steps than this is not played to its end just for a picture.
const MOST_STEPS: usize = 1_000_000;

#[derive(Debug, Serialize)]
pub struct CheckReport {
    pub ok: bool,
    pub line: Option<usize>,
    pub cause: Option<Cause>,
    pub message: String,
    /// What is wrong and why, and then what may cause it.
    #[serde(skip)]
    paragraphs: [Vec<String>; 2],
    #[serde(skip)]
    pub moment: Option<Moment>,
}

/// Where a program goes wrong.
#[derive(Debug)]
pub struct Moment {
    /// The step of the right search that shows the fault best.
    pub step: usize,
    pub flags: Vec<(Position, Flag)>,
    pub caption: String,
    /// The program's own tries, or else its path, ready to be replayed.
    pub run: PrintedRun,
    picture: String,
}

impl CheckReport {
    pub fn new(task: Task<'_>, Judged { transcript, judgement, text }: &Judged) -> Self {
        let (search, fault, diagnosis) = match judgement {
            Judgement::Right { lacks_path, tries_only_join_up, figures } => {
                let sentences = pass::sentences(
                    task.syntax,
                    transcript,
                    *lacks_path,
                    *tries_only_join_up,
                    figures,
                );
                return Self::of(None, [sentences, Vec::new()]);
            }
            Judgement::Wrong { search, fault, diagnosis } => (*search, fault, diagnosis),
        };
        let timeline = timeline(task, search, transcript, fault.kind);
        let account = account(task, transcript, fault, &timeline);
        let advice = advice(task, search, fault.kind, diagnosis);

        let OutputFault { yours, right, .. } = *fault;
        let flags = [yours.zip(Some(Flag::YOURS)), right.zip(Some(Flag::RIGHT))];
        let flags: Vec<(Position, Flag)> = flags.into_iter().flatten().collect();
        let mut scene = Scene::of_track(&timeline);
        scene.flags.clone_from(&flags);
        let cell = yours.or(right);
        let is_try = matches!(fault.kind, FaultKind::Try(_));
        let caption = format!("{} {}", account[..account.len().min(2)].join(" "), advice[0]);
        let lines = text.lines().count();
        let line = fault.line.unwrap_or(usize::MAX).min(lines.max(1));
        let run = PrintedRun {
            text: text.clone(),
            maze: task.maze.clone(),
            search: timeline.search(),
            tries: replayed(transcript, lines),
            finding: (line, diagnosis.cause, caption.clone(), cell),
            crash: transcript.crash.as_ref().map(ToString::to_string),
        };
        let picture = picture(&scene, cell.filter(|_| !is_try).unwrap_or(scene.focus()));
        let moment = Moment { step: timeline.step(), flags, caption, run, picture };
        let report = Self::of(Some(diagnosis.cause), [account, advice]);
        Self { line: fault.line, moment: Some(moment), ..report }
    }

    fn of(cause: Option<Cause>, paragraphs: [Vec<String>; 2]) -> Self {
        let message = paragraphs.concat().join(" ");
        Self { ok: cause.is_none(), line: None, cause, message, paragraphs, moment: None }
    }
}

/// Output that cannot be judged is not right either.
impl From<JudgeError> for CheckReport {
    fn from(error: JudgeError) -> Self {
        Self::of(Some(Cause::Unknown), [vec![error.to_string()], Vec::new()])
    }
}

impl fmt::Display for CheckReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A print statement stays on one line, so that it can be copied whole.
        let fill = |sentence: &String| match sentence.split_once(example::LEAD) {
            Some((words, code)) => {
                let words = format!("{words}{}", example::LEAD.trim_end());
                format!("{}\n    {code}\n", textwrap::fill(&words, wrapping()))
            }
            None => textwrap::fill(sentence, wrapping()) + "\n",
        };
        let [account, advice] =
            self.paragraphs.each_ref().map(|it| it.iter().map(fill).collect::<String>());
        let picture =
            self.moment.as_ref().map_or(String::new(), |moment| format!("\n{}\n", moment.picture));
        write!(out, "{account}{picture}{advice}")
    }
}

/// The right search, at the step that shows the fault.
fn timeline(
    task: Task<'_>,
    mut search: Search,
    transcript: &Transcript,
    kind: FaultKind,
) -> Timeline {
    let step = match kind {
        FaultKind::Try(step) => step,
        // These faults are shown on the untouched maze, since the solved one would mislead.
        FaultKind::OtherMaze
        | FaultKind::StrayTry
        | FaultKind::GoesRound
        | FaultKind::LeavesOut => 0,
        _ if transcript.crash.is_some() => 0,
        _ => {
            // The last step looks the same either way, and is reached without the repetition.
            search.keep_dead_ends |= search.forgets_dead_ends()
                && Solver::new(task.maze, search).nth(MOST_STEPS).is_some();
            usize::MAX
        }
    };
    let mut timeline = Timeline::new(task.maze, search);
    timeline.seek(step);
    timeline
}

fn account(
    task: Task<'_>,
    transcript: &Transcript,
    fault: &OutputFault,
    timeline: &Timeline,
) -> Vec<String> {
    let place = fault.line.map_or("the end".into(), |line| format!("line {line} of the output"));
    let mut sentences = vec![format!("Wrong at {place}: {}", fault.what)];
    if let FaultKind::Try(_) = fault.kind {
        sentences.push(explain::next_try(timeline, fault.right));
    }
    if let Some(crash) = &transcript.crash {
        sentences.push(format!("The output has a crash message: {crash}"));
    }
    if transcript.is_cut_short {
        sentences
            .push("The program did not end, so the rest of its output was not awaited.".into());
    }
    if matches!(fault.kind, FaultKind::Lacks(_)) {
        sentences.extend(pass::unread(task.syntax, transcript).step_by(2));
    }
    sentences
}

fn advice(task: Task<'_>, search: Search, kind: FaultKind, diagnosis: &Diagnosis) -> Vec<String> {
    let mut sentences = vec![format!("Likely cause: {}.", diagnosis.cause)];
    sentences.extend(diagnosis.clue.clone());
    sentences.push(match kind {
        FaultKind::Lacks(_) | FaultKind::Count if task.exercise.answer.form != AnswerForm::Any => {
            example::what_is_asked(&task.exercise.answer)
        }
        FaultKind::Lacks(part)
            if matches!(part, Part::Tries | Part::Count)
                || task.exercise.answer.parts.is_empty() =>
        {
            example::how_to_print(part, task.syntax)
        }
        FaultKind::Routes => {
            "Hint: Is every path that reaches the goal counted, and only once?".into()
        }
        _ => format!("Hint: {}", diagnosis.cause.hint(search.mode)),
    });
    sentences
}

fn replayed(transcript: &Transcript, lines: usize) -> Vec<(usize, Position)> {
    let cells = if transcript.has(Part::Tries) { &transcript.tries } else { &transcript.path };
    cells.iter().filter(|at| at.line <= lines).map(|at| (at.line, at.value)).collect()
}
