//! Asking questions, and acting on the answers.

use std::{io, path::PathBuf};

use color_eyre::eyre::{Result, eyre};

use super::{App, Departure, Effect, Screen, Workspace};
use crate::{
    atomic::Existing,
    document::{Document, plain},
    numbers::parse_size,
    tui::{
        action::{Action, Setting},
        dialog::{Dialog, Prompt, Question},
        files::FileJob,
        notice::Notice,
    },
};

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.pause();
        let suggestion = match (question, self.document()) {
            (Question::Size, Some(Document { maze, .. })) => {
                format!("{}x{}", maze.rows(), maze.cols())
            }
            (Question::Order, _) => self
                .workspace
                .as_ref()
                .map(|workspace| workspace.search().order.to_string())
                .unwrap_or_default(),
            (Question::FileToSave, Some(document)) => document
                .path
                .as_ref()
                .map_or("maze.txt".into(), |path| path.with_extension("txt").display().to_string()),
            _ => String::new(),
        };
        self.dialog = Some(Dialog::Prompt(Prompt::new(question, suggestion)));
    }

    pub(super) fn save(&mut self) -> Option<Effect> {
        let path = self.document()?.path.clone();
        // Text saved under a picture's or a program's name would only mislead.
        if let Some(path) =
            path.filter(|path| path.extension().is_none_or(|kind| kind == "txt" || kind == "maze"))
        {
            return Some(Effect::File(FileJob::Save(path, Existing::Keep)));
        }
        self.ask(Question::FileToSave);
        None
    }

    pub(super) fn answer(&mut self, action: Action) -> Option<Effect> {
        match (self.dialog.take()?, action) {
            (Dialog::Prompt(prompt), Action::Accept) if !prompt.answer().is_empty() => {
                let (question, answer) = (prompt.question, prompt.answer().to_owned());
                // It stays until the answer is known to be good, so that a slip can be mended.
                self.dialog = Some(Dialog::Prompt(prompt));
                return self
                    .act_on(question, &answer)
                    .unwrap_or_else(|error| self.object(error.to_string()));
            }
            (Dialog::SaveFirst(_), Action::Save) => return self.save(),
            // Ctrl-C at the question is a second, and deliberate, request to quit.
            (Dialog::SaveFirst(_), Action::Yes | Action::Quit) => {
                let departure = self.departure.take().filter(|_| action == Action::Yes);
                self.workspace = None;
                return self.depart(departure.unwrap_or(Departure::Quit));
            }
            (_, Action::Quit) => return self.depart(Departure::Quit),
            (Dialog::Replace(path), Action::Yes) => {
                return Some(Effect::File(FileJob::Save(path, Existing::Replace)));
            }
            (Dialog::Replace(_), Action::No) => self.ask(Question::FileToSave),
            _ => self.departure = None,
        }
        None
    }

    fn act_on(&mut self, question: Question, answer: &str) -> Result<Option<Effect>> {
        let action = match (question, &mut self.workspace) {
            (Question::FileToOpen, _) => {
                return Ok(Some(Effect::File(FileJob::Open(answer.into(), self.reading))));
            }
            (Question::FileToSave, _) => {
                return Ok(Some(Effect::File(FileJob::Save(answer.into(), Existing::Keep))));
            }
            (Question::Size, Some(Workspace { editor, document, .. })) => {
                let (rows, cols) = parse_size(answer).map_err(|error| eyre!(error))?;
                let resized = document.maze.resized(rows, cols)?;
                editor.replace(&mut document.maze, resized);
                None
            }
            (Question::Size, None) => None,
            (Question::Step, _) => {
                let step = answer.replace([',', '_', ' '], "").parse();
                Some(Action::GoToStep(
                    step.map_err(|_| eyre!("a step is a whole number, such as 33"))?,
                ))
            }
            (Question::Order, _) => Some(Action::Set(Setting::Order(answer.parse()?))),
        };
        self.dialog = None;
        Ok(action.and_then(|action| self.update(action)))
    }

    /// Says why an answer will not do, in its prompt if that is still open.
    fn object(&mut self, error: String) -> Option<Effect> {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.error = Some(error);
        } else {
            self.departure = None;
            self.notice = Some(Notice::error(&error));
        }
        None
    }

    /// Takes the result of a [`FileJob::Open`].
    pub fn opened(&mut self, document: Result<Document>) {
        match document {
            Ok(document) => {
                self.dialog = None;
                self.depart(Departure::Open(document.into(), Screen::Run))
            }
            Err(error) => self.object(error.to_string()),
        };
    }

    /// Takes the result of a [`FileJob::Save`].
    pub fn saved(&mut self, path: PathBuf, result: io::Result<()>) -> Option<Effect> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.dialog = Some(Dialog::Replace(path));
                None
            }
            Err(error) => self.object(format!(
                "Cannot save {}: {}. The edits are still here.",
                path.display(),
                plain(&error)
            )),
            Ok(()) => {
                let document = &mut self.workspace.as_mut()?.document;
                *document = Document {
                    path: Some(path.clone()),
                    ..Document::new(path.display().to_string(), document.maze.clone())
                };
                self.notice = Some(Notice::note(format!("Saved {}.", path.display())));
                self.dialog = None;
                self.departure.take().and_then(|departure| self.depart(departure))
            }
        }
    }
}
