//! Claims made together: the engine's verdict on each, and who takes which prize.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::claimants::cards_named;
use super::event::Winner;
use super::{Award, SavedGame};
use crate::app::Refusal;
use crate::bingo::{Claim, Countback, Deck, Lines, Pattern, Place, countback};
use crate::words::Words;

const MOST_CLAIMS: usize = 200;

/// Who shouted: cards' ids or, with bought tickets, the numbers that each read back.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Claimants {
    #[serde(default)]
    pub claims: Vec<String>,
}

/// How a claim stands with the house.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Standing {
    Wins,
    /// Late, and the house allows that.
    Late,
    TooLate,
    NotYet,
    AlreadyWon,
}

impl Standing {
    pub(crate) fn counts(self) -> bool {
        matches!(self, Self::Wins | Self::Late)
    }
}

pub(crate) struct JudgedClaim {
    /// An index into [`Ruling::deck`].
    pub card: usize,
    pub claim: Claim,
    pub standing: Standing,
    /// By countback among the claims that count, after the prizes already given.
    pub place: Option<usize>,
}

/// The outcome of some claims, were the caller to accept them.
pub(crate) struct Ruling<'a> {
    /// The cards in play, or one card for each bought ticket.
    pub deck: Cow<'a, Deck>,
    /// The cards that the typed claims name.
    pub typed: Vec<usize>,
    /// Best first.
    pub claims: Vec<JudgedClaim>,
    pub award: Award,
}

impl SavedGame {
    /// Judges these claims together with those that wait from phones.
    pub(crate) fn rule_on(&self, claimants: &Claimants) -> Result<Ruling<'_>, Refusal> {
        let round = &self.round;
        round.check_not_over()?;
        if claimants.claims.len() > MOST_CLAIMS {
            return Err(Refusal::bad(format!("up to {MOST_CLAIMS} claims can be typed at once")));
        }
        if self.dealt.bought && !claimants.claims.is_empty() {
            let tickets = self.ticket_deck(&self.tickets(&claimants.claims)?, round.pattern())?;
            let (lines, cards) = (tickets.lines(&Pattern::House)?, 0..tickets.card_count());
            return Ok(self.rank(Cow::Owned(tickets), &lines, cards.collect(), Vec::new()));
        }
        let typed = claimants.claims.iter().map(|id| cards_named(round.deck(), id));
        let shouted = round.shouts.iter().map(|shout| round.deck().find_card(&shout.card));
        let (typed, shouted) =
            (typed.collect::<Result<Vec<_>, _>>()?.concat(), shouted.collect::<Result<_, _>>()?);
        Ok(self.rank(Cow::Borrowed(round.deck()), round.lines(), typed, shouted))
    }

    /// Judges one card in play, whose claim was made when `made` calls stood.
    pub(crate) fn judge_card(&self, card: usize, made: usize) -> JudgedClaim {
        self.judge(self.round.deck(), self.round.lines(), card, made)
    }

    fn judge(&self, deck: &Deck, lines: &Lines, card: usize, made: usize) -> JudgedClaim {
        let (round, id) = (&self.round, deck.card(card).id());
        let claim = lines.judge(deck.card(card), &round.calls);
        // A phone's claim dates from the tap, and no claim is due before its stage has begun.
        let shout = round.shouts.iter().find(|shout| shout.card == id);
        let made = shout.map_or(made, |shout| shout.after);
        let before = round.awards.iter().rfind(|award| award.stage < round.stage());
        let begun = before.map_or(0, |award| award.after);
        let standing = match claim.call {
            None => Standing::NotYet,
            Some(_) if round.stage_winners().any(|winner| winner == id) => Standing::AlreadyWon,
            Some(call) if call.max(begun) >= made => Standing::Wins,
            Some(_) if self.settings.late_claims => Standing::Late,
            Some(_) => Standing::TooLate,
        };
        JudgedClaim { card, claim, standing, place: None }
    }

    fn rank<'a>(
        &self,
        deck: Cow<'a, Deck>,
        lines: &Lines,
        typed: Vec<usize>,
        shouted: Vec<usize>,
    ) -> Ruling<'a> {
        let round = &self.round;
        let cards: BTreeSet<usize> = typed.iter().copied().chain(shouted).collect();
        let mut claims: Vec<JudgedClaim> = cards
            .into_iter()
            .map(|card| self.judge(&deck, lines, card, round.call_count()))
            .collect();
        let counting = claims.iter().filter(|judged| judged.standing.counts());
        let counting: Vec<usize> = counting.map(|judged| judged.card).collect();
        let places = countback(&deck, lines, &round.calls, &counting);
        let given = round.stage_winners().count();
        for judged in &mut claims {
            let place = places.iter().find(|place| place.card == judged.card);
            judged.place = place.map(|place| given + place.place);
        }
        claims.sort_by_key(|judged| judged.place.unwrap_or(usize::MAX));

        let winner = |judged: &JudgedClaim| {
            let place = judged.place.filter(|&place| place <= round.rules.prizes)?;
            Some(self.winner(&deck, judged.card, place))
        };
        let winners: Vec<Winner> = claims.iter().filter_map(winner).collect();
        let between = |pair: &[Place]| Countback::between(&deck, &round.calls, &pair[0], &pair[1]);
        let countback: Vec<_> = places.windows(2).take(winners.len()).map(between).collect();
        let ball_at =
            |call: usize| Some(deck.balls().name(round.calls.balls()[call - 1]).to_string());
        let reasons =
            countback.iter().map(|facts| Words::english().countback(facts, ball_at)).collect();
        let (stage, after) = (round.stage(), round.call_count());
        Ruling {
            deck,
            typed,
            claims,
            award: Award { stage, after, winners, reasons, countback, at: None },
        }
    }
}
