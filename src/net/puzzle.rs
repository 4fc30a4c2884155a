//! The nets puzzle: do two lettered cutouts fold into the same cube?

use super::{Cube, Cutout, FoldRule, Place, Square};
use crate::prose::listed;

/// Each stands once on a cutout of the puzzle.
pub(crate) const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// The answer to the nets puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// Neither cutout folds into a cube.
    Neither = 0,
    /// Only the first does.
    OnlyFirst = 1,
    /// Only the second does.
    OnlySecond = 2,
    /// Both do, and the cubes differ.
    Different = 3,
    /// Both do, and the cubes are the same.
    Same = 4,
}

impl Answer {
    /// The number that a judge expects, from 0 to 4.
    pub fn code(self) -> u8 {
        self as u8
    }

    pub(crate) fn of(cubes: [Option<Cube>; 2], rule: FoldRule) -> Self {
        match cubes {
            [None, None] => Self::Neither,
            [Some(_), None] => Self::OnlyFirst,
            [None, Some(_)] => Self::OnlySecond,
            [Some(first), Some(second)] if first.matches(&second, rule) => Self::Same,
            [Some(_), Some(_)] => Self::Different,
        }
    }
}

/// As its [`Answer::code`].
impl serde::Serialize for Answer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

/// A cutout is not the letters A to F, once each and in one piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {cutout} cutout {flaw}{}", flaw.place().map_or(String::new(), |place| format!(" ({place})")))]
pub struct PuzzleError {
    cutout: &'static str,
    flaw: Flaw,
}

/// What is wrong with a cutout of the puzzle. It reads on from "the first cutout".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("has {:?} where a letter from A to F or a gap was expected", .0.label)]
    NotALetter(Square),
    #[error("has {} twice, and no {missing}", .again.label)]
    Replaced { again: Square, missing: char },
    #[error("has {} twice", .0.label)]
    Repeated(Square),
    #[error("is missing {}", listed(.0))]
    Missing(Vec<char>),
    #[error("is in separate pieces: {} is not joined to {first}", .stray.label)]
    Pieces { first: char, stray: Square },
}

impl Flaw {
    pub(crate) fn place(&self) -> Option<Place> {
        match self {
            Self::Missing(_) => None,
            Self::NotALetter(square)
            | Self::Repeated(square)
            | Self::Replaced { again: square, .. }
            | Self::Pieces { stray: square, .. } => Some(square.place),
        }
    }
}

/// Answers TopCoder's `Cubes.match`: whether each cutout folds into a cube, and if both do,
/// whether the cubes are the same. Either may be folded inward or outward.
///
/// A cutout is rows of the letters A to F, with a space or `.` for a gap. The time is in
/// proportion to the length of the rows.
///
/// # Errors
/// If a cutout lacks a letter, has one twice, has any other character, or is not in one piece.
///
/// ```
/// use cubingo::net::{Answer, match_cutouts};
///
/// let answer = match_cutouts(&[" A  ", "BCDE", " F  "], &["AB  ", " CF ", "  DE"])?;
/// assert_eq!(answer, Answer::Same);
/// assert_eq!(answer.code(), 4);
/// # Ok::<(), cubingo::net::PuzzleError>(())
/// ```
pub fn match_cutouts(
    first: &[impl AsRef<str>],
    second: &[impl AsRef<str>],
) -> Result<Answer, PuzzleError> {
    match_cutouts_under(first, second, FoldRule::EitherWay)
}

/// [`match_cutouts`] under a fold rule of your choice.
///
/// # Errors
/// As for [`match_cutouts`].
///
/// ```
/// use cubingo::net::{Answer, FoldRule, match_cutouts_under};
///
/// let (net, mirrored) = ([" A", "BCDE", " F"], [" F", "BCDE", " A"]);
/// assert_eq!(match_cutouts_under(&net, &mirrored, FoldRule::EitherWay)?, Answer::Same);
/// assert_eq!(match_cutouts_under(&net, &mirrored, FoldRule::PrintedSideOut)?, Answer::Different);
/// # Ok::<(), cubingo::net::PuzzleError>(())
/// ```
pub fn match_cutouts_under(
    first: &[impl AsRef<str>],
    second: &[impl AsRef<str>],
    rule: FoldRule,
) -> Result<Answer, PuzzleError> {
    let fold = |name, cutout: Cutout| match check_letters(&cutout) {
        Ok(()) => Ok(cutout.fold_cube().ok()),
        Err(flaw) => Err(PuzzleError { cutout: name, flaw }),
    };
    let cubes =
        [fold("first", Cutout::from_rows(first))?, fold("second", Cutout::from_rows(second))?];
    Ok(Answer::of(cubes, rule))
}

/// Checks that `cutout` is one that the puzzle allows, whatever its margins.
pub(crate) fn check_letters(cutout: &Cutout) -> Result<(), Flaw> {
    let squares = cutout.squares();
    if let Some(&other) = squares.iter().find(|square| !LETTERS.contains(&square.label)) {
        return Err(Flaw::NotALetter(other));
    }
    let among = |squares: &[Square], letter| squares.iter().any(|square| square.label == letter);
    let missing: Vec<char> =
        LETTERS.into_iter().filter(|&letter| !among(squares, letter)).collect();
    let again = (0..squares.len()).find(|&index| among(&squares[..index], squares[index].label));
    match (again.map(|index| squares[index]), missing.len()) {
        (Some(again), 1) => return Err(Flaw::Replaced { again, missing: missing[0] }),
        (Some(again), _) => return Err(Flaw::Repeated(again)),
        (None, 1..) => return Err(Flaw::Missing(missing)),
        (None, 0) => {}
    }
    match cutout.apart().and_then(|[_, stray]| cutout.index_at(stray)) {
        Some(stray) => Err(Flaw::Pieces { first: squares[0].label, stray: squares[stray] }),
        None => Ok(()),
    }
}
