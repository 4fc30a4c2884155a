//! A game's prizes and their awards, as anyone may see them.

use serde::Serialize;

use super::CardSize;
use crate::app::evening::{Award, Evening, PrizeState, Winner};
use crate::bingo::{Currency, Game, Lines, Pattern, Settle, Worth};
use crate::words::Words;

/// How many ways to win are shown in turn.
const MOST_PICTURES: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PrizeView {
    name: String,
    /// What the next winner shouts.
    shout: String,
    places: usize,
    state: PrizeState,
    /// Whether it can be claimed, if only by a second winner.
    hears: bool,
    /// For the prizes that are being played for, and those that opened with them.
    figure: Option<PatternPicture>,
    /// For two cards that are level now.
    settle: Settle,
    /// What its empty places give.
    worth: Option<String>,
    /// While it can be won.
    jackpot: Option<JackpotView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct JackpotView {
    cash: String,
    calls_left: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WinnerView {
    #[serde(flatten)]
    winner: Winner,
    /// What it takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    worth: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    jackpot: bool,
}

fn currency(game: &Evening) -> Currency {
    game.night.as_ref().map(|night| night.programme().currency.clone()).unwrap_or_default()
}

/// A pattern: how to win it, and some of the ways.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PatternPicture {
    goal: String,
    #[serde(flatten)]
    size: CardSize,
    ways: Vec<Vec<u32>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AwardView {
    prize: usize,
    /// How many calls stood.
    after: usize,
    shout: String,
    winners: Vec<WinnerView>,
    beaten: Vec<String>,
    lots: Vec<String>,
    closes: bool,
    /// Its countback, in words.
    reasons: Vec<String>,
}

impl PrizeView {
    pub(crate) fn all(evening: &Evening) -> Vec<Self> {
        let (round, words, currency) = (&evening.round, &evening.all.words, currency(evening));
        let (game, rules, calls) = (round.kit().game, &round.rules, round.call_count());
        let turn = rules.turn(round.stage());
        let view = |prize: usize| {
            let (places, state) = (rules.prizes[prize].places, round.state_of(prize));
            let (stake, given) = (round.stakes.get(prize), round.winners_of(prize).count());
            let is_untaken = state != PrizeState::Closed && given == 0;
            let jackpot = stake.and_then(|stake| stake.jackpot_at(calls)).filter(|_| is_untaken);
            let (pattern, lines) = (&rules.prizes[prize].pattern, &round.in_play.lines[prize]);
            Self {
                name: words.prize(game, pattern),
                shout: words.shout(game, rules, prize, places.min(1 + given)),
                places,
                state,
                hears: round.hears(prize, round.call_count()),
                figure: turn
                    .contains(&prize)
                    .then(|| PatternPicture::of(game, pattern, lines, words)),
                settle: round.settle_for(prize, 2, calls),
                worth: stake.and_then(|it| words.stake(it.worth.get(given..)?, &currency)),
                jackpot: jackpot.map(|it| JackpotView {
                    cash: words.money(it.cash, &currency),
                    calls_left: it.within - calls,
                }),
            }
        };
        (0..rules.prizes.len()).map(view).collect()
    }
}

impl PatternPicture {
    /// `lines` are the pattern's, on the game's cards.
    pub(crate) fn of(game: Game, pattern: &Pattern, lines: &Lines, words: &Words) -> Self {
        let lines = lines.pictured(game);
        let way = |first: usize| {
            let chosen = (first..first + lines.needed()).map(|line| line % lines.len());
            lines.union(&chosen.collect::<Vec<_>>())
        };
        let firsts = (0..lines.len()).step_by(lines.len().div_ceil(MOST_PICTURES));
        Self {
            goal: words.goal(game, pattern),
            size: game.canvas().into(),
            ways: firsts.map(way).collect(),
        }
    }
}

impl AwardView {
    /// A countback names balls, and must not give away those that are secret.
    pub(crate) fn all(evening: &Evening) -> Vec<Self> {
        let (round, words, currency) = (&evening.round, &evening.all.words, currency(evening));
        let mut shares = round.shares().into_iter();
        let won = |(winner, (worth, jackpot)): (&Winner, (Option<Worth>, bool))| {
            let worth = worth.map(|worth| words.worth(&worth, &currency));
            WinnerView { winner: winner.clone(), worth, jackpot }
        };
        let ball_at = |call: usize| {
            let ball = *round.calls.balls().get(call.checked_sub(1)?)?;
            let name = round.balls().name(ball).to_string();
            // Isolated, a word that runs right to left cannot turn the sentence round it.
            let name = if name.is_ascii() { name } else { format!("\u{2068}{name}\u{2069}") };
            (!round.told[call - 1].is_secret).then_some(name)
        };
        let view = |award @ &Award { prize, after, closes, .. }: &Award| {
            let upheld = award.countback.iter().filter(|facts| round.follows(prize, facts));
            let place = award.winners.first().map_or(1, |winner| winner.place);
            Self {
                prize,
                after,
                shout: words.shout(round.kit().game, &round.rules, prize, place),
                winners: award.winners.iter().zip(&mut shares).map(won).collect(),
                beaten: award.beaten.iter().map(|it| it.card.clone()).collect(),
                lots: award.lots.clone(),
                closes,
                reasons: upheld.map(|facts| words.countback(facts, ball_at)).collect(),
            }
        };
        round.awards.iter().map(view).collect()
    }
}
