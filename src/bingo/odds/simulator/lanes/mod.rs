//! Many games at once, one in each lane of a vector.
//!
//! A [`Group`] of 256 games keeps a [`Row`] of call times for each ball, so that a line is a few
//! `max` and a card a few `min`. A stage takes three steps:
//!
//! 1. Some lines are timed in every game. A game ends no later than the earliest of them.
//! 2. The [`Sieve`] finds the few cards that finish by that bound, at an eighth of the cost a card.
//! 3. Those cards are timed, each in its own game, which tightens the bounds for the cards to come.
//!
//! On a small deck the first step times every line, so whatever passes the sieve has won.

mod cards;
mod group;
mod row;
mod shuffle;
mod sieve;

use fearless_simd::{Level, dispatch};

use super::Table;
use super::picks::{GROUP, MOST_BALLS, Picks};
use super::tally::Tally;
use crate::bingo::Ball;
use crate::random::Random;
use cards::Cards;
use group::Group;
use row::Row;
use sieve::Sieve;

/// As many groups as a byte has bits, so that a block's bits fill a row.
const GROUPS: usize = 8;
pub(super) const BLOCK: usize = GROUPS * GROUP;
/// The sieve keeps a row for each cell.
const MOST_CELLS: usize = 1 << 16;
/// Up to this many cards, timing every line costs less than timing the cards that pass.
const SMALL_DECK: usize = 100;
/// The cards that give the first bounds. Fewer would let too many hopes through the sieve.
const BOUNDING_CARDS: usize = 320;

/// Whether the lanes can play at this table.
pub(super) fn suit(table: Table<'_>) -> bool {
    table.balls.count() <= MOST_BALLS && table.card_size <= MOST_CELLS
}

pub(super) struct Lanes<'a> {
    level: Level,
    table: Table<'a>,
    /// The groups of the block in hand.
    groups: Vec<Group>,
    sieve: Sieve,
    lined_up: Vec<Row>,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(level: Level, table: Table<'a>) -> Self {
        let sieve = Sieve::new(table.balls.count() + 1);
        Self { level, table, groups: Vec::new(), sieve, lined_up: vec![Row::ZERO; table.card_size] }
    }

    /// Plays up to a [`BLOCK`] of games.
    pub(super) fn play(
        &mut self,
        cells: &[Option<Ball>],
        mut random: Random,
        games: usize,
        tallies: &mut [Tally],
    ) {
        let mut picks = Picks::new(&mut random);
        self.groups.resize_with(games.div_ceil(GROUP), || Group::new(self.table.balls.count() + 1));
        for (number, group) in self.groups.iter_mut().enumerate() {
            let games = GROUP.min(games - number * GROUP);
            dispatch!(self.level, simd => group.begin_games(simd, &mut picks, games));
        }
        self.sieve.close();
        for (lines, tally) in self.table.stages.iter().zip(tallies) {
            let cards = Cards::new(cells, self.table.card_size, lines);
            self.find_winners(&cards);
            self.count(&cards, tally);
        }
    }

    fn find_winners(&mut self, cards: &Cards<'_>) {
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
                let (group, hopes) = (&mut self.groups[number], &self.sieve.hopes[number]);
                if is_exact {
                    group.accept(hopes);
                } else {
                    dispatch!(self.level, simd => group.judge(simd, cards, hopes, &mut self.lined_up));
                    self.tighten(number);
                }
            }
        }
    }

    fn count(&mut self, cards: &Cards<'_>, tally: &mut Tally) {
        self.groups.iter().for_each(|group| group.count_games(tally));
        if self.groups.iter().all(Group::has_every_claim) {
            return self.groups.iter().for_each(|group| group.credit_claims(tally));
        }
        let mut next = 0;
        while next < cards.count() {
            next = self.sift(cards, next);
            for (group, hopes) in self.groups.iter().zip(&self.sieve.hopes) {
                group.credit_winners(hopes, tally);
            }
        }
    }

    fn tighten(&mut self, number: usize) {
        let Group { times, ends, .. } = &self.groups[number];
        dispatch!(self.level, simd => self.sieve.set_bounds(simd, number, times, ends));
    }

    fn sift(&mut self, cards: &Cards<'_>, first: usize) -> usize {
        dispatch!(self.level, simd => self.sieve.sift(simd, cards, first))
    }
}
