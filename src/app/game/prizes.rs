//! The record of every game's winners, and mending it.

use std::sync::Arc;

use serde::Serialize;

use super::claimants::cards_named;
use super::event::Winner;
use super::{Event, Round, SavedGame};
use crate::app::Refusal;
use crate::bingo::{NEVER, Pattern};
use crate::words::{Listener, Words};

const LONGEST_NAME: usize = 80;

/// One line of the record.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Prize {
    pub game: usize,
    pub pattern: &'static str,
    pub place: usize,
    pub card: String,
    /// How many calls stood when it was given.
    pub call: usize,
    /// Seconds since 1970, unless the log is older than that field.
    pub at: Option<u64>,
    pub name: String,
}

impl Round {
    pub(super) fn prizes(&self) -> impl Iterator<Item = Prize> {
        self.awards.iter().flat_map(move |award| {
            award.winners.iter().map(move |winner| Prize {
                game: self.number,
                pattern: self.deck().patterns()[award.stage].name(),
                place: winner.place,
                card: winner.card.clone(),
                call: award.after,
                at: award.at,
                name: winner.name.clone(),
            })
        })
    }

    /// The award and the winner within it of this game's `prize`, counted from 0.
    fn locate(&self, prize: usize) -> Option<(usize, usize)> {
        let awards = self.awards.iter().enumerate();
        awards
            .flat_map(|(at, award)| (0..award.winners.len()).map(move |winner| (at, winner)))
            .nth(prize)
    }

    /// The winners that lack their pattern, as one may once a call has been corrected.
    pub(crate) fn doubtful_winners(&self) -> Vec<String> {
        let lacks = |stage: usize, winner: &Winner| match self.deck().find_card(&winner.card) {
            Ok(card) if !self.in_play.bought => {
                self.in_play.lines(stage).finish(self.deck().card(card).cells(), &self.calls)
                    == NEVER
            }
            _ => winner.balls.iter().any(|ball| {
                ball.among(self.deck().balls()).is_ok_and(|ball| self.calls.call_of(ball).is_none())
            }),
        };
        let winners = self
            .awards
            .iter()
            .flat_map(|award| award.winners.iter().filter(|winner| lacks(award.stage, winner)));
        winners.map(|winner| winner.card.clone()).collect()
    }
}

impl SavedGame {
    /// Every prize that has been given with this deck, oldest first.
    pub(crate) fn record(&self) -> Vec<Prize> {
        self.earlier_prizes.iter().cloned().chain(self.round.prizes()).collect()
    }

    /// Where a prize of the record, which its asker knows as the card `was`'s, is in the game in hand.
    fn in_hand(&self, prize: usize, was: &str) -> Result<Option<(usize, usize)>, Refusal> {
        if self.record().get(prize).is_none_or(|prize| prize.card != was) {
            return Err(Refusal::conflict("the game has moved on: look at the winners again"));
        }
        Ok(prize.checked_sub(self.earlier_prizes.len()).and_then(|prize| self.round.locate(prize)))
    }

    /// The event of giving a prize to whoever `typed` names, who must have its pattern by now.
    pub(crate) fn regiving(&self, prize: usize, was: &str, typed: &str) -> Result<Event, Refusal> {
        let round = &self.round;
        let (award, at) = self.in_hand(prize, was)?.ok_or_else(game_is_past)?;
        let (stage, place) = (round.awards[award].stage, round.awards[award].winners[at].place);
        let (pattern, tickets) = (&round.deck().patterns()[stage], self.dealt.bought);
        let read_back = tickets
            .then(|| self.ticket_deck(&self.tickets(&[typed.into()])?, pattern))
            .transpose()?;
        let deck = read_back.as_ref().unwrap_or(round.deck());
        let [card] = if tickets { vec![0] } else { cards_named(deck, typed)? }[..] else {
            return Err(Refusal::bad("a prize goes to one card"));
        };
        let winner = self.winner(deck, card, place);
        let claim = crate::bingo::check(
            deck,
            card,
            if tickets { &Pattern::House } else { pattern },
            &round.calls,
        )?;
        if claim.call.is_none() {
            let verdict =
                Words::english().verdict(deck, &round.calls, &claim, Listener::caller(tickets));
            return Err(Refusal::bad(format!(
                "{} {verdict}",
                if tickets { "that ticket" } else { "that card" }
            )));
        }
        if round.winners_of(stage).any(|card| card == winner.card) {
            return Err(Refusal::bad(format!("{} has a prize of this stage already", winner.card)));
        }
        Ok(Event::CorrectPrize { prize, was: was.to_owned(), winner })
    }

    pub(super) fn correct_prize(
        &mut self,
        prize: usize,
        was: &str,
        winner: &Winner,
    ) -> Result<(), Refusal> {
        let (award, at) = self.in_hand(prize, was)?.ok_or_else(game_is_past)?;
        let award = &mut self.round.awards[award];
        award.winners[at] = winner.clone();
        // They told why the other card had won.
        (award.reasons, award.countback) = (Vec::new(), Vec::new());
        Ok(())
    }

    pub(super) fn name_winner(
        &mut self,
        prize: usize,
        card: &str,
        name: &str,
    ) -> Result<(), Refusal> {
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::bad(format!("a name may have up to {LONGEST_NAME} characters")));
        }
        match self.in_hand(prize, card)? {
            Some((award, at)) => self.round.awards[award].winners[at].name = name.to_owned(),
            None => Arc::make_mut(&mut self.earlier_prizes)[prize].name = name.to_owned(),
        }
        Ok(())
    }
}

fn game_is_past() -> Refusal {
    Refusal::conflict("only a prize of the game in hand can be given to another")
}
