//! The mouse on the run screen.

use ratatui::layout::Position as Spot;

use super::{Run, focus::Focus};
use crate::{
    app::ui::{
        action::{Action, Heading},
        input::Gesture,
        panes::{
            call_tree, chart, inside, log, neighbours, output, source, stack, story, variables,
        },
        regions::Regions,
        seek::Seek,
        theme::Theme,
        viewport::nearest,
    },
    engine::Direction,
};

const WHEEL_ROWS: usize = 1;

impl Run {
    pub fn point(&mut self, gesture: Gesture, spot: Spot, regions: Regions) {
        let (areas, geometry) = (self.areas(regions), self.geometry(regions));
        if matches!(self.focus, Focus::Predict(_)) {
            return self.point_in_round(gesture, spot, regions);
        }
        if gesture == Gesture::Press {
            (self.is_dragging_chart, self.answer) = (areas.chart.contains(spot), None);
        }
        let track = self.player.track();
        let row_in =
            |pane| inside(pane).contains(spot).then(|| usize::from(spot.y - inside(pane).y));
        if let Some((row, program)) =
            row_in(areas.code).zip(track.program()).filter(|_| !self.is_dragging_chart)
        {
            let rows = source::rows(areas.code, &program, self.line_in_view());
            let Some(line) = rows.get(row).or(rows.last()).map(|it| it.line) else { return };
            let kept = self.picked_line().filter(|_| gesture != Gesture::Press);
            self.focus = Focus::Source(kept.unwrap_or(line));
            if let Gesture::Scroll(direction) = gesture {
                self.scroll(direction, WHEEL_ROWS);
            }
            return;
        }
        let shows_variables = track.outcome().is_none() || self.pinned().is_some();
        if let Some(program) =
            track.program().filter(|_| gesture == Gesture::Press && shows_variables)
            && let Some(clicked) = variables::at(areas.neighbours, &self.variables(&program), spot)
        {
            // A variable that is on show is one that the run has.
            let _ = self.toggle_watch(&clicked.name);
            return;
        }
        // A program has its output where a search has its log.
        let program = track.program().filter(|_| self.story().is_none() && !self.is_dragging_chart);
        if let Some((row, program)) = row_in(areas.log).zip(program) {
            let shown = output::shown(inside(areas.log).height, &program, self.selected_output());
            let kept = self.selected_output().filter(|_| gesture != Gesture::Press);
            self.focus =
                Focus::Output(kept.unwrap_or(shown.end.saturating_sub(row + 1).max(shown.start)));
            if let Gesture::Scroll(direction) = gesture {
                self.scroll(direction, WHEEL_ROWS);
            }
            return;
        }
        match (gesture, row_in(areas.stack), row_in(areas.log)) {
            (Gesture::Press | Gesture::Drag, ..) if self.is_dragging_chart => {
                self.go(Seek::Step(chart::step_at(areas.chart, &self.player, spot.x)));
            }
            (Gesture::Press, Some(row), _) => {
                let (height, selected) = (inside(areas.stack).height, self.selected_entry());
                let Some(tree) = &self.tree else {
                    self.focus = Focus::Stack(stack::ranks(track, height, selected).start + row);
                    return;
                };
                if let Some(&(_, branch)) = call_tree::rows(tree, track, height, selected).get(row)
                {
                    self.go_to_branch(branch);
                }
            }
            (Gesture::Press, _, Some(row)) => {
                if let Some(told) = self.story() {
                    let index = story::shown(told, track, inside(areas.log).height).nth(row);
                    if let Some(step) = index.map(|index| told.steps[index].number) {
                        self.go(Seek::Step(step));
                    }
                } else if let Some(&(back, _)) =
                    log::rows(areas.log, track, self.selected_line(), Theme::PLAIN).get(row)
                {
                    self.focus = Focus::Log(back);
                }
            }
            (Gesture::Press, ..) => match geometry.cell_at(spot) {
                Some(cell) => {
                    self.pick(nearest(track.maze(), cell), true);
                    // The grid must not slide away from under the pointer.
                    self.view.hold(self.player.track().maze(), &geometry);
                }
                None => self.focus = Focus::Time,
            },
            (Gesture::Scroll(direction), Some(_), _) => {
                self.focus = Focus::Stack(self.selected_entry().unwrap_or(0));
                self.scroll(direction, WHEEL_ROWS);
            }
            (Gesture::Scroll(direction), _, Some(_)) if self.story().is_some() => {
                let heading =
                    if direction == Direction::Up { Heading::Backward } else { Heading::Forward };
                self.inspect(Action::Visit(heading), regions);
            }
            (Gesture::Scroll(direction), _, Some(_)) => {
                self.focus = Focus::Log(self.selected_line().unwrap_or(0));
                self.scroll(direction, WHEEL_ROWS);
            }
            (Gesture::Scroll(direction), ..) => self.view.pan(track.maze(), &geometry, direction),
            (Gesture::Drag, ..) => {}
        }
    }

    /// A cell may be picked in the grid, or in the square of neighbours, whose middle is "backtrack".
    fn point_in_round(&mut self, gesture: Gesture, spot: Spot, regions: Regions) {
        let Some(choices) = self.track().decision().filter(|_| gesture == Gesture::Press) else {
            return;
        };
        let square = inside(self.areas(regions).neighbours);
        let mut picks = Direction::ALL.map(Some).into_iter().chain([None]);
        let in_square = picks.find(|&pick| neighbours::place(square, pick).contains(spot));
        match (in_square, self.geometry(regions).cell_at(spot)) {
            (Some(pick), _) => self.answer(Some(pick)),
            (_, Some(cell)) if cell == choices.from => self.answer(Some(None)),
            (_, Some(cell)) => match choices.from.direction_to(cell) {
                Some(direction) => self.answer(Some(Some(direction))),
                None => self.player.say(format!("{cell} is not a neighbour of {}.", choices.from)),
            },
            (None, None) => {}
        }
    }
}
