//! What a game is played with, and how large that may be.

use crate::bingo::{Deck, Shape};
use crate::prose::{counted, grouped};
use crate::serve::Refusal;

const MOST_CARDS: usize = 50_000;
const MOST_CELLS_ON_A_CARD: usize = 1000;
const MOST_CELLS: usize = 2_000_000;
const MOST_BALLS: usize = 5000;

/// A whole deck, small enough to call from.
pub(crate) struct Kit {
    pub deck: Deck,
    /// Whether the players hold tickets of their own. The deck is then a specimen of one card,
    /// which gives the balls, the shape and the patterns, and is never played.
    pub bought: bool,
}

impl Kit {
    pub(crate) fn new(deck: Deck, bought: bool) -> Result<Self, Refusal> {
        Self::check_size(deck.shape(), deck.card_count(), deck.balls().count())?;
        deck.stage_lines()?;
        Ok(Self { deck, bought })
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

    /// The ids that pass `test`, with runs of numbers as ranges: `4, 7-30`.
    pub(crate) fn id_list(&self, test: impl Fn(&str) -> bool) -> String {
        let ids: Vec<_> = self.deck.cards().map(|card| card.id()).filter(|id| test(id)).collect();
        let number = |id: &str| id.parse::<u32>().ok().map(u64::from);
        let runs = ids.chunk_by(|a, b| number(a).is_some_and(|a| Some(a + 1) == number(b)));
        let text = |run: &[_]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run.concat(),
        };
        runs.map(text).collect::<Vec<_>>().join(", ")
    }

    /// `75-ball, 30 cards, deck K7Q2`.
    pub(crate) fn label(&self) -> String {
        let (game, cards) = (self.deck.game().title(), counted(self.deck.card_count(), "card"));
        match self.bought {
            true => format!("{game}, your own tickets"),
            false => format!("{game}, {cards}, deck {}", self.deck.code()),
        }
    }
}
