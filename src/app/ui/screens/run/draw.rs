use super::{Focus, Run, layout::Areas, predict::decision};
use crate::{
    app::{
        scene::Flag,
        ui::{
            panes::{
                Canvas, code, grid, inside, log, neighbours, result, stack, status, story,
                timeline_bar,
            },
            stage::Stage,
            viewport::{Geometry, Zoom},
        },
    },
    engine::Maze,
};

impl Run {
    pub(super) fn areas(&self, stage: Stage) -> Areas {
        Areas::new(stage, self.lane.timeline.maze().rows())
    }

    pub(super) fn geometry(&self, stage: Stage) -> Geometry {
        self.view.geometry(
            self.lane.timeline.maze(),
            inside(self.areas(stage).maze),
            self.subject(),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, stage: Stage, name: &str) {
        let (areas, timeline) = (self.areas(stage), &self.lane.timeline);
        let question = match &self.focus {
            Focus::Predict(round) => decision(timeline).map(|choices| (round, choices)),
            _ => None,
        };
        let score = question.as_ref().map(|(round, _)| round.score());
        let motion = score.or(self.lane.progress()).unwrap_or_else(|| self.playback.describe());
        let search = status::search(timeline.search(), canvas.theme);
        status::draw(
            canvas,
            stage.status,
            name,
            search,
            &format!("{motion} · {}", status::step(&self.lane)),
        );

        let mut scene = self.lane.scene();
        if let Some((round, choices)) = &question {
            scene.current = Some(choices.from);
            scene
                .flags
                .extend(round.pick.map(|direction| (choices.from.step(direction), Flag::PICKED)));
        }
        scene.flags.extend(self.pinned().iter().flat_map(|pin| &pin.flags));
        scene.flags.extend(self.picked().map(|cell| {
            (
                cell,
                if self.breakpoints.contains(&cell) {
                    Flag::PICKED_BREAKPOINT
                } else {
                    Flag::PICKED
                },
            )
        }));
        scene.flags.extend(self.breakpoints.iter().map(|&cell| (cell, Flag::BREAKPOINT)));
        let geometry = self.geometry(stage);
        canvas.frame(areas.maze, &self.maze_title(scene.maze, &geometry));
        grid::draw(canvas, areas.maze, &scene, &geometry);

        stack::draw(canvas, areas.stack, timeline, self.selected_entry());
        if let Some((round, choices)) = &question {
            neighbours::draw_question(canvas, areas.verdict, choices, round.pick);
        } else if timeline.outcome().is_some() {
            result::draw(canvas, areas.verdict, &self.lane);
        } else {
            neighbours::draw(canvas, areas.verdict, timeline);
        }
        code::draw(canvas, areas.code, timeline);
        match self.story() {
            Some(told) => story::draw(canvas, areas.log, told, timeline),
            None => log::draw(canvas, areas.log, timeline, self.selected_line()),
        }
        timeline_bar::draw(canvas, areas.bar, &self.lane);
    }

    /// Says when there is more to the maze than the pane shows, and which key changes that.
    fn maze_title(&self, maze: &Maze, geometry: &Geometry) -> String {
        let size = format!("{} x {}", maze.rows(), maze.cols());
        let scale =
            if geometry.side() > 1 { format!(" at 1:{}", geometry.side()) } else { String::new() };
        match (geometry.shows_all(maze), geometry.zoom) {
            (true, Zoom::Cells(_)) => "Maze".into(),
            (true, Zoom::Dots(_)) => format!("All {size}{scale} · z zooms"),
            (false, _) if self.view.centre.is_some() => {
                format!("Part of {size}{scale} · F follows")
            }
            (false, _) => format!("Part of {size}{scale} · w shows all"),
        }
    }
}
