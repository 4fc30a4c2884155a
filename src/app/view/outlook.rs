//! How long a game will last, and how likely a tie is, under the draw that will be played.

use serde::Serialize;

use crate::Progress;
use crate::app::Refusal;
use crate::app::evening::Evening;
use crate::app::length::{minutes, usual_pace};
use crate::bingo::odds::{Odds, Simulation, games_within, odds_of_orders, prize_odds, simulate};
use crate::bingo::{Calls, Deck, Prize, Settle};
use crate::words::{Words, say};

/// Enough for a chance to within about a point, and few enough to keep up with typing.
const MOST_GAMES: u64 = 10_000;
const FEWEST_GAMES: u64 = 500;
/// In rough nanoseconds of the simulator.
const EFFORT: u64 = 200_000_000;
/// In cells, for games that the simulator cannot play and that take a pass over the deck each.
const SLOW_EFFORT: u64 = 30_000_000;
/// For a chance to within a tenth of a point.
const CLOSE_LOOK: u64 = 1_000_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outlook {
    stages: Vec<StageOutlook>,
    /// The places of a game of one pattern.
    prizes: usize,
    /// Until the last prize is won.
    mean_calls: f64,
    /// At a usual pace, with the claims.
    minutes: f64,
    /// The chance that two cards finish on one call; none if they cannot.
    tie: Option<f64>,
    /// Says which prizes that is for.
    tie_name: String,
    /// The chance that countback leaves a prize shared, if that was worked out.
    shared_place: Option<f64>,
    /// How many were played for the length and the ties.
    games: u64,
    /// The limits of the tie-free promise, while it holds.
    promise: Option<[String; 3]>,
}

/// Up to its first place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageOutlook {
    goal: String,
    /// The usual length and the ties, in words, if the simulator has played it.
    summary: Option<String>,
    mean_calls: f64,
}

impl Outlook {
    /// Plays the game in hand. One thread leaves the other cores to the calls.
    pub(crate) fn of(
        game: &Evening,
        closely: bool,
        words: &Words,
        progress: Progress<'_>,
    ) -> Result<Self, Refusal> {
        let (in_play, rules, prepared) =
            (&game.round.in_play, &game.round.rules, game.round.draw.order());
        let (deck, is_one) = (in_play.deck()?, rules.prizes.len() == 1);
        let prizes = if is_one { rules.prizes[0].places } else { 1 };
        let pass: u64 = in_play.lines.iter().map(|lines| lines.pass_work(deck)).sum();
        let affordable = (SLOW_EFFORT / pass).min(MOST_GAMES);
        let scale = if closely { CLOSE_LOOK / MOST_GAMES } else { 1 };
        let slow_games = (scale * affordable).max(FEWEST_GAMES) / 100 * 100;
        let played = |games, order_of: &dyn Fn(u64) -> Calls| -> Result<_, Refusal> {
            let played = odds_of_orders(deck, games, order_of, progress)?;
            let stage = |(prize, mean_calls): (&Prize, _)| StageOutlook {
                goal: words.goal(deck.game(), &prize.pattern),
                summary: None,
                mean_calls,
            };
            let stages = rules.prizes.iter().zip(played.firsts).map(stage).collect();
            Ok((stages, played.end, played.tie, None, games))
        };
        let is_skipping = game.skips_columns() && in_play.has_unused(rules);
        let (stages, mean_calls, tie, shared_place, games) = match prepared {
            Some(prepared) => played(1, &|_| Calls::clone(&prepared.order))?,
            None if is_skipping => played(slow_games, &|seed| in_play.skipping_draw(deck, seed))?,
            None => {
                let (odds, games) = simulated(deck, closely, progress)?;
                let stages = odds.iter().map(|odds| StageOutlook::of(odds, deck, words)).collect();
                let tells_shares = is_one && rules.settle == Settle::Countback;
                // For one place that takes games of its own, which are not worth a wait.
                let is_quick = tells_shares && prizes == 1 && affordable >= FEWEST_GAMES;
                let glance =
                    is_quick.then(|| prize_odds(deck, 1, affordable, 0, progress)).transpose()?;
                let places = odds[0].prizes.filter(|_| is_one);
                let shared = places.or(glance).filter(|_| tells_shares).map(|it| it.shared_place);
                let tie = places.map_or(odds[0].tie.value, |places| places.tie);
                (stages, odds[odds.len() - 1].mean_end, tie, shared, games)
            }
        };
        let tie_name = match (rules.prizes.len(), prizes) {
            (1, 1) => "odds-tie",
            (_, 1) if prepared.is_none() && !is_skipping => "odds-tie-first-stage",
            _ => "odds-tie-some-prize",
        };
        let winners = rules.prizes.iter().map(|prize| prize.places).sum();
        let is_clear = if prepared.is_some() { tie == 0.0 } else { rules.cannot_tie(deck) };
        Ok(Self {
            stages,
            prizes,
            mean_calls,
            minutes: minutes(mean_calls, usual_pace(deck.kit()), winners),
            tie: (!is_clear).then_some(tie),
            tie_name: say!(words, tie_name),
            shared_place,
            games,
            promise: deck.promises_no_ties().then(|| words.tie_free_limits()),
        })
    }
}

impl StageOutlook {
    fn of(odds: &Odds, deck: &Deck, words: &Words) -> Self {
        let goal = words.goal(deck.game(), &odds.pattern);
        Self { goal, summary: Some(words.odds(odds)), mean_calls: odds.mean_calls.value }
    }
}

/// The odds of a fair draw and how many games gave them.
fn simulated(
    deck: &Deck,
    closely: bool,
    progress: Progress<'_>,
) -> Result<(Vec<Odds>, u64), Refusal> {
    let games = match closely {
        true => CLOSE_LOOK,
        false => games_within(deck, EFFORT)?.clamp(FEWEST_GAMES, MOST_GAMES),
    };
    // A fixed seed keeps the figures still from one look to the next.
    let mut simulation = Simulation::new(0);
    (simulation.games, simulation.threads) = (Some(games), Some(1));
    Ok((simulate(deck, &simulation, progress)?, games))
}
