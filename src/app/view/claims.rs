//! Verdicts in words, with the cards that they are about.

use serde::Serialize;

use super::CardView;
use crate::app::evening::{Award, Claimant, Evening, JudgedClaim, PrizeState, Round, Ruling};
use crate::bingo::{Deck, NEVER, Settle, Standing};
use crate::words::{Listener, Words, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RulingView {
    claimants: Vec<ClaimantView>,
    /// What accepting them would give.
    awards: Vec<Award>,
    /// Their countbacks.
    reasons: Vec<String>,
    /// The rule for ties that they meet.
    rule: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClaimantView {
    card: CardView,
    /// The claim as it is to be sent again, unless only its phone made it.
    typed: Option<String>,
    marked: Vec<usize>,
    claims: Vec<ClaimView>,
    /// The prizes that the card has too, which have yet to open.
    also: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClaimView {
    prize: usize,
    /// The cells of the winning lines, or of the nearest.
    line: Vec<u32>,
    standing: Standing,
    counts: bool,
    is_claimed: bool,
    place: Option<usize>,
    joins: bool,
    text: String,
}

impl RulingView {
    pub(crate) fn of(ruling: &Ruling<'_>, game: &Evening, words: &Words) -> Self {
        let round = &game.round;
        let view = |claimant| ClaimantView::of(&ruling.deck, claimant, game, words);
        let ball_at =
            |call: usize| Some(round.balls().name(round.calls.balls()[call - 1]).to_string());
        let facts = ruling.awards.iter().flat_map(|award| &award.countback);
        let has_lots = ruling.awards.iter().any(|award| !award.lots.is_empty());
        Self {
            rule: words.tie_rule(if has_lots { Settle::Lots } else { round.rules.settle }),
            claimants: ruling.claimants.iter().map(view).collect(),
            awards: ruling.awards.clone(),
            reasons: facts.map(|facts| words.countback(facts, ball_at)).collect(),
        }
    }
}

impl ClaimantView {
    fn of(
        deck: &Deck,
        Claimant { card, typed, claims }: &Claimant,
        game: &Evening,
        words: &Words,
    ) -> Self {
        let round = &game.round;
        let (cells, is_read_back) = (deck.card(*card).cells(), round.deck().is_none());
        let has_early = |&prize: &usize| {
            !is_read_back
                && round.state_of(prize) == PrizeState::Waiting
                && round.in_play.lines[prize].finish(cells, &round.calls) != NEVER
        };
        let also = (0..round.rules.prizes.len()).filter(has_early);
        let is_marked = |&at: &usize| round.calls.time(cells[at]) != NEVER;
        let view = |judged @ &JudgedClaim { prize, standing, is_claimed, place, joins, .. }: &JudgedClaim| {
            let mut line = judged.claim.lines.concat();
            // Where any balls will do, none is the one that is wanted.
            let has_quota = round.rules.prizes[prize].pattern.quota().is_some();
            line.retain(|&cell| !has_quota || is_marked(&(cell as usize)));
            let text = verdict(deck, judged, round, words, Listener::caller(is_read_back));
            ClaimView { prize, line, standing, counts: standing.counts(), is_claimed, place, joins, text }
        };
        Self {
            card: CardView::of(deck, *card, &game.all.words),
            typed: typed.clone(),
            marked: (0..cells.len()).filter(is_marked).collect(),
            claims: claims.iter().map(view).collect(),
            also: also
                .map(|prize| words.goal(deck.game(), &round.rules.prizes[prize].pattern))
                .collect(),
        }
    }
}

fn verdict(
    deck: &Deck,
    judged: &JudgedClaim,
    round: &Round,
    words: &Words,
    to: Listener,
) -> String {
    let pattern = &round.rules.prizes[judged.prize].pattern;
    let verdict = words.verdict(deck, &round.calls, pattern, &judged.claim, to);
    match judged.standing {
        Standing::Late => say!(words, "verdict-late", verdict = verdict),
        Standing::TooLate => say!(words, "verdict-too-late", verdict = verdict),
        Standing::AlreadyWon => say!(words, "verdict-already-won", verdict = verdict),
        Standing::Beaten => say!(words, "verdict-beaten", verdict = verdict),
        Standing::Wins | Standing::NotYet => verdict,
    }
}

/// The verdict for a card's holder, which must give no answer away.
pub(crate) fn verdict_for_player(deck: &Deck, judged: &JudgedClaim, game: &Evening) -> String {
    let (round, words) = (&game.round, &game.all.words);
    match judged.standing {
        _ if !deck.has_clues() && !round.has_secrets() => {
            verdict(deck, judged, round, words, Listener::Holder)
        }
        Standing::NotYet => say!(words, "guarded-not-yet"),
        Standing::TooLate => say!(words, "guarded-too-late"),
        Standing::AlreadyWon => say!(words, "guarded-already-won"),
        Standing::Beaten => say!(words, "verdict-beaten", verdict = say!(words, "guarded-wins")),
        Standing::Wins | Standing::Late => say!(words, "guarded-wins"),
    }
}
