//! 256 games: their call times, and who leads each as the cards of a stage go by.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::super::picks::{GROUP, Picks};
use super::super::tally::{Tally, part};
use super::cards::Cards;
use super::row::{CallTimes, Clock, Row};
use super::shuffle::shuffle;
use super::sieve::Hope;
use crate::bingo::Ball;

/// Past this many, claims are dropped, and the winners are found by a second pass of the sieve.
const MOST_CLAIMS: usize = 1 << 17;

/// A hope, and the call at which its card wins unless another is earlier.
#[derive(Clone, Copy)]
struct Claim {
    hope: Hope,
    time: u8,
}

pub(super) struct Group {
    /// For each [`Ball::slot`].
    pub times: Vec<Row>,
    /// Each game's earliest win so far. A lane that plays no game has 0, which no card can match.
    pub ends: Row,
    /// How many of the cards so far win then.
    winners: [u32; GROUP],
    /// Where the stage before this one ended: no card can win earlier.
    starts: Row,
    claims: Vec<Claim>,
    games: usize,
}

impl Group {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            times: vec![Row::ZERO; slots],
            ends: Row::ZERO,
            winners: [0; GROUP],
            starts: Row::ZERO,
            claims: Vec::new(),
            games: 0,
        }
    }

    #[inline(always)]
    pub(super) fn begin_games<S: Simd>(&mut self, simd: S, picks: &mut Picks, games: usize) {
        shuffle(simd, picks, &mut self.times[1..]);
        (self.ends, self.games) = (Row::ZERO, games);
    }

    /// Begins a stage, and bounds its ends by these lines of the cards from `first` on.
    #[inline(always)]
    pub(super) fn begin_stage<S: Simd>(
        &mut self,
        simd: S,
        cards: &Cards<'_>,
        first: usize,
        lines: &[Box<[u32]>],
    ) {
        self.starts = self.ends;
        self.ends.0[..self.games].fill(u8::MAX);
        self.winners.fill(0);
        self.claims.clear();
        let mut cells = vec![&Row::ZERO; cards.size()];
        for card in first..cards.count() {
            cards.look_up(card, &self.times, &mut cells);
            let time = cards.finish::<CallTimes, S>(simd, lines, &cells);
            self.ends.store(CallTimes::earlier(time, self.ends.load(simd)));
        }
        self.ends.store(CallTimes::later(self.starts.load(simd), self.ends.load(simd)));
    }

    /// Finds when each hope's card finishes. Its cells' times in its own game go into one lane of
    /// `lined_up`, a row for each cell, so that 256 hopes are timed at once.
    #[inline(always)]
    pub(super) fn judge<S: Simd>(
        &mut self,
        simd: S,
        cards: &Cards<'_>,
        hopes: &[Hope],
        lined_up: &mut [Row],
    ) {
        let mut finishes = Row::ZERO;
        for hopes in hopes.chunks(GROUP) {
            line_up(&self.times, cards, hopes, lined_up);
            finishes.store(cards.finish::<CallTimes, S>(simd, cards.lines(), lined_up));
            self.hear(hopes, &finishes);
        }
    }

    fn hear(&mut self, hopes: &[Hope], finishes: &Row) {
        let keep = self.has_every_claim();
        let claims = hopes.iter().zip(&finishes.0).map(|(&hope, &finish)| {
            let lane = usize::from(hope.lane);
            let (time, end) = (finish.max(self.starts.0[lane]), self.ends.0[lane]);
            let others = select_unpredictable(time < end, 0, self.winners[lane]);
            self.winners[lane] = others + u32::from(time <= end);
            self.ends.0[lane] = time.min(end);
            Claim { hope, time }
        });
        if keep { self.claims.extend(claims) } else { claims.for_each(drop) }
    }

    /// Takes hopes as wins, for when the ends are already exact.
    pub(super) fn accept(&mut self, hopes: &[Hope]) {
        self.claims.extend(hopes.iter().map(|&hope| {
            self.winners[usize::from(hope.lane)] += 1;
            Claim { hope, time: self.ends.0[usize::from(hope.lane)] }
        }));
    }

    pub(super) fn has_every_claim(&self) -> bool {
        self.claims.len() < MOST_CLAIMS
    }

    pub(super) fn count_games(&self, tally: &mut Tally) {
        let games = self.ends.0.iter().zip(&self.winners[..self.games]);
        tally.add_games(games.map(|(&end, &winners)| (end.into(), winners)));
    }

    /// Credits the claims that no later card has beaten.
    pub(super) fn credit_claims(&self, tally: &mut Tally) {
        for &Claim { hope, time } in &self.claims {
            let lane = usize::from(hope.lane);
            let stands = time == self.ends.0[lane];
            tally.credit(hope.card as usize, part(self.winners[lane]) * u64::from(stands));
        }
    }

    /// Credits hopes that passed the sieve at the games' true ends.
    pub(super) fn credit_winners(&self, hopes: &[Hope], tally: &mut Tally) {
        for hope in hopes {
            tally.credit(hope.card as usize, part(self.winners[usize::from(hope.lane)]));
        }
    }
}

/// Apart from its caller, this loop keeps all that it needs in registers.
#[inline(never)]
fn line_up(times: &[Row], cards: &Cards<'_>, hopes: &[Hope], lined_up: &mut [Row]) {
    for (place, &Hope { card, lane }) in (0..GROUP).zip(hopes) {
        for (row, &cell) in lined_up.iter_mut().zip(cards.cells_of(card as usize)) {
            row.0[place] = times[Ball::slot(cell)].0[usize::from(lane)];
        }
    }
}
