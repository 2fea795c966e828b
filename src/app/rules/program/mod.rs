//! What is wrong with a search. To accuse a right program is worse than to miss a fault, so each
//! check holds back wherever a right program could have done the same.

use crate::app::{infer::FoundSearch, recording::Recording};

mod case;
mod endings;
mod failure;
mod moves;
mod success;

pub use case::{Finding, SearchCase};

/// Finds a search's faults. A wrong move is listed before whatever it leads to.
pub fn examine(case: SearchCase<'_>) -> Vec<Finding> {
    let mut findings: Vec<Finding> = [moves::off_grid, moves::into_wall, moves::jump]
        .iter()
        .filter_map(|check| check(case))
        .collect();
    findings.sort_by_key(|finding| finding.step);
    findings
        .extend(endings::endless(case).or_else(|| bad_ending(case.recording, Some(case.search))));
    findings.extend(
        success::dropped(case)
            .or_else(|| failure::unexplored(case))
            .or_else(|| success::unnoticed(case)),
    );
    findings.extend(
        success::wrong_removal(case)
            .or_else(|| success::gap_in_path(case))
            .filter(|_| findings.is_empty()),
    );
    findings
}

/// A crash or a circle, if it comes in or after `search`, or in a program that has none.
pub fn bad_ending(recording: &Recording, search: Option<&FoundSearch>) -> Option<Finding> {
    let is_last = search.is_none_or(|search| search.last == recording.last_step());
    is_last.then(|| endings::crash(recording, search).or_else(|| endings::circle(recording)))?
}
