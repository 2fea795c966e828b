//! The diagnoses that several kinds of output can lead to.

use super::Diagnosis;
use crate::{
    app::{model::Cause, transcript::Notation, words::listed},
    engine::{Direction, Order, Position},
};

pub fn tries_written(notation: Notation) -> Diagnosis {
    let clue = format!("The search is right, but its positions are printed {}.", notation.phrase());
    Cause::Coordinates.because(clue)
}

pub fn fits_order(order: Order, asked: Order) -> Diagnosis {
    let clue = format!("Its moves fit the order {order}; the order asked for is {asked}.");
    Cause::DirectionOrder.because(clue)
}

pub fn never_goes(ways: &[Direction]) -> Diagnosis {
    let clue = format!("It never goes {}, even where that is open.", listed(ways, "or"));
    Cause::MissingDirections.because(clue)
}

pub fn never_moves() -> Diagnosis {
    Cause::GivesUp.because(
        "It never leaves the start. Its test for an open cell, its bounds or its directions could each do that.",
    )
}

pub fn searches_past_goal() -> Diagnosis {
    Cause::RunsPastGoal.because("It comes to the goal, and searches on.")
}

pub fn enters_again(cell: Position) -> Diagnosis {
    Cause::Revisits.because(format!("It enters {cell} a second time."))
}

pub fn enters_wall(cell: Position) -> Diagnosis {
    Cause::ThroughWall.because(format!("It enters {cell}, which is a wall."))
}

pub fn goes_on_off_grid(cell: Position) -> Diagnosis {
    Cause::Bounds.because(format!("It goes on from {cell}."))
}

pub fn jumps(cell: Position) -> Diagnosis {
    Cause::BrokenPath.because(format!("No move leads to {cell} from a cell that it has tried."))
}

pub fn stays_at(cell: Position) -> Diagnosis {
    Cause::NoPop.because(format!("It never comes back from {cell}."))
}
