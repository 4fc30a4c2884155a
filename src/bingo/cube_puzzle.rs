//! The cube puzzle: which drawn number first completes a line of an n × n × n card.

use super::{
    Ball, Balls, BallsError, Calls, Claim, Deck, Diagonals, Game, Lines, Pattern, Shape, ShapeError,
};

/// The first bingo on a cube.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct CubeBingo {
    /// The drawn number that completes a line.
    pub ball: u32,
    /// Which draw that is, from 1.
    pub call: usize,
    /// Every line that this draw completes, as positions in the list of cells.
    pub lines: Vec<Vec<u32>>,
}

/// Why cells and draws are no cube puzzle. Positions in the lists are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say what they are")]
pub enum CubeError {
    /// The side is 0 or too long.
    #[error(transparent)]
    Side(#[from] ShapeError),
    /// The cells are not n³.
    #[error("the cube needs {needed} cells, and {found} were given")]
    CellCount { needed: usize, found: usize },
    /// A number is on the cube twice; `cell` is the second place.
    #[error("{number} is on the cube twice")]
    RepeatedCell { cell: usize, number: u32 },
    /// A number is drawn twice; `draw` is the second time.
    #[error("{number} is drawn twice")]
    RepeatedDraw { draw: usize, number: u32 },
    /// A drawn number is not on the cube.
    #[error("{number} is drawn, but it is not on the cube")]
    StrayDraw { draw: usize, number: u32 },
    /// The draws end before any line is complete.
    #[error("the draws end before any line is complete")]
    NoBingo,
}

/// Finds the first bingo on a cube of this `side`, whose `cells` run layer by layer and row by row.
/// Time and memory are in step with the cells.
///
/// ```
/// use cubingo::bingo::{Diagonals, solve_cube};
///
/// let cells: Vec<u32> = (1..=27).collect();
/// let bingo = solve_cube(3, &cells, &[1, 2, 27, 14, 3], Diagonals::Faces)?;
/// assert_eq!((bingo.ball, bingo.call), (14, 4));
/// # Ok::<(), cubingo::bingo::CubeError>(())
/// ```
///
/// # Errors
/// If the cells are not `side`³ different numbers, a draw is repeated or not on the cube, or the
/// draws complete no line.
pub fn solve_cube(
    side: usize,
    cells: &[u32],
    draws: &[u32],
    diagonals: Diagonals,
) -> Result<CubeBingo, CubeError> {
    CubeGame::new(side, cells, draws)?.first_bingo(diagonals)
}

/// A cube and its draws, checked.
#[derive(Clone, Debug)]
pub(crate) struct CubeGame {
    /// One card.
    pub deck: Deck,
    pub calls: Calls,
}

impl CubeGame {
    pub(crate) fn new(side: usize, cells: &[u32], draws: &[u32]) -> Result<Self, CubeError> {
        let shape = Shape::cube(side)?;
        let miscounted = CubeError::CellCount { needed: shape.cells(), found: cells.len() };
        if cells.len() != shape.cells() {
            return Err(miscounted);
        }
        // Ranked together, the draws become balls without a search for each.
        let (balls, mut card) = Balls::rank(cells.iter().chain(draws).map(|&number| Some(number)))
            .map_err(|_: BallsError| miscounted.clone())?;
        let drawn: Vec<Ball> = card.drain(cells.len()..).flatten().collect();
        let has_strays = balls.count() > cells.len();
        let deck = Deck::new(Game::Plain(shape), balls, card).map_err(|error| match error {
            super::DeckError::RepeatedBall { cell, .. } => {
                CubeError::RepeatedCell { cell, number: cells[cell] }
            }
            _ => miscounted,
        })?;
        if has_strays {
            let mut on_cube = vec![false; deck.balls().count()];
            deck.cells().iter().flatten().for_each(|ball| on_cube[ball.index()] = true);
            let draw = drawn.iter().take_while(|ball| on_cube[ball.index()]).count();
            return Err(CubeError::StrayDraw { draw, number: draws[draw] });
        }
        let mut calls = Calls::none(deck.balls());
        for (draw, ball) in drawn.into_iter().enumerate() {
            calls.push(ball).map_err(|_| CubeError::RepeatedDraw { draw, number: draws[draw] })?;
        }
        Ok(Self { deck, calls })
    }

    pub(crate) fn first_bingo(&self, diagonals: Diagonals) -> Result<CubeBingo, CubeError> {
        let lines = Lines::new(self.deck.game(), diagonals, &Pattern::Line)
            .map_err(|_| CubeError::NoBingo)?;
        let Claim { call, lines, .. } = lines.judge(self.deck.card(0), &self.calls);
        let call = call.ok_or(CubeError::NoBingo)?;
        Ok(CubeBingo { ball: self.deck.balls().number(self.calls.balls()[call - 1]), call, lines })
    }
}
