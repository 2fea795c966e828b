//! How a board's cells look. The sign on the left tells how a cell has come by its value, and a
//! question mark on the right that the running test has read it.

use super::{
    legend::LegendItem,
    look::{Flag, Look},
    palette::Role,
};
use crate::app::view::track::{Square, SquareState};

impl Look {
    pub(super) fn of_square(Square { glyph, number, state, is_read }: Square) -> Self {
        let (role, sign) = match state {
            SquareState::Blank => (Role::Floor, ' '),
            SquareState::Given => (Role::Given, ' '),
            SquareState::OnBranch => (Role::Path, '+'),
            SquareState::Kept => (Role::Visited, '~'),
            SquareState::JustTakenBack => (Role::Left, '×'),
        };
        let sides = [sign, if is_read { '?' } else { ' ' }];
        Self { role, glyph, sides, distance: number.map(f64::from) }
    }
}

/// The samples show `glyph`, which is one of the board's own values.
pub(super) fn legend(glyph: char, has_kept: bool) -> Vec<LegendItem> {
    let look = |state: SquareState, is_read: bool| {
        Look::of_square(Square { glyph, number: None, state, is_read })
    };
    let item = |look, brief, full| Some(LegendItem { look, brief, full });
    let items = [
        item(look(SquareState::OnBranch, false), "put", "on this branch"),
        item(look(SquareState::JustTakenBack, false), "undone", "just taken back"),
        item(
            Look { role: Role::Asked, ..look(SquareState::Given, true) },
            "read",
            "read by this test",
        ),
        item(look(SquareState::Kept, false), "left", "left in place").filter(|_| has_kept),
        item(look(SquareState::OnBranch, false).flagged(Flag::WALKER), "latest", "latest move"),
        item(look(SquareState::Given, false), "given", "given"),
    ];
    items.into_iter().flatten().collect()
}
