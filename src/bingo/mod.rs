//! Cards, patterns and play, and on top of them dealing, ties and odds.
//!
//! The engine thinks in **call times**, not marks. A line is a set of cells. It is complete at the
//! latest call among them, a free or blank cell having time 0, and a card wins at the earliest of
//! its lines. Games differ only in which cells make lines.

mod ball;
mod calls;
mod card_ids;
mod claim;
#[cfg(any(feature = "formats", feature = "print"))]
mod colour;
#[cfg(feature = "app")]
mod countback;
mod cube_puzzle;
pub mod deal;
mod deck;
mod draw;
#[cfg(feature = "print")]
mod face;
mod game;
mod line_name;
mod lines;
#[cfg(any(feature = "formats", feature = "print"))]
mod look;
pub mod odds;
mod pattern;
#[cfg(any(feature = "formats", feature = "print"))]
mod picture;
mod play;
mod prepared;
#[cfg(feature = "app")]
mod read_back;
mod shape;
mod simulator;
mod single_winner;
pub mod ties;
mod ties_puzzle;
#[cfg(feature = "app")]
pub(crate) mod traps;

pub use ball::{Ball, BallName, Balls, BallsError};
pub use calls::{CallError, Calls};
pub use card_ids::NoSuchCard;
pub use claim::{Claim, Verdict, check};
pub use cube_puzzle::{CubeBingo, CubeError, solve_cube};
pub use deck::{Card, Deck, DeckError, TiePolicy};
pub use draw::draw;
pub use game::Game;
pub use pattern::{Drawings, Pattern, PatternError};
pub use play::{Place, PlayError, Stage, play};
pub use prepared::{Absent, PrepareError, PreparedOrder, prepare_order};
pub use shape::{Diagonals, Shape, ShapeError};
pub use single_winner::{SingleWinnerError, single_winner};
pub use ties_puzzle::{TiedPair, TiesPuzzleError, solve_ties};

pub(crate) use calls::NEVER;
#[cfg(feature = "print")]
pub(crate) use colour::Palette;
#[cfg(any(feature = "formats", feature = "print"))]
pub(crate) use colour::Rgb;
#[cfg(feature = "app")]
pub(crate) use countback::{Countback, Margin};
#[cfg(feature = "app")]
pub(crate) use cube_puzzle::CubeGame;
#[cfg(feature = "print")]
pub(crate) use face::Strips;
#[cfg(feature = "app")]
pub(crate) use line_name::{LineKind, LineName};
pub(crate) use lines::Lines;
#[cfg(any(feature = "formats", feature = "print"))]
pub(crate) use look::{Language, Look, LookError};
#[cfg(any(feature = "formats", feature = "print"))]
pub(crate) use picture::{Picture, PictureKind};
#[cfg(feature = "app")]
pub(crate) use play::{check_prizes, countback};
#[cfg(feature = "print")]
pub(crate) use prepared::Timetable;
#[cfg(feature = "app")]
pub(crate) use prepared::prepare_most_absences;
#[cfg(feature = "app")]
pub(crate) use read_back::check_read_back;
#[cfg(feature = "app")]
pub(crate) use ties_puzzle::ties_puzzle_deck;
