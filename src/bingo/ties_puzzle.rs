//! The ties puzzle: can two 5 × 5 cards, of which only rows win, finish on one call?

use super::ties::{TiesError, first_tie};
use super::{Deck, DeckError, Game, Pattern, Shape};
use crate::Progress;

/// Two cards of the puzzle that can tie.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct TiedPair {
    /// The cards, counted from 1 as the judge counts them.
    pub pair: [usize; 2],
    /// A game whose last call is the first to complete a row, and does so on both cards.
    pub calls: Vec<u32>,
}

/// Why cards are no ties puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TiesPuzzleError {
    /// There are no cards or too many, or one holds a number twice.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// The cards could not be checked.
    #[error(transparent)]
    Ties(#[from] TiesError),
}

/// The first pair of cards that some call order makes win together, if there is one.
/// The cost is that of [`first_tie`].
///
/// ```
/// use cubingo::bingo::solve_ties;
/// use std::array::from_fn;
///
/// let card = |first: u32| from_fn(|row| from_fn(|column| first + (5 * row + column) as u32));
/// assert_eq!(solve_ties(&[card(1), card(26)])?, None);
/// assert_eq!(solve_ties(&[card(1), card(26), card(50)])?.map(|tie| tie.pair), Some([2, 3]));
/// # Ok::<(), cubingo::bingo::TiesPuzzleError>(())
/// ```
///
/// # Errors
/// If there are no cards or too many, or a card holds a number twice.
pub fn solve_ties(cards: &[[[u32; 5]; 5]]) -> Result<Option<TiedPair>, TiesPuzzleError> {
    let deck = ties_puzzle_deck(cards.as_flattened().as_flattened())?;
    Ok(first_tie(&deck, Progress::NONE)?.map(|tie| TiedPair {
        pair: tie.cards.map(|card| card + 1),
        calls: tie.calls.iter().map(|&ball| deck.balls().number(ball)).collect(),
    }))
}

/// The puzzle's cards as a deck, from their numbers row by row.
pub(crate) fn ties_puzzle_deck(numbers: &[u32]) -> Result<Deck, DeckError> {
    let deck = Deck::from_numbers(
        Game::Plain(Shape::grid(5, 5)),
        numbers.iter().map(|&number| Some(number)),
    )?;
    Ok(deck.with_patterns(vec![Pattern::Row]))
}
