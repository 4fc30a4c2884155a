//! Playing many games under a fair draw.
//!
//! The games are cut into blocks, each with a random stream of its own, and all that is added up is
//! whole numbers. So neither the thread that plays a block nor the width of its vectors can change
//! a result.

mod effort;
mod engine;
mod lanes;
mod picks;
mod plain;
mod tally;

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

pub(crate) use effort::{first_stage_games_within, games_within};
pub(crate) use engine::Engine;

use super::random_cards::RandomCards;
use super::{Odds, OddsError};
use crate::bingo::deal::Order;
use crate::bingo::{Ball, Balls, Deck, Lines};
use crate::random::{Purpose, Random};
use crate::{Cancelled, Progress};
use effort::Effort;
use engine::EngineThread;
use tally::GameTotals;

/// How to simulate. Start from [`Simulation::new`] and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The same seed gives the same figures on any machine and with any number of threads.
    pub seed: u64,
    /// How many games to play. Without it: a million, or fewer if those would take over a few seconds.
    pub games: Option<u64>,
    /// The most threads to use. Without it: all those of rayon's pool.
    pub threads: Option<usize>,
    pub(crate) engine: Engine,
}

impl Simulation {
    /// The most games in one simulation.
    pub const MOST_GAMES: u64 = 1_000_000_000_000;

    /// The usual number of games, on every core.
    pub fn new(seed: u64) -> Self {
        Self { seed, games: None, threads: None, engine: Engine::fastest() }
    }

    pub(crate) fn check(&self) -> Result<(), OddsError> {
        match (self.games, self.threads) {
            (Some(0), _) => Err(OddsError::NoGames),
            (Some(games), _) if games > Self::MOST_GAMES => Err(OddsError::TooManyGames(games)),
            (_, Some(0)) => Err(OddsError::NoThreads),
            _ => Ok(()),
        }
    }
}

/// Plays the deck's stages many times. Time grows with games × cards, and memory with the deck alone.
///
/// ```
/// use cubingo::Progress;
/// use cubingo::bingo::Deck;
/// use cubingo::bingo::odds::{Simulation, simulate};
///
/// let deck = Deck::from_numbers("1x2".parse()?, [1, 2, 2, 3].map(Some))?;
/// let mut simulation = Simulation::new(7);
/// simulation.games = Some(2000);
/// let stages = simulate(&deck, &simulation, Progress::NONE)?;
/// // Any ball fills a column, so the cards tie when the 2 comes first.
/// assert!((stages[0].tie.value - 1.0 / 3.0).abs() < 0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a pattern does not suit the deck, the games or threads are out of range, or `progress` cancels.
pub fn simulate(
    deck: &Deck,
    simulation: &Simulation,
    progress: Progress<'_>,
) -> Result<Vec<Odds>, OddsError> {
    simulation.check()?;
    let stages = deck.stage_lines()?;
    Ok(simulate_stages(deck, &stages, simulation, progress)?)
}

/// [`simulate`] for the first stage alone, whose `lines` are at hand. It is for short runs.
pub(crate) fn simulate_first_stage(
    deck: &Deck,
    lines: &Lines,
    simulation: &Simulation,
) -> Result<Odds, Cancelled> {
    Ok(simulate_stages(deck, std::slice::from_ref(lines), simulation, Progress::NONE)?.remove(0))
}

fn simulate_stages(
    deck: &Deck,
    stages: &[Lines],
    simulation: &Simulation,
    progress: Progress<'_>,
) -> Result<Vec<Odds>, Cancelled> {
    let setup = GameSetup::new(deck, stages, deck.card_count());
    let effort = Effort::on_one_deck(setup, deck.cells(), simulation.games);
    let tallies = run(setup, &|_| deck.cells().into(), effort, simulation, progress)?;
    let stages = tallies.into_iter().zip(deck.patterns());
    Ok(stages.map(|(tally, pattern)| tally.odds_of_deck(pattern)).collect())
}

/// Plays independent random cards, dealt afresh for each block of games; 90-ball tickets come in
/// strips. The intervals allow for the luck of the deals. The order's seed and tie policy play no
/// part. The cost is that of [`simulate`], and of dealing up to a few hundred decks.
///
/// ```
/// use cubingo::Progress;
/// use cubingo::bingo::Game;
/// use cubingo::bingo::deal::Order;
/// use cubingo::bingo::odds::{Simulation, simulate_fresh};
///
/// let mut simulation = Simulation::new(7);
/// simulation.games = Some(200);
/// let stages = simulate_fresh(&Order::new(Game::Ball30, 4, 0), &simulation, Progress::NONE)?;
/// assert!(stages[0].mean_calls.value > 24.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`simulate`], and if such cards cannot be dealt.
pub fn simulate_fresh(
    order: &Order,
    simulation: &Simulation,
    progress: Progress<'_>,
) -> Result<Vec<Odds>, OddsError> {
    simulation.check()?;
    let cards = RandomCards::new(order)?;
    let setup = GameSetup::new(&cards.sample, &cards.stages, cards.count);
    let effort = Effort::on_fresh_decks(setup, &cards, simulation.games);
    let deal = |block| cards.deck(simulation.seed, block).into();
    let tallies = run(setup, &deal, effort, simulation, progress)?;
    let stages = tallies.into_iter().zip(cards.sample.patterns());
    Ok(stages.map(|(tally, pattern)| tally.odds_of_fresh_decks(pattern)).collect())
}

/// What all the games of a simulation have in common.
#[derive(Clone, Copy)]
struct GameSetup<'a> {
    balls: &'a Balls,
    stages: &'a [Lines],
    cards: usize,
    /// The cells of one card.
    card_size: usize,
}

impl<'a> GameSetup<'a> {
    fn new(deck: &'a Deck, stages: &'a [Lines], cards: usize) -> Self {
        Self { balls: deck.balls(), stages, cards, card_size: deck.shape().cells() }
    }

    fn tallies(self) -> Vec<GameTotals> {
        self.stages.iter().map(|_| GameTotals::new(self.balls.count(), self.cards)).collect()
    }
}

/// Plays every block on the cells that `deck_for` gives it, and returns a tally for each stage.
fn run<'a>(
    setup: GameSetup<'_>,
    deck_for: &(dyn Fn(u64) -> Cow<'a, [Option<Ball>]> + Sync),
    effort: Effort,
    simulation: &Simulation,
    progress: Progress<'_>,
) -> Result<Vec<GameTotals>, Cancelled> {
    let (next_block, played) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = |_| {
        let mut player = EngineThread::new(simulation.engine, setup);
        let mut tallies = setup.tallies();
        loop {
            let block = next_block.fetch_add(1, Relaxed);
            let Some(games) = effort.games_in(block) else { return Ok(tallies) };
            let random = Random::for_block(simulation.seed, Purpose::Simulate, block);
            player.play(&deck_for(block), random, games, &mut tallies);
            tallies.iter_mut().for_each(GameTotals::end_block);
            let done = played.fetch_add(games as u64, Relaxed) + games as u64;
            // With no blocks left to take, the other threads stop too.
            progress
                .report(done, effort.games)
                .inspect_err(|_| next_block.store(effort.blocks(), Relaxed))?;
        }
    };
    let merge = |mut ours: Vec<GameTotals>, theirs: Vec<GameTotals>| {
        ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| ours.absorb(&theirs));
        Ok(ours)
    };
    match effort.threads(setup, simulation.threads) {
        1 => work(0),
        threads => {
            let merged = (0..threads).into_par_iter().map(work).try_reduce_with(merge);
            merged.unwrap_or_else(|| Ok(setup.tallies()))
        }
    }
}
