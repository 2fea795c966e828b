//! A `Vec` doubles when it is full, which at a timeline's sizes leaves hundreds of megabytes idle.

/// Up to this many items, a list still doubles.
const SMALL: usize = 1 << 20;

/// Adds `item`, growing a long list by only a quarter.
#[inline]
pub(super) fn push_sparingly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        reserve_sparingly(list, 1);
    }
    list.push(item);
}

/// Makes room for `more` items, growing a long list by only a quarter.
#[cold]
pub(super) fn reserve_sparingly<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact((list.len() / 4).max(list.len().min(SMALL)).max(more));
    }
}
