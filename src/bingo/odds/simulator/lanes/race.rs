//! Who leads each game of a block, as the cards of one stage go by.

use super::super::picks::GROUP;
use super::super::tally::{Tally, part};
use super::row::Row;
use super::{BLOCK, GROUPS};

/// Past this many, claims are dropped, and the winners are found by a second pass of the sieve.
const MOST_CLAIMS: usize = if cfg!(test) { 1 << 12 } else { 1 << 20 };

/// A card that finished a game no later than any card before it.
#[derive(Clone, Copy)]
struct Claim {
    card: u32,
    game: u16,
    time: u8,
}

pub(super) struct Race {
    /// Where each game's stage before this one ended: no card can win earlier.
    pub starts: [Row; GROUPS],
    /// Each game's earliest win so far. A lane that plays no game has 0, which no card can match.
    pub ends: [Row; GROUPS],
    /// How many cards win then.
    winners: [u32; BLOCK],
    claims: Vec<Claim>,
    games: usize,
}

impl Race {
    pub(super) fn new() -> Self {
        let none = [Row::ZERO; GROUPS];
        Self { starts: none, ends: none, winners: [0; BLOCK], claims: Vec::new(), games: 0 }
    }

    pub(super) fn begin_block(&mut self, games: usize) {
        (self.ends, self.games) = ([Row::ZERO; GROUPS], games);
    }

    pub(super) fn begin_stage(&mut self) {
        self.starts = self.ends;
        for (group, ends) in self.ends.iter_mut().enumerate() {
            ends.0[..self.games.saturating_sub(group * GROUP).min(GROUP)].fill(u8::MAX);
        }
        self.winners.fill(0);
        self.claims.clear();
    }

    /// Hears that `card` has the pattern at call `time` of a game.
    #[inline(always)]
    pub(super) fn claim(&mut self, card: usize, game: usize, time: u8) {
        let time = time.max(self.starts[game / GROUP].0[game % GROUP]);
        let end = &mut self.ends[game / GROUP].0[game % GROUP];
        // Arithmetic, where branches would be guessed wrong half the time.
        self.winners[game] = self.winners[game] * u32::from(time >= *end) + u32::from(time <= *end);
        *end = time.min(*end);
        if self.has_every_claim() {
            self.claims.push(Claim { card: card as u32, game: game as u16, time });
        }
    }

    #[inline(always)]
    pub(super) fn has_every_claim(&self) -> bool {
        self.claims.len() < MOST_CLAIMS
    }

    pub(super) fn count_games(&self, tally: &mut Tally) {
        let games = self.ends.iter().zip(self.winners[..self.games].chunks(GROUP));
        for (ends, winners) in games {
            tally.add_games(
                ends.0.iter().zip(winners).map(|(&end, &winners)| (end.into(), winners)),
            );
        }
    }

    /// Credits the claims that no later card has beaten.
    pub(super) fn credit_claims(&self, tally: &mut Tally) {
        for claim in &self.claims {
            let game = usize::from(claim.game);
            let stands = claim.time == self.ends[game / GROUP].0[game % GROUP];
            tally.credit(claim.card as usize, self.part_of(game) * u64::from(stands));
        }
    }

    /// What each winner of a game gets.
    #[inline(always)]
    pub(super) fn part_of(&self, game: usize) -> u64 {
        part(self.winners[game])
    }
}
