//! A `Vec` doubles when it is full, which at a timeline's sizes leaves hundreds of megabytes idle.

use std::collections::TryReserveError;

/// Up to this many items, a list still doubles.
const SMALL: usize = 1 << 20;

/// Adds `item`, growing a long list by only a quarter.
#[inline]
pub(super) fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        grow(list);
    }
    list.push(item);
}

#[cold]
fn grow<T>(list: &mut Vec<T>) {
    list.reserve_exact(increment(list.len()).max(1));
}

/// Makes room for `more` items, growing a long list by only a quarter. It fails unless as much again
/// could be had, since the board and the program around it cannot take a refusal.
pub(super) fn reserve_sparingly<T>(list: &mut Vec<T>, more: usize) -> Result<(), TryReserveError> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    let more = increment(list.len()).max(more);
    list.try_reserve_exact(2 * more)?;
    list.shrink_to(list.len() + more);
    Ok(())
}

fn increment(len: usize) -> usize {
    (len / 4).max(len.min(SMALL))
}
