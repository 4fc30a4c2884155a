//! Cards, patterns and play, and on top of them dealing, ties and odds.
//!
//! The engine thinks in **call times**, not marks. A line is a set of cells. It is complete at the
//! latest call among them, a free or blank cell having time 0, and a card wins at the earliest of
//! its lines. Games differ only in which cells make lines.

mod ball;
mod calls;
mod card_ids;
mod cards;
mod claim;
mod colour;
mod countback;
mod cube_puzzle;
pub mod deal;
mod deck;
mod draw;
mod face;
mod game;
mod kit;
mod line_name;
mod lines;
mod look;
mod money;
pub mod odds;
mod pattern;
mod picture;
mod play;
mod prepared;
mod prize;
mod rules;
mod settle;
mod shape;
mod simulator;
mod single_winner;
pub mod ties;
mod ties_puzzle;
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
pub use play::{Stage, play};
pub use prepared::{Absent, PrepareError, PreparedOrder, prepare_order};
pub use prize::{Prize, PrizeListError};
pub use rules::{PlayError, Rules};
pub use settle::{Place, Settle};
pub use shape::{Diagonals, Shape, ShapeError};
pub use single_winner::SingleWinnerError;
pub use ties_puzzle::{TiedPair, TiesPuzzleError, solve_ties};

pub(crate) use calls::NEVER;
pub(crate) use cards::{Cards, Tickets, read_back_deck, read_back_pattern};
pub(crate) use colour::{Colour, Palette};
pub(crate) use countback::{Countback, Margin};
pub(crate) use cube_puzzle::CubeGame;
pub(crate) use deck::four_characters;
pub(crate) use face::{Inks, Strips};
pub(crate) use kit::Kit;
pub(crate) use line_name::{LineKind, LineName};
pub(crate) use lines::{Lines, Takes, patterns_that_differ};
pub(crate) use look::{Language, Look, LookError, Nicknames, Theme};
pub(crate) use money::{Amount, Currency, Jackpot, Payout, Stake, Worth};
pub(crate) use pattern::WrittenPattern;
pub(crate) use picture::{Picture, PictureKind};
pub(crate) use prepared::{Timetable, prepare_most_absences};
pub(crate) use prize::{TypedPrize, WrittenPrize};
pub(crate) use rules::Standing;
pub(crate) use settle::{CardCells, Contest, Leader, draw_lots};
pub(crate) use ties_puzzle::ties_puzzle_deck;
