//! A `Vec` doubles when it is full, which at a timeline's sizes leaves hundreds of megabytes idle.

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
    list.reserve_exact((list.len() / 4).max(list.len().clamp(8, SMALL)));
}
