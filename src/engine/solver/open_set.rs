//! A*'s priority queue: the least f comes out first, and among equals the latest to go in.
//!
//! A heap would spend most of the search's time. But one move raises f by 0 or else by between 0.58
//! and 2.83 cells, so all the waiting values lie in a short window that slides forward. A ring of
//! buckets covers that window, and only the front bucket is ever sorted.

use std::cmp::Reverse;

use crate::engine::maze::{Direction, Position};

const BUCKETS: usize = 64;
/// A bucket spans 0.07 cells, and the ring 4.8.
const BUCKET_BITS: u32 = 24;

/// `f` keeps only its low 32 bits, which span 19 cells: far more than the window.
#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub f: u32,
    pub cell: Position,
    /// The move that leads to it.
    pub direction: Option<Direction>,
}

#[derive(Clone, Debug)]
pub struct OpenSet {
    buckets: Box<[Vec<Waiting>; BUCKETS]>,
    /// One bit for each bucket that is not empty. The front one's is cleared late.
    occupied: u64,
    front: usize,
}

impl OpenSet {
    /// `f` is that of the first entry to come.
    pub fn new(f: u32) -> Self {
        Self { buckets: Box::new([const { Vec::new() }; BUCKETS]), occupied: 0, front: bucket(f) }
    }

    /// An entry for the front bucket has the same f as the last one out, so it belongs on top.
    #[inline(always)]
    pub fn push(&mut self, entry: Waiting) {
        self.buckets[bucket(entry.f)].push(entry);
        self.occupied |= 1 << bucket(entry.f);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Waiting> {
        self.buckets[self.front % BUCKETS].pop().or_else(|| self.turn())
    }

    pub fn len(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    pub fn retain(&mut self, keeps: impl Fn(&Waiting) -> bool) {
        for (number, bucket) in self.buckets.iter_mut().enumerate() {
            bucket.retain(&keeps);
            self.occupied &= !(u64::from(bucket.is_empty()) << number);
        }
    }

    fn turn(&mut self) -> Option<Waiting> {
        self.occupied &= !(1 << self.front);
        self.front = (self.front
            + self.occupied.rotate_right(self.front as u32).trailing_zeros() as usize)
            % BUCKETS;
        // The sort is stable, which keeps equals in the order they came.
        self.buckets[self.front].sort_by_key(|entry| Reverse(entry.f));
        self.buckets[self.front].pop()
    }
}

#[inline]
fn bucket(f: u32) -> usize {
    (f >> BUCKET_BITS) as usize % BUCKETS
}
