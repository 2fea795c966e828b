//! What can be wrong on any board, whatever its puzzle.

mod choice;
mod no_undo;
mod off_board;
mod runaway;

pub use choice::is_no_maze;

use super::{Examination, blame::slips, crash, endless};
use crate::app::{infer::Board, recording::Recording};

pub fn examine_board(recording: &Recording, board: &Board) -> Examination {
    let ending = (off_board::crash(recording, board))
        .or_else(|| runaway::examine(recording, board).filter(|_| recording.stray.is_none()))
        .or_else(|| crash::outside_a_search(recording))
        .or_else(|| endless::outside_a_search(recording));
    let faults = off_board::from_the_end(recording, board).into_iter().chain(ending);
    let (findings, mut hints): (Vec<_>, Vec<_>) = faults.partition(|it| it.is_proved);
    hints.splice(..0, no_undo::examine(recording, board));
    if findings.is_empty() {
        hints.extend(slips::odd_test(recording, recording.tested_during(board.first, u32::MAX)));
    }
    Examination { findings, hints, ..Examination::default() }
}
