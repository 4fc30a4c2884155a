//! A card, ready to draw.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::evening::WrittenBall;
use crate::bingo::{Ball, Deck, Inks, Shape, Strips};
use crate::print::hyphenated;
use crate::words::Words;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CardSize {
    layers: usize,
    rows: usize,
    columns: usize,
}

impl From<Shape> for CardSize {
    fn from(shape: Shape) -> Self {
        Self { layers: shape.layers(), rows: shape.rows(), columns: shape.columns() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CardView {
    #[serde(flatten)]
    card: CardCells,
    code: String,
    #[serde(flatten)]
    face: CardFace,
}

/// What is a card's own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CardCells {
    id: String,
    cells: Vec<Option<WrittenBall>>,
}

/// What it shares with the others of its deck.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CardFace {
    #[serde(flatten)]
    size: CardSize,
    headings: Vec<String>,
    /// The names of the columns' colours, in a game that calls them.
    colours: &'static [&'static str],
    inks: Inks,
    /// Whether an empty cell is a gap, as on a 90-ball ticket, and not a free space.
    gaps: bool,
    strips: Strips,
    /// The long entries, with a soft hyphen wherever paper would break them.
    syllables: BTreeMap<String, String>,
}

impl CardView {
    /// `words` are the deck's.
    pub(crate) fn of(deck: &Deck, card: usize, words: &Words) -> Self {
        let face = CardFace::of(deck, deck.card(card).cells().iter().flatten().copied(), words);
        Self { card: CardCells::of(deck, card), code: deck.code().into(), face }
    }
}

impl CardCells {
    pub(crate) fn of(deck: &Deck, card: usize) -> Self {
        let (card, written) = (deck.card(card), |ball| WrittenBall::of(deck.balls(), ball));
        Self {
            id: card.id().into(),
            cells: card.cells().iter().map(|it| it.map(written)).collect(),
        }
    }
}

impl CardFace {
    /// For cards that hold these `balls`.
    pub(crate) fn of(deck: &Deck, balls: impl Iterator<Item = Ball>, words: &Words) -> Self {
        let (names, language) =
            (balls.map(|ball| deck.balls().name(ball).to_string()), words.tag());
        let syllables =
            names.filter_map(|name| Some((name.clone(), hyphenated(&name, &language)?)));
        Self {
            size: deck.shape().into(),
            headings: deck.kit().headings(),
            colours: deck.game().colours(),
            inks: deck.kit().inks(),
            gaps: deck.game().has_gaps(),
            strips: Strips::of(deck),
            syllables: syllables.collect(),
        }
    }
}
