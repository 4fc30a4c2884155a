//! One game, from its first call to its last prize.

use std::sync::Arc;

use super::{Award, CardsInPlay, Cover, Draw, Event, Prepared, Shout, WrittenBall};
use crate::app::Refusal;
use crate::bingo::{Amount, Ball, Balls, Calls, Deck, Kit, Payout, Rules, Settle, Stake, draw};
use crate::words::{Words, saying};

/// One game. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Round {
    pub rules: Rules,
    /// What each prize is worth, in a game of a programme.
    pub stakes: Arc<[Stake]>,
    /// A share of cash is a multiple of this.
    pub round_to: Amount,
    pub in_play: Arc<CardsInPlay>,
    pub draw: Draw<Prepared>,
    pub calls: Calls,
    /// One for each call.
    pub told: Vec<Telling>,
    pub awards: Vec<Award>,
    pub shouts: Vec<Shout>,
}

/// What the players know of a call.
#[derive(Clone, Copy)]
pub(crate) struct Telling {
    /// Which of the ball's clues was read.
    pub clue: usize,
    /// Whether the ball is kept from the players.
    pub is_secret: bool,
}

impl Round {
    pub(super) fn new(rules: Rules, in_play: Arc<CardsInPlay>, draw: Draw<Prepared>) -> Self {
        let (calls, (told, awards, shouts)) =
            (Calls::none(&in_play.cards.kit().balls), Default::default());
        Self {
            rules,
            stakes: Arc::default(),
            round_to: 1,
            in_play,
            draw,
            calls,
            told,
            awards,
            shouts,
        }
    }

    /// Goes on from where the same game stood.
    pub(super) fn take_up(&mut self, same: &Self) {
        let Self { calls, told, awards, shouts, .. } = same.clone();
        (self.calls, self.told, self.awards, self.shouts) = (calls, told, awards, shouts);
    }

    /// Whether the draw could leave columns out. A prepared order counts on all of them, and so
    /// does a jackpot's chance.
    pub(crate) fn may_skip(&self) -> bool {
        self.draw.order().is_none() && self.stakes.iter().all(|stake| stake.jackpot.is_none())
    }

    /// Whether so many level `cards`, claiming when `made` calls stand, are after a gift.
    pub(super) fn needs_lots(&self, prize: usize, cards: usize, made: usize) -> bool {
        let next = self.winners_of(prize).count().min(self.rules.prizes[prize].places - 1);
        self.stakes.get(prize).is_some_and(|stake| stake.needs_lots(next..next + cards, made))
    }

    /// The game's rule for ties, except that a gift cannot be shared.
    pub(crate) fn settle_for(&self, prize: usize, cards: usize, made: usize) -> Settle {
        match self.rules.settle {
            Settle::Share if self.needs_lots(prize, cards, made) => Settle::Lots,
            settle => settle,
        }
    }

    /// Where a prize's cash goes as things stand, with a share for each of its winners in turn.
    pub(crate) fn payout(&self, prize: usize) -> Payout {
        let placed = self.awards_of(prize).flat_map(|award| {
            award.winners.iter().map(move |winner| (winner.place, award.call_of(winner)))
        });
        let stake = self.stakes.get(prize).cloned().unwrap_or_default();
        stake.pay(&Vec::from_iter(placed), self.round_to)
    }

    pub(crate) fn kit(&self) -> &Kit {
        self.in_play.cards.kit()
    }

    pub(crate) fn balls(&self) -> &Balls {
        &self.kit().balls
    }

    /// The cards in play, unless they were bought.
    pub(crate) fn deck(&self) -> Option<&Deck> {
        self.in_play.cards.deck()
    }

    pub(crate) fn call_count(&self) -> usize {
        self.calls.balls().len()
    }

    /// What the order promises, if it is prepared.
    pub(crate) fn cover(&self, words: &Words) -> Option<Cover> {
        Some(self.draw.order()?.cover(&self.in_play, words))
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        match self.is_over() {
            true => Err(Refusal::conflict(saying!("refused-over"))),
            false => Ok(()),
        }
    }

    /// Refuses a request that was made before the last call or undo.
    pub(crate) fn check_after(&self, after: Option<usize>) -> Result<(), Refusal> {
        match after {
            Some(after) if after != self.call_count() => Err(Refusal::conflict(saying!(
                "refused-stale-call",
                call = self.call_count(),
                seen = after
            ))),
            _ => Ok(()),
        }
    }

    /// The balls that may be skipped while these prizes are open.
    pub(crate) fn unused(&self) -> &[Ball] {
        self.in_play.unused(self.rules.turn(self.stage()))
    }

    /// The next ball: the first uncalled one of the prepared order, or of a fresh fair one.
    /// So a fair game's coming balls exist nowhere, and an undone ball is no likelier than others.
    pub(super) fn next_ball(&self, skipped: &[Ball], seed: u64) -> Option<Ball> {
        let order = self.draw.order().map(|prepared| prepared.order.clone());
        let order = order.unwrap_or_else(|| draw(self.balls(), seed).into());
        let is_left = |ball: &Ball| self.calls.call_of(*ball).is_none() && !skipped.contains(ball);
        order.balls().iter().copied().find(is_left)
    }

    /// The event of calling `ball`; `chance` picks one of its clues.
    pub(super) fn calling(&self, ball: Ball, by_hand: bool, chance: u64) -> Event {
        let chance = self.draw.order().map_or(chance, Prepared::clue_seed);
        let clue = chance % self.kit().clues(ball).len().max(1) as u64;
        Event::Call { ball: WrittenBall::of(self.balls(), ball), clue: clue as usize, by_hand }
    }

    /// The event of taking the last call back.
    pub(crate) fn undoing(&self) -> Result<Event, Refusal> {
        let last = self.calls.balls().last();
        let &ball = last.ok_or_else(|| Refusal::conflict(saying!("refused-no-call")))?;
        Ok(Event::UndoCall { ball: WrittenBall::of(self.balls(), ball) })
    }

    /// Whether a claim has been accepted since the last call.
    pub(crate) fn ends_on_award(&self) -> bool {
        self.awards.last().is_some_and(|award| award.after == self.call_count())
    }

    /// Whether the players have yet to learn some of the balls.
    pub(crate) fn has_secrets(&self) -> bool {
        self.told.iter().any(|telling| telling.is_secret)
    }

    /// The ball of this name, which must not have come.
    fn uncalled(&self, name: &WrittenBall) -> Result<Ball, Refusal> {
        let ball = name.among(self.balls())?;
        let Some(call) = self.calls.call_of(ball) else { return Ok(ball) };
        let name = self.balls().name(ball);
        Err(Refusal::conflict(saying!("refused-repeat", ball = name.to_string(), call = call)))
    }

    pub(super) fn call(&mut self, name: &WrittenBall, mut telling: Telling) -> Result<(), Refusal> {
        self.check_not_over()?;
        let ball = self.uncalled(name)?;
        telling.is_secret |= !self.kit().clues(ball).is_empty();
        self.calls.push(ball)?;
        self.told.push(telling);
        Ok(())
    }

    pub(super) fn correct_call(
        &mut self,
        call: usize,
        was: &WrittenBall,
        name: &WrittenBall,
    ) -> Result<(), Refusal> {
        if self.calls.call_of(was.among(self.balls())?) != Some(call) {
            return Err(Refusal::conflict(saying!("refused-moved-on")));
        }
        let mut order = self.calls.balls().to_vec();
        order[call - 1] = self.uncalled(name)?;
        self.calls = Calls::new(self.balls(), order)?;
        self.told[call - 1].clue = 0;
        Ok(())
    }

    pub(super) fn undo_call(&mut self, name: &WrittenBall) -> Result<(), Refusal> {
        if self.ends_on_award() {
            return Err(Refusal::conflict(saying!("refused-undo")));
        }
        if self.calls.pop() != Some(name.among(self.balls())?) {
            return Err(Refusal::conflict("only the last call can be taken back"));
        }
        self.told.pop();
        let standing = self.call_count();
        self.shouts.retain(|shout| shout.after <= standing);
        Ok(())
    }

    pub(super) fn reveal(&mut self, call: usize) -> Result<(), Refusal> {
        let telling = call.checked_sub(1).and_then(|at| self.told.get_mut(at));
        telling.ok_or_else(|| Refusal::conflict(format!("there is no call {call}")))?.is_secret =
            false;
        Ok(())
    }
}
