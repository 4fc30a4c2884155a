//! Many games at once, one in each lane of a vector.
//!
//! A group of 256 games keeps a [`Row`] of call times for each ball, so that a line is a few `max`
//! and a card a few `min`. The first cards of a deck are timed like that in every game. Their wins
//! bound each game's end, and the [`Sieve`] then passes over the others eight times as fast.

mod race;
mod row;
mod shuffle;
mod sieve;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Table;
use super::picks::{GROUP, MOST_BALLS, Picks};
use super::tally::Tally;
use crate::bingo::{Ball, Lines};
use crate::random::Random;
use race::Race;
use row::{CallTimes, Clock, Row, finish, ones};
use sieve::Sieve;

/// As many groups as a byte has bits, so that a block's bits fill a row.
const GROUPS: usize = 8;
pub(super) const BLOCK: usize = GROUPS * GROUP;
/// The cards that are timed in every game. Beyond them, few enough pass for the sieve to pay.
const OPENING: usize = 128;
/// The sieve keeps a row for each cell.
const MOST_CELLS: usize = 1 << 16;

/// Whether the lanes can play at this table.
pub(super) fn suit(table: Table<'_>) -> bool {
    table.balls.count() <= MOST_BALLS && table.card_size <= MOST_CELLS
}

/// A deck, and the lines of the stage in hand.
#[derive(Clone, Copy)]
struct Cards<'a> {
    cells: &'a [Option<Ball>],
    size: usize,
    lines: &'a Lines,
}

impl<'a> Cards<'a> {
    #[inline(always)]
    fn count(self) -> usize {
        self.cells.len() / self.size
    }

    #[inline(always)]
    fn cells_of(self, card: usize) -> &'a [Option<Ball>] {
        &self.cells[card * self.size..][..self.size]
    }
}

pub(super) struct Lanes<'a> {
    table: Table<'a>,
    /// For each group, the call times of each [`Ball::slot`].
    times: [Vec<Row>; GROUPS],
    /// When each of the opening cards wins, in the group in hand.
    opening: Vec<Row>,
    race: Race,
    sieve: Sieve,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(table: Table<'a>) -> Self {
        let slots = table.balls.count() + 1;
        Self {
            table,
            times: [(); GROUPS].map(|()| vec![Row::ZERO; slots]),
            opening: vec![Row::ZERO; table.cards.min(OPENING)],
            race: Race::new(),
            sieve: Sieve::new(slots, table.card_size),
        }
    }

    /// Plays up to a [`BLOCK`] of games.
    pub(super) fn play(
        &mut self,
        level: Level,
        cells: &[Option<Ball>],
        mut random: Random,
        games: usize,
        tallies: &mut [Tally],
    ) {
        let groups = games.div_ceil(GROUP);
        let mut picks = Picks::new(&mut random);
        for times in &mut self.times[..groups] {
            dispatch!(level, simd => shuffle::shuffle(simd, &mut picks, &mut times[1..]));
        }
        self.race.begin_block(games);
        for (lines, tally) in self.table.stages.iter().zip(tallies) {
            self.play_stage(
                level,
                Cards { cells, size: self.table.card_size, lines },
                groups,
                tally,
            );
        }
    }

    fn play_stage(&mut self, level: Level, cards: Cards<'_>, groups: usize, tally: &mut Tally) {
        self.race.begin_stage();
        for group in 0..groups {
            dispatch!(level, simd => self.open(simd, cards, group));
        }
        let Self { times, opening, race, sieve, .. } = self;
        if cards.count() > opening.len() || !race.has_every_claim() {
            dispatch!(level, simd => sieve.run(simd, cards, opening.len(), &times[..groups], race));
        }
        race.count_games(tally);
        if race.has_every_claim() {
            race.credit_claims(tally);
        } else {
            let credit = |card, game| tally.credit(card, race.part_of(game));
            dispatch!(level, simd => sieve.revisit(simd, cards, credit));
        }
    }

    /// Times the opening cards in every game of a group, and enters the best of them in the race.
    #[inline(always)]
    fn open<S: Simd>(&mut self, simd: S, cards: Cards<'_>, group: usize) {
        let times = self.times[group].as_slice();
        let (starts, ends) = (&self.race.starts[group], &mut self.race.ends[group]);
        for (card, wins) in self.opening.iter_mut().enumerate() {
            let cells = cards.cells_of(card);
            let time =
                finish::<CallTimes, S>(simd, cards.lines, |cell| &times[Ball::slot(cells[cell])]);
            let time = CallTimes::later(time, starts.load(simd));
            wins.store(time);
            ends.store(CallTimes::earlier(time, ends.load(simd)));
        }
        let ends = ends.load(simd);
        for (card, wins) in self.opening.iter().enumerate() {
            for (part, &ends) in ends.iter().enumerate() {
                for lane in ones(wins.part(simd, part).simd_eq(ends).to_bitmask()) {
                    let lane = part * 64 + lane;
                    self.race.claim(card, group * GROUP + lane, wins.0[lane]);
                }
            }
        }
    }
}
