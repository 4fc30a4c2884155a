//! Many games at once, one in each lane of a vector.
//!
//! A [`GameGroup`] of 256 games keeps a [`LaneRow`] of call times for each ball, so that a line is a few
//! `max` and a card a few `min`. A stage takes three steps:
//!
//! 1. Some lines are timed in every game. A game ends no later than the earliest of them.
//! 2. The [`CardSieve`] finds the few cards that finish by that bound, at an eighth of the cost a card.
//! 3. Those cards are timed, each in its own game, which tightens the bounds for the cards to come.
//!
//! On a small deck the first step times every line, so whatever passes the sieve has won.

mod cards;
mod group;
mod row;
mod shuffle;
mod sieve;

use fearless_simd::{Level, dispatch};

use super::GameSetup;
use super::picks::{GROUP, MOST_BALLS, Picks};
use super::tally::GameTotals;
use crate::bingo::Ball;
use crate::random::Random;
use cards::LaneCards;
use group::GameGroup;
use row::LaneRow;
use sieve::CardSieve;

/// As many groups as a byte has bits, so that a block's bits fill a row.
const GROUPS: usize = 8;
pub(super) const BLOCK: usize = GROUPS * GROUP;
/// The sieve keeps a row for each cell.
const MOST_CELLS: usize = 1 << 16;
/// Up to this many cards, timing every line costs less than timing the cards that pass.
const SMALL_DECK: usize = 100;
/// The cards that give the first bounds. Fewer would let too many contenders through the sieve.
const BOUNDING_CARDS: usize = 320;

/// Whether the lanes can play these games.
pub(super) fn suit(setup: GameSetup<'_>) -> bool {
    setup.balls.count() <= MOST_BALLS && setup.card_size <= MOST_CELLS
}

pub(super) struct Lanes<'a> {
    level: Level,
    setup: GameSetup<'a>,
    /// The groups of the block in hand.
    groups: Vec<GameGroup>,
    sieve: CardSieve,
    lined_up: Vec<LaneRow>,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(level: Level, setup: GameSetup<'a>) -> Self {
        let sieve = CardSieve::new(setup.balls.count() + 1);
        Self {
            level,
            setup,
            groups: Vec::new(),
            sieve,
            lined_up: vec![LaneRow::ZERO; setup.card_size],
        }
    }

    /// Plays up to a [`BLOCK`] of games.
    pub(super) fn play(
        &mut self,
        cells: &[Option<Ball>],
        mut random: Random,
        games: usize,
        tallies: &mut [GameTotals],
    ) {
        let mut picks = Picks::new(&mut random);
        self.groups
            .resize_with(games.div_ceil(GROUP), || GameGroup::new(self.setup.balls.count() + 1));
        for (number, group) in self.groups.iter_mut().enumerate() {
            let games = GROUP.min(games - number * GROUP);
            dispatch!(self.level, simd => group.begin_games(simd, &mut picks, games));
        }
        self.sieve.close();
        for (lines, tally) in self.setup.stages.iter().zip(tallies) {
            let cards = LaneCards::new(cells, self.setup.card_size, lines);
            self.find_winners(&cards);
            self.count(&cards, tally);
        }
    }

    fn find_winners(&mut self, cards: &LaneCards<'_>) {
        let lines =
            if cards.count() <= SMALL_DECK { cards.lines() } else { cards.likeliest_lines() };
        // The last cards, since the sieve would find the wins of the first ones again at once.
        let first = cards.count().saturating_sub(BOUNDING_CARDS);
        let is_exact = first == 0 && lines.len() == cards.lines().len();
        for number in 0..self.groups.len() {
            dispatch!(self.level, simd => self.groups[number].begin_stage(simd, cards, first, lines));
            self.tighten(number);
        }
        let mut next = 0;
        while next < cards.count() {
            next = self.sift(cards, next);
            for number in 0..self.groups.len() {
                let (group, contenders) =
                    (&mut self.groups[number], &self.sieve.contenders[number]);
                if is_exact {
                    group.accept(contenders);
                } else {
                    dispatch!(self.level, simd => group.judge(simd, cards, contenders, &mut self.lined_up));
                    self.tighten(number);
                }
            }
        }
    }

    fn count(&mut self, cards: &LaneCards<'_>, tally: &mut GameTotals) {
        self.groups.iter().for_each(|group| group.count_games(tally));
        if self.groups.iter().all(GameGroup::has_every_claim) {
            return self.groups.iter().for_each(|group| group.credit_claims(tally));
        }
        let mut next = 0;
        while next < cards.count() {
            next = self.sift(cards, next);
            for (group, contenders) in self.groups.iter().zip(&self.sieve.contenders) {
                group.credit_winners(contenders, tally);
            }
        }
    }

    fn tighten(&mut self, number: usize) {
        let GameGroup { times, ends, .. } = &self.groups[number];
        dispatch!(self.level, simd => self.sieve.set_bounds(simd, number, times, ends));
    }

    fn sift(&mut self, cards: &LaneCards<'_>, first: usize) -> usize {
        dispatch!(self.level, simd => self.sieve.sift(simd, cards, first))
    }
}
