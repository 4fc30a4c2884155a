//! Faults of a printed set that make ties certain or crowded: cards, lines and balls in common.

use rustc_hash::FxHashMap;

use super::{TiesError, lines_that_may_meet};
use crate::bingo::{Ball, Deck};

/// What a deck's cards have in common. Cards are indices into the deck, and lists are in its order.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Likenesses {
    /// Groups of cards that have all their lines in common, and so always win together.
    pub duplicates: Vec<Vec<usize>>,
    /// The lines that are on more than one card.
    pub shared_lines: Vec<SharedLine>,
    /// The balls that are on every card, if there are two cards or more.
    pub on_every_card: Vec<Ball>,
}

/// A line that several cards hold, in whatever order.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SharedLine {
    /// The cards.
    pub cards: Vec<usize>,
    /// The line's balls, rising.
    pub balls: Vec<Ball>,
}

/// Finds what the cards have in common, at the cost of sorting their lines.
///
/// # Errors
/// As [`super::first_tie`].
pub fn likenesses(deck: &Deck) -> Result<Likenesses, TiesError> {
    let Some(lines) = lines_that_may_meet(deck)? else { return Ok(Likenesses::default()) };
    let sorted = lines.sorted();
    let is_shared = |same: &&[u32]| lines.card_of(same[0]) != lines.card_of(same[same.len() - 1]);
    let mut shared: Vec<&[u32]> =
        sorted.chunk_by(|&a, &b| lines.get(a) == lines.get(b)).filter(is_shared).collect();
    shared.sort_unstable_by_key(|same| same[0]);

    let mut shared_as = vec![None; sorted.len()];
    for (number, same) in (0_u32..).zip(&shared) {
        same.iter().for_each(|&line| shared_as[line as usize] = Some(number));
    }
    let mut by_lines: FxHashMap<Vec<u32>, Vec<usize>> = FxHashMap::default();
    for card in 0..deck.card_count() {
        let numbers: Option<Vec<u32>> =
            lines.of_card(card).map(|line| shared_as[line as usize]).collect();
        if let Some(mut numbers) = numbers {
            numbers.sort_unstable();
            numbers.dedup();
            by_lines.entry(numbers).or_default().push(card);
        }
    }
    let mut duplicates: Vec<Vec<usize>> =
        by_lines.into_values().filter(|cards| cards.len() > 1).collect();
    duplicates.sort_unstable();

    let shared_line = |same: &&[u32]| {
        let mut cards: Vec<usize> = same.iter().map(|&line| lines.card_of(line)).collect();
        cards.dedup();
        SharedLine { cards, balls: lines.get(same[0]).to_vec() }
    };
    let mut shared_lines: Vec<SharedLine> = shared.iter().map(shared_line).collect();
    shared_lines.sort_by(|a, b| a.cards.cmp(&b.cards));
    Ok(Likenesses { duplicates, shared_lines, on_every_card: on_every_card(deck) })
}

fn on_every_card(deck: &Deck) -> Vec<Ball> {
    let mut holders = vec![0_u32; deck.balls().count()];
    deck.cells().iter().flatten().for_each(|ball| holders[ball.index()] += 1);
    deck.balls().iter().filter(|ball| holders[ball.index()] as usize == deck.card_count()).collect()
}
