//! Many games at once, one in each lane of a vector.
//!
//! A [`GameGroup`] of 256 games keeps a [`LaneRow`] of call times for each ball, so that a line is a few
//! `max` and a card a few `min`. A stage takes three steps:
//!
//! 1. Some lines are timed in every game. A game ends no later than the earliest of them.
//! 2. The [`CardSieve`] finds the few cards that finish by that bound, at an eighth of the cost a card.
//! 3. Those cards are timed, each in its own game, which tightens the bounds for the cards to come.
//!
//! On a [`SmallDeck`] the first step times every line, and so finds the winners too.
//! With more than 255 balls a time is a spell of several calls, and [`LastSpells`] takes a fourth step.

mod cards;
mod group;
mod last_spell;
mod row;
mod shuffle;
mod sieve;
mod small_deck;
mod usual_card;

use fearless_simd::{Level, dispatch};

use super::GameSetup;
use super::picks::{GROUP, Picks};
use super::tally::GameTotals;
use crate::bingo::{Ball, Lines};
use crate::random::Random;
use cards::{LaneCards, StoredLines};
use group::GameGroup;
use last_spell::{LastSpells, Stage};
use row::LaneRow;
use shuffle::{scatter, shuffle};
use sieve::{CardSieve, Contender};
use small_deck::SmallDeck;

/// As many groups as a byte has bits, so that a block's bits fill a row.
const GROUPS: usize = 8;
pub(super) const BLOCK: usize = GROUPS * GROUP;
/// Each group keeps a row for each ball, and so does the sieve.
const BYTES_A_BALL: usize = (GROUPS + 1) * GROUP;
/// With more, it is quicker to order only the balls that a usual deck holds, one game at a time.
pub(super) const MOST_BALLS: usize = 1 << 14;
/// Stored lines give a cell two bytes.
const MOST_CELLS: usize = 1 << 16;
const MOST_STORED_BYTES: u64 = 1 << 29;
/// The cards that give the first bounds. Fewer would let too many contenders through the sieve.
const BOUNDING_CARDS: usize = 320;

/// Whether the lanes can play these games.
pub(super) fn suit(setup: GameSetup<'_>) -> bool {
    setup.balls.count() <= MOST_BALLS
        && setup.card_size <= MOST_CELLS
        && stored_bytes(setup) <= MOST_STORED_BYTES
}

/// The memory that one thread's lanes take, where they [`suit`].
pub(super) fn bytes(setup: GameSetup<'_>) -> usize {
    BYTES_A_BALL * setup.balls.count() + stored_bytes(setup) as usize
}

fn stored_bytes(setup: GameSetup<'_>) -> u64 {
    2 * setup.line_cells() * setup.cards as u64
}

pub(super) struct Lanes<'a> {
    level: Level,
    setup: GameSetup<'a>,
    /// For each stage.
    stored: Vec<StoredLines>,
    /// The groups of the block in hand.
    groups: Vec<GameGroup>,
    last_spells: [LastSpells; GROUPS],
    sieve: CardSieve,
    lined_up: Vec<LaneRow>,
    small_deck: SmallDeck,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(level: Level, setup: GameSetup<'a>) -> Self {
        let sieve = CardSieve::new(setup.balls.count() + 1);
        Self {
            level,
            setup,
            stored: Vec::new(),
            groups: Vec::new(),
            last_spells: Default::default(),
            sieve,
            lined_up: vec![LaneRow::ZERO; setup.card_size],
            small_deck: SmallDeck::default(),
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
            let rows = &mut group.times[1..];
            if self.setup.has_spells() {
                dispatch!(self.level, simd => scatter(simd, &mut picks, rows));
                self.last_spells[number].begin_games(&mut random, games);
            } else {
                dispatch!(self.level, simd => shuffle(simd, &mut picks, rows));
            }
            group.begin_games(games);
        }
        let (size, mut stored) = (self.setup.card_size, std::mem::take(&mut self.stored));
        if self.setup.has_fresh_decks || stored.is_empty() {
            stored.clear();
            stored
                .extend(self.setup.stages.iter().map(|lines| StoredLines::new(cells, size, lines)));
        }
        for ((lines, stored), tally) in self.setup.stages.iter().zip(&stored).zip(tallies) {
            let cards = LaneCards { cells, size, lines: stored };
            if self.setup.has_spells() {
                self.find_winners(&cards);
                self.count_by_lots(&cards, lines, tally);
            } else if cards.count() > small_deck::MOST_CARDS {
                self.find_winners(&cards);
                self.count(&cards, tally);
            } else {
                for group in &mut self.groups {
                    dispatch!(self.level, simd => self.small_deck.play(simd, group, &cards, tally));
                }
            }
        }
        self.stored = stored;
    }

    fn find_winners(&mut self, cards: &LaneCards<'_>) {
        self.sieve.close();
        // The last cards, since the sieve would find the wins of the first ones again at once.
        let first = cards.count().saturating_sub(BOUNDING_CARDS);
        for number in 0..self.groups.len() {
            dispatch!(self.level, simd => self.groups[number].begin_sifting(simd, cards, first));
            self.tighten(number);
        }
        let mut next = 0;
        while next < cards.count() {
            next = self.sift(cards, next);
            for number in 0..self.groups.len() {
                let (group, contenders) =
                    (&mut self.groups[number], &self.sieve.contenders[number]);
                dispatch!(self.level, simd => group.judge(simd, cards, contenders, &mut self.lined_up));
                self.tighten(number);
            }
        }
    }

    fn count(&mut self, cards: &LaneCards<'_>, tally: &mut GameTotals) {
        self.groups.iter().for_each(|group| group.count_games(tally));
        self.for_finalists(cards, |_, group, winners| group.credit_winners(winners, tally));
    }

    fn count_by_lots(&mut self, cards: &LaneCards<'_>, lines: &Lines, tally: &mut GameTotals) {
        let mut spells = std::mem::take(&mut self.last_spells);
        for (spells, group) in spells.iter_mut().zip(&self.groups) {
            dispatch!(self.level, simd => spells.open(simd, group));
        }
        self.for_finalists(cards, |number, group, finalists| {
            spells[number].hear(Stage { group, cards, lines }, finalists);
        });
        spells[..self.groups.len()].iter().for_each(|spells| spells.count_games(tally));
        self.for_finalists(cards, |number, group, finalists| {
            spells[number].credit(Stage { group, cards, lines }, finalists, tally);
        });
        self.last_spells = spells;
    }

    /// Visits the cards that finish by their games' ends, some at a time, with their group and its number.
    fn for_finalists(
        &mut self,
        cards: &LaneCards<'_>,
        mut visit: impl FnMut(usize, &GameGroup, &[Contender]),
    ) {
        let mut next = 0;
        while next < cards.count() {
            if self.groups.iter().all(GameGroup::has_every_claim) {
                let lists = self.groups.iter().zip(&mut self.sieve.contenders);
                lists.for_each(|(group, finalists)| group.list_finalists(finalists));
                next = cards.count();
            } else {
                next = self.sift(cards, next);
            }
            for (number, group) in self.groups.iter().enumerate() {
                visit(number, group, &self.sieve.contenders[number]);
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
