//! Dealing decks: plain, tuned to tie less, or unable to tie.

mod alternatives;
mod distinct;
mod error;
mod fewer;
mod mend;
mod plain;
mod stock;
mod strip;
mod tie_free;

pub(crate) use alternatives::{Alternative, Remedy, alternatives};
pub use error::DealError;
pub use fewer::Tuning;
pub(crate) use plain::Dealer;
pub(crate) use stock::{Stock, TimesTables, TimesTablesError};
pub use tie_free::TieFree;

use std::collections::BTreeMap;

use super::{
    Ball, Balls, Deck, Diagonals, Game, Lines, Pattern, PatternError, Picture, Prize, Rules,
    Settle, TiePolicy,
};
use crate::Progress;

/// Balls, and the cells that are filled from them.
#[derive(Clone, Debug)]
struct Pool {
    balls: Vec<Ball>,
    cells: Vec<u32>,
}

/// What to deal. Start from [`Order::new`] and set the fields that you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The kind of card.
    pub game: Game,
    /// How many cards.
    pub cards: usize,
    /// The same order and seed give the same deck; for a plain deal, in every release.
    pub seed: u64,
    /// What the cards may hold. Without it a named game has its own balls, a flat card three for
    /// each cell, a cube one for each cell, and a tie-free deck as many as it needs.
    pub balls: Option<Balls>,
    /// What the caller reads out for each of `balls`, in a clue game.
    pub clues: BTreeMap<Ball, Vec<String>>,
    /// Whether the centre is free. In the 75-ball game it is anyway,
    pub free: bool,
    /// unless this is set.
    pub no_free: bool,
    /// Which diagonals of a cube are lines.
    pub diagonals: Diagonals,
    /// If empty: the game's own, or for a tie-free deck `row`, unless the game is tambola or tombola.
    pub prizes: Vec<Prize>,
    /// The rule for ties. Without it, the game's own.
    pub settle: Option<Settle>,
    /// What to do about ties for the first prize.
    pub ties: TiePolicy,
    /// By the names of their balls, in a picture game.
    pub(crate) pictures: BTreeMap<String, Picture>,
}

/// A dealt deck, and what the dealer has to tell about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// The cards.
    pub deck: Deck,
    /// For [`TiePolicy::None`].
    pub tie_free: Option<TieFree>,
    /// For [`TiePolicy::Fewer`].
    pub tuning: Option<Tuning>,
}

impl Dealt {
    fn plain(deck: Deck) -> Self {
        Self { deck, tie_free: None, tuning: None }
    }
}

impl Order {
    /// An order for plain cards, with everything else as the game has it.
    pub fn new(game: Game, cards: usize, seed: u64) -> Self {
        Self {
            game,
            cards,
            seed,
            balls: None,
            clues: BTreeMap::new(),
            free: false,
            no_free: false,
            diagonals: Diagonals::default(),
            prizes: Vec::new(),
            settle: None,
            ties: TiePolicy::Allow,
            pictures: BTreeMap::new(),
        }
    }

    /// What the deck will be played for.
    pub(crate) fn rules(&self) -> Rules {
        let usual = self.game.rules();
        let prizes = match self.ties {
            _ if !self.prizes.is_empty() => self.prizes.clone(),
            TiePolicy::None if !self.game.is_variant() => Prize::in_turn([Pattern::Row]),
            _ => usual.prizes,
        };
        Rules { prizes, settle: self.settle.unwrap_or(usual.settle), ..usual }
    }

    /// Compiles a pattern for the cards that it orders.
    pub(crate) fn lines(&self, pattern: &Pattern) -> Result<Lines, PatternError> {
        Lines::around(self.free_cell().ok().flatten(), self.game, self.diagonals, pattern)
    }

    /// The cell that is free on every card.
    pub(crate) fn free_cell(&self) -> Result<Option<usize>, DealError> {
        match self.game.shape().middle() {
            _ if self.no_free || !self.free && !self.game.has_free_centre() => Ok(None),
            Some(middle) if !self.game.has_gaps() => Ok(Some(middle)),
            _ => Err(DealError::NoCentre(self.game)),
        }
    }

    /// A deck of these cells, with the order's rules, clues, pictures and origin.
    fn deck(&self, balls: Balls, cells: Vec<Option<Ball>>) -> Result<Deck, DealError> {
        let renamed = |(&ball, clues): (&Ball, &Vec<String>)| {
            let offered = self.balls.as_ref().filter(|offered| ball.index() < offered.count())?;
            Some((balls.find(offered.name(ball))?, clues.clone()))
        };
        let clues = self.clues.iter().filter_map(renamed).collect();
        let deck = Deck::new(self.game, balls, cells)?;
        let deck = deck.with_pictures(self.pictures.clone());
        Ok(deck
            .with_diagonals(self.diagonals)
            .with_rules(&self.rules())
            .with_clues(clues)
            .with_origin(self.ties, Some(self.seed)))
    }
}

/// Deals a deck. A plain deal draws each card uniformly, redraws only one that would always win
/// together with an earlier card, and costs time and memory in step with the deck.
/// Tuning it to tie less adds ten seconds at most, or about a minute on tens of millions of cells.
/// A tie-free deck is certified by [`first_tie`](super::ties::first_tie) before it is returned.
///
/// ```
/// use cubingo::Progress;
/// use cubingo::bingo::Game;
/// use cubingo::bingo::deal::{Order, deal};
///
/// let deck = deal(&Order::new(Game::Ball75, 30, 7), Progress::NONE)?.deck;
/// assert_eq!(deck.card_count(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the order cannot be met, or `progress` cancels it.
pub fn deal(order: &Order, progress: Progress<'_>) -> Result<Dealt, DealError> {
    if order.cards == 0 {
        return Err(DealError::NoCards);
    }
    Deck::check_size(order.game.shape(), order.cards)?;
    match order.ties {
        TiePolicy::None => tie_free::deal(order, progress),
        TiePolicy::Fewer => fewer::deal(order, progress),
        TiePolicy::Allow => plain::deal(order, progress).map(Dealt::plain),
    }
}
