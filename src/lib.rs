//! Bingo that can be trusted, and cube nets.
//!
//! # The three puzzles
//!
//! | question | function |
//! | --- | --- |
//! | Which draw first completes a line of a cube? | [`bingo::solve_cube`] |
//! | Can two cards of a set win on one call? | [`bingo::solve_ties`] |
//! | Do two cutouts fold into the same cube? | [`net::match_cutouts`] |
//!
//! # A game
//!
//! A [`Deck`](bingo::Deck) holds cards, their balls and the prizes to be won. It is checked when it
//! is made, so nothing after that meets a card with a ball twice. Here is one that cannot tie:
//!
//! ```
//! use cubingo::Progress;
//! use cubingo::bingo::deal::{Order, deal};
//! use cubingo::bingo::{TiePolicy, draw, play, ties};
//!
//! let mut order = Order::new("5x5".parse()?, 21, 7);
//! order.ties = TiePolicy::None;
//! let deck = deal(&order, Progress::NONE)?.deck;
//! assert_eq!(deck.balls().count(), 35);
//! assert_eq!(ties::first_tie(&deck, Progress::NONE)?, None);
//!
//! let stages = play(&deck, &draw(deck.balls(), 2024), 1)?;
//! assert_eq!(stages[0].winners.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`bingo::Rules`] plays for prizes of your own, [`bingo::check`] judges a claim, and
//! [`bingo::odds`] tells how long a game lasts and how often it ties. [`net`] folds cutouts and lists
//! the nets of a box. Neither [`bingo`] nor [`net`] touches a file, a clock or the system's
//! randomness: chance comes from a seed, and long computations take a [`Progress`] that can cancel them.
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | `formats` | the module `formats`, which reads and writes decks, word lists and calls |
//! | `print`, `app` | inner layers of the binary and of the one-file page, with no API of their own |
//! | `cli` (default) | all of those, and the `cubingo` binary with its web server |

// A feature gates whole modules, so a smaller build holds items that only the upper layers use.
// The full build finds what is truly dead.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

pub mod bingo;
#[cfg(feature = "formats")]
pub mod formats;
pub mod net;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod disk;
#[cfg(feature = "app")]
mod lists;
#[cfg(feature = "print")]
#[doc(hidden)]
mod print;
mod progress;
mod prose;
#[cfg(feature = "app")]
mod puzzle;
mod random;
#[cfg(feature = "cli")]
mod serve;
#[cfg(feature = "print")]
mod words;

pub use progress::{Cancelled, Progress};

/// The binary's entry point. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

/// What a host of the app needs, as the one-file page does. It is no part of the library's API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod __app {
    pub use crate::app::*;
    pub use crate::print::{DeviceFonts, Extent, HanForms, Lettering, PixelFrame};
}

/// Whether each reader that has no API of its own takes `bytes`: the cube's, the ties', the nets'
/// puzzle's, that of cutouts and that of drawings. It is for fuzzing, and no part of the API.
#[cfg(feature = "formats")]
#[doc(hidden)]
pub fn __read_as_puzzles(bytes: &[u8], strict: bool) -> [bool; 5] {
    use formats::{cutouts, judge_input};
    [
        judge_input::read_cube(bytes, strict).is_ok(),
        judge_input::read_ties(bytes, strict).is_ok(),
        cutouts::read_puzzle(bytes, strict).is_ok(),
        cutouts::read_cutouts(bytes, 6).is_ok(),
        formats::read_drawings(bytes).is_ok(),
    ]
}
