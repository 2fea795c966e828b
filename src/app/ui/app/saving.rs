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
        let (text, _) = text_for(&document.maze, self.search()?)?;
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
                let (text, opens_in) = text_for(&maze, search)?;
                let note = format!("{verb} {file}.{}", what_is_lost(search, opens_in));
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

/// The text that opens most nearly in `search`, and the search that it does open in.
fn text_for(maze: &Maze, search: Search) -> Option<(String, Search)> {
    let written = [maze.style(), Style::Corner, Style::Letters, Style::Gaps].map(|style| {
        let mut maze = maze.clone();
        maze.set_style(style);
        maze.set_style(maze.written_style());
        maze
    });
    let difference = |maze: &&Maze| {
        let Search { order, mode, .. } = Search::for_maze(maze);
        (order.has_diagonals() != search.order.has_diagonals(), mode != search.mode)
    };
    let nearest = written.iter().min_by_key(difference)?;
    Some((nearest.to_text(), Search::for_maze(nearest)))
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
