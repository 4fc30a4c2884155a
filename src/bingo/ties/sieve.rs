//! Ruling out blocked ties 64 at a time.
//!
//! Fix a line p and its last ball x. If a line r avoids x, then r blocks every line q that holds all
//! the balls of r − p. So with a bitset, for each ball, of the lines through x that hold it, all such
//! q are struck out together. In a dense deck nearly every r that matters needs just one ball more
//! than p − {x}. Those balls are the *finishers*, and one pass with a hash table finds them all.
//!
//! The sieve only ever strikes out lines that are truly blocked. It is free to miss some.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::BallLines;
use super::table::PackedLists;
use crate::bingo::Ball;
use crate::random::scramble;

/// Longer lines seldom differ in one ball alone, and checking that they do costs their length squared.
const LONGEST_LINE: usize = 32;
/// A ball keeps bitsets only for partners with at least this part of its meetings, which bounds
/// their memory.
const MOST_PARTNERS: usize = 256;

/// For each place, the balls that would complete some line if the rest of its line were called.
#[derive(Debug)]
pub(super) struct Finishers {
    /// By place: which distinct *stub*, a line less one ball, the rest of its line is.
    stub_of: Vec<u32>,
    of_stub: PackedLists<Ball>,
}

impl Finishers {
    pub(super) fn new(lines: &BallLines) -> Self {
        let hash = |ball: &Ball| scramble(ball.index() as u64);
        let without = |(line, at): (u32, u32)| {
            let (before, after) = lines.get(line).split_at(at as usize);
            before.iter().chain(&after[1..])
        };
        let mut by_hash: FxHashMap<u64, u32> = FxHashMap::default();
        let mut examples: Vec<(u32, u32)> = Vec::new();
        let mut stub_of = Vec::with_capacity(lines.place_count());
        for line in 0..lines.len() {
            let balls = lines.get(line);
            let sum = balls.iter().map(hash).fold(0, u64::wrapping_add);
            for (at, ball) in (0..).zip(balls) {
                let new = examples.len() as u32;
                let stub = match by_hash.entry(sum.wrapping_sub(hash(ball))) {
                    Entry::Vacant(entry) => *entry.insert(new),
                    // Equal hashes are compared in full: a collision must cost time, not truth.
                    Entry::Occupied(entry) => Some(*entry.get())
                        .filter(|_| balls.len() <= LONGEST_LINE)
                        .filter(|&stub| without(examples[stub as usize]).eq(without((line, at))))
                        .unwrap_or(new),
                };
                if stub == new {
                    examples.push((line, at));
                }
                stub_of.push(stub);
            }
        }
        let balls = (0..lines.len()).flat_map(|line| lines.get(line)).copied();
        let entries = stub_of.iter().map(|&stub| stub as usize).zip(balls);
        Self { of_stub: PackedLists::gather(examples.len(), entries), stub_of }
    }

    /// The place's own ball is among them.
    pub(super) fn of_place(&self, place: usize) -> &[Ball] {
        self.of_stub.get(self.stub_of[place] as usize)
    }
}

/// For one ball x and each of its frequent partners: which of the lines through x hold the partner.
#[derive(Debug)]
pub(super) struct Partners {
    /// Where each partner's bitset starts.
    starts: FxHashMap<Ball, usize>,
    words: usize,
    bitsets: Vec<u64>,
}

impl Partners {
    /// `tally` has a zero for each ball, and is left so.
    pub(super) fn new(lines: &BallLines, through: &[u32], tally: &mut [u32]) -> Self {
        let mut met = Vec::new();
        let mut meetings = 0;
        for &ball in through.iter().flat_map(|&line| lines.get(line)) {
            if tally[ball.index()] == 0 {
                met.push(ball);
            }
            tally[ball.index()] += 1;
            meetings += 1;
        }
        let is_frequent = |ball: &Ball| {
            std::mem::take(&mut tally[ball.index()]) as usize * MOST_PARTNERS >= meetings
        };
        let balls: Vec<Ball> = met.into_iter().filter(is_frequent).collect();

        // The tally now numbers the bitsets, from 1.
        (1..).zip(&balls).for_each(|(number, ball)| tally[ball.index()] = number);
        let words = through.len().div_ceil(64);
        let mut bitsets = vec![0; balls.len() * words];
        for (bit, &line) in through.iter().enumerate() {
            for bitset in
                lines.get(line).iter().filter_map(|ball| tally[ball.index()].checked_sub(1))
            {
                bitsets[bitset as usize * words + bit / 64] |= 1 << (bit % 64);
            }
        }
        balls.iter().for_each(|ball| tally[ball.index()] = 0);
        Self { starts: balls.into_iter().zip((0..).step_by(words)).collect(), words, bitsets }
    }

    pub(super) fn lines_with(&self, ball: Ball) -> Option<&[u64]> {
        Some(&self.bitsets[*self.starts.get(&ball)?..][..self.words])
    }
}

/// The lines through one ball that may still tie: a window of a bitset.
#[derive(Debug, Default)]
pub(super) struct Candidates {
    first_word: usize,
    words: Vec<u64>,
    /// Words before this one are empty.
    cursor: usize,
}

impl Candidates {
    /// Starts again with the bits `start..end`, of which there is at least one.
    pub(super) fn reset(&mut self, start: usize, end: usize) {
        (self.first_word, self.cursor) = (start / 64, 0);
        self.words.clear();
        self.words.resize(end.div_ceil(64) - self.first_word, u64::MAX);
        let last = self.words.len() - 1;
        self.words[0] &= u64::MAX << (start % 64);
        self.words[last] &= u64::MAX >> (63 - (end - 1) % 64);
    }

    pub(super) fn strike(&mut self, bitset: &[u64]) {
        for (word, struck) in self.words.iter_mut().zip(&bitset[self.first_word..]) {
            *word &= !struck;
        }
    }

    /// Strikes out the bits that all of `bitsets` have.
    pub(super) fn strike_common(&mut self, bitsets: &[&[u64]]) {
        for at in self.cursor..self.words.len() {
            self.words[at] &= !bitsets
                .iter()
                .fold(u64::MAX, |common, bitset| common & bitset[self.first_word + at]);
        }
    }

    /// Drops the bits before `bit`, which is past the last one taken out.
    pub(super) fn skip_to(&mut self, bit: usize) {
        self.cursor = self.words.len().min(bit / 64 - self.first_word);
        if let Some(word) = self.words.get_mut(self.cursor) {
            *word &= u64::MAX << (bit % 64);
        }
    }

    /// Takes out the lowest bit.
    pub(super) fn pop(&mut self) -> Option<usize> {
        self.cursor += self.words[self.cursor..].iter().position(|&word| word != 0)?;
        let word = &mut self.words[self.cursor];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some((self.first_word + self.cursor) * 64 + bit)
    }
}
