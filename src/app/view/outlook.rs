//! How long a game will last, and how likely a tie is.

use serde::Serialize;

use crate::Progress;
use crate::app::Refusal;
use crate::bingo::Deck;
use crate::bingo::odds::{Odds, Simulation, games_within, prize_odds, simulate};
use crate::words::Words;

/// Enough for a chance to within about a point, and few enough to keep up with typing.
const MOST_GAMES: u64 = 10_000;
const FEWEST_GAMES: u64 = 500;
const EFFORT: u64 = 200_000_000;
/// For a chance to within a tenth of a point.
const CLOSE_LOOK: u64 = 1_000_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outlook {
    stages: Vec<StageOutlook>,
    /// For a game of one stage.
    prizes: Option<PrizeOutlook>,
    games: u64,
    /// The limits of the tie-free promise, while it holds.
    promise: Option<[String; 3]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageOutlook {
    goal: String,
    summary: String,
    mean_calls: f64,
    tie: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrizeOutlook {
    count: usize,
    /// Until the last prize is won.
    mean_calls: f64,
    /// The chance that two cards finish on one call by then.
    tie: f64,
    /// The chance that countback leaves a prize shared.
    shared_place: f64,
}

impl Outlook {
    /// Simulates the cards in play. One thread leaves the other cores to the game in hand.
    pub(crate) fn of(
        deck: &Deck,
        prizes: usize,
        closely: bool,
        words: &Words,
        progress: Progress<'_>,
    ) -> Result<Self, Refusal> {
        let games = match closely {
            true => CLOSE_LOOK,
            false => games_within(deck, EFFORT)?.clamp(FEWEST_GAMES, MOST_GAMES),
        };
        // A fixed seed keeps the figures still from one look to the next.
        let mut simulation = Simulation::new(0);
        (simulation.games, simulation.threads) = (Some(games), Some(1));
        let stage = |odds: &Odds| StageOutlook {
            goal: words.goal(deck.game(), &odds.pattern),
            summary: words.odds(odds),
            mean_calls: odds.mean_calls.value,
            tie: odds.tie.value,
        };
        let prizes = (deck.patterns().len() == 1)
            .then(|| prize_odds(deck, prizes, games.min(MOST_GAMES), 0, progress));
        let prizes = prizes.transpose()?.map(|odds| PrizeOutlook {
            count: odds.count,
            mean_calls: odds.mean_calls,
            tie: odds.tie,
            shared_place: odds.shared_place,
        });
        Ok(Self {
            prizes,
            stages: simulate(deck, &simulation, progress)?.iter().map(stage).collect(),
            games,
            promise: deck.promises_no_ties().then(|| words.tie_free_limits()),
        })
    }
}
