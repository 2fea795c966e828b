//! Saving the open maze, so that it opens again in the same search where its text can say so.

use super::{App, Effect};
use crate::{
    app::{
        model::{Document, FileName},
        ui::{
            dialog::{Dialog, Question},
            effect::{Replace, Save, SaveError},
            host::Host,
            notice::Notice,
        },
    },
    engine::{Maze, Search, Style},
};

impl App {
    pub(super) fn save(&mut self) -> Option<Effect> {
        let document = self.document()?;
        match document.file.clone().filter(FileName::suits_text) {
            Some(file) => return self.save_as(file, false),
            None if self.host == Host::Browser => return self.save_as(document.text_file(), false),
            None => self.ask(Question::FileToSave),
        }
        None
    }

    pub(super) fn save_as(&self, file: FileName, is_confirmed: bool) -> Option<Effect> {
        let document = self.document()?;
        let replace = match &document.file {
            _ if is_confirmed => Replace::Always,
            Some(own) if *own == file => {
                let original = || document.original.to_text();
                Replace::IfItHolds(document.saved_text.clone().unwrap_or_else(original))
            }
            _ => Replace::Never,
        };
        let text = restyled(&document.maze, self.search()?)?.to_text();
        Some(Effect::Save(Save { file, text, replace }))
    }

    pub(super) fn saved(
        &mut self,
        file: FileName,
        result: Result<(), SaveError>,
    ) -> Option<Effect> {
        match result {
            Err(SaveError::Exists) => self.dialog = Some(Dialog::Replace(file)),
            Err(SaveError::Failed(cause)) => {
                self.reject(format!("Cannot save {file}: {cause}. The edits are still here."));
            }
            Ok(()) => {
                let verb = if self.host == Host::Browser { "Downloaded" } else { "Saved" };
                let workspace = self.workspace.as_mut()?;
                let (maze, search) = (workspace.document.maze.clone(), workspace.search()?);
                let saved = restyled(&maze, search)?;
                let marks = match saved.style() {
                    style if style == maze.written_style() => "",
                    Style::Corner => " Its ends are marked > and <, which means 8 directions.",
                    _ => " Its ends are marked S and G, which means stack mode with 4 directions.",
                };
                let lost = what_is_lost(search, Search::for_maze(&saved));
                let (note, text) = (format!("{verb} {file}.{marks}{lost}"), saved.to_text());
                let document = Document::new(&file.0, maze);
                workspace.document =
                    Document { file: Some(file), saved_text: Some(text), ..document };
                (self.notice, self.dialog) = (Some(Notice::note(note)), None);
                return self.departure.take().and_then(|departure| self.depart(departure));
            }
        }
        None
    }
}

/// The maze with the marks for its ends that make it open most nearly in `search`.
fn restyled(maze: &Maze, search: Search) -> Option<Maze> {
    let written = [maze.style(), Style::Corner, Style::Letters].map(|style| {
        let mut maze = maze.clone();
        maze.set_style(style);
        maze.set_style(maze.written_style());
        maze
    });
    let difference = |maze: &Maze| {
        let Search { order, mode, .. } = Search::for_maze(maze);
        (order.has_diagonals() != search.order.has_diagonals(), mode != search.mode)
    };
    written.into_iter().min_by_key(difference)
}

fn what_is_lost(search: Search, opens_in: Search) -> String {
    let lost = [
        (search.mode != opens_in.mode, format!("in {} mode", opens_in.mode)),
        (search.order != opens_in.order, "with the usual order of directions".into()),
        (search.corners != opens_in.corners, "with corners cut".into()),
        (search.keep_dead_ends, "without keeping dead ends marked".into()),
    ];
    let lost: Vec<String> = lost.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    if lost.is_empty() {
        return String::new();
    }
    format!(" A file cannot hold every setting, so it will open {}.", lost.join(" and "))
}
