//! Asking questions, and acting on the answers.

use std::error::Error;

use super::{App, Departure, Effect, Screen};
use crate::app::{
    model::{Document, FileName, Source},
    recording::is_recording,
    ui::{
        action::{Action, Setting},
        dialog::{Dialog, Prompt, Question},
        host::Host,
        notice::Notice,
    },
    words::parse_size,
};

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.pause();
        let suggestion = match (question, self.document()) {
            (Question::Size, Some(Document { maze, .. })) => {
                format!("{}x{}", maze.rows(), maze.cols())
            }
            (Question::Order, _) => {
                self.search().map(|it| it.order.to_string()).unwrap_or_default()
            }
            (Question::FileToSave, Some(document)) => document.text_file().0,
            (Question::WhichMaze, _) => "1".into(),
            _ => String::new(),
        };
        self.dialog = Some(Dialog::Prompt(Prompt::new(question, suggestion)));
    }

    pub(super) fn answer(&mut self, action: Action) -> Option<Effect> {
        match (self.dialog.take()?, action) {
            (Dialog::Prompt(prompt), Action::Accept) if !prompt.answer().is_empty() => {
                let (question, answer) = (prompt.question, prompt.answer());
                // The prompt stays open until the answer is known to be good, so that a slip can be
                // mended.
                self.dialog = Some(Dialog::Prompt(prompt));
                return self
                    .act_on(question, &answer)
                    .unwrap_or_else(|error| self.reject(error.to_string()));
            }
            (Dialog::SaveFirst(_), Action::SaveFirst) => return self.save(),
            // The edits stay in the app, so that the host rescues them as it does after a signal.
            (Dialog::SaveFirst(_), Action::Quit) => return Some(Effect::Quit),
            (Dialog::SaveFirst(_), Action::Yes) => {
                let departure = self.departure.take();
                (self.screen, self.workspace) = (Screen::Selector, None);
                return self.depart(departure.unwrap_or(Departure::Quit));
            }
            (_, Action::Quit) => return self.depart(Departure::Quit),
            (Dialog::Replace(file), Action::Yes) => return self.save_as(file, true),
            (Dialog::Replace(_), Action::No) => self.ask(Question::FileToSave),
            _ => self.departure = None,
        }
        None
    }

    fn act_on(
        &mut self,
        question: Question,
        answer: &str,
    ) -> Result<Option<Effect>, Box<dyn Error>> {
        let action = match (question, self.workspace.as_mut()) {
            (Question::FileToOpen, _) => return Ok(Some(Effect::Open(FileName(answer.into())))),
            (Question::FileToSave, _) => return Ok(self.save_as(FileName(answer.into()), false)),
            (Question::Size, Some(workspace)) => {
                let (rows, cols) = parse_size(answer)?;
                workspace.replace_maze(workspace.document.maze.resized(rows, cols)?);
                None
            }
            (Question::WhichMaze, _) => {
                self.pick_maze(answer.parse().map_err(|_| "a maze's number is 1 or more")?)?;
                return Ok(None);
            }
            (Question::Variable, Some(workspace)) => {
                workspace.run.toggle_watch(answer)?;
                None
            }
            (Question::Size | Question::Variable, None) => None,
            (Question::Step, _) => {
                let step = answer.replace([',', '_', ' '], "").parse();
                Some(Action::GoToStep(step.map_err(|_| "a step is a whole number, such as 33")?))
            }
            (Question::Order, _) => Some(Action::Set(Setting::Order(answer.parse()?))),
        };
        self.dialog = None;
        Ok(action.and_then(|action| self.update(action)))
    }

    /// Says why an answer will not do, in its prompt if that is still open.
    pub(super) fn reject(&mut self, error: String) -> Option<Effect> {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog {
            prompt.error = Some(error);
        } else {
            self.departure = None;
            self.notice = Some(Notice::error(&error));
        }
        None
    }

    pub(super) fn opened(&mut self, source: Result<Source, String>) {
        // A terminal has asked for the path, and keeps its prompt in case of a slip.
        if self.host == Host::Browser {
            self.close_overlays();
        }
        self.is_pasting_into_editor = false;
        let opened = source.and_then(|source| {
            if is_recording(&source.bytes) {
                self.replay(&source).map_err(|error| format!("{}: {error}", source.name))
            } else {
                self.open_or_ask(&source).map_err(|error| self.host.refusal(&error))
            }
        });
        if let Err(error) = opened {
            self.reject(error);
        }
    }
}
