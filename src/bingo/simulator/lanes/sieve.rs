//! Ruling out a card in 2,048 games at once.
//!
//! Once some card is known to win a game by call t, a card matters only if it has the pattern among
//! the first t balls. So one bit a ball and game is enough, "called after t", and the rule that gives
//! a card's time from bytes gives "finishes after t" from bits, for an eighth of the work.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::super::picks::GROUP;
use super::GROUPS;
use super::cards::LaneCards;
use super::row::{LaneRow, PARTS, TooLate, ones};

/// How many contenders are gathered at a time. Between rounds the bounds may be tightened.
const ROUND: usize = 1024;
/// The cards whose verdicts are all found before any is read. Reading one is a branch that is often
/// guessed wrong, which would throw away the work begun on the next card.
const BATCH: usize = 16;

/// A card that passed the sieve in one game of a group.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub card: u32,
    pub lane: u8,
}

pub(super) struct CardSieve {
    /// For each ball's slot: the games in which it comes after the bound.
    too_late: Vec<LaneRow>,
    /// The contenders of the last round, for each group.
    pub contenders: [Vec<Contender>; GROUPS],
}

impl CardSieve {
    pub(super) fn new(slots: usize) -> Self {
        Self { too_late: vec![LaneRow::ZERO; slots], contenders: Default::default() }
    }

    /// Lets nothing pass in any group, until it is given bounds.
    pub(super) fn close(&mut self) {
        self.too_late[1..].fill(LaneRow::FULL);
    }

    /// In the games of a group, lets pass the cards that finish by `bounds`.
    #[inline(always)]
    pub(super) fn set_bounds<S: Simd>(
        &mut self,
        simd: S,
        group: usize,
        times: &[LaneRow],
        bounds: &LaneRow,
    ) {
        let bounds = bounds.load(simd);
        for (too_late, times) in self.too_late.iter_mut().zip(times) {
            let words = &mut too_late.0.as_chunks_mut().0[group * PARTS..][..PARTS];
            for (part, word) in words.iter_mut().enumerate() {
                *word = (!times.part(simd, part).simd_le(bounds[part]).to_bitmask()).to_le_bytes();
            }
        }
    }

    /// Gathers a round of contenders from card `first` on, and returns the card to go on from.
    #[inline(always)]
    pub(super) fn sift<S: Simd>(&mut self, simd: S, cards: &LaneCards<'_>, first: usize) -> usize {
        self.contenders.iter_mut().for_each(Vec::clear);
        let mut verdicts = [(LaneRow::ZERO, 0); BATCH];
        let mut passed = 0;
        for start in (first..cards.count()).step_by(BATCH) {
            let batch = start..cards.count().min(start + BATCH);
            for (card, (verdict, words)) in batch.clone().zip(&mut verdicts) {
                cards.time::<TooLate, S>(simd, card, &self.too_late, verdict);
                *words = words_with_a_pass(simd, verdict);
            }
            for (card, (verdict, words)) in batch.clone().zip(&verdicts) {
                for word in ones(*words) {
                    for bit in ones((!u32::from_le_bytes(verdict.0.as_chunks().0[word])).into()) {
                        let game = word * 32 + bit;
                        self.contenders[game / GROUP]
                            .push(Contender { card: card as u32, lane: game as u8 });
                        passed += 1;
                    }
                }
            }
            if passed >= ROUND {
                return batch.end;
            }
        }
        cards.count()
    }
}

/// A bit for each 32 games. One loop over these is guessed wrong less often than one for each vector.
#[inline(always)]
fn words_with_a_pass<S: Simd>(simd: S, verdict: &LaneRow) -> u64 {
    let mut all_late = 0;
    for part in 0..PARTS {
        let words: u32x16<S> = verdict.part(simd, part).bitcast();
        all_late |= words.simd_eq(u32::MAX).to_bitmask() << (16 * part);
    }
    !all_late
}
