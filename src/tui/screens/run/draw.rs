use super::{Run, layout::Areas};
use crate::{
    tui::{
        panes::{Canvas, grid, log, result, stack, status, timeline_bar},
        stage::Stage,
        viewport::Geometry,
    },
    visual::Scene,
};

impl Run {
    pub fn draw(&self, canvas: &mut Canvas<'_>, stage: Stage, name: &str) {
        let (areas, timeline) = (Areas::new(stage), &self.lane.timeline);
        let motion = self.lane.progress().unwrap_or_else(|| self.playback.describe());
        let search = status::search(timeline.search(), canvas.theme);
        status::draw(
            canvas,
            areas.status,
            name,
            search,
            &format!("{motion} · {}", status::step(timeline)),
        );

        let scene = Scene::of_timeline(timeline);
        let inner = canvas.frame(areas.maze, "Maze");
        let focus = scene.current.unwrap_or(scene.maze.start());
        grid::draw(canvas, inner, &scene, &Geometry::new(scene.maze, inner, focus));
        grid::draw_legend(canvas, areas.maze, &scene);

        stack::draw(canvas, areas.stack, timeline);
        result::draw(canvas, areas.result, &self.lane);
        log::draw(canvas, areas.log, timeline);
        timeline_bar::draw(canvas, areas.bar, timeline);
    }
}
