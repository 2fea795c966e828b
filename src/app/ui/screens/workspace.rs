//! The open maze, and the screen that it is shown on.

use std::time::Duration;

use ratatui::layout::Position as Spot;

use super::{
    editor::Editor,
    run::{Bookmark, Pin, Run},
    side_by_side::SideBySide,
    tour,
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
    engine::{Maze, Order, Search, Style},
};

#[derive(Debug)]
pub struct Workspace {
    pub document: Document,
    overrides: Overrides,
    /// The editor is kept while its screen is closed, so that edits can be undone after a run.
    editor: Editor,
    /// Someone's own run at step 0, if that is what is open.
    replay: Option<Replay>,
    screen: MazeScreen,
    /// The index of the tour's stop, while the tour is on.
    pub tour: Option<usize>,
}

#[derive(Debug)]
enum MazeScreen {
    Run(Box<Run>),
    SideBySide(Box<SideBySide>, Bookmark),
    /// With the style that the maze had when it was last searched.
    Editor(Bookmark, Style),
}

impl Workspace {
    pub fn new(document: Document, overrides: Overrides, search: Search) -> Self {
        let run = Run::new(Player::of_search(&document.maze, search));
        Self::showing(run, document, overrides, None)
    }

    pub fn of_replay(replay: Replay) -> Self {
        let document = Document::new(replay.analysis().name(), replay.maze().clone());
        let mut run = Run::new(Player::of_replay(&replay));
        run.pin(replay.remarks().into_iter().map(Pin::from).collect());
        Self::showing(run, document, Overrides::default(), Some(replay))
    }

    fn showing(run: Run, document: Document, overrides: Overrides, replay: Option<Replay>) -> Self {
        let (editor, screen) = (Editor::new(&document.maze), MazeScreen::Run(run.into()));
        Self { document, overrides, editor, replay, screen, tour: None }
    }

    pub fn pin(&mut self, pin: Pin) {
        if let MazeScreen::Run(run) = &mut self.screen {
            run.pin(vec![pin]);
        }
    }

    /// Shows a stop of the tour.
    pub fn show_stop(&mut self, index: usize, regions: Regions) {
        let Some(&stop) = tour::STOPS.get(index) else { return };
        let search = Search::new(stop.mode, Order::FOUR);
        let mut run = Run::new(Player::of_search(&self.document.maze, search));
        run.update(Action::GoToStep(stop.step), regions);
        run.panes = stop.panes;
        (self.screen, self.tour) = (MazeScreen::Run(run.into()), None);
        if let Some(action) = stop.opening() {
            self.update(action, regions);
        }
        self.tour = Some(index);
    }

    /// Goes on once the tour's question has been answered, which moves the run.
    fn check_answer(&mut self, regions: Regions) {
        if let (Some(index), MazeScreen::Run(run)) = (self.tour, &self.screen)
            && run.player.track().step() != tour::STOPS[index].step
        {
            self.show_stop(index + 1, regions);
        }
    }

    /// Shows the same maze, with its edits and their history, in a new `search`.
    pub fn restart(&mut self, search: Search) {
        self.screen =
            MazeScreen::Run(Run::new(Player::of_search(&self.document.maze, search)).into());
    }

    /// The name of the screen that is showing.
    pub fn screen_name(&self) -> &'static str {
        match self.screen {
            _ if self.tour.is_some() => "tour",
            MazeScreen::Run(_) => "run",
            MazeScreen::SideBySide(..) => "side by side",
            MazeScreen::Editor(..) => "editor",
        }
    }

    pub fn scope(&self) -> Scope {
        if let Some(index) = self.tour {
            return Scope::Tour(tour::STOPS[index].task);
        }
        match &self.screen {
            MazeScreen::Run(run) => run.scope(),
            MazeScreen::SideBySide(..) if self.replay.is_some() => Scope::AgainstReference,
            MazeScreen::SideBySide(..) => Scope::SideBySide,
            MazeScreen::Editor(..) => Scope::Editor,
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        match (&self.screen, self.tour.map(tour::notice)) {
            (MazeScreen::Run(run), Some(caption)) => run.objection().or(Some(caption)),
            (MazeScreen::Run(run), None) => run.notice(),
            (MazeScreen::SideBySide(sides, _), caption) => caption.or_else(|| sides.notice()),
            (MazeScreen::Editor(..), _) => None,
        }
    }

    /// The search that the keys for settings change. Through edits it stays as it was, unless a
    /// pasted maze of another style calls for its own.
    pub fn search(&self) -> Option<Search> {
        match &self.screen {
            MazeScreen::Run(run) => run.player.track().search(),
            MazeScreen::SideBySide(sides, _) => sides.active_player().track().search(),
            MazeScreen::Editor(run, style) if *style == self.document.maze.style() => run.search,
            MazeScreen::Editor(..) => Some(self.overrides.search_for(&self.document.maze)),
        }
    }

    /// A link to the moment that is showing. Someone's own run has none.
    pub fn permalink(&self) -> Option<Permalink> {
        let search = self.search().filter(|_| self.replay.is_none())?;
        let step = match &self.screen {
            MazeScreen::Run(run) => run.player.track().step(),
            MazeScreen::SideBySide(sides, _) => sides.active_player().track().step(),
            MazeScreen::Editor(..) => 0,
        };
        let (document, is_editing) = (self.document.clone(), self.scope() == Scope::Editor);
        let is_comparing = self.scope() == Scope::SideBySide;
        Some(Permalink { document, search, step, is_editing, is_comparing, is_playing: false })
    }

    pub fn playback(&self) -> Playback {
        match &self.screen {
            MazeScreen::Run(run) => run.playback,
            MazeScreen::SideBySide(sides, _) => sides.playback,
            MazeScreen::Editor(run, _) => run.playback,
        }
    }

    pub fn pause(&mut self) {
        match &mut self.screen {
            MazeScreen::Run(run) => run.playback.pause(),
            MazeScreen::SideBySide(sides, _) => sides.playback.pause(),
            MazeScreen::Editor(..) => {}
        }
    }

    pub fn stop_seeking(&mut self) {
        match &mut self.screen {
            MazeScreen::Run(run) => run.player.stop(),
            MazeScreen::SideBySide(sides, _) => sides.stop(),
            MazeScreen::Editor(..) => {}
        }
    }

    pub fn has_work(&self) -> bool {
        match &self.screen {
            MazeScreen::Run(run) => run.has_work(),
            MazeScreen::SideBySide(sides, _) => sides.has_work(),
            MazeScreen::Editor(..) => self.editor.has_work(),
        }
    }

    /// Does a slice of the work that is due, and tells whether there is anything new to see.
    pub fn tick(&mut self, now: Duration) -> bool {
        let search = self.search();
        match &mut self.screen {
            MazeScreen::Run(run) => run.tick(now),
            MazeScreen::SideBySide(sides, _) => sides.tick(now),
            MazeScreen::Editor(..) => {
                search.is_some_and(|search| self.editor.work(&self.document.maze, search))
            }
        }
    }

    /// Acts on `action`, and returns any message for the user.
    pub fn update(&mut self, action: Action, regions: Regions) -> Option<Notice> {
        match (action, &mut self.screen) {
            (Action::Edit, MazeScreen::Run(_)) if self.replay.is_some() => {
                return Some(Notice::note("A recorded run cannot be changed."));
            }
            (Action::Edit, MazeScreen::Run(run)) => {
                run.playback.pause();
                self.editor.forget_solvability();
                self.screen = MazeScreen::Editor(run.bookmark(), self.document.maze.style());
            }
            (Action::SideBySide, MazeScreen::Run(run)) => {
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
                self.screen = MazeScreen::SideBySide(sides.into(), run.bookmark());
            }
            (Action::Close, MazeScreen::SideBySide(sides, bookmark)) => {
                let mut bookmark = bookmark.clone();
                bookmark.step = sides.step_of(bookmark.search).unwrap_or(bookmark.step);
                // The two sides go first, since the largest maze leaves no memory for three.
                self.screen = MazeScreen::Editor(bookmark.clone(), self.document.maze.style());
                let player = match &self.replay {
                    Some(replay) => Player::of_replay(replay),
                    None => Player::of_search(&self.document.maze, bookmark.search?),
                };
                self.screen = MazeScreen::Run(bookmark.reopen(player).into());
            }
            (Action::Close, MazeScreen::Editor(..)) => {
                let mut run = Run::new(Player::of_search(&self.document.maze, self.search()?));
                run.playback = self.playback();
                self.screen = MazeScreen::Run(run.into());
            }
            (_, MazeScreen::Run(run)) => run.update(action, regions),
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
            MazeScreen::Run(run) => run.point(gesture, spot, regions),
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
            MazeScreen::Run(run) => run.draw(canvas, regions, name),
            MazeScreen::SideBySide(sides, _) => sides.draw(canvas, regions, name),
            MazeScreen::Editor(..) => self.editor.draw(canvas, regions, &self.document.maze, name),
        }
    }
}
