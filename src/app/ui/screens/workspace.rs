//! The open maze, and the screen that it is shown on.

use std::time::Duration;

use ratatui::layout::Position as Spot;

use super::{
    editor::Editor,
    run::{Bookmark, Pin, Run},
    side_by_side::SideBySide,
};
use crate::{
    app::{
        model::{Document, Overrides, Permalink},
        ui::{
            action::Action, input::Gesture, keymap::Scope, notice::Notice, panes::Canvas,
            playback::Playback, player::Player, regions::Regions,
        },
        view::{replay::Replay, track::Track},
    },
    engine::{Maze, Search, Style},
};

#[derive(Debug)]
pub struct Workspace {
    pub document: Document,
    overrides: Overrides,
    /// It outlives its screen, so that edits can be undone after a run.
    editor: Editor,
    /// Someone's own run at step 0, if that is what is open.
    replay: Option<Replay>,
    screen: Screen,
}

#[derive(Debug)]
enum Screen {
    Run(Box<Run>),
    SideBySide(Box<SideBySide>, Bookmark),
    /// With the style that the maze had when it was last searched.
    Editor(Bookmark, Style),
}

impl Workspace {
    pub fn new(document: Document, overrides: Overrides, search: Search) -> Self {
        let run = Run::new(Player::of_search(&document.maze, search));
        Self {
            editor: Editor::new(&document.maze),
            document,
            overrides,
            replay: None,
            screen: Screen::Run(run.into()),
        }
    }

    pub fn of_replay(replay: Replay) -> Self {
        let document = Document::new(replay.inquiry().name(), replay.maze().clone());
        let mut run = Run::new(Player::new(Box::new(replay.clone())));
        run.pin(replay.remarks().into_iter().map(Pin::from).collect());
        Self {
            editor: Editor::new(&document.maze),
            document,
            overrides: Overrides::default(),
            replay: Some(replay),
            screen: Screen::Run(run.into()),
        }
    }

    pub fn pin(&mut self, pin: Pin) {
        if let Screen::Run(run) = &mut self.screen {
            run.pin(vec![pin]);
        }
    }

    pub fn scope(&self) -> Scope {
        match &self.screen {
            Screen::Run(run) => run.scope(),
            Screen::SideBySide(..) if self.replay.is_some() => Scope::AgainstReference,
            Screen::SideBySide(..) => Scope::SideBySide,
            Screen::Editor(..) => Scope::Editor,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        match &self.screen {
            Screen::Run(run) => run.notice(),
            Screen::SideBySide(sides, _) => sides.notice(),
            Screen::Editor(..) => None,
        }
    }

    /// The search that the keys for settings change. Through edits it stays as it was, unless a
    /// pasted maze of another style calls for its own.
    pub fn search(&self) -> Option<Search> {
        match &self.screen {
            Screen::Run(run) => run.player.track().search(),
            Screen::SideBySide(sides, _) => sides.active_player().track().search(),
            Screen::Editor(run, style) if *style == self.document.maze.style() => run.search,
            Screen::Editor(..) => Some(self.overrides.search_for(&self.document.maze)),
        }
    }

    /// Where it stands, unless it is someone's own run.
    pub fn permalink(&self) -> Option<Permalink> {
        let search = self.search().filter(|_| self.replay.is_none())?;
        let step = match &self.screen {
            Screen::Run(run) => run.player.track().step(),
            Screen::SideBySide(sides, _) => sides.active_player().track().step(),
            Screen::Editor(..) => 0,
        };
        let is_editing = matches!(self.screen, Screen::Editor(..));
        Some(Permalink {
            document: self.document.clone(),
            search,
            step,
            is_editing,
            is_playing: false,
        })
    }

    pub fn playback(&self) -> Playback {
        match &self.screen {
            Screen::Run(run) => run.playback,
            Screen::SideBySide(sides, _) => sides.playback,
            Screen::Editor(run, _) => run.playback,
        }
    }

    pub fn pause(&mut self) {
        match &mut self.screen {
            Screen::Run(run) => run.playback.pause(),
            Screen::SideBySide(sides, _) => sides.playback.pause(),
            Screen::Editor(..) => {}
        }
    }

    pub fn stop_seeking(&mut self) {
        match &mut self.screen {
            Screen::Run(run) => run.player.stop(),
            Screen::SideBySide(sides, _) => sides.stop(),
            Screen::Editor(..) => {}
        }
    }

    pub fn has_work(&self) -> bool {
        match &self.screen {
            Screen::Run(run) => run.has_work(),
            Screen::SideBySide(sides, _) => sides.has_work(),
            Screen::Editor(..) => self.editor.has_work(),
        }
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let search = self.search();
        match &mut self.screen {
            Screen::Run(run) => run.tick(now),
            Screen::SideBySide(sides, _) => sides.tick(now),
            Screen::Editor(..) => {
                search.is_some_and(|search| self.editor.work(&self.document.maze, search))
            }
        }
    }

    /// Returns what there is to say about it.
    pub fn update(&mut self, action: Action, regions: Regions) -> Option<Notice> {
        match (action, &mut self.screen) {
            (Action::Edit, Screen::Run(_)) if self.replay.is_some() => {
                return Some(Notice::note("A recorded run cannot be changed."));
            }
            (Action::Edit, Screen::Run(run)) => {
                run.playback.pause();
                self.editor.forget_solvability();
                self.screen = Screen::Editor(run.bookmark(), self.document.maze.style());
            }
            (Action::SideBySide, Screen::Run(run)) => {
                run.playback.pause();
                let sides = match &self.replay {
                    Some(replay) => {
                        SideBySide::against_reference(replay, run.player.track(), run.playback)
                    }
                    None => SideBySide::stack_against_recursion(run.player.track(), run.playback),
                };
                let Some(sides) = sides else {
                    return Some(Notice::note(
                        "The reference search needs a maze, and a start that is not a wall.",
                    ));
                };
                self.screen = Screen::SideBySide(sides.into(), run.bookmark());
            }
            (Action::Close, Screen::SideBySide(_, bookmark)) => {
                let bookmark = bookmark.clone();
                // The two sides go first, since the largest maze leaves no memory for three.
                self.screen = Screen::Editor(bookmark.clone(), self.document.maze.style());
                let player = match &self.replay {
                    Some(replay) => Player::new(Box::new(replay.clone())),
                    None => Player::of_search(&self.document.maze, bookmark.search?),
                };
                self.screen = Screen::Run(bookmark.reopen(player).into());
            }
            (Action::Close, Screen::Editor(..)) => {
                let mut run = Run::new(Player::of_search(&self.document.maze, self.search()?));
                run.playback = self.playback();
                self.screen = Screen::Run(run.into());
            }
            (_, Screen::Run(run)) => run.update(action, regions),
            (_, Screen::SideBySide(sides, _)) => sides.update(action, regions),
            (_, Screen::Editor(..)) => {
                return self
                    .editor
                    .update(action, &mut self.document.maze)
                    .err()
                    .as_ref()
                    .map(Notice::error);
            }
        }
        None
    }

    /// Makes `edited` the maze, as one step to undo.
    pub fn replace_maze(&mut self, edited: Maze) {
        self.editor.replace(&mut self.document.maze, edited);
    }

    pub fn point(&mut self, gesture: Gesture, spot: Spot, regions: Regions) {
        match &mut self.screen {
            Screen::Run(run) => run.point(gesture, spot, regions),
            Screen::SideBySide(sides, _) => sides.press(spot, regions),
            Screen::Editor(..) => {
                self.editor.point(gesture, spot, regions, &mut self.document.maze);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions) {
        let edited = if self.document.has_unsaved_edits() { " (edited)" } else { "" };
        let name = &format!("{}{edited}", self.document.name);
        match &self.screen {
            Screen::Run(run) => run.draw(canvas, regions, name),
            Screen::SideBySide(sides, _) => sides.draw(canvas, regions, name),
            Screen::Editor(..) => self.editor.draw(canvas, regions, &self.document.maze, name),
        }
    }
}
