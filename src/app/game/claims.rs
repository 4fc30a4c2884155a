//! Claims made together: the engine's verdict on each, and who takes which prize.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::event::Winner;
use super::{Award, SavedGame};
use crate::app::Refusal;
use crate::bingo::house_rules::countback_reason;
use crate::bingo::{Claim, Deck, Game, Lines, Pattern, Place, Shape, check_read_back, countback};
use crate::formats::read_balls;

const MOST_CLAIMS: usize = 200;

/// Who shouted: a card's id each or, with bought tickets, the numbers that each read back.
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
    /// The card that each typed claim names.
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
            let tickets = self.tickets(&claimants.claims)?;
            let (lines, cards) = (tickets.lines(&Pattern::House)?, 0..tickets.card_count());
            return Ok(self.rank(Cow::Owned(tickets), &lines, cards.collect(), Vec::new()));
        }
        let typed = claimants.claims.iter().map(|id| self.find_claimed(id));
        let shouted = round.shouts.iter().map(|shout| round.deck().find_card(&shout.card));
        let (typed, shouted) =
            (typed.collect::<Result<_, _>>()?, shouted.collect::<Result<_, _>>()?);
        Ok(self.rank(Cow::Borrowed(round.deck()), round.lines(), typed, shouted))
    }

    /// Judges one card in play.
    pub(crate) fn judge_card(&self, card: usize) -> JudgedClaim {
        self.judge(self.round.deck(), self.round.lines(), card)
    }

    /// The card that a claim names, perhaps with the deck's code after it as it is printed.
    fn find_claimed(&self, typed: &str) -> Result<usize, Refusal> {
        let deck = self.round.deck();
        deck.find_card(typed).or_else(|unknown| {
            let (id, code) = typed.trim().rsplit_once(' ').ok_or(unknown.clone())?;
            match code.len() == deck.code().len() {
                true if code.eq_ignore_ascii_case(deck.code()) => Ok(deck.find_card(id)?),
                true => Err(Refusal::bad(format!("{unknown}: this is deck {}", deck.code()))),
                false => Err(unknown.into()),
            }
        })
    }

    fn judge(&self, deck: &Deck, lines: &Lines, card: usize) -> JudgedClaim {
        let (round, id) = (&self.round, deck.card(card).id());
        let claim = lines.judge(deck.card(card), &round.calls);
        // A phone's claim dates from the tap, and no claim is due before its stage has begun.
        let shout = round.shouts.iter().find(|shout| shout.card == id);
        let made = shout.map_or(round.call_count(), |shout| shout.after);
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
        let mut claims: Vec<JudgedClaim> =
            cards.into_iter().map(|card| self.judge(&deck, lines, card)).collect();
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
            Some(Winner { place, card: deck.card(judged.card).id().into_owned() })
        };
        let winners: Vec<Winner> = claims.iter().filter_map(winner).collect();
        let reason = |pair: &[Place]| countback_reason(&deck, &round.calls, &pair[0], &pair[1]);
        let reasons = places.windows(2).take(winners.len()).map(reason).collect();
        let award = Award { stage: round.stage(), after: round.call_count(), winners, reasons };
        Ruling { deck, typed, claims, award }
    }

    /// What was read back from bought tickets, as cards of one line each that the engine can
    /// judge and rank. They are named A, B, C, after those that have taken a prize.
    fn tickets(&self, typed: &[String]) -> Result<Deck, Refusal> {
        let (round, specimen) = (&self.round, self.round.deck());
        let lines = typed.iter().map(|text| read_balls(text, specimen).map_err(Refusal::mistyped));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        let width = lines.iter().map(Vec::len).max().unwrap_or(1);
        let cells = lines.iter().flat_map(|line| (0..width).map(|at| line.get(at).copied()));
        let game = Game::Plain(Shape::flat(1, width)?);
        let is_free = |name: &String| round.stage_winners().all(|winner| winner != name);
        let names = (0..).map(ticket_name).filter(is_free).take(lines.len()).collect();
        let tickets =
            Deck::new(game, specimen.balls().clone(), cells.collect())?.with_ids(names)?;
        for line in &lines {
            check_read_back(specimen, round.pattern(), &specimen.balls().names(line))?;
        }
        Ok(tickets)
    }
}

/// `A` to `Z`, then `A2`.
fn ticket_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26 + 1) }
}
