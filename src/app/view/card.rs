//! A card and a pattern, ready to draw.

use serde::Serialize;

use crate::app::game::WrittenBall;
use crate::bingo::{Deck, Game, Lines, Pattern, Shape, Strips};

/// How many ways to win are shown in turn.
const MOST_PICTURES: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardSize {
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
    headings: &'static [char],
    /// The columns' colours, where they are headed by one.
    colours: Vec<&'static str>,
    cells: Vec<Option<WrittenBall>>,
    /// Whether an empty cell is a gap, as on a 90-ball ticket, and not a free space.
    gaps: bool,
    strips: Strips,
}

impl CardView {
    pub(crate) fn of(deck: &Deck, card: usize) -> Self {
        let card = deck.card(card);
        let is_headed = matches!(deck.game(), Game::Ball75 | Game::Ball80);
        let headed = if is_headed { deck.shape().columns() } else { 0 };
        Self {
            id: card.id().into_owned(),
            code: deck.code().into(),
            size: deck.shape().into(),
            headings: letters(deck.game()),
            colours: (0..headed).map(|column| colour(deck.game(), column)).collect(),
            cells: card
                .cells()
                .iter()
                .map(|cell| cell.map(|ball| WrittenBall::of(deck.balls(), ball)))
                .collect(),
            gaps: deck.game() == Game::Ball90,
            strips: Strips::of(deck),
        }
    }
}

/// The letters over a game's columns, if it has any.
pub(super) fn letters(game: Game) -> &'static [char] {
    if game == Game::Ball75 { &Game::LETTERS } else { &[] }
}

pub(super) fn colour(game: Game, column: usize) -> &'static str {
    const USUAL: [&str; 5] = ["blue", "red", "silver", "green", "yellow"];
    let colours: &[&str] = if game == Game::Ball80 { &Game::COLOURS } else { &USUAL };
    colours[column % colours.len()]
}

/// A pattern: its name, and some of the ways to make it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PatternPicture {
    goal: &'static str,
    #[serde(flatten)]
    size: CardSize,
    ways: Vec<Vec<u32>>,
}

impl PatternPicture {
    pub(crate) fn of(game: Game, pattern: &Pattern, lines: &Lines) -> Self {
        let way = |first: usize| {
            let chosen = (first..first + lines.needed()).map(|line| line % lines.len());
            lines.union(&chosen.collect::<Vec<_>>())
        };
        let firsts = (0..lines.len()).step_by(lines.len().div_ceil(MOST_PICTURES));
        Self {
            goal: pattern.goal(game),
            size: game.shape().into(),
            ways: firsts.map(way).collect(),
        }
    }
}
