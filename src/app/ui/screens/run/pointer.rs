//! The mouse on the run screen.

use ratatui::layout::Position as Spot;

use super::{Focus, Run, predict::decision};
use crate::{
    app::ui::{
        action::{Action, Heading},
        input::Gesture,
        panes::{inside, log, neighbours, stack, story, timeline_bar},
        seek::Seek,
        stage::Stage,
        theme::Theme,
        viewport::nearest,
    },
    engine::Direction,
};

const WHEEL_ROWS: usize = 1;

impl Run {
    pub fn point(&mut self, gesture: Gesture, spot: Spot, stage: Stage) {
        let (areas, geometry) = (self.areas(stage), self.geometry(stage));
        if matches!(self.focus, Focus::Predict(_)) {
            return self.point_in_round(gesture, spot, stage);
        }
        if gesture == Gesture::Press {
            self.is_dragging_bar = areas.bar.contains(spot);
        }
        let timeline = &self.lane.timeline;
        let row_in =
            |pane| inside(pane).contains(spot).then(|| usize::from(spot.y - inside(pane).y));
        match (gesture, row_in(areas.stack), row_in(areas.log)) {
            (Gesture::Press | Gesture::Drag, ..) if self.is_dragging_bar => {
                self.go(Seek::Step(timeline_bar::step_at(areas.bar, &self.lane, spot.x)));
            }
            (Gesture::Press, Some(row), _) => {
                let rank =
                    stack::ranks(timeline, inside(areas.stack).height, self.selected_entry()).start
                        + row;
                self.focus = Focus::Stack(rank);
            }
            (Gesture::Press, _, Some(row)) => {
                if let Some(told) = self.story() {
                    let index = story::shown(told, timeline, inside(areas.log).height).nth(row);
                    if let Some(step) = index.map(|index| told.events[index].0) {
                        self.go(Seek::Step(step));
                    }
                } else if let Some(&(back, _)) =
                    log::rows(areas.log, timeline, self.selected_line(), Theme::Plain).get(row)
                {
                    self.focus = Focus::Log(back);
                }
            }
            (Gesture::Press, ..) => match geometry.cell_at(spot) {
                Some(cell) => {
                    self.pick(nearest(timeline.maze(), cell));
                    // The grid must not slide away from under the pointer.
                    self.view.hold(self.lane.timeline.maze(), &geometry);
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
                self.inspect(Action::Visit(heading), stage);
            }
            (Gesture::Scroll(direction), _, Some(_)) => {
                self.focus = Focus::Log(self.selected_line().unwrap_or(0));
                self.scroll(direction, WHEEL_ROWS);
            }
            (Gesture::Scroll(direction), ..) => {
                self.view.pan(timeline.maze(), &geometry, direction);
            }
            (Gesture::Drag, ..) => {}
        }
    }

    /// A cell may be picked in the grid, or in the square of neighbours, whose middle is "backtrack".
    fn point_in_round(&mut self, gesture: Gesture, spot: Spot, stage: Stage) {
        let Some(choices) = decision(&self.lane.timeline).filter(|_| gesture == Gesture::Press)
        else {
            return;
        };
        let square = inside(self.areas(stage).verdict);
        let mut picks = Direction::ALL.map(Some).into_iter().chain([None]);
        match (
            picks.find(|&pick| neighbours::place(square, pick).contains(spot)),
            self.geometry(stage).cell_at(spot),
        ) {
            (Some(pick), _) => self.answer(Some(pick)),
            (_, Some(cell)) if cell == choices.from => self.answer(Some(None)),
            (_, Some(cell)) => match choices.from.direction_to(cell) {
                Some(direction) => self.answer(Some(Some(direction))),
                None => self.lane.say(format!("{cell} is not a neighbour of {}.", choices.from)),
            },
            (None, None) => {}
        }
    }
}
