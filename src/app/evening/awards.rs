//! Which of a game's prizes are open, as awards are made and taken back.

use serde::Serialize;

use super::{Award, Event, Round, TakeBack, Winner};
use crate::app::Refusal;
use crate::bingo::{Countback, Deck, Margin};
use crate::words::saying;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum PrizeState {
    /// For the prizes before it.
    Waiting,
    Open,
    Won,
    /// By the caller, with places still empty.
    Closed,
}

impl Round {
    pub(super) fn awards_of(&self, prize: usize) -> impl DoubleEndedIterator<Item = &Award> {
        self.awards.iter().filter(move |award| award.prize == prize)
    }

    pub(crate) fn winners_of(&self, prize: usize) -> impl Iterator<Item = &Winner> {
        self.awards_of(prize).flat_map(|award| &award.winners)
    }

    /// The award that took a prize's last place, or closed it. Places beyond the cards stay unfilled.
    fn filling(&self, prize: usize) -> Option<&Award> {
        let cards = self.deck().map_or(usize::MAX, Deck::card_count);
        let mut left = self.rules.prizes[prize].places.min(cards);
        self.awards_of(prize).find(|award| {
            left = left.saturating_sub(award.winners.len());
            left == 0 || award.closes
        })
    }

    pub(super) fn opening(&self, prize: usize) -> Option<usize> {
        self.rules.opening(prize, |earlier| Some(self.filling(earlier)?.after))
    }

    pub(crate) fn state_of(&self, prize: usize) -> PrizeState {
        match self.filling(prize) {
            Some(award) if award.closes => PrizeState::Closed,
            Some(_) => PrizeState::Won,
            None if self.opening(prize).is_some() => PrizeState::Open,
            None => PrizeState::Waiting,
        }
    }

    pub(crate) fn open_prizes(&self) -> impl Iterator<Item = usize> {
        (0..self.rules.prizes.len()).filter(|&prize| self.state_of(prize) == PrizeState::Open)
    }

    /// Whether a prize hears a claim that was made when `made` calls stood. One that has been won
    /// does until the next call, for a second winner.
    pub(crate) fn hears(&self, prize: usize, made: usize) -> bool {
        match self.filling(prize) {
            Some(award) => !award.closes && made <= award.after,
            None => self.opening(prize).is_some(),
        }
    }

    /// The first open prize, or the last once the game is over.
    pub(crate) fn stage(&self) -> usize {
        self.open_prizes().next().unwrap_or(self.rules.prizes.len() - 1)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.open_prizes().next().is_none()
    }

    /// Whether a prize went as this countback says.
    pub(crate) fn follows(&self, prize: usize, facts: &Countback) -> bool {
        let [first, second] = facts.cards.each_ref().map(|card| {
            self.winners_of(prize).find(|won| won.card == *card).map_or(usize::MAX, |won| won.place)
        });
        if facts.margin == Margin::Nothing { first == second } else { first < second }
    }

    /// The event of giving up a prize that nobody claims.
    pub(crate) fn closing(&self, prize: usize, at: u64) -> Result<Event, Refusal> {
        if self.open_prizes().all(|open| open != prize) {
            return Err(Refusal::conflict(saying!("refused-moved-on")));
        } else if let Some(shout) = self.shouts.iter().find(|shout| shout.prize == prize) {
            return Err(Refusal::conflict(saying!(
                "refused-claim-waits",
                card = shout.card.as_str()
            )));
        }
        let (after, at) = (self.call_count(), Some(at));
        Ok(Event::Accept(Award { prize, after, closes: true, at, ..Award::default() }))
    }

    pub(super) fn accept(&mut self, award: &Award) -> Result<(), Refusal> {
        self.check_after(Some(award.after))?;
        if award.prize >= self.rules.prizes.len() || !self.hears(award.prize, 0) {
            return Err(Refusal::conflict("that prize is not open"));
        }
        self.awards.push(award.clone());
        self.shouts.retain(|shout| shout.prize != award.prize);
        Ok(())
    }

    /// The later places of the prize move up. If it is open again, the prizes that opened after it
    /// are not: their awards go too, and are returned.
    pub(crate) fn take_back(&mut self, asked: &TakeBack) -> Result<Vec<Award>, Refusal> {
        let at =
            asked.award.or(self.awards.len().checked_sub(1)).filter(|&at| at < self.awards.len());
        let at = at.ok_or_else(|| Refusal::conflict("there is no prize to take back"))?;
        let award = &mut self.awards[at];
        let (prize, count) = (award.prize, award.winners.len());
        award.winners.retain(|winner| asked.card.as_ref().is_some_and(|card| *card != winner.card));
        if asked.card.is_some() && award.winners.len() == count {
            return Err(Refusal::conflict(saying!("refused-moved-on")));
        } else if award.winners.is_empty() {
            self.awards.remove(at);
        } else {
            // They told why that card had won.
            (award.countback, award.lots) = Default::default();
        }

        let places = Vec::from_iter(self.winners_of(prize).map(|winner| winner.place));
        let is_open = self.filling(prize).is_none();
        for award in self.awards.iter_mut().filter(|award| award.prize == prize) {
            for winner in &mut award.winners {
                winner.place = 1 + places.iter().filter(|&&place| place < winner.place).count();
            }
            award.beaten.retain(|_| !is_open);
        }
        self.awards.retain(|it| it.closes || !it.winners.is_empty() || !it.beaten.is_empty());
        let opened =
            Vec::from_iter((0..self.rules.prizes.len()).map(|it| self.opening(it).is_some()));
        self.shouts.retain(|shout| opened[shout.prize]);
        Ok(self.awards.extract_if(.., |award| !opened[award.prize]).collect())
    }
}
