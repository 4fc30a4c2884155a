//! The record of every game's winners, and mending it.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Award, Batch, Evening, Event, Night, Round, Winner, WrittenBall};
use crate::app::{Refusal, RefusalKind};
use crate::bingo::{Amount, Cards, Contest, Countback, Deck, NEVER, Payout, Settle, Worth};
use crate::words::{Listener, Words, saying};

const LONGEST_NAME: usize = 80;

/// What is kept of a game. Logs hold it, so no field may go or change its meaning.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    pub number: usize,
    pub name: String,
    /// The page whose sheets it was played on, if those were sold apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheets_of: Batch,
    pub calls: Vec<WrittenBall>,
    pub winners: Vec<Won>,
    pub also_finished: Vec<Finisher>,
    /// Those of a programme's game, from its first call.
    pub prizes: Vec<PrizeRecord>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PrizeRecord {
    pub pattern: String,
    pub prize: String,
    #[serde(flatten)]
    pub payout: Payout,
}

/// A card that had a prize's pattern by the time that was last awarded, and took no place.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Finisher {
    pub game: usize,
    pub pattern: String,
    pub prize: String,
    pub card: String,
    /// How many calls stood when it claimed, if it did.
    pub call: Option<usize>,
    pub finished: usize,
}

/// One entry of the record.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Won {
    pub game: usize,
    pub pattern: String,
    /// What the players call it.
    pub prize: String,
    pub place: usize,
    pub card: String,
    /// How many calls stood when it was given.
    pub call: usize,
    /// The call that gave the card the pattern, unless a correction has taken that away.
    pub finished: Option<usize>,
    /// Seconds since 1970, unless the log is older than that field.
    pub at: Option<u64>,
    pub name: String,
    /// The book or sheet that the card is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub book: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cash: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gift: Option<String>,
    /// Whether its cash is the jackpot, or a share of that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub jackpot: bool,
}

/// What a corrected call has left wrong with a prize.
#[derive(Serialize)]
#[serde(tag = "of", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Doubt {
    /// The winner lacked the pattern when it claimed.
    Pattern { card: String },
    /// Countback no longer places these two as they were placed.
    Tie { cards: [String; 2] },
}

impl Award {
    /// How many calls stood when `winner` claimed.
    pub(super) fn call_of(&self, winner: &Winner) -> usize {
        winner.after.unwrap_or(self.after)
    }
}

impl Round {
    /// What each winner takes, award by award, and whether that is of a jackpot.
    pub(crate) fn shares(&self) -> Vec<(Option<Worth>, bool)> {
        let payouts = (0..self.rules.prizes.len()).map(|prize| self.payout(prize));
        let mut left = Vec::from_iter(payouts.map(|it| (it.shares.into_iter(), it.jackpot_won)));
        let winners = self
            .awards
            .iter()
            .flat_map(|award| award.winners.iter().map(|it| (award.prize, it.place)));
        winners
            .map(|(prize, place)| (left[prize].0.next().flatten(), left[prize].1 && place == 1))
            .collect()
    }

    /// The award and the winner within it of this game's `entry`, counted from 0.
    fn locate(&self, entry: usize) -> Option<(usize, usize)> {
        let awards = self.awards.iter().enumerate();
        awards
            .flat_map(|(at, award)| (0..award.winners.len()).map(move |winner| (at, winner)))
            .nth(entry)
    }
}

impl Evening {
    /// Oldest first, down to the one in hand.
    pub(crate) fn games(&self) -> impl Iterator<Item = GameRecord> {
        self.past.iter().cloned().chain([self.game_in_hand()])
    }

    /// Every winner of the evening, oldest first.
    pub(crate) fn record(&self) -> Vec<Won> {
        self.past_winners().cloned().chain(self.winners_in_hand()).collect()
    }

    fn past_winners(&self) -> impl Iterator<Item = &Won> {
        self.past.iter().flat_map(|game| &game.winners)
    }

    pub(super) fn game_in_hand(&self) -> GameRecord {
        let calls = WrittenBall::all(self.round.balls(), self.round.calls.balls());
        let also_finished =
            (0..self.round.rules.prizes.len()).flat_map(|prize| self.finishers(prize));
        let planned = self.night.as_ref().and_then(|night| night.game().ok());
        let prize = |prize: usize| PrizeRecord {
            pattern: self.round.rules.prizes[prize].pattern.to_string(),
            prize: self.name_of(prize),
            payout: self.round.payout(prize),
        };
        GameRecord {
            number: self.number(),
            name: planned.map(|game| game.name.clone()).unwrap_or_default(),
            sheets_of: planned.and_then(|game| Night::batch_of(&game.page)),
            prizes: (0..self.round.stakes.len()).filter(|_| !calls.is_empty()).map(prize).collect(),
            calls,
            winners: self.winners_in_hand().collect(),
            also_finished: also_finished.collect(),
        }
    }

    /// What the players call a prize of the game in hand.
    pub(crate) fn name_of(&self, prize: usize) -> String {
        self.all.words.prize(self.round.kit().game, &self.round.rules.prizes[prize].pattern)
    }

    /// Of bought tickets, only those that claimed are known. Cards take a pass over the deck.
    fn finishers(&self, prize: usize) -> Vec<Finisher> {
        let round = &self.round;
        let Some(last) = round.awards_of(prize).last() else { return Vec::new() };
        let beaten = round
            .awards_of(prize)
            .flat_map(|award| award.beaten.iter().map(move |it| (it, award.after)));
        let mut all = Vec::from_iter(beaten.filter_map(|(it, call)| {
            Some((self.finish_of(prize, it)?, it.card.clone(), Some(call)))
        }));
        let known =
            round.awards_of(prize).flat_map(|award| award.winners.iter().chain(&award.beaten));
        let known = HashSet::<&str>::from_iter(known.map(|it| &*it.card));
        for card in round.deck().into_iter().flat_map(Deck::cards) {
            let finish = round.in_play.lines[prize].finish_before(
                card.cells(),
                &round.calls,
                last.after as u32 + 1,
            ) as usize;
            if finish <= last.after && !known.contains(&*card.id()) {
                all.push((finish, card.id().into_owned(), None));
            }
        }
        all.sort_by_key(|&(finished, ..)| finished);
        let (game, pattern, name) =
            (self.number(), round.rules.prizes[prize].pattern.to_string(), self.name_of(prize));
        let finisher = |(finished, card, call)| Finisher {
            game,
            pattern: pattern.clone(),
            prize: name.clone(),
            card,
            call,
            finished,
        };
        all.into_iter().map(finisher).collect()
    }

    fn winners_in_hand(&self) -> impl Iterator<Item = Won> {
        let winners = self
            .round
            .awards
            .iter()
            .flat_map(|award| award.winners.iter().map(move |it| (award, it)));
        winners.zip(self.round.shares()).map(move |((award, winner), (worth, jackpot))| Won {
            game: self.number(),
            pattern: self.round.rules.prizes[award.prize].pattern.to_string(),
            prize: self.name_of(award.prize),
            place: winner.place,
            card: winner.card.clone(),
            call: award.call_of(winner),
            finished: self.finish_of(award.prize, winner),
            at: award.at,
            name: winner.name.clone(),
            book: self.night.as_ref().and_then(|night| night.book_of(&winner.card)),
            cash: worth.as_ref().and_then(Worth::cash),
            gift: worth.as_ref().and_then(Worth::gift).cloned(),
            jackpot,
        })
    }

    /// The call that gives a winner its pattern, as the calls stand. It may have left play since.
    fn finish_of(&self, prize: usize, winner: &Winner) -> Option<usize> {
        let Round { calls, in_play, .. } = &self.round;
        let finish = match &self.all.cards {
            Cards::Bought(_) => {
                let (ticket, pattern) =
                    (self.round.ticket_of(winner), &self.round.rules.prizes[prize].pattern);
                let (deck, lines) = self.round.read_back(&[ticket], pattern).ok()?;
                lines.finish(deck.card(0).cells(), calls)
            }
            Cards::Dealt(whole) => in_play.lines[prize]
                .finish(whole.card(whole.find_card(&winner.card).ok()?).cells(), calls),
        };
        (finish != NEVER).then_some(finish as usize)
    }

    pub(crate) fn doubts(&self) -> Vec<Doubt> {
        let lacking = self.winners_in_hand();
        let lacking = lacking.filter(|won| won.finished.is_none_or(|call| call > won.call));
        let upset = self.round.awards.iter().flat_map(|award| {
            let upset =
                award.countback.iter().filter(|facts| !self.round.follows(award.prize, facts));
            upset.map(|facts| Doubt::Tie { cards: facts.cards.clone() })
        });
        lacking.map(|won| Doubt::Pattern { card: won.card }).chain(upset).collect()
    }

    /// Works out again each countback that rested on a call which has been corrected. What cannot
    /// be, such as that of a ticket whose numbers were not kept, is told no more.
    pub(super) fn retell_ties(&mut self, corrected: usize) {
        let (whole, Round { awards, calls, in_play, .. }) =
            (self.all.cards.deck(), &mut self.round);
        for award in awards.iter_mut().filter(|award| award.after >= corrected) {
            let again = |old: &Countback| {
                let whole = whole?;
                let [one, other] = old.cards.each_ref().map(|id| whole.find_card(id).ok());
                let contest = Contest::new(whole, &in_play.lines[award.prize], calls, 0);
                let places = contest.rank(Settle::Countback, [one?, other?]);
                Some(Countback::between(whole, calls, places.first()?, places.get(1)?))
            };
            award.countback = award.countback.iter().filter_map(again).collect();
        }
    }

    /// Where an entry of the record, which its asker knows as the card `was`'s, is in the game in hand.
    fn in_hand(&self, entry: usize, was: &str) -> Result<Option<(usize, usize)>, Refusal> {
        if self.record().get(entry).is_none_or(|won| won.card != was) {
            return Err(Refusal::conflict(saying!("refused-moved-on")));
        }
        Ok(entry
            .checked_sub(self.past_winners().count())
            .and_then(|entry| self.round.locate(entry)))
    }

    /// The event of giving a prize to whoever `typed` names, who must have its pattern by now.
    /// Unless it is `even_if_later`, they must have had it when the prize was given.
    pub(crate) fn regiving(
        &self,
        entry: usize,
        was: &str,
        typed: &str,
        even_if_later: bool,
    ) -> Result<Event, Refusal> {
        let round = &self.round;
        let (award, at) = self.in_hand(entry, was)?.ok_or_else(game_is_past)?;
        let (prize, place) = (round.awards[award].prize, round.awards[award].winners[at].place);
        let (pattern, tickets) = (&round.rules.prizes[prize].pattern, round.deck().is_none());
        let read_back;
        let (deck, cards, lines) = match &round.in_play.cards {
            Cards::Bought(bought) => {
                let ticket = round.tickets(&[typed.into()])?;
                ticket[0].check(bought, pattern)?;
                read_back = round.read_back(&ticket, pattern)?;
                (&read_back.0, vec![0], &read_back.1)
            }
            Cards::Dealt(deck) => {
                (deck, self.cards_named(typed, deck)?, &round.in_play.lines[prize])
            }
        };
        let [card] = cards[..] else { return Err(Refusal::bad(saying!("refused-several-cards"))) };
        let mut winner = round.winner(deck, card, place);
        let claim = lines.judge(deck.card(card), &round.calls);
        let holder = if tickets { "that ticket" } else { "that card" };
        let Some(finished) = claim.call else {
            let verdict = Words::english().verdict(
                deck,
                &round.calls,
                pattern,
                &claim,
                Listener::caller(tickets),
            );
            return Err(Refusal::bad(
                saying!("refused-unfinished").or_in_english(format!("{holder} {verdict}")),
            ));
        };
        if round.winners_of(prize).any(|other| other.card == winner.card) {
            return Err(Refusal::bad(saying!("refused-placed", card = winner.card)));
        }
        let given = round.awards[award].after;
        if finished > given && !even_if_later {
            let message = format!(
                "the prize was given at call {given}, and {holder} finished only at call {finished}"
            );
            let message =
                saying!("refused-later", given = given, finished = finished).or_in_english(message);
            return Err(Refusal::new(RefusalKind::FinishedLater, message));
        }
        // The right card is taken to have claimed when the wrong one did, if it could have.
        let claimed =
            round.awards[award].winners[at].after.filter(|&call| finished <= call && call < given);
        winner.after = (finished > given).then_some(round.call_count()).or(claimed);
        Ok(Event::CorrectPrize { entry, was: was.to_owned(), winner })
    }

    pub(super) fn correct_prize(
        &mut self,
        entry: usize,
        was: &str,
        winner: &Winner,
    ) -> Result<(), Refusal> {
        let (award, at) = self.in_hand(entry, was)?.ok_or_else(game_is_past)?;
        let awards = &mut self.round.awards;
        awards[award].winners[at] = winner.clone();
        // They told why the other card had won.
        (awards[award].countback, awards[award].lots) = Default::default();
        let prize = awards[award].prize;
        for award in awards.iter_mut().filter(|award| award.prize == prize) {
            award.beaten.retain(|it| it.card != winner.card);
        }
        Ok(())
    }

    pub(super) fn name_winner(
        &mut self,
        entry: usize,
        card: &str,
        name: &str,
    ) -> Result<(), Refusal> {
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::bad(format!("a name may have up to {LONGEST_NAME} characters")));
        }
        match self.in_hand(entry, card)? {
            Some((award, at)) => self.round.awards[award].winners[at].name = name.to_owned(),
            None => {
                let past =
                    Arc::make_mut(&mut self.past).iter_mut().flat_map(|game| &mut game.winners);
                past.skip(entry).take(1).for_each(|won| won.name = name.to_owned());
            }
        }
        Ok(())
    }
}

fn game_is_past() -> Refusal {
    Refusal::conflict("only a prize of the game in hand can be given to another")
}
