//! Why an order cannot be met.

use crate::Cancelled;
use crate::bingo::{BallsError, DeckError, Game, Pattern, PatternError};
use crate::prose::{counted, grouped};

/// Why an order cannot be met. `words` tells whether the balls in question are words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say what they are")]
pub enum DealError {
    /// No cards were asked for.
    #[error("a deck needs at least one card")]
    NoCards,
    /// A free centre was asked for on a card that has none.
    #[error("{} cards have no centre to free", .0.title())]
    NoCentre(Game),
    /// A named game was given other balls than its own.
    #[error("{} cards always hold the numbers 1 to {}", .0.title(), .0)]
    FixedBalls(Game),
    /// There are not enough balls to fill one card; `needed` would deal the whole order.
    #[error("{} cannot fill a card of {cells} cells: {} would do", stock(*.balls, *.words), stock(*.needed, *.words))]
    TooFewBalls { balls: usize, cells: usize, needed: usize, words: bool },
    /// Only `most` cards can be dealt with no two always winning together.
    #[error(
        "only {} can differ when playing for {pattern}, and more would always win together{}",
        counted(*.most, "card"),
        .needed.map_or(String::new(), |needed| format!(": {} would do for {}", stock(needed, *.words), grouped(.cards)))
    )]
    TooAlike { cards: usize, most: usize, pattern: Pattern, needed: Option<usize>, words: bool },
    /// Each stage allows enough different cards, but only `found` that differ in all were found.
    #[error("only {} were found that differ in every stage: add balls, or drop a stage", counted(*.found, "card"))]
    StagesTooAlike { found: usize },
    /// A pattern does not suit the cards.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// The deck would be too large.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// There would be too many balls.
    #[error(transparent)]
    Balls(#[from] BallsError),
    /// The caller stopped the deal.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub(super) fn stock(count: usize, words: bool) -> String {
    counted(count, if words { "word" } else { "ball" })
}
