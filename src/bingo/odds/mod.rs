//! How long a game lasts, how often it is a tie, and how the wins are shared.
//!
//! [`simulate`] plays a given deck. For cards that are yet to be dealt, [`exact`] answers where
//! counting is cheap, and [`simulate_fresh`] elsewhere. Each gives one [`Odds`] for each stage.

mod exact;
mod figure;
mod random_cards;
mod simulator;
mod summary;

pub use exact::exact;
pub use figure::Figure;
pub(crate) use simulator::{Engine, first_stage_games_within, games_within, simulate_first_stage};
pub use simulator::{Simulation, simulate, simulate_fresh};

use super::deal::DealError;
use super::{Pattern, PatternError};
use crate::Cancelled;
use crate::prose::grouped;

/// The odds of one stage of a game, under a fair draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// What the stage is played for.
    pub pattern: Pattern,
    /// How many games were simulated; `None` if the figures are exact.
    pub games: Option<u64>,
    /// The mean call at which the stage ends, counted from the start of the game.
    pub mean_calls: Figure,
    /// The chance that two or more cards win.
    pub tie: Figure,
    /// The mean number of cards that win.
    pub mean_winners: Figure,
    /// One entry a ball: entry `k` is the chance that the stage is over after `k + 1` calls.
    pub ended_by: Vec<f64>,
    /// Each card's share of the wins, ties split evenly. It is empty unless a deck was given.
    pub win_share: Vec<Figure>,
}

/// Why there are no odds to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// No games were asked for.
    #[error("a simulation needs at least one game")]
    NoGames,
    /// More than [`Simulation::MOST_GAMES`] were asked for.
    #[error("{} games are too many: the limit is {}", grouped(.0), grouped(Simulation::MOST_GAMES))]
    TooManyGames(u64),
    /// No threads were allowed.
    #[error("a simulation needs at least one thread")]
    NoThreads,
    /// A pattern does not suit the cards.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// Such cards cannot be dealt.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The caller stopped the work.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
