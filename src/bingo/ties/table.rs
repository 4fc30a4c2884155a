//! Many short lists in one allocation.

use std::ops::Range;

/// Lists numbered from 0, with fewer than 2³² items in all.
#[derive(Debug)]
pub(super) struct PackedLists<T> {
    items: Vec<T>,
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl<T: Copy> PackedLists<T> {
    pub(super) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(items), bounds }
    }

    /// Sorts `(list, item)` entries into their lists, keeping their order. It reads them twice.
    pub(super) fn gather(lists: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        // Shifted by one more, each bound is a cursor that ends on its own place.
        let mut bounds = vec![0_u32; lists + 2];
        entries.clone().for_each(|(list, _)| bounds[list + 2] += 1);
        for list in 2..bounds.len() {
            bounds[list] += bounds[list - 1];
        }
        let total = bounds.pop().unwrap_or(0) as usize;
        let mut items = entries.clone().next().map_or(Vec::new(), |(_, any)| vec![any; total]);
        entries.for_each(|(list, item)| {
            items[bounds[list + 1] as usize] = item;
            bounds[list + 1] += 1;
        });
        Self { items, bounds }
    }

    /// Adds a list, and returns it.
    pub(super) fn push(&mut self, list: impl Iterator<Item = T>) -> &mut [T] {
        let start = self.items.len();
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
        &mut self.items[start..]
    }

    pub(super) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(super) fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Where a list stands among all the items.
    pub(super) fn span(&self, list: usize) -> Range<usize> {
        self.bounds[list] as usize..self.bounds[list + 1] as usize
    }

    pub(super) fn get(&self, list: usize) -> &[T] {
        &self.items[self.span(list)]
    }
}
