//! A card, ready to draw.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::evening::WrittenBall;
use crate::bingo::{Deck, Inks, Shape, Strips};
use crate::print::hyphenated;
use crate::words::Words;

#[derive(Serialize)]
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
    id: String,
    code: String,
    #[serde(flatten)]
    size: CardSize,
    headings: Vec<String>,
    /// The names of the columns' colours, in a game that calls them.
    colours: &'static [&'static str],
    inks: Inks,
    cells: Vec<Option<WrittenBall>>,
    /// Whether an empty cell is a gap, as on a 90-ball ticket, and not a free space.
    gaps: bool,
    strips: Strips,
    /// Its long entries, with a soft hyphen wherever paper would break them.
    syllables: BTreeMap<String, String>,
}

impl CardView {
    /// `words` are the deck's.
    pub(crate) fn of(deck: &Deck, card: usize, words: &Words) -> Self {
        let card = deck.card(card);
        let names = card.cells().iter().flatten().map(|&ball| deck.balls().name(ball).to_string());
        let language = words.tag();
        let syllables =
            names.filter_map(|name| Some((name.clone(), hyphenated(&name, &language)?)));
        Self {
            id: card.id().into_owned(),
            code: deck.code().into(),
            size: deck.shape().into(),
            headings: deck.kit().headings(),
            colours: deck.game().colours(),
            inks: deck.kit().inks(),
            syllables: syllables.collect(),
            cells: card
                .cells()
                .iter()
                .map(|cell| cell.map(|ball| WrittenBall::of(deck.balls(), ball)))
                .collect(),
            gaps: deck.game().has_gaps(),
            strips: Strips::of(deck),
        }
    }
}
