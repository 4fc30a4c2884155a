//! How long a game will last, and how likely a tie is.

use serde::Serialize;

use crate::Progress;
use crate::app::Refusal;
use crate::bingo::Deck;
use crate::bingo::house_rules::TIE_FREE_LIMITS;
use crate::bingo::odds::{Odds, Simulation, games_within, simulate};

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
    games: u64,
    /// The limits of the tie-free promise, while it holds.
    promise: Option<[&'static str; 3]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StageOutlook {
    goal: &'static str,
    summary: String,
    mean_calls: f64,
    tie: f64,
}

impl Outlook {
    /// Simulates the cards in play. One thread leaves the other cores to the game in hand.
    pub(crate) fn of(deck: &Deck, closely: bool, progress: Progress<'_>) -> Result<Self, Refusal> {
        let games = match closely {
            true => CLOSE_LOOK,
            false => games_within(deck, EFFORT)?.clamp(FEWEST_GAMES, MOST_GAMES),
        };
        // A fixed seed keeps the figures still from one look to the next.
        let mut simulation = Simulation::new(0);
        (simulation.games, simulation.threads) = (Some(games), Some(1));
        let stage = |odds: &Odds| StageOutlook {
            goal: odds.pattern.goal(deck.game()),
            summary: odds.summary(),
            mean_calls: odds.mean_calls.value,
            tie: odds.tie.value,
        };
        Ok(Self {
            stages: simulate(deck, &simulation, progress)?.iter().map(stage).collect(),
            games,
            promise: deck.promises_no_ties().then_some(TIE_FREE_LIMITS),
        })
    }
}
