//! A card and a pattern, ready to draw.

use serde::Serialize;

use crate::bingo::{BallName, Deck, Game, Lines, Pattern, Shape};

/// How many ways to win are shown in turn.
const MOST_PICTURES: usize = 12;

#[derive(Serialize)]
struct Grid {
    layers: usize,
    rows: usize,
    columns: usize,
}

impl From<Shape> for Grid {
    fn from(shape: Shape) -> Self {
        Self { layers: shape.layers(), rows: shape.rows(), columns: shape.columns() }
    }
}

#[derive(Serialize)]
pub(crate) struct CardView<'a> {
    id: String,
    code: &'a str,
    #[serde(flatten)]
    grid: Grid,
    headings: &'static [char],
    /// The columns' colours, where they are headed by one.
    colours: Vec<&'static str>,
    cells: Vec<Option<BallName<'a>>>,
    /// Whether an empty cell is a gap, as on a 90-ball ticket, and not a free space.
    gaps: bool,
    /// Whether only rows win, so that they are drawn apart.
    strips: bool,
}

impl<'a> CardView<'a> {
    pub(crate) fn of(deck: &'a Deck, card: usize) -> Self {
        let card = deck.card(card);
        let is_headed = matches!(deck.game(), Game::Ball75 | Game::Ball80);
        let headed = if is_headed { deck.shape().columns() } else { 0 };
        Self {
            id: card.id().into_owned(),
            code: deck.code(),
            grid: deck.shape().into(),
            headings: letters(deck.game()),
            colours: (0..headed).map(|column| colour(deck.game(), column)).collect(),
            cells: card
                .cells()
                .iter()
                .map(|cell| cell.map(|ball| deck.balls().name(ball)))
                .collect(),
            gaps: deck.game() == Game::Ball90,
            strips: deck.patterns() == [Pattern::Row],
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
pub(crate) struct Figure {
    goal: &'static str,
    #[serde(flatten)]
    grid: Grid,
    ways: Vec<Vec<u32>>,
}

impl Figure {
    pub(crate) fn of(game: Game, pattern: &Pattern, lines: &Lines) -> Self {
        let way = |first: usize| {
            let chosen = (first..first + lines.needed()).map(|line| line % lines.len());
            lines.union(&chosen.collect::<Vec<_>>())
        };
        let firsts = (0..lines.len()).step_by(lines.len().div_ceil(MOST_PICTURES));
        Self {
            goal: pattern.goal(game),
            grid: game.shape().into(),
            ways: firsts.map(way).collect(),
        }
    }
}
