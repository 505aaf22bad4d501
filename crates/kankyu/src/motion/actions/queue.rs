//! Things that wait for a time.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// Times this close are the same: sixty frames of 1/60 s do not add up to exactly 1.
pub(super) const INSTANT: f64 = 1e-9;

#[derive(Clone)]
pub(super) struct Timed<T> {
    pub time: f64,
    /// Of those that happen at once, the lowest goes first.
    pub order: u64,
    pub item: T,
}

impl<T> Timed<T> {
    pub fn is_due(&self, now: f64) -> bool {
        self.time - now <= INSTANT
    }
}

/// The earliest is the greatest, as that is what a heap gives first.
impl<T> Ord for Timed<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other
            .time
            .total_cmp(&self.time)
            .then(other.order.cmp(&self.order))
    }
}

impl<T> PartialOrd for Timed<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Timed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Timed<T> {}

#[derive(Clone)]
pub(super) struct Queue<T>(BinaryHeap<Timed<T>>);

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub fn push(&mut self, entry: Timed<T>) {
        // Most queues never hold more than one or two, and a small one is quicker to walk.
        if self.0.capacity() < 2 {
            self.0.reserve_exact(1);
        }
        self.0.push(entry);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Infinite if it is empty.
    pub fn next_time(&self) -> f64 {
        self.0.peek().map_or(f64::INFINITY, |entry| entry.time)
    }

    pub fn pop_due(&mut self, now: f64) -> Option<Timed<T>> {
        let first = self.0.peek_mut()?;
        first.is_due(now).then(|| PeekMut::pop(first))
    }

    /// All that is due, as a stack: the lowest in order is last.
    pub fn take_due(&mut self, now: f64) -> Vec<Timed<T>> {
        let mut due: Vec<_> = std::iter::from_fn(|| self.pop_due(now)).collect();
        due.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.order));
        due
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|entry| &entry.item)
    }

    pub fn change_each(&mut self, change: impl Fn(&mut Timed<T>)) {
        for mut entry in std::mem::take(&mut self.0) {
            change(&mut entry);
            self.push(entry);
        }
    }
}
