//! Why a cube's answer is what it is: one value behind the text, the JSON and the page.

use serde::Serialize;

use crate::bingo::{CubeBingo, CubeError, CubeGame, Diagonals};
use crate::words::Words;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CubeReport {
    pub ball: u32,
    pub call: usize,
    pub lines: Vec<CubeLine>,
    #[cfg_attr(test, ts(type = "string"))]
    diagonals: Diagonals,
    /// The draws up to the winning one.
    marked: Vec<u32>,
    other_reading: OtherReading,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CubeLine {
    pub balls: Vec<u32>,
    pub name: String,
    /// Layer, row and column, from 1.
    cells: Vec<[usize; 3]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OtherReading {
    #[cfg_attr(test, ts(type = "string"))]
    diagonals: Diagonals,
    ball: u32,
    call: usize,
}

pub(crate) fn other_reading(diagonals: Diagonals) -> Diagonals {
    if diagonals == Diagonals::Faces { Diagonals::Slices } else { Diagonals::Faces }
}

impl CubeReport {
    pub(crate) fn new(
        game: &CubeGame,
        diagonals: Diagonals,
        words: &Words,
    ) -> Result<Self, CubeError> {
        let (bingo, other) = (game.first_bingo(diagonals)?, other_reading(diagonals));
        let CubeBingo { ball, call, .. } = game.first_bingo(other)?;
        let marked = game.calls.balls()[..bingo.call].iter();
        Ok(Self {
            ball: bingo.ball,
            call: bingo.call,
            lines: bingo.lines.iter().map(|cells| CubeLine::new(game, cells, words)).collect(),
            diagonals,
            marked: marked.map(|&ball| game.deck.balls().number(ball)).collect(),
            other_reading: OtherReading { diagonals: other, ball, call },
        })
    }
}

impl CubeLine {
    pub(super) fn new(game: &CubeGame, cells: &[u32], words: &Words) -> Self {
        let (deck, shape) = (&game.deck, game.deck.shape());
        let place = |&cell: &u32| shape.locate(cell as usize).map(|from_zero| from_zero + 1);
        Self {
            balls: deck.card(0).balls_in(cells).map(|ball| deck.balls().number(ball)).collect(),
            name: words.line(shape, cells),
            cells: cells.iter().map(place).collect(),
        }
    }
}
