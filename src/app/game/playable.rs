//! What a game is played with, and how large that may be.

use crate::app::Refusal;
use crate::bingo::{Deck, Shape};
use crate::prose::grouped;
use crate::words::{Words, say};

const MOST_CARDS: usize = 50_000;
const MOST_CELLS_ON_A_CARD: usize = 1000;
const MOST_CELLS: usize = 2_000_000;
const MOST_BALLS: usize = 5000;

/// A whole deck, small enough to call from.
pub(crate) struct PlayableDeck {
    pub deck: Deck,
    /// Whether the players hold tickets of their own. The deck is then a specimen of one card,
    /// which gives the balls, the shape and the patterns, and is never played.
    pub bought: bool,
    /// In the deck's language.
    pub words: Words,
}

impl PlayableDeck {
    pub(crate) fn new(deck: Deck, bought: bool) -> Result<Self, Refusal> {
        Self::check_size(deck.shape(), deck.card_count(), deck.balls().count())?;
        deck.stage_lines()?;
        Ok(Self { words: Words::of(deck.look())?, deck, bought })
    }

    /// Refuses a deck past the limits, which can be asked before it is dealt.
    pub(crate) fn check_size(shape: Shape, cards: usize, balls: usize) -> Result<(), Refusal> {
        let limits = [
            (shape.cells(), MOST_CELLS_ON_A_CARD, "cells on a card"),
            (cards, MOST_CARDS.min(MOST_CELLS / shape.cells()), "cards"),
            (balls, MOST_BALLS, "balls"),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((count, most, what)) => Err(Refusal::bad(format!(
                "{} {what} are too many to call from a browser: the limit is {}",
                grouped(count),
                grouped(most)
            ))),
            None => Ok(()),
        }
    }

    /// `75-ball, 30 cards, deck K7Q2`.
    pub(crate) fn label(&self, words: &Words) -> String {
        let (game, cards) = (words.game(self.deck.game()), words.cards(self.deck.card_count()));
        match self.bought {
            true => say!(words, "deck-label-bought", game = game),
            false => say!(words, "deck-label", game = game, cards = cards, code = self.deck.code()),
        }
    }
}
