//! 256 games: their call times, and who leads each as the cards of a stage go by.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::super::picks::GROUP;
use super::super::tally::{GameTotals, part};
use super::cards::LaneCards;
use super::row::{CallTimes, Clock, LaneRow, Vectors};
use super::sieve::Contender;
use crate::bingo::Ball;

/// Past this many, claims are dropped, and the winners are found by a second pass of the sieve.
const MOST_CLAIMS: usize = 1 << 17;

/// A contender, and the call at which its card wins unless another is earlier.
#[derive(Clone, Copy)]
struct TimedContender {
    contender: Contender,
    time: u8,
}

pub(super) struct GameGroup {
    /// For each [`Ball::slot`].
    pub times: Vec<LaneRow>,
    /// Each game's earliest win so far. A lane that plays no game has 0, which no card can match.
    pub ends: LaneRow,
    /// How many of the cards so far win then.
    winners: [u32; GROUP],
    /// Where the stage before this one ended: no card can win earlier.
    starts: LaneRow,
    claims: Vec<TimedContender>,
    /// How many lanes play a game.
    pub games: usize,
}

impl GameGroup {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            times: vec![LaneRow::ZERO; slots],
            ends: LaneRow::ZERO,
            winners: [0; GROUP],
            starts: LaneRow::ZERO,
            claims: Vec::new(),
            games: 0,
        }
    }

    /// Begins games on the times that have been filled in.
    pub(super) fn begin_games(&mut self, games: usize) {
        (self.ends, self.games) = (LaneRow::ZERO, games);
    }

    pub(super) fn begin_stage(&mut self) {
        self.starts = self.ends;
        self.ends.0[..self.games].fill(u8::MAX);
    }

    /// Takes these wins for the earliest so far.
    #[inline(always)]
    pub(super) fn bound_ends<S: Simd>(&mut self, simd: S, wins: Vectors<S>) {
        self.ends.store(CallTimes::later(self.starts.load(simd), wins));
    }

    /// Begins a stage for the sieve, and bounds its ends by the likeliest lines of the cards from `first` on.
    #[inline(always)]
    pub(super) fn begin_sifting<S: Simd>(&mut self, simd: S, cards: &LaneCards<'_>, first: usize) {
        self.begin_stage();
        self.winners.fill(0);
        self.claims.clear();
        let (lines, mut ends) = (cards.lines, self.ends.load(simd));
        for card in first..cards.count() {
            ends = lines.finish::<CallTimes, S>(simd, lines.likeliest(), card, &self.times, ends);
        }
        self.bound_ends(simd, ends);
    }

    /// Finds when each contender's card finishes. Its cells' times in its own game go into one lane of
    /// `lined_up`, a row for each cell, so that 256 contenders are timed at once.
    #[inline(always)]
    pub(super) fn judge<S: Simd>(
        &mut self,
        simd: S,
        cards: &LaneCards<'_>,
        contenders: &[Contender],
        lined_up: &mut [LaneRow],
    ) {
        let mut finishes = LaneRow::ZERO;
        for contenders in contenders.chunks(GROUP) {
            line_up(&self.times, cards, contenders, lined_up);
            finishes.store(cards.lines.finish_by_cell::<CallTimes, S>(simd, lined_up));
            self.hear(contenders, &finishes);
        }
    }

    fn hear(&mut self, contenders: &[Contender], finishes: &LaneRow) {
        let keep = self.has_every_claim();
        let claims = contenders.iter().zip(&finishes.0).map(|(&contender, &finish)| {
            let lane = usize::from(contender.lane);
            let (time, end) = (finish.max(self.starts.0[lane]), self.ends.0[lane]);
            let others = select_unpredictable(time < end, 0, self.winners[lane]);
            self.winners[lane] = others + u32::from(time <= end);
            self.ends.0[lane] = time.min(end);
            TimedContender { contender, time }
        });
        if keep { self.claims.extend(claims) } else { claims.for_each(drop) }
    }

    pub(super) fn has_every_claim(&self) -> bool {
        self.claims.len() < MOST_CLAIMS
    }

    pub(super) fn count_games(&self, tally: &mut GameTotals) {
        let games = self.ends.0.iter().zip(&self.winners[..self.games]);
        tally.add_games(games.map(|(&end, &winners)| (end.into(), winners)));
    }

    /// Lists the contenders whose claims no later card has beaten.
    pub(super) fn list_finalists(&self, finalists: &mut Vec<Contender>) {
        finalists.resize(self.claims.len(), Contender { card: 0, lane: 0 });
        let mut count = 0;
        for &TimedContender { contender, time } in &self.claims {
            finalists[count] = contender;
            count += usize::from(time == self.ends.0[usize::from(contender.lane)]);
        }
        finalists.truncate(count);
    }

    /// Credits contenders that finish by the games' true ends.
    pub(super) fn credit_winners(&self, contenders: &[Contender], tally: &mut GameTotals) {
        for contender in contenders {
            tally.credit(contender.card as usize, part(self.winners[usize::from(contender.lane)]));
        }
    }
}

/// Apart from its caller, this loop keeps all that it needs in registers.
#[inline(never)]
fn line_up(
    times: &[LaneRow],
    cards: &LaneCards<'_>,
    contenders: &[Contender],
    lined_up: &mut [LaneRow],
) {
    // Four at a time share the loop's own work, which is otherwise a third of it.
    const ABREAST: usize = 4;
    for (place, some) in (0..GROUP / ABREAST).zip(contenders.chunks(ABREAST)) {
        let times_of = |at: usize| {
            let Contender { card, lane } = some[at.min(some.len() - 1)];
            let lane = usize::from(lane);
            cards.cells_of(card as usize).iter().map(move |&cell| times[Ball::slot(cell)].0[lane])
        };
        let cells = times_of(0).zip(times_of(1)).zip(times_of(2).zip(times_of(3)));
        for (row, ((a, b), (c, d))) in lined_up.iter_mut().zip(cells) {
            row.0.as_chunks_mut::<ABREAST>().0[place] = [a, b, c, d];
        }
    }
}
