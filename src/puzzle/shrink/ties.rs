//! Fewer cards, which share fewer numbers, and smaller ones.
//!
//! A judge's cards have at most 2,500 cells, so the smallest unused numbers are never past 3,000.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edit, Simplifier, ranking};
use crate::formats::judge_input::{CARD_CELLS, TIES_CARDS};
use crate::puzzle::Case;

pub(super) const SIMPLIFIER: Simplifier<Vec<u32>> = Simplifier {
    edits: &[
        Edit { parts: |deck| deck.len() / CARD_CELLS, apply: |deck, cards| without(deck, cards) },
        Edit { parts: Vec::len, apply: |deck, cells| unshared(deck, cells) },
        // For a fault that hangs on the order of the numbers.
        Edit { parts: |_| 1, apply: |deck, _| deck.iter().filter_map(ranking(deck)).collect() },
        Edit { parts: Vec::len, apply: |deck, cells| renumbered(deck, cells) },
    ],
    weight: |deck| {
        let numbers = deck.iter().map(|&number| number as usize);
        let distinct: FxHashSet<usize> = numbers.clone().collect();
        let (repeats, sum) = (deck.len() - distinct.len(), distinct.iter().sum());
        [deck.len(), repeats, sum].into_iter().chain(numbers).collect()
    },
    case: Case::Ties,
};

fn without(deck: &[u32], cards: Range<usize>) -> Vec<u32> {
    let rest = [&deck[..cards.start * CARD_CELLS], &deck[cards.end * CARD_CELLS..]].concat();
    if TIES_CARDS.judged.contains(&(rest.len() / CARD_CELLS)) { rest } else { deck.to_vec() }
}

/// These cells get numbers that no other cell has.
fn unshared(deck: &[u32], cells: Range<usize>) -> Vec<u32> {
    let mut edited = deck.to_vec();
    edited[cells.clone()].fill(0);
    let mut held: FxHashSet<u32> = edited.iter().copied().collect();
    let mut unused = unused(deck.iter().copied().collect());
    for at in cells {
        edited[at] = if held.insert(deck[at]) { deck[at] } else { unused() };
    }
    edited
}

/// The numbers in these cells become the smallest that are free, wherever they stand.
fn renumbered(deck: &[u32], cells: Range<usize>) -> Vec<u32> {
    let moving: FxHashSet<u32> = deck[cells].iter().copied().collect();
    let mut unused = unused(deck.iter().copied().filter(|old| !moving.contains(old)).collect());
    let mut renamed = FxHashMap::default();
    let rename = |&old: &u32| {
        if moving.contains(&old) { *renamed.entry(old).or_insert_with(&mut unused) } else { old }
    };
    deck.iter().map(rename).collect()
}

/// Hands out the numbers that are not `taken`, from the smallest.
fn unused(taken: FxHashSet<u32>) -> impl FnMut() -> u32 {
    let mut free = (1..).filter(move |number| !taken.contains(number));
    move || free.next().unwrap_or_default()
}
