//! What an evening is played with, and how large that may be.

use crate::app::Refusal;
use crate::bingo::{Cards, Shape};
use crate::words::{Words, saying};

const MOST_CARDS: usize = 50_000;
const MOST_CELLS_ON_A_CARD: usize = 1000;
const MOST_CELLS: usize = 2_000_000;
const MOST_BALLS: usize = 5000;

/// All of an evening's cards, which are few enough to call for.
pub(crate) struct Playable {
    pub cards: Cards,
    /// In their language.
    pub words: Words,
}

impl Playable {
    pub(crate) fn new(cards: Cards) -> Result<Self, Refusal> {
        let (kit, count) = (cards.kit(), cards.deck().map_or(0, |deck| deck.card_count()));
        Self::check_size(kit.game.shape(), count, kit.balls.count())?;
        cards.rules().prizes.iter().try_for_each(|prize| cards.lines(&prize.pattern).map(drop))?;
        Ok(Self { words: Words::of(&kit.look)?, cards })
    }

    /// Refuses a deck past the limits, which can be asked before it is dealt.
    pub(crate) fn check_size(shape: Shape, cards: usize, balls: usize) -> Result<(), Refusal> {
        let limits = [
            (shape.cells(), MOST_CELLS_ON_A_CARD, "refused-cells"),
            (cards, MOST_CARDS.min(MOST_CELLS / shape.cells()), "refused-cards"),
            (balls, MOST_BALLS, "refused-balls"),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((count, most, id)) => Err(Refusal::bad(saying!(id, count = count, most = most))),
            None => Ok(()),
        }
    }
}
