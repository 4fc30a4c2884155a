//! Claims made together: the engine's verdict on each, and who takes which prize.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Deserialize;

use super::{Award, Evening, PrizeState, Round, Winner};
use crate::app::Refusal;
use crate::bingo::{
    Cards, Claim, Contest, Countback, Deck, Lines, Pattern, Place, Settle, Standing, Tickets,
    draw_lots,
};
use crate::words::saying;

const MOST_CLAIMS: usize = 200;

/// Who shouted, and for what.
#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Claimants {
    /// Cards' ids or, with bought tickets, the numbers that each read back.
    pub claims: Vec<String>,
    pub ticks: Vec<Tick>,
}

/// The caller's word on whether a card has claimed a prize. Without it, a phone has claimed what
/// it named, and a card that was typed the only prize that it could.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tick {
    card: String,
    prize: usize,
    is_claimed: bool,
}

/// The outcome of some claims, were the caller to accept them.
pub(crate) struct Ruling<'a> {
    /// The cards in play, or one card for each bought ticket.
    pub deck: Cow<'a, Deck>,
    /// Best first.
    pub claimants: Vec<Claimant>,
    /// One for each prize that was truly claimed. Their lots are yet to be drawn.
    pub awards: Vec<Award>,
}

pub(crate) struct Claimant {
    /// An index into [`Ruling::deck`].
    pub card: usize,
    /// As it is to be typed again, unless only its phone has claimed.
    pub typed: Option<String>,
    /// One for each prize that it could be asking for.
    pub claims: Vec<JudgedClaim>,
}

pub(crate) struct JudgedClaim {
    pub prize: usize,
    pub claim: Claim,
    pub standing: Standing,
    /// How many calls stood when it was made.
    pub made: usize,
    /// Whether it counts, and was made.
    pub is_claimed: bool,
    /// Among the claims that were made, after the places already given.
    pub place: Option<usize>,
    /// Whether that is the place of an earlier winner, whom it joins.
    pub joins: bool,
}

impl Evening {
    /// Judges these claims together with those that wait from phones. There is nothing to judge
    /// while no bought ticket has been read back.
    pub(crate) fn rule_on(
        &self,
        Claimants { claims, ticks }: &Claimants,
    ) -> Result<Option<Ruling<'_>>, Refusal> {
        let round = &self.round;
        if claims.len() > MOST_CLAIMS {
            return Err(Refusal::bad(format!("up to {MOST_CLAIMS} claims can be typed at once")));
        }
        let mut ruling = match &round.in_play.cards {
            Cards::Bought(_) if claims.is_empty() => return Ok(None),
            Cards::Bought(bought) => round.rule_on_tickets(bought, claims, ticks)?,
            Cards::Dealt(deck) => {
                let typed = claims.iter().map(|typed| self.cards_named(typed, deck));
                round.rule_on_cards(deck, &typed.collect::<Result<Vec<_>, _>>()?.concat(), ticks)?
            }
        };
        ruling.claimants.sort_by_key(|it| {
            it.claims.iter().filter_map(|claim| claim.place).min().unwrap_or(usize::MAX)
        });
        Ok(Some(ruling))
    }
}

impl Round {
    /// Judges a card, whose claim was made when `made` calls stood unless its phone's was earlier.
    /// There is no verdict if the prize does not hear it.
    pub(crate) fn judge(
        &self,
        deck: &Deck,
        lines: &Lines,
        card: usize,
        prize: usize,
        made: usize,
    ) -> Option<JudgedClaim> {
        let (id, claim) = (deck.card(card).id(), lines.judge(deck.card(card), &self.calls));
        let shout = self.shouts.iter().find(|shout| shout.card == id && shout.prize == prize);
        // No claim dates from before the call that made it true, so that taking that call back ends it.
        let made = shout.map_or(made, |shout| shout.after).max(claim.call.unwrap_or(0));
        let is_placed = self.winners_of(prize).any(|winner| winner.card == id);
        let standing = match self.rules.standing(claim.call, self.opening(prize)?, made, is_placed)
        {
            _ if self.awards_of(prize).flat_map(|award| &award.beaten).any(|it| it.card == id) => {
                Standing::Beaten
            }
            standing => standing,
        };
        let is_claimed = shout.is_some() && standing.counts();
        self.hears(prize, made).then_some(JudgedClaim {
            prize,
            claim,
            standing,
            made,
            is_claimed,
            place: None,
            joins: false,
        })
    }

    fn rule_on_cards<'a>(
        &self,
        deck: &'a Deck,
        typed: &[usize],
        ticks: &[Tick],
    ) -> Result<Ruling<'a>, Refusal> {
        let shouted = self.shouts.iter().map(|shout| deck.find_card(&shout.card));
        let cards: BTreeSet<usize> =
            shouted.chain(typed.iter().copied().map(Ok)).collect::<Result<_, _>>()?;
        let claimant = |card: usize| {
            let judge = |(prize, lines)| self.judge(deck, lines, card, prize, self.call_count());
            let (id, claims) =
                (deck.card(card).id(), self.in_play.lines.iter().enumerate().filter_map(judge));
            self.claimant(
                card,
                &id,
                typed.contains(&card).then(|| id.to_string()),
                claims.collect(),
                ticks,
            )
        };
        let mut claimants: Vec<Claimant> =
            cards.into_iter().map(claimant).collect::<Result<_, _>>()?;
        let award = |(prize, lines)| self.award(deck, lines, prize, &mut claimants);
        let awards = self.in_play.lines.iter().enumerate().filter_map(award).collect();
        Ok(Ruling { deck: Cow::Borrowed(deck), claimants, awards })
    }

    /// A ticket may be asking for each prize that its numbers could make.
    fn rule_on_tickets(
        &self,
        bought: &Tickets,
        typed: &[String],
        ticks: &[Tick],
    ) -> Result<Ruling<'static>, Refusal> {
        let tickets = self.tickets(typed)?;
        let mut contests = Vec::new();
        for prize in
            (0..self.rules.prizes.len()).filter(|&prize| self.hears(prize, self.call_count()))
        {
            // The last winner is there for a second one to be compared with.
            let rival = self
                .winners_of(prize)
                .last()
                .filter(|won| tickets.iter().all(|it| it.name != won.card));
            let all =
                Vec::from_iter(tickets.iter().cloned().chain(rival.map(|won| self.ticket_of(won))));
            let pattern = &self.rules.prizes[prize].pattern;
            contests.push((prize, pattern, self.read_back(&all, pattern)?));
        }
        let mut claimants = Vec::new();
        for (card, ticket) in tickets.iter().enumerate() {
            let fitting =
                contests.iter().filter(|(_, pattern, _)| ticket.check(bought, pattern).is_ok());
            let claims = fitting.filter_map(|(prize, _, (deck, lines))| {
                self.judge(deck, lines, card, *prize, self.call_count())
            });
            let claims = Vec::from_iter(claims);
            if claims.is_empty() && !contests.is_empty() {
                ticket.check(bought, &self.rules.prizes[self.stage()].pattern)?;
            }
            claimants.push(self.claimant(
                card,
                &ticket.name,
                Some(ticket.retyped(bought)),
                claims,
                ticks,
            )?);
        }
        let awards = contests.iter().filter_map(|(prize, _, (deck, lines))| {
            self.award(deck, lines, *prize, &mut claimants)
        });
        let awards = awards.collect();
        Ok(Ruling {
            deck: Cow::Owned(self.read_back(&tickets, &Pattern::House)?.0),
            claimants,
            awards,
        })
    }

    fn claimant(
        &self,
        card: usize,
        id: &str,
        typed: Option<String>,
        mut claims: Vec<JudgedClaim>,
        ticks: &[Tick],
    ) -> Result<Claimant, Refusal> {
        // A prize that has been won concerns only those who have its pattern, unless it is the last.
        let is_moot =
            |it: &JudgedClaim| self.state_of(it.prize) == PrizeState::Won && !it.standing.counts();
        if !claims.iter().all(is_moot) {
            claims.retain(|it| !is_moot(it));
        } else if claims.is_empty() {
            return Err(Refusal::conflict(saying!("refused-over")));
        }
        let has_one =
            typed.is_some() && claims.iter().filter(|it| it.standing.counts()).count() == 1;
        for claim in claims.iter_mut().filter(|it| it.standing.counts()) {
            let tick = ticks.iter().rfind(|tick| tick.card == id && tick.prize == claim.prize);
            claim.is_claimed = tick.map_or(claim.is_claimed || has_one, |tick| tick.is_claimed);
        }
        Ok(Claimant { card, typed, claims })
    }

    /// Places those who have claimed a prize. No earlier winner is displaced: a card that spoke up
    /// before the next call, and does not rank behind the last winner, joins that one where the
    /// rule shares or no place is left.
    fn award(
        &self,
        deck: &Deck,
        lines: &Lines,
        prize: usize,
        claimants: &mut [Claimant],
    ) -> Option<Award> {
        let mut claims =
            Vec::from_iter(claimants.iter_mut().filter_map(|Claimant { card, claims, .. }| {
                Some((*card, claims.iter_mut().find(|it| it.prize == prize && it.is_claimed)?))
            }));
        let first_made = claims.iter().map(|(_, claim)| claim.made).min()?;
        let settle = self.settle_for(prize, claims.len(), first_made);
        let is_for_lots =
            settle == Settle::Lots || self.needs_lots(prize, claims.len(), first_made);
        let is_won = self.state_of(prize) == PrizeState::Won;
        let contest = Contest::new(deck, lines, &self.calls, self.opening(prize)?);
        let last = self
            .awards_of(prize)
            .rev()
            .find_map(|award| Some((award.after, award.winners.last()?)));
        let rival = last.and_then(|(_, winner)| deck.find_card(&winner.card).ok());
        for (card, claim) in &mut claims {
            let Some((_, winner)) = last.filter(|&(after, _)| claim.made <= after) else {
                continue;
            };
            let ranked = contest.rank(settle, rival.into_iter().chain([*card]));
            let is_level = ranked.iter().all(|it| it.place == 1);
            claim.joins = match settle {
                _ if is_won || settle == Settle::Share => is_level || ranked[0].card == *card,
                Settle::Countback => is_level && ranked.len() > 1,
                _ => false,
            };
            claim.place = claim.joins.then_some(winner.place);
        }

        let mut ranked =
            contest.rank(settle, claims.iter().filter(|(_, it)| !it.joins).map(|&(card, _)| card));
        let given = self.winners_of(prize).count() + claims.len() - ranked.len();
        for (card, claim) in claims.iter_mut().filter(|(_, it)| !it.joins) {
            claim.place = ranked.iter().find(|it| it.card == *card).map(|it| given + it.place);
        }
        claims.sort_by_key(|(_, claim)| claim.place);
        let places = self.rules.prizes[prize].places;
        let placed = claims.iter().filter_map(|(card, claim)| {
            let after = (claim.made < self.call_count()).then_some(claim.made);
            Some(Winner { after, ..self.winner(deck, *card, claim.place?) })
        });
        let (winners, beaten): (Vec<Winner>, _) = placed.partition(|winner| winner.place <= places);

        let mut award =
            Award { prize, after: self.call_count(), winners, beaten, ..Award::default() };
        let id = |it: &Place| deck.card(it.card).id().into_owned();
        if is_for_lots {
            let level = ranked.chunk_by(|one, other| one.place == other.place);
            award.lots = level
                .filter(|level| level.len() > 1 && given + level[0].place <= places)
                .flatten()
                .map(id)
                .collect();
        }
        if settle == Settle::Countback && award.lots.is_empty() {
            ranked.splice(..0, contest.rank(settle, rival.filter(|_| is_won)));
            let told = ranked
                .windows(2)
                .take_while(|pair| award.beaten.iter().all(|it| it.card != id(&pair[0])));
            award.countback = told
                .map(|pair| Countback::between(deck, &self.calls, &pair[0], &pair[1]))
                .collect();
        }
        Some(award)
    }

    /// The award with its lots drawn.
    pub(crate) fn with_lots(&self, mut award: Award, seed: u64) -> Award {
        let mut drawn =
            Vec::from_iter(award.winners.extract_if(.., |it| award.lots.contains(&it.card)));
        draw_lots(&mut drawn, |winner| &mut winner.place, seed, award.prize);
        let places = self.rules.prizes[award.prize].places;
        award.beaten.splice(..0, drawn.extract_if(.., |winner| winner.place > places));
        award.winners.extend(drawn);
        award.winners.sort_by_key(|winner| winner.place);
        award
    }
}
