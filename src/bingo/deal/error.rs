//! Why an order cannot be met.

use crate::Cancelled;
use crate::bingo::ties::TiesError;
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
        .needed.map_or(String::new(), |needed| format!(": {} would do for {}", stock(needed, *.words), counted(*.cards, "card")))
    )]
    TooAlike { cards: usize, most: usize, pattern: Pattern, needed: Option<usize>, words: bool },
    /// Each stage allows enough different cards, but only `found` that differ in all were found.
    #[error("only {} were found that differ in every stage: add balls, or drop a stage", counted(*.found, "card"))]
    StagesTooAlike { found: usize },
    /// A tie-free deck needs more balls. If `lines_cross`, its cards could share none.
    #[error(
        "{} that cannot tie need {}, and there are {}{}",
        counted(*.cards, "card"), stock(*.needed, *.words), grouped(.balls),
        if *.lines_cross { ": for this pattern no two cards may share any" } else { "" }
    )]
    TooFewForNoTies { cards: usize, balls: usize, needed: usize, words: bool, lines_cross: bool },
    /// A named game allows only `most` tie-free cards. Without its ranges, `needed` balls would do.
    #[error(
        "the column ranges of the {} game allow only {most} cards that cannot tie: {} need {} balls, free to stand in any column",
        .game.title(), counted(*.cards, "card"), grouped(.needed)
    )]
    ColumnRanges { game: Game, most: usize, cards: usize, needed: usize },
    /// The free centre makes one line shorter than the rest, so no ball could be shared.
    #[error(
        "a free centre makes one line shorter than the rest, so cards that cannot tie would have to share nothing, and need {} balls",
        grouped(.needed)
    )]
    FreeCentreShortensLine { needed: usize },
    /// A tie-free deck of this size of card is limited to `most` cards.
    #[error("a tie-free deck of this size is limited to {}", counted(*.most, "card"))]
    TooManyTieFree { most: usize },
    /// The tie checker found a tie in a deck that should have none. This would be a bug.
    #[error("the deck failed its check for ties, so it was not dealt: please report this bug")]
    NotCertified,
    /// The deck could not be checked for ties.
    #[error(transparent)]
    Ties(#[from] TiesError),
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
