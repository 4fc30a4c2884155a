//! Ruling out a card in 2,048 games at once.
//!
//! Once some card has won a game at call t, another matters only if it has the pattern among the
//! first t balls. So one bit a ball and game is enough, "called after t", and the rule that gives a
//! card's time from bytes gives "finishes after t" from bits, for an eighth of the work. The few
//! cards that pass are lined up, each in the lane of its own game's times, and get their true times
//! together. Then the bits are drawn again from the new, earlier wins.

use fearless_simd::prelude::*;

use super::super::picks::GROUP;
use super::race::Race;
use super::row::{CallTimes, PARTS, Row, TooLate, finish, ones};
use super::{Cards, GROUPS};
use crate::bingo::Ball;

/// How many cards pass before they are timed and the bits are tightened.
const ROUND: usize = 1024;

/// A card that may win a game of some group.
#[derive(Clone, Copy)]
struct Hope {
    card: u32,
    lane: u8,
}

pub(super) struct Sieve {
    /// For each [`Ball::slot`]: the games in which it comes after the earliest win so far.
    too_late: Vec<Row>,
    hopes: [Vec<Hope>; GROUPS],
    /// For each cell: its time for each hope in hand.
    lined_up: Vec<Row>,
}

impl Sieve {
    pub(super) fn new(slots: usize, card_size: usize) -> Self {
        Self {
            too_late: vec![Row::ZERO; slots],
            hopes: Default::default(),
            lined_up: vec![Row::ZERO; card_size],
        }
    }

    /// Enters the cards from `first` on in the race. `times` has the rows of each group in play.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        cards: Cards<'_>,
        first: usize,
        times: &[Vec<Row>],
        race: &mut Race,
    ) {
        self.too_late[1..].fill(Row::FULL);
        let mut next = first;
        loop {
            for (group, times) in times.iter().enumerate() {
                self.time_hopes(simd, cards, group, times, race);
                self.tighten(simd, group, times, &race.ends[group]);
            }
            if next == cards.count() {
                return;
            }
            next = self.sift(simd, cards, next);
        }
    }

    /// Visits the winners once more, as `(card, game)`, after [`Sieve::run`] has settled every end.
    #[inline(always)]
    pub(super) fn revisit<S: Simd>(
        &mut self,
        simd: S,
        cards: Cards<'_>,
        mut visit: impl FnMut(usize, usize),
    ) {
        let mut next = 0;
        while next < cards.count() {
            next = self.sift(simd, cards, next);
            for (group, hopes) in self.hopes.iter_mut().enumerate() {
                for hope in hopes.drain(..) {
                    visit(hope.card as usize, group * GROUP + usize::from(hope.lane));
                }
            }
        }
    }

    #[inline(always)]
    fn tighten<S: Simd>(&mut self, simd: S, group: usize, times: &[Row], ends: &Row) {
        let ends = ends.load(simd);
        for (too_late, times) in self.too_late.iter_mut().zip(times) {
            let words = &mut too_late.0.as_chunks_mut().0[group * PARTS..][..PARTS];
            for part in 0..PARTS {
                words[part] =
                    (!times.part(simd, part).simd_le(ends[part]).to_bitmask()).to_le_bytes();
            }
        }
    }

    /// Gathers a round of hopes from card `first` on, and returns the card to go on from.
    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, cards: Cards<'_>, first: usize) -> usize {
        let too_late = self.too_late.as_slice();
        let mut passed = 0;
        let mut verdict = Row::ZERO;
        for card in first..cards.count() {
            let cells = cards.cells_of(card);
            verdict.store(finish::<TooLate, S>(simd, cards.lines, |cell| {
                &too_late[Ball::slot(cells[cell])]
            }));
            for part in 0..PARTS {
                for byte in ones(verdict.part(simd, part).simd_ne(u8::MAX).to_bitmask()) {
                    let byte = part * 64 + byte;
                    for bit in ones((!verdict.0[byte]).into()) {
                        let game = byte * 8 + bit;
                        self.hopes[game / GROUP].push(Hope { card: card as u32, lane: game as u8 });
                        passed += 1;
                    }
                }
            }
            if passed >= ROUND {
                return card + 1;
            }
        }
        cards.count()
    }

    #[inline(always)]
    fn time_hopes<S: Simd>(
        &mut self,
        simd: S,
        cards: Cards<'_>,
        group: usize,
        times: &[Row],
        race: &mut Race,
    ) {
        let mut finishes = Row::ZERO;
        for hopes in self.hopes[group].chunks(GROUP) {
            for (place, hope) in (0..GROUP).zip(hopes) {
                for (row, &cell) in self.lined_up.iter_mut().zip(cards.cells_of(hope.card as usize))
                {
                    row.0[place] = times[Ball::slot(cell)].0[usize::from(hope.lane)];
                }
            }
            finishes.store(finish::<CallTimes, S>(simd, cards.lines, |cell| &self.lined_up[cell]));
            for (hope, &time) in hopes.iter().zip(&finishes.0) {
                race.claim(hope.card as usize, group * GROUP + usize::from(hope.lane), time);
            }
        }
        self.hopes[group].clear();
    }
}
