//! What the puzzles page asks. Anyone may, so no input is larger than a judge's. Nothing here reads
//! or changes the game.

use serde::{Deserialize, Serialize};

use super::{Nothing, Visit};
use crate::Progress;
use crate::app::Refusal;
use crate::bingo::ties::{first_tie, near_tie};
use crate::bingo::{CubeGame, Deck, Diagonals};
use crate::formats::cutouts::read_puzzle;
use crate::formats::judge_input::{read_cube, read_ties};
use crate::formats::{Location, ReadError};
use crate::net::{Cutout, FoldRule};
use crate::puzzle::{
    Case, Comparison, CubeReport, Kind, PairReport, Puzzle, Recipe, is_damaged_sample, numbers,
    ties_answer,
};
use crate::words::{Words, saying};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleMenu {
    cube: PuzzleInputs,
    ties: PuzzleInputs,
    nets: PuzzleInputs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PuzzleInputs {
    samples: Vec<String>,
    traps: Vec<TrapChoice>,
    /// The smallest and the largest, if inputs have a size.
    sizes: Option<[usize; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TrapChoice {
    name: &'static str,
    about: String,
}

pub(super) fn menu(app: &Visit<'_>, _: Nothing) -> Result<PuzzleMenu, Refusal> {
    let trap = |kind: &Kind| TrapChoice { name: kind.name, about: kind.about(&app.words) };
    let inputs = |puzzle: Puzzle| PuzzleInputs {
        samples: puzzle.samples().iter().map(Case::text).collect(),
        traps: puzzle.kinds().iter().map(trap).collect(),
        sizes: puzzle.sizes().map(|sizes| sizes.judged.clone().into_inner().into()),
    };
    Ok(PuzzleMenu {
        cube: inputs(Puzzle::Cube),
        ties: inputs(Puzzle::Ties),
        nets: inputs(Puzzle::Nets),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TrapWanted {
    puzzle: Puzzle,
    kind: String,
    /// Without one, the smallest that shows the trap.
    size: Option<usize>,
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TrapInput {
    text: String,
}

pub(super) fn generate(_: &Visit<'_>, asked: TrapWanted) -> Result<TrapInput, Refusal> {
    let TrapWanted { puzzle, kind, size, seed } = asked;
    let kind = puzzle.kind_named(&kind).ok_or(Refusal::bad("there is no such kind of input"))?;
    let size = size.unwrap_or(kind.telling_size());
    if let Some(judged) =
        puzzle.sizes().map(|sizes| &sizes.judged).filter(|judged| !judged.contains(&size))
    {
        return Err(Refusal::bad(saying!(
            "refused-puzzle-size",
            low = *judged.start(),
            high = *judged.end()
        )));
    }
    Ok(TrapInput { text: Recipe::new(puzzle, Some(kind), Some(size), seed)?.case()?.text() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleAsked {
    puzzle: Puzzle,
    text: String,
    /// The cards to explain, from 1, in place of those that make the answer.
    pair: Option<[usize; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Solved {
    Cube(Box<CubeSolved>),
    Ties(Box<TiesSolved>),
    Nets(Box<NetsSolved>),
    Fault(InputFault),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CubeSolved {
    side: usize,
    cells: Vec<u32>,
    draws: Vec<u32>,
    faces: CubeReport,
    slices: CubeReport,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TiesSolved {
    answer: String,
    /// Each card's numbers, row by row.
    cards: Vec<Vec<u32>>,
    /// The cards asked about, or else the answer, a near tie or the first two, if there are two.
    pair: Option<PairReport>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NetsSolved {
    drawings: [Vec<String>; 2],
    comparison: Comparison,
}

/// An input that cannot be read, with what it takes to point at the place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct InputFault {
    message: String,
    hint: Option<String>,
    place: Option<FaultPlace>,
    is_damaged_sample: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FaultPlace {
    line: usize,
    column: usize,
    /// The line before the fault, the fault, and the line after it.
    excerpt: [String; 3],
}

pub(super) fn solve(app: &Visit<'_>, asked: PuzzleAsked) -> Result<Solved, Refusal> {
    let (text, words) = (asked.text.as_bytes(), &app.words);
    let solved = match asked.puzzle {
        Puzzle::Cube => read_cube(text, false).map(|game| cube(&game, words)),
        Puzzle::Ties => read_ties(text, false).map(|deck| ties(&deck, asked.pair, words)),
        Puzzle::Nets => read_puzzle(text, false).map(|cutouts| Ok(nets(&cutouts, words))),
    };
    solved.unwrap_or_else(|error| {
        Ok(fault(&error, asked.puzzle == Puzzle::Cube && is_damaged_sample(text)))
    })
}

fn cube(game: &CubeGame, words: &Words) -> Result<Solved, Refusal> {
    let (deck, side) = (&game.deck, game.deck.shape().rows());
    check_size(Puzzle::Cube, side)?;
    Ok(Solved::Cube(Box::new(CubeSolved {
        side,
        cells: numbers(deck, deck.cells().iter().flatten()),
        draws: numbers(deck, game.calls.balls().iter()),
        faces: CubeReport::new(game, Diagonals::Faces, words)?,
        slices: CubeReport::new(game, Diagonals::Slices, words)?,
    })))
}

fn ties(deck: &Deck, asked: Option<[usize; 2]>, words: &Words) -> Result<Solved, Refusal> {
    check_size(Puzzle::Ties, deck.card_count())?;
    let tie = first_tie(deck, Progress::NONE)?;
    let telling = match &tie {
        Some(tie) => tie.cards,
        None => near_tie(deck)?.map_or([0, 1], |near| [near.cards[0], near.cards[1]]),
    };
    let pair = asked.or((deck.card_count() > 1).then_some(telling.map(|card| card + 1)));
    Ok(Solved::Ties(Box::new(TiesSolved {
        answer: ties_answer(tie.as_ref()),
        cards: deck.cards().map(|card| numbers(deck, card.cells().iter().flatten())).collect(),
        pair: pair.map(|cards| PairReport::new(deck, cards, words)).transpose()?,
    })))
}

fn nets(cutouts: &[Cutout; 2], words: &Words) -> Solved {
    Solved::Nets(Box::new(NetsSolved {
        drawings: cutouts.each_ref().map(|cutout| cutout.trimmed().rows()),
        comparison: Comparison::new(cutouts, FoldRule::EitherWay, words),
    }))
}

fn fault(error: &ReadError, is_damaged_sample: bool) -> Solved {
    let place = error.location.as_deref().map(|Location { line, column, excerpt, span }| {
        let parts = [&excerpt[..span.start], &excerpt[span.clone()], &excerpt[span.end..]];
        FaultPlace { line: *line, column: *column, excerpt: parts.map(str::to_owned) }
    });
    let hint = error.remedy.advice.clone();
    Solved::Fault(InputFault { message: error.message().into(), hint, place, is_damaged_sample })
}

fn check_size(puzzle: Puzzle, size: usize) -> Result<(), Refusal> {
    match puzzle.sizes().map(|sizes| *sizes.judged.end()) {
        Some(largest) if size > largest => Err(Refusal::bad(format!(
            "the first number is {size}, and this page shows up to {largest}, as the judge does; \
            the command `cubingo solve {puzzle}` takes more"
        ))),
        _ => Ok(()),
    }
}
