use ratatui::text::Span;

use super::{
    Run,
    focus::Focus,
    layout::{Areas, SIDE_WIDTH},
};
use crate::{
    app::{
        ui::{
            action::Action,
            keymap::{Keymap, key_for},
            panes::{
                Canvas, call_tree, chart, code, grid, inside, log, neighbours, output, result,
                source, source::LineMarks, stack, status, story, variables,
            },
            regions::Regions,
            seek::Breakpoint,
            viewport::{Geometry, Zoom},
        },
        view::{scene::Flag, track::Attention},
    },
    engine::Maze,
};

impl Run {
    pub(super) fn areas(&self, regions: Regions) -> Areas {
        Areas::new(regions, self.track(), self.story().is_some()).first(self.panes)
    }

    pub(super) fn geometry(&self, regions: Regions) -> Geometry {
        let pane = inside(self.areas(regions).maze);
        self.view.geometry(self.track().maze(), pane, self.subject())
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions, name: &str) {
        let (areas, track) = (self.areas(regions), self.track());
        let question = match &self.focus {
            Focus::Predict(round) => track.decision().map(|choices| (round, choices)),
            _ => None,
        };
        let score = question.as_ref().map(|(round, _)| round.score());
        let motion =
            score.or(self.player.progress()).unwrap_or_else(|| self.playback.describe().into());
        let search = (track.has_grid() && !track.is_board())
            .then(|| status::method(track.method(), canvas.theme));
        let standing = format!("{motion} · {}", status::step(&self.player));
        status::draw(canvas, regions.status, name, search.unwrap_or_default(), &standing);

        let mut scene = self.player.scene();
        if let Some((round, choices)) = &question {
            scene.attention = Attention { walker: Some(choices.from), glance: None };
            scene.flags.extend(round.pick.map(|way| (choices.from.step(way), Flag::PICKED)));
        }
        scene.flags.extend(self.pinned().iter().flat_map(|pin| &pin.flags));
        scene.flags.extend(self.picked().map(|cell| {
            let has_breakpoint = self.breakpoints.contains(&Breakpoint::Cell(cell));
            (cell, if has_breakpoint { Flag::PICKED_BREAKPOINT } else { Flag::PICKED })
        }));
        scene.flags.extend(self.breakpoints.iter().filter_map(|&place| match place {
            Breakpoint::Cell(cell) => Some((cell, Flag::BREAKPOINT)),
            Breakpoint::Line(_) => None,
        }));
        let geometry = self.geometry(regions);
        if track.has_grid() {
            canvas.frame(areas.maze, &self.maze_title(scene.maze, &geometry));
            grid::draw(canvas, areas.maze, &scene, &geometry);
        }

        match &self.tree {
            Some(tree) => call_tree::draw(canvas, areas.stack, tree, track, self.selected_entry()),
            None => stack::draw(canvas, areas.stack, track, self.selected_entry()),
        }
        // In a narrower pane the hint would cover the depth.
        if track.method().holder.is_stack()
            && areas.stack.width >= SIDE_WIDTH
            && self.panes == usize::MAX
            && Keymap::new(self.scope(), canvas.host).offers(Action::ShowTree)
        {
            let other = if self.tree.is_some() { "stack" } else { "tree" };
            let hint = format!(" {} {other} ", key_for(Action::ShowTree));
            canvas.corner(areas.stack, Span::styled(hint, canvas.theme.quiet()));
        }
        let program = track.program();
        // A pane is drawn after the one above it, whose border would cover its title.
        if let Some(program) = &program {
            let marks = LineMarks {
                picked: self.picked_line(),
                at_fault: self.pinned().and_then(|pin| pin.line),
                has_breakpoint: &|line| self.breakpoints.contains(&Breakpoint::Line(line)),
            };
            source::draw(canvas, areas.code, track, program, marks);
        }
        if let Some((round, choices)) = &question {
            neighbours::draw_question(canvas, areas.neighbours, choices, round.pick);
        } else if track.outcome().is_some() && (program.is_none() || self.pinned().is_none()) {
            result::draw(canvas, areas.neighbours, &self.player);
        } else if let Some(program) = &program {
            variables::draw(canvas, areas.neighbours, &self.variables(program));
        } else {
            neighbours::draw(canvas, areas.neighbours, track);
        }
        if program.is_none() {
            code::draw(canvas, areas.code, track);
        }
        match (self.story(), &program) {
            (None, Some(program)) => {
                output::draw(canvas, areas.log, program, self.selected_output());
            }
            (Some(told), _) => story::draw(canvas, areas.log, told, track),
            (None, None) => log::draw(canvas, areas.log, track, self.selected_line()),
        }
        chart::draw(canvas, areas.chart, &self.player, question.is_none());
    }

    /// Says when there is more to the maze than the pane shows, and which key changes that.
    fn maze_title(&self, maze: &Maze, geometry: &Geometry) -> String {
        let size = format!("{} x {}", maze.rows(), maze.cols());
        let scale =
            if geometry.side() > 1 { format!(" at 1:{}", geometry.side()) } else { String::new() };
        let (extent, action, verb) = match (geometry.shows_all(maze), geometry.zoom) {
            (true, Zoom::Cells(_)) if self.track().is_board() => return "Board".into(),
            (true, Zoom::Cells(_)) => return "Maze".into(),
            (true, Zoom::Dots(_)) => ("All", Action::ZoomIn, "zooms"),
            (false, _) if self.view.centre.is_some() => ("Part of", Action::Follow, "follows"),
            (false, _) => ("Part of", Action::WholeMaze, "shows all"),
        };
        format!("{extent} {size}{scale} · {} {verb}", key_for(action))
    }
}
