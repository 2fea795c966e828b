//! The open maze, and the screen that it is shown on.

use std::time::Duration;

use ratatui::layout::Position as Spot;

use super::{
    editor::Editor,
    run::{Pin, Run},
    side_by_side::SideBySide,
    tour,
};
use crate::{
    app::{
        model::{Document, Overrides, Permalink},
        ui::{
            action::Action, input::Gesture, keymap::Scope, notice::Notice, panes::Canvas,
            playback::Playback, player::Player, regions::Regions, seek::Seek,
        },
        view::{replay::Replay, track::Track},
    },
    engine::{Maze, Search, Style},
};

#[derive(Debug)]
pub struct Workspace {
    pub document: Document,
    overrides: Overrides,
    /// The editor is kept while its screen is closed, so that edits can be undone after a run.
    editor: Editor,
    /// Someone's own run at step 0, if that is what is open.
    replay: Option<Replay>,
    /// It is set aside while another screen shows.
    pub run: Run,
    screen: MazeScreen,
    /// The index of the tour's stop, while the tour is on.
    pub tour: Option<usize>,
}

#[derive(Debug)]
enum MazeScreen {
    Run,
    /// With the step that the run was left at.
    SideBySide(Box<SideBySide>, usize),
    /// With the style that the maze had when it was last searched.
    Editor(Style),
}

impl Workspace {
    pub fn new(document: Document, overrides: Overrides, search: Search) -> Self {
        let run = Run::new(Player::of_search(&document.maze, search));
        Self::showing(run, document, overrides, None)
    }

    pub fn of_replay(replay: Replay) -> Self {
        let document = Document::new(replay.analysis().name(), replay.maze().clone());
        let mut run = Run::new(Player::of_replay(&replay));
        run.pin(Pin::all_of(replay.analysis()));
        Self::showing(run, document, Overrides::default(), Some(replay))
    }

    fn showing(run: Run, document: Document, overrides: Overrides, replay: Option<Replay>) -> Self {
        let (editor, screen) = (Editor::new(&document.maze), MazeScreen::Run);
        Self { document, overrides, editor, replay, run, screen, tour: None }
    }

    /// Shows the same maze, with its edits and their history, in a new `search`.
    pub fn restart(&mut self, search: Search) {
        self.run = Run::new(Player::of_search(&self.document.maze, search));
        self.screen = MazeScreen::Run;
    }

    /// The name of the screen that is showing.
    pub fn screen_name(&self) -> &'static str {
        match self.screen {
            _ if self.tour.is_some() => "tour",
            MazeScreen::Run => "run",
            MazeScreen::SideBySide(..) => "side by side",
            MazeScreen::Editor(..) => "editor",
        }
    }

    pub fn scope(&self) -> Scope {
        if let Some(index) = self.tour {
            return Scope::Tour(tour::STOPS[index].task);
        }
        match &self.screen {
            MazeScreen::Run => self.run.scope(),
            MazeScreen::SideBySide(..) if self.replay.is_some() => Scope::AgainstReference,
            MazeScreen::SideBySide(..) => Scope::SideBySide,
            MazeScreen::Editor(..) => Scope::Editor,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        match (&self.screen, self.tour.map(tour::notice)) {
            (MazeScreen::Run, Some(caption)) => {
                Some(self.run.objection().map_or(caption, |it| it.followed_by(tour::TRY_AGAIN)))
            }
            (MazeScreen::Run, None) => self.run.notice(),
            (MazeScreen::SideBySide(sides, _), caption) => {
                caption.or_else(|| sides.notice(&self.run))
            }
            (MazeScreen::Editor(..), _) => None,
        }
    }

    /// The search that the keys for settings change. Through edits it stays as it was, unless a
    /// pasted maze of another style calls for its own.
    pub fn search(&self) -> Option<Search> {
        let maze = &self.document.maze;
        match self.screen {
            MazeScreen::Editor(style) if style != maze.style() => {
                Some(self.overrides.search_for(maze))
            }
            _ => self.track().search(),
        }
    }

    /// The run's track, or side by side the active one.
    fn track(&self) -> &dyn Track {
        match &self.screen {
            MazeScreen::SideBySide(sides, _) => sides.active_track(),
            _ => self.run.track(),
        }
    }

    /// A link to the moment that is showing. Someone's own run has none.
    pub fn permalink(&self) -> Option<Permalink> {
        let (document, is_editing) = (self.document.clone(), self.scope() == Scope::Editor);
        let is_comparing = self.scope() == Scope::SideBySide;
        let (search, step) = match (&self.screen, self.run.track().search()) {
            (MazeScreen::SideBySide(sides, left_at), own) => {
                (own?, sides.step_of(own).unwrap_or(*left_at))
            }
            _ => (self.search()?, self.track().step()),
        };
        Some(Permalink { document, search, step, is_editing, is_comparing, is_playing: false })
    }

    pub fn playback(&self) -> Playback {
        match &self.screen {
            MazeScreen::SideBySide(sides, _) => sides.playback,
            _ => self.run.playback,
        }
    }

    pub fn pause(&mut self) {
        match &mut self.screen {
            MazeScreen::SideBySide(sides, _) => sides.playback.pause(),
            _ => self.run.playback.pause(),
        }
    }

    pub fn stop_seeking(&mut self) {
        match &mut self.screen {
            MazeScreen::SideBySide(sides, _) => sides.stop(),
            _ => self.run.player.stop(),
        }
    }

    pub fn has_work(&self) -> bool {
        match &self.screen {
            MazeScreen::Run => self.run.has_work(),
            MazeScreen::SideBySide(sides, _) => sides.has_work(),
            MazeScreen::Editor(..) => self.editor.has_work(),
        }
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let search = self.search();
        match &mut self.screen {
            MazeScreen::Run => self.run.tick(now),
            MazeScreen::SideBySide(sides, _) => sides.tick(now),
            MazeScreen::Editor(..) => {
                search.is_some_and(|search| self.editor.work(&self.document.maze, search))
            }
        }
    }

    /// Acts on `action`, and returns any message for the user.
    pub fn update(&mut self, action: Action, regions: Regions) -> Option<Notice> {
        match (action, &mut self.screen) {
            (Action::Edit, MazeScreen::Run) if self.replay.is_some() => {
                return Some(Notice::note("A recorded run cannot be changed."));
            }
            (Action::Edit, MazeScreen::Run) => {
                self.run.set_aside();
                self.editor.forget_solvability();
                self.screen = MazeScreen::Editor(self.document.maze.style());
            }
            (Action::SideBySide, MazeScreen::Run) => {
                self.run.playback.pause();
                let sides = match &self.replay {
                    Some(replay) => SideBySide::against_reference(replay, &self.run),
                    None => SideBySide::stack_against_recursion(&self.run),
                };
                let Some(sides) = sides else {
                    return Some(Notice::note(
                        "The reference search needs a maze, and a start that is not a wall.",
                    ));
                };
                self.screen = MazeScreen::SideBySide(sides.into(), self.run.track().step());
                self.run.set_aside();
            }
            (Action::Close, MazeScreen::SideBySide(sides, left_at)) => {
                let search = self.run.track().search();
                let step = sides.step_of(search).unwrap_or(*left_at);
                // The two sides go first, since the largest maze leaves no memory for three.
                self.screen = MazeScreen::Run;
                if let Some(search) = search {
                    self.run.player = Player::of_search(&self.document.maze, search);
                }
                self.run.go(Seek::Step(step));
            }
            (Action::Close, MazeScreen::Editor(..)) => {
                let playback = self.run.playback;
                self.restart(self.search()?);
                self.run.playback = playback;
            }
            (_, MazeScreen::Run) => self.run.update(action, regions),
            (_, MazeScreen::SideBySide(sides, _)) => sides.update(action, regions),
            (_, MazeScreen::Editor(..)) => {
                let edited = self.editor.update(action, &mut self.document.maze);
                return edited.err().map(|error| Notice::error(&error));
            }
        }
        self.check_answer(regions);
        None
    }

    /// Makes `edited` the maze, as one step to undo.
    pub fn replace_maze(&mut self, edited: Maze) {
        self.editor.replace(&mut self.document.maze, edited);
    }

    pub fn point(&mut self, gesture: Gesture, spot: Spot, regions: Regions) {
        match &mut self.screen {
            MazeScreen::Run => self.run.point(gesture, spot, regions),
            MazeScreen::SideBySide(sides, _) => sides.press(spot, regions),
            MazeScreen::Editor(..) => {
                self.editor.point(gesture, spot, regions, &mut self.document.maze);
            }
        }
        self.check_answer(regions);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions) {
        let edited = if self.document.has_unsaved_edits() { " (edited)" } else { "" };
        let name = &format!("{}{edited}", self.document.name);
        match &self.screen {
            MazeScreen::Run => self.run.draw(canvas, regions, name),
            MazeScreen::SideBySide(sides, _) => sides.draw(canvas, regions, name),
            MazeScreen::Editor(..) => self.editor.draw(canvas, regions, &self.document.maze, name),
        }
    }
}
